"""Files from the model hub, which are kept in its own cache."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

OnProgress = Callable[[int], None]
"""Told how many percent have come."""


def fetch(model: str, name: str, on_progress: OnProgress = lambda _: None) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from tqdm import tqdm

    class Progress(tqdm):  # type: ignore[misc]
        come = 0.0

        def update(self, n: float | None = 1) -> Any:
            self.come += n or 0
            on_progress(min(99, int(100 * self.come / (self.total or float("inf")))))
            return super().update(n)

    # The hub isn't asked again, so a cabin with no network waits for nothing.
    if isinstance(cached := try_to_load_from_cache(model, name), str):
        return Path(cached)
    on_progress(0)
    return Path(hf_hub_download(model, name, tqdm_class=Progress, etag_timeout=5))
