"""Lists on the disk: one that a user names, and those in the server's packs folder."""

from pathlib import Path

from aliasgame.wordlists.messages import MAX_BYTES


def contents(file: Path) -> bytes:
    """Enough of it to read, or to tell that it is too large."""
    with file.open("rb") as opened:
        return opened.read(MAX_BYTES + 1)


def offered(folder: Path | None) -> dict[str, Path]:
    """By name. Hidden files and an editor's lock files aren't lists."""
    try:
        files = [] if folder is None else sorted(folder.iterdir())
        shown = (f for f in files if f.is_file() and not f.name.startswith((".", "~")))
        return {file.name.encode(errors="replace").decode(): file for file in shown}
    except OSError:
        return {}
