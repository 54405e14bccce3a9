"""Rooms that save at about the same time share one commit."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence

from aliasgame.storage.store import Behind, Rejected, Write

# A busy server waits this long between commits, since each costs more CPU than a move does.
_GATHER_SECONDS = 0.03
# It is busy once so many different rooms have saved in so many seconds.
_BUSY_ROOMS, _BUSY_SECONDS = 5, 0.2

_Job = tuple[Write, asyncio.Future[None]]


class CommitBatcher:
    def __init__(self, commit: Callable[[list[Write]], Awaitable[Sequence[bool]]]) -> None:
        """`commit` saves them in one transaction, and says which were their rooms' next."""
        self._commit = commit
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Job] = []
        self._latest: deque[tuple[float, str]] = deque(maxlen=2 * _BUSY_ROOMS)
        self._task: asyncio.Task[None] | None = None

    def append(self, write: Write) -> asyncio.Future[None]:
        done: asyncio.Future[None] = self._loop.create_future()
        self._waiting.append((write, done))
        self._latest.append((self._loop.time(), write.code))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._work())
        return done

    async def _work(self) -> None:
        while self._waiting:
            # In one order on every server, so that two can't deadlock.
            jobs, self._waiting = sorted(self._waiting, key=lambda job: job[0].code), []
            await self._save(jobs)
            since = self._loop.time() - _BUSY_SECONDS
            if len({code for at, code in self._latest if at > since}) >= _BUSY_ROOMS:
                await asyncio.sleep(_GATHER_SECONDS)

    async def _save(self, jobs: list[_Job]) -> None:
        errors: list[Exception | None]
        try:
            taken = await self._commit([write for write, _ in jobs])
            errors = [None if was_next else Behind() for was_next in taken]
        except Exception as error:
            if isinstance(error, Rejected) and len(jobs) > 1:
                # One room's failure must not take the others' moves with it.
                for job in jobs:
                    await self._save([job])
                return
            errors = [error] * len(jobs)
        for (_, done), failure in zip(jobs, errors, strict=True):
            if done.cancelled():
                continue
            if failure is None:
                done.set_result(None)
            else:
                done.set_exception(failure)
