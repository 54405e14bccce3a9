"""Reads and throws away the bodies of requests that were answered without them, at a set pace.

A sender may not see its answer until it has sent everything. aiohttp would read all such bodies at
once and at full speed, which a flood of refused uploads turns into a stall for every room.
"""

import asyncio
from contextlib import suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

_SECONDS_A_READ, _MOST_SECONDS = 0.001, 30.0


def discard_unread_bodies() -> Middleware:
    discarding = 0

    @web.middleware
    async def discard(request: web.Request, handler: Handler) -> web.StreamResponse:
        nonlocal discarding
        response = await handler(request)
        if not request.body_exists or request.content.is_eof():
            return response
        discarding += 1
        try:
            with suppress(
                ConnectionError, TimeoutError, HttpProcessingError, web.RequestPayloadError
            ):
                await response.prepare(request)
                await response.write_eof()
                async with asyncio.timeout(_MOST_SECONDS):
                    while (transport := request.transport) and await request.content.readany():
                        # Meanwhile the rest waits with its sender, and not in our memory.
                        transport.pause_reading()
                        try:
                            await asyncio.sleep(_SECONDS_A_READ * discarding)
                        finally:
                            transport.resume_reading()
        finally:
            discarding -= 1
        return response

    return discard
