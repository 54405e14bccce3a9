"""Saves a heartbeat while any clock runs, and so knows whether the store is working."""

import asyncio
import logging
from collections.abc import Callable

from aliasgame.runtime.dependencies import Dependencies
from aliasgame.storage.store import Damaged, StoreError

_log = logging.getLogger(__name__)

_BEAT_SECONDS, _RETRY_SECONDS = 1.0, 0.25
# A shorter one costs a turn less than the pause would.
_SHORTEST_INTERRUPTION = 2.0


class StoreHealth:
    def __init__(
        self,
        deps: Dependencies,
        is_needed: Callable[[], bool],
        on_change: Callable[[float | None], None],
    ) -> None:
        """`on_change` hears when `trouble` comes or goes, and since when to pause any turns."""
        self._deps, self._is_needed, self._on_change = deps, is_needed, on_change
        self.trouble: str | None = None
        """Why nothing can be saved, while that is so."""
        self._last = self._failed_at = deps.clock()
        self._is_damaged = False
        self._beating: asyncio.Task[None] | None = None
        self._task = asyncio.create_task(self._keep_beating())

    def beat(self) -> "asyncio.Future[None]":
        """Finds out now. Those who ask together share one write."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        return asyncio.shield(self._beating)

    def check(self) -> None:
        if self.trouble is not None:
            raise StoreError(self.trouble)

    async def examine(self) -> None:
        """Raises `StoreError` unless the store is whole, and can be written to now."""
        await self.beat()
        try:
            await self._deps.store.check()
        except Damaged as damage:
            if not self._is_damaged:
                _log.error(
                    "The database is damaged: restore a backup", extra={"cause": str(damage)}
                )
            self._is_damaged = True
            raise
        self._is_damaged = False
        self.check()

    def stop(self) -> None:
        self._task.cancel()
        if self._beating is not None:
            self._beating.cancel()

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(_BEAT_SECONDS if self.trouble is None else _RETRY_SECONDS)
            if self.trouble is not None or self._deps.store.is_shared or self._is_needed():
                await self.beat()

    async def _beat(self) -> None:
        now, was_down = self._deps.clock(), self.trouble is not None
        try:
            await self._deps.store.beat(now)
        except StoreError as error:
            self.trouble = str(error)
            if not was_down:
                _log.error("Games can't be saved", extra={"cause": self.trouble})
                self._failed_at = now
                self._on_change(None)
            return
        last, self._last, self.trouble = self._last, now, None
        if was_down:
            seconds = now - self._failed_at
            _log.warning("Games can be saved again", extra={"seconds": round(seconds, 1)})
            self._on_change(last if seconds >= _SHORTEST_INTERRUPTION else None)
