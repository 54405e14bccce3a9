"""The store as one SQLite file."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, Timeout

from aliasgame.storage.sqlite_schema import prepare
from aliasgame.storage.sqlite_writer import Writer
from aliasgame.storage.store import SavedRoom, StoreError

# Whoever ran the clocks is gone. A room may not be loaded for several runs, so the time is kept.
_NOTE_INTERRUPTIONS = """
    UPDATE rooms SET interrupted_at = (SELECT at FROM heartbeat)
    WHERE deadline IS NOT NULL AND interrupted_at IS NULL
"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        """Opens or creates the file. Call it with the event loop running."""
        with ExitStack() as undo:
            try:
                if path.is_dir():
                    raise StoreError("it is a folder; name a file in it")
                path.parent.mkdir(parents=True, exist_ok=True)
                self._lock = FileLock(f"{path}.lock", thread_local=False)
                self._lock.acquire(blocking=False)
                undo.callback(self._lock.release)
                db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
                undo.callback(db.close)
                prepare(db)
                db.execute(_NOTE_INTERRUPTIONS)
            except Timeout:
                raise StoreError(
                    f"another aliasgame is already running on {path}; use that one, stop it,"
                    " or name another file with --db"
                ) from None
            except (OSError, sqlite3.Error, StoreError) as error:
                raise StoreError(f"can't keep games in {path}: {error}") from None
            undo.pop_all()
        self._writer = Writer(db)

    async def create(self, code: str, entry: bytes) -> bool:
        def work(db: sqlite3.Connection) -> bool:
            if not db.execute("INSERT OR IGNORE INTO rooms (code) VALUES (?)", (code,)).rowcount:
                return False
            db.execute("INSERT INTO entries VALUES (?, 1, ?)", (code, entry))
            return True

        return await self._writer.run(work)

    async def append(
        self, code: str, seq: int, entry: bytes, deadline: float | None, snapshot: bytes | None
    ) -> None:
        def work(db: sqlite3.Connection) -> None:
            db.execute("INSERT INTO entries VALUES (?, ?, ?)", (code, seq, entry))
            db.execute(
                "UPDATE rooms SET deadline = ?, interrupted_at = NULL WHERE code = ?",
                (deadline, code),
            )
            if snapshot is not None:
                db.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", (code, seq, snapshot))

        await self._writer.run(work)

    async def load(self, code: str) -> SavedRoom | None:
        def work(db: sqlite3.Connection) -> SavedRoom | None:
            room = db.execute(
                "SELECT body, coalesce(seq, 0), interrupted_at"
                " FROM rooms LEFT JOIN snapshots ON room = code WHERE code = ?",
                (code,),
            ).fetchone()
            if room is None:
                return None
            snapshot, seq, interrupted_at = room
            rows = db.execute(
                "SELECT body FROM entries WHERE room = ? AND seq > ? ORDER BY seq", (code, seq)
            )
            return SavedRoom(snapshot, [body for (body,) in rows], interrupted_at)

        return await self._writer.run(work)

    async def beat(self, now: float) -> None:
        await self._writer.run(lambda db: db.execute("UPDATE heartbeat SET at = ?", (now,)).close())

    async def check(self) -> None:
        await self._writer.run(lambda db: db.execute("UPDATE heartbeat SET at = at").close())

    async def close(self) -> None:
        await self._writer.close()
        self._lock.release()
