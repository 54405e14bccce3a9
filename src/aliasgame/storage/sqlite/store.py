"""The store as one SQLite file."""

import sqlite3
import time
from collections.abc import Collection
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from aliasgame.storage.batches import Batches
from aliasgame.storage.sqlite.schema import prepare
from aliasgame.storage.sqlite.writer import Writer
from aliasgame.storage.store import Follower, SavedRoom, StoreError, Write

# Whoever ran the clocks is gone. A room may not be loaded for several runs, so the time is kept.
NOTE_INTERRUPTIONS = """
    UPDATE rooms SET interrupted_at = (SELECT at FROM heartbeat)
    WHERE deadline IS NOT NULL AND interrupted_at IS NULL
"""
_ADVANCE = """
    UPDATE rooms SET seq = ?2, used_at = ?3, deadline = ?4, interrupted_at = NULL
    WHERE code = ?1 AND seq = ?2 - 1
"""


class SqliteStore:
    is_shared = False

    def __init__(self, path: Path) -> None:
        """Opens or creates the file. Call it with the event loop running."""
        with ExitStack() as undo:
            try:
                if path.is_dir():
                    raise StoreError("it is a folder; name a file in it")
                path.parent.mkdir(parents=True, exist_ok=True)
                # By its real name, so that a link to it is no way round.
                self._lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
                self._lock.acquire(blocking=False)
                undo.callback(self._lock.release)
                db = sqlite3.connect(path, 1, isolation_level=None, check_same_thread=False)
                undo.callback(db.close)
                prepare(db)
                db.execute(NOTE_INTERRUPTIONS)
            except Timeout:
                raise StoreError(
                    "another aliasgame is already running on it; use that one, stop it, or name"
                    " another file with --db. Several servers can share only PostgreSQL"
                ) from None
            except (OSError, sqlite3.Error) as error:
                raise StoreError(str(error)) from None
            undo.pop_all()
        self._writer = Writer(db)
        self._batches = Batches(lambda writes: self._writer.run(partial(_append_all, writes)))

    async def time(self) -> float:
        return time.time()

    async def create(self, code: str, entry: bytes, at: float) -> bool:
        def work(db: sqlite3.Connection) -> bool:
            new = "INSERT OR IGNORE INTO rooms (code, seq, used_at) VALUES (?, 1, ?)"
            if not db.execute(new, (code, at)).rowcount:
                return False
            db.execute("INSERT INTO entries VALUES (?, 1, ?)", (code, entry))
            return True

        return await self._writer.run(work)

    async def append(self, write: Write) -> None:
        await self._batches.append(write)

    async def load(self, code: str, after: int = 0) -> SavedRoom | None:
        return await self._writer.run(partial(_load, code, after))

    async def beat(self, now: float) -> None:
        await self._writer.run(lambda db: db.execute("UPDATE heartbeat SET at = ?", (now,)).close())

    async def count(self) -> int:
        counting = "SELECT count(*) FROM rooms"
        return await self._writer.run(lambda db: int(db.execute(counting).fetchone()[0]))

    async def delete(self, code: str) -> None:
        await self._writer.run(partial(_delete, [(code,)]))

    async def delete_unused(self, since: float, most: int) -> list[str]:
        def work(db: sqlite3.Connection) -> list[str]:
            old = "SELECT code FROM rooms WHERE used_at < ? LIMIT ?"
            rows = db.execute(old, (since, most)).fetchall()
            _delete(rows, db)
            return [code for (code,) in rows]

        return await self._writer.run(work)

    def follow(self, follower: Follower) -> None:
        """There is no other server to hear of."""

    def announce(self, code: str, devices: Collection[str]) -> None:
        """There is no other server to tell."""

    async def close(self) -> None:
        await self._writer.close()
        self._lock.release()


def _append_all(writes: list[Write], db: sqlite3.Connection) -> list[bool]:
    return [_append(write, db) for write in writes]


def _append(write: Write, db: sqlite3.Connection) -> bool:
    code, seq, entry, at, deadline, snapshot = write
    if not db.execute(_ADVANCE, (code, seq, at, deadline)).rowcount:
        return False
    if snapshot is None:
        db.execute("INSERT INTO entries VALUES (?, ?, ?)", (code, seq, entry))
    else:
        db.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", (code, seq, snapshot))
        db.execute("DELETE FROM entries WHERE room = ?", (code,))
    return True


def _delete(codes: list[tuple[str]], db: sqlite3.Connection) -> None:
    db.executemany("DELETE FROM entries WHERE room = ?", codes)
    db.executemany("DELETE FROM snapshots WHERE room = ?", codes)
    db.executemany("DELETE FROM rooms WHERE code = ?", codes)


def _load(code: str, after: int, db: sqlite3.Connection) -> SavedRoom | None:
    room = db.execute(
        "SELECT rooms.seq, body, coalesce(snapshots.seq, ?2), interrupted_at FROM rooms"
        " LEFT JOIN snapshots ON room = code AND snapshots.seq > ?2 WHERE code = ?1",
        (code, after),
    ).fetchone()
    if room is None:
        return None
    seq, snapshot, after, interrupted_at = room
    rows = db.execute(
        "SELECT body FROM entries WHERE room = ? AND seq > ? ORDER BY seq", (code, after)
    )
    return SavedRoom(seq, snapshot, [body for (body,) in rows], interrupted_at)
