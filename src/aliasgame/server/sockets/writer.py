"""The sending half of every WebSocket, and the heartbeat that finds the dead ones.

One task writes to all the sockets, and never waits for any. A socket whose last write hasn't left
yet is sent nothing more, so one that never reads holds one update and a few answers.
"""

import asyncio
import logging
from collections.abc import Callable

from aiohttp import WSMsgType, web

from aliasgame.server.metrics import Metrics

_log = logging.getLogger(__name__)

_PING_AFTER, _ANSWER_WITHIN, _STALLED_AFTER = 10, 5, 10
"""In seconds, as the scheduler counts them."""
# A crowded server pings less often, or pings would cost it a fifth of what play does.
_PINGS_A_SECOND, _LATEST_PING = 200, 25
_RETRY_SECONDS = 0.05
_MOST_UNSENT = 256
# aiohttp waits for a socket whose buffer is over its limit, and that would hold up all the others.
_NO_LIMIT = 2**30


class SocketWriter:
    __slots__ = (
        "_news",
        "_scheduler",
        "_socket",
        "_stalled_at",
        "_transport",
        "_unsent",
        "heard_at",
        "is_open",
        "pinged_at",
    )

    def __init__(
        self,
        scheduler: "WriteScheduler",
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        news: Callable[[], list[bytes]],
    ) -> None:
        """`news` gives the messages that go before any answer, and is asked only as they leave."""
        self._scheduler, self._socket, self._news = scheduler, socket, news
        self._transport = transport
        transport.set_write_buffer_limits(_NO_LIMIT)
        self._unsent: list[tuple[bytes, WSMsgType]] = []
        self._stalled_at: int | None = None
        self.heard_at = self.pinged_at = scheduler.seconds
        self.is_open = True

    def send(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self.drop("unread")
        else:
            self._unsent.append((message, kind))
            self._scheduler.flush_soon(self)

    async def flush(self) -> bool:
        """Returns False if it must be tried again."""
        if not self.is_open or self._transport.is_closing():
            return True
        if self._transport.get_write_buffer_size():
            if self._stalled_at is None:
                self._stalled_at = self._scheduler.seconds
            elif self._scheduler.seconds - self._stalled_at > _STALLED_AFTER:
                self.drop("unread")
            return False
        self._stalled_at = None
        try:
            for message in self._news():
                await self._socket.send_frame(message, WSMsgType.TEXT)
            for message, kind in self._unsent:
                await self._socket.send_frame(message, kind)
        except ConnectionError:
            self.is_open = False
        self._unsent.clear()
        return True

    def drop(self, cause: str) -> None:
        if self.is_open:
            self._scheduler.metrics.dropped.labels(cause).inc()
        self.is_open = False
        self._transport.abort()


class WriteScheduler:
    """One task and one timer serve every socket, where a task and a timer each cost memory."""

    def __init__(self, metrics: Metrics) -> None:
        self.metrics = metrics
        self.writers: set[SocketWriter] = set()
        self.seconds = 0
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[SocketWriter, None] = {}
        self._has_work = asyncio.Event()
        self._stalled: set[SocketWriter] = set()
        self._tasks = [asyncio.create_task(each()) for each in (self._write, self._keep_watch)]

    def flush_soon(self, writer: SocketWriter) -> None:
        self._waiting[writer] = None
        self._has_work.set()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _write(self) -> None:
        while await self._has_work.wait():
            self._has_work.clear()
            waiting, self._waiting = self._waiting, {}
            for writer in waiting:
                try:
                    if not await writer.flush():
                        if not self._stalled:
                            self._loop.call_later(_RETRY_SECONDS, self._retry)
                        self._stalled.add(writer)
                except Exception:
                    _log.exception("A view couldn't be sent")
                    writer.drop("failed")

    def _retry(self) -> None:
        while self._stalled:
            self.flush_soon(self._stalled.pop())

    async def _keep_watch(self) -> None:
        while True:
            began = self._loop.time()
            await asyncio.sleep(1)
            self.metrics.lag.observe(max(0, self._loop.time() - began - 1))
            self.seconds += 1
            wait = max(_PING_AFTER, min(_LATEST_PING, len(self.writers) // _PINGS_A_SECOND))
            for writer in [each for each in self.writers if each.heard_at <= self.seconds - wait]:
                if writer.pinged_at <= writer.heard_at:
                    writer.pinged_at = self.seconds
                    writer.send(b"", WSMsgType.PING)
                elif writer.pinged_at < self.seconds - _ANSWER_WITHIN:
                    writer.drop("silent")
