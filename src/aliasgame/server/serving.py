"""Starts and stops the whole server."""

import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from aliasgame.bots.manager import BotManager
from aliasgame.hosts import host
from aliasgame.runtime.dependencies import Dependencies
from aliasgame.runtime.registry import RoomRegistry
from aliasgame.server.app import make_app
from aliasgame.server.http.network_config import NetworkConfig
from aliasgame.voice.transcriber import Transcriber

# Cookies ignore ports, so a browser sends us all that other programs on localhost have ever set.
_MOST_HEADER_BYTES, _MOST_HEADERS = 256 * 1024, 64
# Also how long a connection may take over its headers. It is longer than nginx's own.
_IDLE_SECONDS = 90.0
_SHUTDOWN_SECONDS = 0.5
# A connection isn't read from while it has about so much waiting.
_UNREAD_BYTES = 8192
# The system's own buffer, and so the most that one read takes. It grows to megabytes by default.
_RECEIVE_BYTES = 32 * 1024


@asynccontextmanager
async def serving(
    listener: socket.socket,
    deps: Dependencies,
    network_config: NetworkConfig,
    bot_manager: BotManager,
    transcriber: Transcriber,
    url: str,
    tls: ssl.SSLContext | None = None,
) -> AsyncIterator[RoomRegistry]:
    """Serves games inside the block. Leaving it closes the sockets, then the store.

    `url` is the home page, for the owner's link.
    """
    async with AsyncExitStack() as stack:
        registry = RoomRegistry(deps, bot_manager.notice)
        stack.push_async_callback(registry.close)
        stack.push_async_callback(bot_manager.close)
        stack.callback(transcriber.close)
        await host.begin(deps.store.hosts, url)
        await registry.start()
        runner = web.AppRunner(
            make_app(registry, network_config, bot_manager.guesser, transcriber),
            access_log=None,
            max_field_size=_MOST_HEADER_BYTES,
            max_headers=_MOST_HEADERS,
            read_bufsize=_UNREAD_BYTES,
            lingering_time=0,
            keepalive_timeout=_IDLE_SECONDS,
            shutdown_timeout=_SHUTDOWN_SECONDS,
            # A handler cancelled between saving and applying would leave its room behind the disk.
            handler_cancellation=False,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BYTES)
        await web.SockSite(runner, listener, ssl_context=tls, backlog=1024).start()
        yield registry
