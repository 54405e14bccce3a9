"""Slow work that a request asks for: reading a list, printing, or a large export.

Each queue does one piece at a time. It is short, so that the bodies that wait can't fill the
memory, and work whose sender has left is dropped.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from aliasgame.rules.refusal import Refused
from aliasgame.runtime.slow_work import SlowWork
from aliasgame.services.address_limits import AddressLimits
from aliasgame.services.requests import Request
from aliasgame.wordlists.messages import BadList

SMALL_BYTES = 64 * 1024


class WorkQueue:
    def __init__(
        self, places: int, addresses: AddressLimits, slow: SlowWork, is_small: bool = False
    ) -> None:
        self._places, self._addresses, self._slow, self.is_small = places, addresses, slow, is_small
        self._taken: Counter[str] = Counter()
        self._running = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, request: Request, most_bytes: int = 0) -> AsyncIterator[bytes]:
        """Gives the request's body once its turn has come. One address gets half of the places."""
        self._addresses.check_upload(address := request.address)
        if (request.content_length or 0) > most_bytes > 0:
            raise BadList("list_too_large")
        if self._taken.total() >= self._places or 2 * self._taken[address] >= self._places:
            raise Refused("server_busy", "the server is busy with other files: try again shortly")
        self._taken[address] += 1
        try:
            body = await request.body(most_bytes, BadList("list_too_large")) if most_bytes else b""
            async with self._running:
                request.check_still_wanted()
                yield body
        finally:
            self._taken -= Counter([address])

    async def run(self, request: Request, work: Callable[..., bytes], *arguments: Any) -> bytes:
        """In the request's turn. Small work is over before a process would have started."""
        if self.is_small:
            return await self._slow.run(work, *arguments)
        return await self._slow.run_stoppable(request.check_still_wanted, work, *arguments)


class WorkQueues:
    """A small list has a queue of its own, so that it never waits behind large ones."""

    def __init__(self, addresses: AddressLimits, slow: SlowWork) -> None:
        self.small = WorkQueue(256, addresses, slow, is_small=True)
        self.large, self.printing = WorkQueue(4, addresses, slow), WorkQueue(6, addresses, slow)

    def queue_for(self, request: Request) -> WorkQueue:
        # A body that is compressed, or of no stated length, may be of any size.
        is_plain = "Content-Encoding" not in request.headers and request.content_length is not None
        is_small = is_plain and (request.content_length or 0) <= SMALL_BYTES
        return self.small if is_small else self.large
