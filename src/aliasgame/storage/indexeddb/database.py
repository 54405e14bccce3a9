"""The browser's database: bytes under text keys, with the small records also held in memory.

    head/state                the heartbeat and the owner's key
    head/room/CODE            a room's row
    head/item/HOST/ID         an item's row
    room/CODE/entry/SEQ       an entry
    room/CODE/snapshot
    room/CODE/attachment
    item/HOST/ID/body

Only one tab at a time can write, so what is in memory never goes stale.
"""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Protocol

import msgspec
from msgspec import Struct

from aliasgame.storage.hosts import Deployment
from aliasgame.storage.store import Damaged

_STATE, _ROOMS, _ITEMS = "head/state", "head/room/", "head/item/"


class Records(Protocol):
    """Both raise `StoreError`."""

    async def read(self, prefix: str) -> dict[str, bytes]:
        """Those whose keys start so, in the order of their keys."""

    async def write(self, cleared: Sequence[str], written: Mapping[str, bytes | None]) -> None:
        """Deletes all that start with any of `cleared`, and then writes, as one transaction.

        None deletes that key.
        """


class State(Struct, frozen=True):
    heartbeat: float = 0
    deployment: Deployment | None = None


class RoomRow(Struct, frozen=True):
    seq: int
    used_at: float
    size: int
    is_kept: bool
    summary: bytes | None
    host: str | None
    token: bytes | None
    address: str | None
    attachment_size: int = 0
    deadline: float | None = None
    interrupted_at: float | None = None


class ItemRow(Struct, frozen=True):
    address: str | None
    size: int
    summary: bytes


@dataclass
class Transaction:
    """A row of None is deleted."""

    state: State | None = None
    rooms: dict[str, RoomRow | None] = field(default_factory=dict)
    items: dict[tuple[str, str], ItemRow | None] = field(default_factory=dict)
    cleared: list[str] = field(default_factory=list)
    bodies: dict[str, bytes | None] = field(default_factory=dict)


class Database:
    def __init__(self, records: Records, heads: Mapping[str, bytes]) -> None:
        self.read, self._write, self._lock = records.read, records.write, asyncio.Lock()
        self.rooms: dict[str, RoomRow] = {}
        self.items: dict[tuple[str, str], ItemRow] = {}
        """By host and id."""
        try:
            self.state = msgspec.json.decode(heads.get(_STATE, b"{}"), type=State)
            for key, row in heads.items():
                if key.startswith(_ROOMS):
                    self.rooms[key.removeprefix(_ROOMS)] = msgspec.json.decode(row, type=RoomRow)
                elif key.startswith(_ITEMS):
                    host, _, item = key.removeprefix(_ITEMS).partition("/")
                    self.items[host, item] = msgspec.json.decode(row, type=ItemRow)
        except (msgspec.DecodeError, UnicodeError):
            raise Damaged("a row can't be read") from None

    @classmethod
    async def open(cls, records: Records) -> "Database":
        return cls(records, await records.read("head/"))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """One at a time. Memory changes only once the browser has saved all of it."""
        async with self._lock:
            yield (change := Transaction())
            rows: dict[str, Struct | None] = {_STATE: change.state} if change.state else {}
            rows |= {_ROOMS + code: row for code, row in change.rooms.items()}
            rows |= {_ITEMS + "/".join(key): row for key, row in change.items.items()}
            if not rows:
                return
            heads = {key: msgspec.json.encode(row) if row else None for key, row in rows.items()}
            await self._write(change.cleared, {**heads, **change.bodies})
            self.state = change.state or self.state
            self.rooms = {key: row for key, row in (self.rooms | change.rooms).items() if row}
            self.items = {key: row for key, row in (self.items | change.items).items() if row}
