"""Finds the sentence encoder's files: in the user's folder, or on the model hub."""

import logging
from pathlib import Path
from typing import NamedTuple

from aliasgame.hub import OnProgress, fetch

NAME = "Xenova/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"

_log = logging.getLogger(__name__)


class ModelFiles(NamedTuple):
    weights: Path
    tokenizer: Path


def in_folder(folder: Path) -> ModelFiles:
    """Raises ValueError, naming what is missing."""
    flat = folder / Path(WEIGHTS).name
    files = ModelFiles(flat if flat.is_file() else folder / WEIGHTS, folder / TOKENIZER)
    for file in files:
        if not file.is_file():
            raise ValueError(f"the model's folder lacks {file}; it needs that file of {NAME}")
    return files


def from_hub(on_progress: OnProgress) -> ModelFiles | None:
    """Downloads it the first time. None if it can't."""
    try:
        tokenizer = fetch(NAME, TOKENIZER)
        return ModelFiles(fetch(NAME, WEIGHTS, on_progress), tokenizer)
    except Exception as error:
        _log.warning("The model couldn't be downloaded, so the computer is weaker: %s", error)
        return None
