"""The one thread that uses the SQLite connection."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from aliasgame.storage.store import Rejected, StoreError

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class DatabaseThread:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._thread = db, ThreadPoolExecutor(1, "sqlite")
        self._is_closed = False

    async def run(self, work: Work[T]) -> T:
        """The work's result, once it is committed."""
        return await self.run_alone(partial(_in_a_transaction, work))

    async def run_alone(self, work: Work[T]) -> T:
        """Outside any transaction."""
        if self._is_closed:
            raise StoreError("the database is closed")
        try:
            return await asyncio.wrap_future(self._thread.submit(work, self._db))
        except sqlite3.Error as error:
            raise Rejected(str(error)) from None

    async def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            await asyncio.wrap_future(self._thread.submit(self._db.close))
            self._thread.shutdown()


def _in_a_transaction(work: Work[T], db: sqlite3.Connection) -> T:
    try:
        db.execute("BEGIN")
        result = work(db)
        db.execute("COMMIT")
    except BaseException:
        with suppress(sqlite3.Error):
            db.rollback()
        raise
    return result
