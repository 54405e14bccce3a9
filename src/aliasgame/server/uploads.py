"""Slow work that a request asks for: reading a list, printing, or a large export.

Each queue does one piece at a time. It is short, so that the bodies that wait can't fill the
memory, and work whose sender has left is dropped.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from aiohttp import web

from aliasgame.rules.refusal import Refused
from aliasgame.server import worker
from aliasgame.server.guards import body_of
from aliasgame.words.packs.messages import BadList

SMALL_BYTES = 64 * 1024


class WorkQueue:
    def __init__(
        self, places: int, admit: Callable[[web.Request], str], is_small: bool = False
    ) -> None:
        """`admit` counts a request against its address's rate, and returns that address."""
        self._places, self._admit, self.is_small = places, admit, is_small
        self._taken: Counter[str] = Counter()
        self._running = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, request: web.Request, most_bytes: int = 0) -> AsyncIterator[bytes]:
        """Gives the request's body once its turn has come. One address gets half of the places."""
        address = self._admit(request)
        if (request.content_length or 0) > most_bytes > 0:
            raise BadList("list_too_large")
        if self._taken.total() >= self._places or 2 * self._taken[address] >= self._places:
            raise Refused("server_busy", "the server is busy with other files: try again shortly")
        self._taken[address] += 1
        try:
            body = (
                await body_of(request, most_bytes, BadList("list_too_large")) if most_bytes else b""
            )
            async with self._running:
                check_still_wanted(request)
                yield body
        finally:
            self._taken -= Counter([address])

    async def run(self, request: web.Request, work: Callable[..., bytes], *arguments: Any) -> bytes:
        """In the request's turn. Small work is over before a process would have started."""
        if self.is_small:
            return await asyncio.to_thread(work, *arguments)
        return await worker.run(partial(check_still_wanted, request), work, *arguments)


class Uploads:
    """A small list has a queue of its own, so that it never waits behind large ones."""

    def __init__(self, admit: Callable[[web.Request], str]) -> None:
        self.small, self.large = WorkQueue(256, admit, is_small=True), WorkQueue(4, admit)
        self.printing = WorkQueue(6, admit)

    def queue_for(self, request: web.Request) -> WorkQueue:
        # A body that is compressed, or of no stated length, may be of any size.
        is_plain = "Content-Encoding" not in request.headers and request.content_length is not None
        is_small = is_plain and (request.content_length or 0) <= SMALL_BYTES
        return self.small if is_small else self.large


def check_still_wanted(request: web.Request) -> None:
    if request.transport is None or request.transport.is_closing():
        raise web.HTTPRequestTimeout(text="the connection was closed")
