"""Starts and stops the whole server."""

import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from aliasgame.bots.crew import Crew
from aliasgame.rooms.house import House
from aliasgame.rooms.live import Surroundings
from aliasgame.server.page import Page
from aliasgame.server.routes import Routes

# Cookies ignore ports, so a browser sends us all that other programs on localhost have ever set.
_MOST_HEADER_BYTES = 256 * 1024
_SHUTDOWN_SECONDS = 2.0


@asynccontextmanager
async def serving(
    listener: socket.socket,
    around: Surroundings,
    addresses: Callable[[], Sequence[str]],
    crew: Crew,
) -> AsyncIterator[House]:
    """Serves games inside the block. Leaving it closes the sockets, then the store."""
    async with AsyncExitStack() as stack:
        house = House(around, crew.notice)
        stack.push_async_callback(house.close)
        stack.push_async_callback(crew.close)
        runner = web.AppRunner(
            Routes(house, Page(), addresses, crew.mind).app(),
            access_log=None,
            max_field_size=_MOST_HEADER_BYTES,
            shutdown_timeout=_SHUTDOWN_SECONDS,
            # A handler cancelled between saving and applying would leave its room behind the disk.
            handler_cancellation=False,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        yield house
