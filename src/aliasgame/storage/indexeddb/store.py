"""The store in a browser's IndexedDB."""

import time
from collections.abc import Collection

from msgspec.structs import replace

from aliasgame.storage.hosts import Hosts
from aliasgame.storage.indexeddb.database import Database, Records, RoomRow, Transaction
from aliasgame.storage.indexeddb.hosts import IndexedDbHosts
from aliasgame.storage.store import NO_HOST, Behind, Follower, Opening, SavedRoom, Write


class IndexedDbStore:
    is_shared = False

    def __init__(self, db: Database) -> None:
        self._db = db
        self.hosts: Hosts = IndexedDbHosts(db)

    @classmethod
    async def open(cls, records: Records) -> "IndexedDbStore":
        """It writes nothing, so a full phone can still show and export what it has."""
        db = await Database.open(records)
        # Whoever ran the clocks is gone. The next heartbeat saves the time that they stopped.
        for code, row in db.rooms.items():
            if row.deadline is not None and row.interrupted_at is None:
                db.rooms[code] = replace(row, interrupted_at=db.state.heartbeat)
        return cls(db)

    async def time(self) -> float:
        # A phone's clock can be put back, and a room's time stands still until it has caught up.
        return max([time.time(), *(row.used_at for row in self._db.rooms.values())])

    async def create(self, code: str, entry: bytes, at: float, opening: Opening = NO_HOST) -> bool:
        async with self._db.transaction() as change:
            if code in self._db.rooms:
                return False
            change.rooms[code] = RoomRow(1, at, len(entry), *opening)
            change.bodies[_entry_key(code, 1)] = entry
        return True

    async def append(self, write: Write) -> None:
        code, attachment = write.code, write.attachment
        async with self._db.transaction() as change:
            row = self._db.rooms.get(code)
            if row is None or row.seq != write.seq - 1:
                raise Behind
            if attachment is not None:
                change.bodies[f"room/{code}/attachment"] = attachment
                row = replace(row, attachment_size=len(attachment))
            if write.snapshot is None:
                change.bodies[_entry_key(code, write.seq)] = write.entry
                size = row.size + len(write.entry)
            else:
                change.cleared.append(f"room/{code}/entry/")
                change.bodies[f"room/{code}/snapshot"] = write.snapshot
                size = len(write.snapshot) + row.attachment_size
            change.rooms[code] = replace(
                row,
                seq=write.seq,
                used_at=write.at,
                size=size,
                is_kept=row.is_kept or write.is_kept,
                summary=write.summary or row.summary,
                deadline=write.deadline,
                interrupted_at=None,
            )

    async def load(self, code: str, after: int = 0) -> SavedRoom | None:
        # In a transaction, so that no write comes between the row and its parts.
        async with self._db.transaction():
            if (row := self._db.rooms.get(code)) is None:
                return None
            parts = await self._db.read(f"room/{code}/")
        snapshot = parts.pop(f"room/{code}/snapshot", None)
        attachment = parts.pop(f"room/{code}/attachment", None)
        entries = [body for key, body in parts.items() if key > _entry_key(code, after)]
        if after >= row.seq - len(parts):
            snapshot = attachment = None
        return SavedRoom(row.seq, snapshot, entries, row.interrupted_at, attachment=attachment)

    async def beat(self, now: float) -> None:
        async with self._db.transaction() as change:
            change.state = replace(self._db.state, heartbeat=now)
            rooms = self._db.rooms.items()
            change.rooms = {code: row for code, row in rooms if row.interrupted_at is not None}

    async def check(self) -> None:
        """A browser finds its own damage, and then refuses to open the database."""

    async def count(self) -> int:
        return len(self._db.rooms)

    async def delete(self, code: str) -> None:
        async with self._db.transaction() as change:
            _delete(change, code)

    async def delete_unused(self, since: float, most: int, kept_too: bool) -> list[str]:
        async with self._db.transaction() as change:
            old = (item for item in self._db.rooms.items() if item[1].used_at < since)
            codes = [code for code, row in old if kept_too or not row.is_kept][:most]
            for code in codes:
                _delete(change, code)
        return codes

    async def scrub(self, was_overwritten: bool = False) -> None:
        """The files are the browser's."""

    def follow(self, follower: Follower) -> None:
        """There is no other server to hear of."""

    def announce(self, code: str, devices: Collection[str]) -> None:
        """There is no other server to tell."""

    async def close(self) -> None:
        """The connection ends with the worker."""


def _entry_key(code: str, seq: int) -> str:
    return f"room/{code}/entry/{seq:012}"


def _delete(change: Transaction, code: str) -> None:
    change.rooms[code] = None
    change.cleared.append(f"room/{code}/")
