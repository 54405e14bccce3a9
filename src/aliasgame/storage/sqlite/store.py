"""The store as one SQLite file."""

import sqlite3
import time
from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from aliasgame.storage.commit_batcher import CommitBatcher
from aliasgame.storage.hosts import Hosts
from aliasgame.storage.sql_hosts import SqlHosts, Statement
from aliasgame.storage.sqlite.damage import DamageSearch
from aliasgame.storage.sqlite.schema import prepare, version_of
from aliasgame.storage.sqlite.scrubbing import Scrubber
from aliasgame.storage.sqlite.thread import DatabaseThread
from aliasgame.storage.store import NO_HOST, Follower, InUse, Opening, SavedRoom, StoreError, Write

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700

# Whoever ran the clocks is gone. A room may not be loaded for several runs, so the time is kept.
NOTE_INTERRUPTIONS = """
    UPDATE rooms SET interrupted_at = (SELECT at FROM heartbeat)
    WHERE deadline IS NOT NULL AND interrupted_at IS NULL
"""
_CREATE = """
    INSERT OR IGNORE INTO rooms (code, seq, used_at, bytes, is_kept, summary, host, token, address)
    VALUES (?, 1, ?, ?, ?, ?, ?, ?, ?)
"""
_ADVANCE = """
    UPDATE rooms SET seq = ?2, used_at = ?3, deadline = ?4, interrupted_at = NULL,
        is_kept = is_kept OR ?5, summary = coalesce(?6, summary),
        bytes = CASE WHEN ?8 IS NULL THEN bytes + length(?7)
            ELSE ?8 + coalesce(?9, (SELECT length(body) FROM attachments WHERE room = code), 0) END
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
                path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
                # By its real name, so that a link to it is no way round.
                self._lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
                self._lock.acquire(blocking=False)
                undo.callback(self._lock.release)
                if not path.exists():
                    path.touch(PRIVATE_FILE)
                db = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
                undo.callback(db.close)
                version_of(db)
                _make_private(path.resolve())
                prepare(db)
                db.execute(NOTE_INTERRUPTIONS)
            except Timeout:
                raise InUse(
                    "another aliasgame is already running on it; use that one, stop it, or name"
                    " another file with --db. Several servers can share only PostgreSQL"
                ) from None
            except (OSError, sqlite3.Error) as error:
                raise StoreError(str(error)) from None
            undo.pop_all()
        self._db = DatabaseThread(db)
        self._batches = CommitBatcher(lambda writes: self._db.run(partial(_append_all, writes)))
        self._scrubber, self._damage = Scrubber(self._db), DamageSearch(path.resolve())
        self.hosts: Hosts = SqlHosts(lambda statements: self._db.run(partial(run_all, statements)))

    async def time(self) -> float:
        return time.time()

    async def create(self, code: str, entry: bytes, at: float, opening: Opening = NO_HOST) -> bool:
        def work(db: sqlite3.Connection) -> bool:
            if not db.execute(_CREATE, (code, at, len(entry), *opening)).rowcount:
                return False
            db.execute("INSERT INTO entries VALUES (?, 1, ?)", (code, entry))
            return True

        return await self._db.run(work)

    async def append(self, write: Write) -> None:
        self._scrubber.played_at = time.monotonic()
        await self._batches.append(write)

    async def load(self, code: str, after: int = 0) -> SavedRoom | None:
        return await self._db.run(partial(_load, code, after))

    async def beat(self, now: float) -> None:
        await self._db.run(lambda db: db.execute("UPDATE heartbeat SET at = ?", (now,)).close())

    async def check(self) -> None:
        await self._damage.check()

    async def count(self) -> int:
        counting = "SELECT count(*) FROM rooms"
        return await self._db.run(lambda db: int(db.execute(counting).fetchone()[0]))

    async def delete(self, code: str) -> None:
        await self._db.run(partial(_delete, [(code,)]))

    async def delete_unused(self, since: float, most: int, kept_too: bool) -> list[str]:
        def work(db: sqlite3.Connection) -> list[str]:
            old = "SELECT code FROM rooms WHERE used_at < ? AND (? OR NOT is_kept) LIMIT ?"
            rows = db.execute(old, (since, kept_too, most)).fetchall()
            _delete(rows, db)
            return [code for (code,) in rows]

        return await self._db.run(work)

    async def scrub(self, was_overwritten: bool = False) -> None:
        if was_overwritten:
            await self._db.run(
                lambda db: db.execute("UPDATE heartbeat SET is_scrubbed = 0").close()
            )
        await self._scrubber.scrub()

    def follow(self, follower: Follower) -> None:
        """There is no other server to hear of."""

    def announce(self, code: str, devices: Collection[str]) -> None:
        """There is no other server to tell."""

    async def close(self) -> None:
        await self._damage.close()
        await self._db.close()
        self._lock.release()


def run_all(statements: Sequence[Statement], db: sqlite3.Connection) -> list[Any]:
    rows = []
    for text, *values in statements:
        rows = db.execute(text.replace("aliasgame.", "").replace("$", "?"), values).fetchall()
    return rows


def _make_private(path: Path) -> None:
    """SQLite gives any file that it makes later the database's own permissions."""
    for ending in ("", "-wal", "-shm"):
        # A memory stick may have no permissions to set.
        with suppress(OSError):
            Path(f"{path}{ending}").chmod(PRIVATE_FILE)


def _append_all(writes: list[Write], db: sqlite3.Connection) -> list[bool]:
    return [_append(write, db) for write in writes]


def _append(write: Write, db: sqlite3.Connection) -> bool:
    code, seq, entry, at, deadline, snapshot, is_kept, summary, attachment = write
    sizes = (snapshot and len(snapshot), attachment and len(attachment))
    row = (code, seq, at, deadline, is_kept, summary, entry, *sizes)
    if not db.execute(_ADVANCE, row).rowcount:
        return False
    if snapshot is None:
        db.execute("INSERT INTO entries VALUES (?, ?, ?)", (code, seq, entry))
    else:
        db.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", (code, seq, snapshot))
        db.execute("DELETE FROM entries WHERE room = ?", (code,))
    if attachment is not None:
        db.execute("REPLACE INTO attachments VALUES (?, ?)", (code, attachment))
    return True


def _delete(codes: list[tuple[str]], db: sqlite3.Connection) -> None:
    for table in ("entries", "snapshots", "attachments"):
        db.executemany(f"DELETE FROM {table} WHERE room = ?", codes)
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
    found = SavedRoom(seq, snapshot, [body for (body,) in rows], interrupted_at)
    if snapshot is not None:
        for (attachment,) in db.execute("SELECT body FROM attachments WHERE room = ?", (code,)):
            return found._replace(attachment=attachment)
    return found
