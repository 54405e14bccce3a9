"""The one thread that uses the SQLite connection. Jobs that wait together share a commit."""

import asyncio
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from aliasgame.storage.store import Rejected, StoreError

T = TypeVar("T")
_Work = Callable[[sqlite3.Connection], Any]


class _Job(NamedTuple):
    work: _Work
    done: asyncio.Future[Any]
    is_alone: bool


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._is_closed = False
        self._thread = threading.Thread(target=self._serve, name="sqlite", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """The work's result, once it is committed."""
        return await self._queue(work, is_alone=False)

    async def run_alone(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Outside any transaction."""
        return await self._queue(work, is_alone=True)

    async def close(self) -> None:
        self._is_closed = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    async def _queue(self, work: Callable[[sqlite3.Connection], T], is_alone: bool) -> T:
        if self._is_closed:
            raise StoreError("the database is closed")
        done: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put(_Job(work, done, is_alone))
        return await done

    def _serve(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            if jobs := [job for job in waiting if job and not job.is_alone]:
                results = self._commit([job.work for job in jobs])
                self._loop.call_soon_threadsafe(_answer, jobs, results)
            for job in waiting:
                if job and job.is_alone:
                    self._loop.call_soon_threadsafe(_answer, [job], [self._alone(job.work)])
            if None in waiting:
                self._db.close()
                return

    def _alone(self, work: _Work) -> Any:
        try:
            return work(self._db)
        except sqlite3.Error as error:
            return Rejected(str(error))

    def _commit(self, works: list[_Work]) -> list[Any]:
        try:
            self._db.execute("BEGIN")
            results = [work(self._db) for work in works]
            self._db.execute("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._db.rollback()
            if len(works) == 1:
                return [Rejected(str(error))]
            # One room's failure must not take the others' moves with it.
            return [self._commit([work])[0] for work in works]
        return results


def _answer(jobs: list[_Job], results: list[Any]) -> None:
    for (_, done, _), result in zip(jobs, results, strict=True):
        if done.cancelled():
            continue
        if isinstance(result, StoreError):
            done.set_exception(result)
        else:
            done.set_result(result)
