"""Files from the model hub, which are kept in its own cache."""

import hashlib
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

OnProgress = Callable[[int], None]
"""Told how many percent have come, each time that it is more."""

_log = logging.getLogger(__name__)


class Pin(NamedTuple):
    """The one version of a model that will do."""

    revision: str
    hashes: Mapping[str, str]
    """The SHA-256 of each file, by its name on the hub."""


class WrongFile(Exception):
    pass


def sha256(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def cached(model: str, name: str, pin: Pin | None = None) -> Path | None:
    """Uses no network, and doesn't read the file."""
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(model, name, revision=pin.revision if pin else None)
    return Path(found) if isinstance(found, str) else None


def fetch(
    model: str, name: str, on_progress: OnProgress = lambda _: None, pin: Pin | None = None
) -> Path:
    from huggingface_hub import hf_hub_download

    # The hub isn't asked again, so a cabin with no network waits for nothing.
    if file := cached(model, name, pin):
        if pin is None or sha256(file) == pin.hashes[name]:
            return file
        _log.warning("The cached %s of %s is damaged, so it is downloaded again", name, model)
        _delete(file)
    on_progress(0)
    revision, bar = pin.revision if pin else None, _bar(on_progress)
    file = Path(hf_hub_download(model, name, revision=revision, tqdm_class=bar, etag_timeout=5))
    if pin is not None and sha256(file) != pin.hashes[name]:
        _delete(file)
        raise WrongFile(f"the {name} that came has the wrong SHA-256, so it was deleted")
    return file


def _delete(file: Path) -> None:
    # The cache's files are mostly links, and the hub's client would link to the same bytes again.
    file.resolve().unlink(missing_ok=True)
    file.unlink(missing_ok=True)


def _bar(on_progress: OnProgress) -> Any:
    """A class of progress bar that draws nothing. Of several, the furthest one counts.

    Xet, the hub's faster download, makes two: for the bytes received and for those written.
    """
    from tqdm import tqdm

    most = 0

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"disable": True})

        def update(self, n: float | None = 1) -> None:
            nonlocal most
            self.n += n or 0
            percent = min(99, int(100 * self.n / (self.total or float("inf"))))
            if percent > most:
                most = percent
                on_progress(percent)

    return Bar
