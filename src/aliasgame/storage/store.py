"""What rooms need from a database."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from aliasgame.storage.hosts import Hosts


class StoreError(Exception):
    """The store couldn't do it, and nothing was changed."""


class Rejected(StoreError):
    """The database itself said no, perhaps because of one room alone."""


class Unconfirmed(StoreError):
    """The store went away in mid-write, so this one may have been saved after all."""


class Damaged(StoreError):
    """The database itself is. The text says how, and holds none of its data."""

    def __init__(self, how: str) -> None:
        super().__init__(f"the database is damaged ({how})")


class InUse(StoreError):
    """Another server is running on it, and it can have only one."""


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
    is_kept: bool = False
    """The room holds something that people made, so from now on it doesn't expire by default."""
    summary: bytes | None = None
    """What its host's list of rooms shows, if that has changed."""
    attachment: bytes | None = None
    """The large parts that a snapshot leaves out, if they have changed. It comes with one."""


class Opening(NamedTuple):
    """What is saved with a new room, beside its first entry."""

    is_kept: bool = False
    summary: bytes | None = None
    host: str | None = None
    token: bytes | None = None
    """The host's, in a form that only their key can read."""
    address: str | None = None
    """The hash of the address whose allowance the room counts against."""


NO_HOST = Opening()


class SavedRoom(NamedTuple):
    seq: int
    snapshot: bytes | None
    entries: list[bytes]
    """Those after the snapshot, oldest first."""
    interrupted_at: float | None = None
    """The last heartbeat, if every server stopped while this room's clock ran."""
    elsewhere: frozenset[str] = frozenset()
    """The devices that are connected to other servers."""
    attachment: bytes | None = None
    """The snapshot's."""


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
    hosts: Hosts

    async def time(self) -> float:
        """Seconds since 1970, by the one clock that all its servers go by."""

    async def create(self, code: str, entry: bytes, at: float, opening: Opening = NO_HOST) -> bool:
        """Saves a room's first entry, or returns False if the code is taken."""

    async def append(self, write: Write) -> None:
        """Raises `Behind` unless `write.seq` is the room's next."""

    async def load(self, code: str, after: int = 0) -> SavedRoom | None:
        """What is newer than entry number `after`."""

    async def beat(self, now: float) -> None:
        """Records that this server was alive, and so proves that the store can be written to."""

    async def check(self) -> None:
        """Raises `Damaged` if the database is, or `StoreError` if it can't be read."""

    async def count(self) -> int: ...

    async def delete(self, code: str) -> None: ...

    async def delete_unused(self, since: float, most: int, kept_too: bool) -> list[str]:
        """Deletes rooms with no entry since then, and returns their codes."""

    async def scrub(self, was_overwritten: bool = False) -> None:
        """Removes every trace of what has been deleted from the files, if they are ours.

        `was_overwritten` says that a write has deleted something, which the store can't tell.
        """

    def follow(self, follower: Follower) -> None: ...

    def announce(self, code: str, devices: Collection[str]) -> None:
        """Tells the other servers which of a room's devices are connected to this one."""

    async def close(self) -> None: ...
