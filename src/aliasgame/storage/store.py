"""What rooms need from a database."""

from collections.abc import Collection
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The store couldn't do it, and nothing was changed."""


class Rejected(StoreError):
    """The database itself said no, perhaps because of one room alone."""


class Unconfirmed(StoreError):
    """The store went away in mid-write, so this one may have been saved after all."""


class Behind(Exception):
    """The room is no longer at the entry before: another server has moved it on."""


class Write(NamedTuple):
    code: str
    seq: int
    entry: bytes
    at: float
    deadline: float | None = None
    snapshot: bytes | None = None
    """The whole room after this entry. It takes the place of all the entries so far."""


class SavedRoom(NamedTuple):
    seq: int
    snapshot: bytes | None
    entries: list[bytes]
    """Those after the snapshot, oldest first."""
    interrupted_at: float | None = None
    """The last heartbeat, if every server stopped while this room's clock ran."""
    elsewhere: frozenset[str] = frozenset()
    """The devices that are connected to other servers."""


class Follower(Protocol):
    """A server, as it hears of what the others do."""

    @property
    def codes(self) -> Collection[str]:
        """The rooms that it has in memory."""

    def hear(self, code: str, seq: int, elsewhere: frozenset[str] | None) -> None:
        """The room has at least `seq` entries, and these devices on other servers, if known."""


class Store(Protocol):
    """A write that has returned is on the disk."""

    is_shared: bool
    """Other servers may be writing to it."""

    async def time(self) -> float:
        """Seconds since 1970, by the one clock that all its servers go by."""

    async def create(self, code: str, entry: bytes, at: float) -> bool:
        """Saves a room's first entry, or returns False if the code is taken."""

    async def append(self, write: Write) -> None:
        """Raises `Behind` unless `write.seq` is the room's next."""

    async def load(self, code: str, after: int = 0) -> SavedRoom | None:
        """What is newer than entry number `after`."""

    async def beat(self, now: float) -> None:
        """Records that this server was alive, and so proves that the store can be written to."""

    async def count(self) -> int: ...

    async def delete(self, code: str) -> None: ...

    async def delete_unused(self, since: float, most: int) -> list[str]:
        """Deletes rooms with no entry since then, and returns their codes."""

    def follow(self, follower: Follower) -> None: ...

    def announce(self, code: str, devices: Collection[str]) -> None:
        """Tells the other servers which of a room's devices are connected to this one."""

    async def close(self) -> None: ...
