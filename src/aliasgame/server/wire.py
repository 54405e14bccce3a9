"""The sending half of every WebSocket, and the heartbeat that finds the dead ones.

Frames go straight to the transport, all that are waiting in one write. A socket whose last write
hasn't left yet is sent nothing more, so one that never reads holds one update and a few answers.
"""

import asyncio
import logging
import struct
from collections.abc import Callable

from aliasgame.server.metrics import Metrics

_log = logging.getLogger(__name__)

TEXT, PING, PONG = 0x81, 0x89, 0x8A

_PING_AFTER, _ANSWER_WITHIN, _STALLED_AFTER = 10, 5, 10
"""In seconds, as the switchboard counts them."""
# A crowded server pings less often, or pings would cost it a fifth of what play does.
_PINGS_A_SECOND, _LATEST_PING = 200, 25
_RETRY_SECONDS = 0.05
_MOST_UNSENT = 256


def frame(body: bytes, kind: int = TEXT) -> bytes:
    """RFC 6455, section 5.2. A server's frames aren't masked."""
    size = len(body)
    if size < 126:
        return struct.pack("!BB", kind, size) + body
    if size < 65536:
        return struct.pack("!BBH", kind, 126, size) + body
    return struct.pack("!BBQ", kind, 127, size) + body


class Wire:
    __slots__ = (
        "_board",
        "_news",
        "_stalled_at",
        "_transport",
        "_unsent",
        "heard_at",
        "is_open",
        "pinged_at",
    )

    def __init__(
        self, board: "Switchboard", transport: asyncio.Transport, news: Callable[[], bytes]
    ) -> None:
        """`news` gives the frames that go before any answer, and is asked only as they leave."""
        self._board, self._transport, self._news = board, transport, news
        self._unsent: list[bytes] = []
        self._stalled_at: int | None = None
        self.heard_at = self.pinged_at = board.seconds
        self.is_open = True

    def send(self, framed: bytes) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self.drop("unread")
        else:
            self._unsent.append(framed)
            self._board.flush_soon(self)

    def flush(self) -> bool:
        """Returns False if it must be tried again."""
        transport = self._transport
        if not self.is_open or transport.is_closing():
            return True
        if transport.get_write_buffer_size():
            if self._stalled_at is None:
                self._stalled_at = self._board.seconds
            elif self._board.seconds - self._stalled_at > _STALLED_AFTER:
                self.drop("unread")
            return False
        self._stalled_at, data = None, self._news()
        if self._unsent:
            data += b"".join(self._unsent)
            self._unsent.clear()
        if data:
            transport.write(data)
        return True

    def drop(self, cause: str) -> None:
        if self.is_open:
            self._board.metrics.dropped.labels(cause).inc()
        self.is_open = False
        self._transport.abort()


class Switchboard:
    """One callback and one timer serve every socket, where a task and a timer each cost memory."""

    def __init__(self, metrics: Metrics) -> None:
        self.metrics = metrics
        self.wires: set[Wire] = set()
        self.seconds = 0
        self._loop = asyncio.get_running_loop()
        self._waiting: dict[Wire, None] = {}
        self._stalled: set[Wire] = set()
        self._watch = asyncio.create_task(self._keep_watch())

    def flush_soon(self, wire: Wire) -> None:
        if not self._waiting:
            self._loop.call_soon(self._flush)
        self._waiting[wire] = None

    def close(self) -> None:
        self._watch.cancel()

    def _flush(self) -> None:
        waiting, self._waiting = self._waiting, {}
        for wire in waiting:
            try:
                if not wire.flush():
                    if not self._stalled:
                        self._loop.call_later(_RETRY_SECONDS, self._retry)
                    self._stalled.add(wire)
            except Exception:
                _log.exception("A view couldn't be sent")
                wire.drop("failed")

    def _retry(self) -> None:
        while self._stalled:
            self.flush_soon(self._stalled.pop())

    async def _keep_watch(self) -> None:
        ping = frame(b"", PING)
        while True:
            began = self._loop.time()
            await asyncio.sleep(1)
            self.metrics.lag.observe(max(0, self._loop.time() - began - 1))
            self.seconds += 1
            wait = max(_PING_AFTER, min(_LATEST_PING, len(self.wires) // _PINGS_A_SECOND))
            for wire in [wire for wire in self.wires if wire.heard_at <= self.seconds - wait]:
                if wire.pinged_at <= wire.heard_at:
                    wire.pinged_at = self.seconds
                    wire.send(ping)
                elif wire.pinged_at < self.seconds - _ANSWER_WITHIN:
                    wire.drop("silent")
