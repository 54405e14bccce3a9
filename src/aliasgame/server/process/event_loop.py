"""The event loop that the server runs on.

On Windows, asyncio closes a listening socket for good when one accept fails, as it does when a
phone resets its connection at that moment (CPython issue 93821). Windows' other loop lacks the
fault, but holds only 512 sockets and can't start the tunnel's program.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

_log = logging.getLogger(__name__)

# ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT and WSAENOTCONN, which Python leaves as plain OSErrors.
_CLIENT_HAS_GONE = (64, 121, 10057)
_RETRY_SECONDS = 1.0


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":

        class Proactor(asyncio.IocpProactor):
            def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
                return loop.create_task(_accept_until_one_comes(super().accept, listener))

        loop = asyncio.ProactorEventLoop(Proactor())
        loop.set_exception_handler(_report)
        return loop

    import uvloop

    return uvloop.new_event_loop()


async def _accept_until_one_comes(
    accept: Callable[[socket.socket], Awaitable[Any]], listener: socket.socket
) -> Any:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            code = getattr(error, "winerror", None)
            if isinstance(error, ConnectionError) or code in _CLIENT_HAS_GONE:
                await asyncio.sleep(0)
            else:
                _log.warning("A connection couldn't be accepted: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # asyncio also awaits each accept in a task of its own, which would print every reset's trace.
    task = context.get("future")
    coroutine = task.get_coro() if isinstance(task, asyncio.Task) else None
    if getattr(coroutine, "__name__", "") != "accept_coro":
        loop.default_exception_handler(context)
