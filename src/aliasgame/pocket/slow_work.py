"""A phone's way of doing slow work: on the spot, after fetching any files that it lacks."""

import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, TypeVar

from aliasgame.pocket.clock import WakingClock

T = TypeVar("T")

_PACKAGES = str(Path(__file__).parents[2])

Install = Callable[[str], Awaitable[bool]]
"""Puts the pack that has this path in place. False if there is none, or it was there already.

Raises `Refused` if the pack isn't on the device, and can't be downloaded.
"""


class InstallingWork:
    def __init__(self, install: Install, clock: WakingClock) -> None:
        self._install, self._clock = install, clock

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        while True:
            try:
                with self._clock.working():
                    return work(*arguments)
            except (FileNotFoundError, ModuleNotFoundError) as error:
                if not await self._install(_path_of(error)):
                    raise
                # It remembers which packages the folder had.
                sys.path_importer_cache.pop(_PACKAGES, None)

    async def run_stoppable(
        self, check: Callable[[], None], work: Callable[..., bytes], *arguments: Any
    ) -> bytes:
        return await self.run(work, *arguments)


def _path_of(error: FileNotFoundError | ModuleNotFoundError) -> str:
    if isinstance(error, FileNotFoundError):
        return str(error.filename)
    return f"{_PACKAGES}/{error.name}/"
