"""Builds sentences.npz: each English sense as the sentence encoder and its projection see it."""

import os
import zlib
from pathlib import Path
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Encoder, Floats
from aliasgame.bots.guessing.packed_vectors import PackedVectors
from aliasgame.bots.guessing.projection import Projection
from aliasgame.bots.guessing.sentences import FILE
from aliasgame.bots.model import from_hub
from aliasgame.referee.text import normalise
from tools.guesser.glosses import glosses, part_of
from tools.guesser.packing import in_four_bits, packed
from tools.guesser.senses import senses

from .projection import trained
from .unfit import is_fit_gloss

# The checksum of each vector's text. The model rounds each batch together, so encoding a sense
# again would move it a little, and the shipped file has no sentences to know it by.
CHECKSUMS = Path(__file__).parent / "checksums.npy"
_GLOSSES_A_WORD = 6
# This leaves half of the levels unused, which saves 2 MB and costs under a point.
STEP = 0.67


def encoder() -> Encoder:
    if (files := from_hub(lambda _: None)) is None:
        raise SystemExit("The model is needed.")
    return Encoder(files, os.cpu_count() or 1)


def write(is_training: bool) -> None:
    """It keeps the ranker, and unless `is_training` the projection and every unchanged vector."""
    flat = [sense for each in senses("en").values() for sense in each]
    rows = {text: at for at, text in enumerate(dict.fromkeys(sense.text for sense in flat))}
    with np.load(FILE) as before:
        arrays = dict(before)
    arrays |= _trained(list(rows)) if is_training else _updated(arrays, list(rows))
    counts, order = [len(each) for each in senses("en").values()], [rows[s.text] for s in flat]
    vectors = PackedVectors(arrays["vectors"], arrays["steps"])[order]
    centres = np.add.reduceat(vectors, np.cumsum(counts) - counts)
    arrays |= {
        "sense_counts": np.array(counts, np.uint8),
        "sense_ranks": np.array([sense.rank for sense in flat], np.uint8),
        "sense_vectors": np.array(order, np.uint32),
        "centre_lengths": np.linalg.norm(centres, axis=1).astype(np.float16),
    }
    np.savez_compressed(FILE, **arrays)
    np.save(CHECKSUMS, np.array(list(map(checksum, rows)), np.uint32))


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def _updated(before: dict[str, Any], texts: list[str]) -> dict[str, Any]:
    known = {each: at for at, each in enumerate(np.load(CHECKSUMS).tolist())}
    sources = np.array([known.get(checksum(text), -1) for text in texts])
    vectors, new = before["vectors"][sources], np.flatnonzero(sources < 0)
    if len(new):
        projected = Projection.of(before)(encoder()([texts[at] for at in new]))
        vectors[new] = in_four_bits(projected, before["steps"])
    return {"vectors": vectors}


def _trained(texts: list[str]) -> dict[str, Any]:
    """The projection learns from each word itself, its senses and Wiktionary's glosses."""
    groups = [
        [word, *(sense.text for sense in each), *_glosses_to_learn(word)]
        for word, each in senses("en").items()
    ]
    every = dict.fromkeys([*texts, *(text for group in groups for text in group)])
    rows = {text: at for at, text in enumerate(every)}
    encoded: Floats = encoder()(list(rows))
    projection = trained(encoded, [sorted({rows[text] for text in group}) for group in groups])
    weights = {name: each.astype(np.float16) for name, each in projection._asdict().items()}
    return weights | packed(projection(encoded[: len(texts)]), STEP)


def _glosses_to_learn(word: str) -> list[str]:
    found = glosses("en").get(normalise(word), []) if part_of(word) == "training" else []
    return list(filter(is_fit_gloss, found))[:_GLOSSES_A_WORD]
