"""Reading what release 0.1.0 saved. It leads to an ordinary room."""

from aliasgame.formats.version_1.events import apply
from aliasgame.formats.version_1.snapshots import read_snapshot

__all__ = ["apply", "read_snapshot"]
