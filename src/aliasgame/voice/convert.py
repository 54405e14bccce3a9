"""Turns a Whisper model, as its makers publish it, into CTranslate2's 8-bit form.

CTranslate2's own converter needs PyTorch, and holds the whole model at once.
"""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open

_Read = Callable[[str], NDArray[np.float32]]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())

    def read(name: str) -> NDArray[np.float32]:
        # Opened for each, or every page of the file would stay in memory.
        with safe_open(source / "model.safetensors", "numpy") as file:
            return np.asarray(file.get_tensor(f"model.{name}"), np.float32)

    sizes = (
        "encoder_layers",
        "encoder_attention_heads",
        "decoder_layers",
        "decoder_attention_heads",
    )
    spec = WhisperSpec(*(config[size] for size in sizes))
    for side in ("encoder", "decoder"):
        _fill_side(getattr(spec, side), side, read)
    for name in ("conv1", "conv2"):
        _copy(getattr(spec.encoder, name), f"encoder.{name}", read, "weight", "bias")
    embeddings, projection = spec.decoder.embeddings, spec.decoder.projection
    _set_weight(embeddings, read("decoder.embed_tokens.weight"))
    projection.weight, projection.weight_scale = embeddings.weight, embeddings.weight_scale

    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    tokens = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    spec.register_vocabulary([tokens.get(n, f"<|{n}|>") for n in range(config["vocab_size"])])
    generation = json.loads((source / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.validate()
    spec.optimize()
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _fill_side(side: Any, name: str, read: _Read) -> None:
    side.position_encodings.encodings = read(f"{name}.embed_positions.weight")
    _norm(side.layer_norm, f"{name}.layer_norm", read)
    for number, layer in enumerate(side.layer):
        at = f"{name}.layers.{number}"
        _attention(layer.self_attention, f"{at}.self_attn", read, "q k v", "out")
        if name == "decoder":
            _attention(layer.attention, f"{at}.encoder_attn", read, "q", "k v", "out")
        _norm(layer.ffn.layer_norm, f"{at}.final_layer_norm", read)
        _linear(layer.ffn.linear_0, [f"{at}.fc1"], read)
        _linear(layer.ffn.linear_1, [f"{at}.fc2"], read)


def _attention(spec: Any, name: str, read: _Read, *fused: str) -> None:
    _norm(spec.layer_norm, f"{name}_layer_norm", read)
    for linear, parts in zip(spec.linear, fused, strict=True):
        _linear(linear, [f"{name}.{part}_proj" for part in parts.split()], read)


def _linear(spec: Any, names: list[str], read: _Read) -> None:
    weights = [read(f"{name}.weight") for name in names]
    _set_weight(spec, np.concatenate(weights))
    # Whisper's keys have no bias.
    spec.bias = np.concatenate(
        [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else read(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
    )


def _norm(spec: Any, name: str, read: _Read) -> None:
    spec.gamma, spec.beta = read(f"{name}.weight"), read(f"{name}.bias")


def _copy(spec: Any, name: str, read: _Read, *parts: str) -> None:
    for part in parts:
        setattr(spec, part, read(f"{name}.{part}"))


def _set_weight(spec: Any, weight: NDArray[np.float32]) -> None:
    largest = np.maximum(weight.max(axis=1), -weight.min(axis=1))
    spec.weight_scale = 127 / np.maximum(largest, 1e-9)
    weight *= spec.weight_scale[:, None]
    spec.weight = np.rint(weight, out=weight).astype(np.int8)
