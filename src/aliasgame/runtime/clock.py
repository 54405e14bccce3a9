"""The server's time."""

import asyncio
import time
from collections.abc import Callable

Clock = Callable[[], float]


def steady_clock(now: float | None = None) -> Clock:
    """Seconds since 1970 that never jump, whatever happens to the computer's own clock."""
    offset = (time.time() if now is None else now) - time.monotonic()
    return lambda: offset + time.monotonic()


class Alarm:
    __slots__ = ("_at", "_clock", "_handle", "_ring")

    def __init__(self, clock: Clock, ring: Callable[[], None]) -> None:
        self._clock, self._ring = clock, ring
        self._at: float | None = None
        self._handle: asyncio.TimerHandle | None = None

    def set(self, at: float | None) -> None:
        if at == self._at:
            return
        if self._handle is not None:
            self._handle.cancel()
        self._at = self._handle = None
        if at is not None:
            self._at = at
            self._handle = asyncio.get_running_loop().call_later(at - self._clock(), self._go_off)

    def _go_off(self) -> None:
        self._at = self._handle = None
        self._ring()
