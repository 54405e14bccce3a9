"""The server's time."""

import time
from collections.abc import Callable

Clock = Callable[[], float]


def steady_clock() -> Clock:
    """Seconds since 1970 that never jump, whatever happens to the computer's own clock."""
    offset = time.time() - time.monotonic()
    return lambda: offset + time.monotonic()
