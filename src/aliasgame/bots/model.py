"""Finds the sentence encoder's files: in the user's folder, or on the model hub."""

import logging
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from aliasgame.model_hub import OnProgress, Pin, fetch, sha256

LANGUAGE = "en"
"""The only one that has a model. The others' guessers need only the shipped data."""
NAME = "Xenova/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
# The shipped vectors were made with these very files, and mean nothing beside another model's.
PIN = Pin(
    "751bff37182d3f1213fa05d7196b954e230abad9",
    {
        WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
)

_RUNTIME = ("onnxruntime", "tokenizers")

_log = logging.getLogger(__name__)


class ModelFiles(NamedTuple):
    weights: Path
    tokenizer: Path


def find(folder: Path | None, on_progress: OnProgress) -> ModelFiles | None:
    """None, with a warning, if it can't be had or run. Raises ValueError for a wrong folder."""
    files = in_folder(folder) if folder else None
    for package in _RUNTIME:
        try:
            import_module(package)
        except ImportError as error:
            _log.warning(
                "The model needs %s, which this Python lacks, so the computer is weaker: %s",
                package,
                error,
            )
            return None
    return files or from_hub(on_progress)


def in_folder(folder: Path) -> ModelFiles:
    """Raises ValueError, naming what is missing or wrong."""
    flat = folder / Path(WEIGHTS).name
    files = ModelFiles(flat if flat.is_file() else folder / WEIGHTS, folder / TOKENIZER)
    for file in files:
        if not file.is_file():
            raise ValueError(f"the model's folder lacks {file}; it needs that file of {NAME}")
    for file, name in zip(files, (WEIGHTS, TOKENIZER), strict=True):
        try:
            found = sha256(file)
        except OSError as error:
            raise ValueError(f"{file} can't be read: {error.strerror}") from None
        if found != PIN.hashes[name]:
            raise ValueError(
                f"{file} has the wrong SHA-256: it is damaged, or isn't that file of {NAME}"
                f" at revision {PIN.revision}"
            )
    return files


def from_hub(on_progress: OnProgress) -> ModelFiles | None:
    """Downloads it the first time. None if it can't."""
    try:
        tokenizer = fetch(NAME, TOKENIZER, pin=PIN)
        return ModelFiles(fetch(NAME, WEIGHTS, on_progress, PIN), tokenizer)
    except Exception as error:
        _log.warning("The model couldn't be downloaded, so the computer is weaker: %s", error)
        return None
