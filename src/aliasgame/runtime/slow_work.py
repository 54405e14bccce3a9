"""Work that would stall every room if it ran on the event loop.

A server has threads and processes for it, and a browser has neither. So everything below the
server is handed a `SlowWork`, and starts no thread itself.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class SlowWork(Protocol):
    async def run(self, work: Callable[..., T], *arguments: Any) -> T: ...

    async def run_stoppable(
        self, check: Callable[[], None], work: Callable[..., bytes], *arguments: Any
    ) -> bytes:
        """For work that may take seconds. It is given up as soon as `check` raises."""
