"""What rooms need from a database."""

from dataclasses import dataclass
from typing import Protocol


class StoreError(Exception):
    """The store couldn't do it, and nothing was changed."""


@dataclass(frozen=True, slots=True)
class SavedRoom:
    snapshot: bytes | None
    entries: list[bytes]
    """Those after the snapshot, oldest first."""
    interrupted_at: float | None
    """The last heartbeat, if the server stopped while this room's clock ran."""


class Store(Protocol):
    """A write that has returned is on the disk."""

    async def create(self, code: str, entry: bytes) -> bool:
        """Saves a room's first entry, or returns False if the code is taken."""

    async def append(
        self, code: str, seq: int, entry: bytes, deadline: float | None, snapshot: bytes | None
    ) -> None:
        """Saves entry number `seq`, with the room's next deadline and perhaps a new snapshot."""

    async def load(self, code: str) -> SavedRoom | None: ...

    async def beat(self, now: float) -> None:
        """Records that a server was alive at `now`."""

    async def check(self) -> None:
        """Raises `StoreError` unless the store can be written to."""

    async def close(self) -> None: ...
