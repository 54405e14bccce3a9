"""Finds the sentence encoder's files: in the user's folder, or on the model hub."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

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


def from_hub(on_progress: Callable[[int], None]) -> ModelFiles | None:
    """Downloads it the first time, telling how many percent have come. None if it can't."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from tqdm import tqdm

    class Progress(tqdm):  # type: ignore[misc]
        come = 0.0

        def update(self, n: float | None = 1) -> Any:
            self.come += n or 0
            on_progress(min(99, int(100 * self.come / (self.total or float("inf")))))
            return super().update(n)

    def fetch(name: str) -> Path:
        # The hub isn't asked again, so a cabin with no network waits for nothing.
        if isinstance(cached := try_to_load_from_cache(NAME, name), str):
            return Path(cached)
        on_progress(0)
        return Path(hf_hub_download(NAME, name, tqdm_class=Progress, etag_timeout=5))

    try:
        tokenizer = fetch(TOKENIZER)
        return ModelFiles(fetch(WEIGHTS), tokenizer)
    except Exception as error:
        _log.warning("The model couldn't be downloaded, so the computer is weaker: %s", error)
        return None
