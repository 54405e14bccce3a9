"""Finds damaged pages in a SQLite file."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from aliasgame.storage.store import Damaged, StoreError

# A search reads the whole file, so a large one is searched less often.
_REST_FACTOR = 50
_PATIENCE_SECONDS = 1.0


def check(db: sqlite3.Connection, thoroughly: bool = False) -> None:
    """Raises `Damaged`. A thorough check also compares each index with its table."""
    try:
        [(found,)] = db.execute(f"PRAGMA {'integrity' if thoroughly else 'quick'}_check(1)")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        found = str(error)
    if found != "ok":
        raise Damaged(found.splitlines()[-1])


class DamageSearch:
    """By a connection of its own, which keeps no game waiting and has no page in its cache."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._task: asyncio.Task[None] | None = None
        self._db: sqlite3.Connection | None = None
        self._found: StoreError | None = None
        self._rested_at = 0.0

    async def check(self) -> None:
        """Raises what the latest search to finish has found."""
        if (self._task is None or self._task.done()) and time.monotonic() >= self._rested_at:
            self._task = asyncio.create_task(asyncio.to_thread(self._search))
        if self._task is not None:
            await asyncio.wait([self._task], timeout=_PATIENCE_SECONDS)
        if self._found is not None:
            raise self._found.with_traceback(None)

    async def close(self) -> None:
        if self._db is not None:
            with suppress(sqlite3.ProgrammingError):
                self._db.interrupt()
        if self._task is not None:
            await self._task

    def _search(self) -> None:
        began = time.thread_time()
        try:
            with closing(sqlite3.connect(f"{self._path.as_uri()}?mode=ro", uri=True)) as self._db:
                check(self._db)
            self._found = None
        except Damaged as damage:
            self._found = damage
        except sqlite3.Error as error:
            self._found = StoreError(str(error))
        self._rested_at = time.monotonic() + _REST_FACTOR * (time.thread_time() - began)
