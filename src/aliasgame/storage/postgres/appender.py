"""Saves entries. Rooms that wait together share a commit."""

import asyncio

from aliasgame.storage.postgres.line import Line, Rejected
from aliasgame.storage.postgres.peers import CHANNEL
from aliasgame.storage.store import Behind, StoreError, Write

# The room's row decides between two servers: only one can move it on from the entry before.
_APPEND = f"""
    WITH moved AS (
        UPDATE aliasgame.rooms SET seq = $2, used_at = $4, deadline = $5, interrupted_at = NULL
        WHERE code = $1 AND seq = $2::integer - 1 RETURNING code
    ), added AS (
        INSERT INTO aliasgame.entries SELECT code, $2, $3 FROM moved WHERE $6::bytea IS NULL
    ), kept AS (
        INSERT INTO aliasgame.snapshots SELECT code, $2, $6 FROM moved WHERE $6 IS NOT NULL
        ON CONFLICT (room) DO UPDATE SET seq = $2, body = $6
    ), folded AS (
        DELETE FROM aliasgame.entries
        WHERE $6 IS NOT NULL AND room = (SELECT code FROM moved) AND seq < $2
    )
    SELECT EXISTS (SELECT FROM moved),
        (SELECT pg_notify('{CHANNEL}', concat_ws(' ', $7::text, code, $2)) FROM moved)
"""

_Job = tuple[Write, asyncio.Future[None]]


class Appender:
    def __init__(self, line: Line, name: str) -> None:
        self._line, self._name = line, name
        self._waiting: list[_Job] = []
        self._task: asyncio.Task[None] | None = None

    async def append(self, write: Write) -> None:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        await done

    async def _work(self) -> None:
        while self._waiting:
            # In one order on every server, so that two can't deadlock.
            jobs, self._waiting = sorted(self._waiting, key=lambda job: job[0].code), []
            await self._commit(jobs)

    async def _commit(self, jobs: list[_Job]) -> None:
        values = [(*write, self._name) for write, _ in jobs]
        errors: list[Exception | None]
        try:
            rows = await self._line.run(lambda db: db.fetchmany(_APPEND, values))
            errors = [None if was_next else Behind() for was_next, _ in rows]
        except StoreError as error:
            if isinstance(error, Rejected) and len(jobs) > 1:
                # One room's failure must not take the others' moves with it.
                for job in jobs:
                    await self._commit([job])
                return
            errors = [error] * len(jobs)
        for (_, done), failure in zip(jobs, errors, strict=True):
            if done.cancelled():
                continue
            if failure is None:
                done.set_result(None)
            else:
                done.set_exception(failure)
