"""The time in a phone, which may be put to sleep at any moment without being told."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from aliasgame.runtime.clock import Clock

_TICK_SECONDS = 0.25
_SHORTEST_SLEEP = 2.0


class WakingClock:
    """After a sleep it stands still until `on_waking` has been told when the sleep began.

    So no timer that fires first can run a turn out.
    """

    def __init__(self, now: float, steady: Clock = time.monotonic, wall: Clock = time.time) -> None:
        self._steady, self._wall = steady, wall
        self._now, self._ticked = now, (steady(), wall())
        self._is_working = False

    def __call__(self) -> float:
        if self._has_slept():
            return self._now
        return self._now + self._steady() - self._ticked[0]

    async def keep_ticking(self, on_waking: Callable[[float], None]) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.tick(on_waking)

    def tick(self, on_waking: Callable[[float], None]) -> None:
        if self._has_slept():
            on_waking(self._now)
            self._move_on(self._gone_by())
        else:
            self._move_on(self._steady() - self._ticked[0])

    @contextmanager
    def working(self) -> Iterator[None]:
        """For work that keeps the ticks waiting, and would be mistaken for a sleep."""
        self._is_working = not self._has_slept()
        try:
            yield
        finally:
            if self._is_working:
                self._move_on(self._steady() - self._ticked[0])
            self._is_working = False

    def _has_slept(self) -> bool:
        return not self._is_working and self._gone_by() > _SHORTEST_SLEEP

    def _gone_by(self) -> float:
        # Some systems stop their steady clock in a sleep.
        return max(self._steady() - self._ticked[0], self._wall() - self._ticked[1])

    def _move_on(self, seconds: float) -> None:
        self._now, self._ticked = self._now + seconds, (self._steady(), self._wall())
