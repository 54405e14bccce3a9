"""Searches all of memory for cycles only once it has doubled for each socket.

Python would do so every half minute of play, and with 5,000 players each search stops every room
for a third of a second. Play makes no cycles, so it would find nothing.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_LOOK_SECONDS = 2.0
# An empty server has about as many objects as so many players add.
_EMPTY = 1500


async def collect_rarely(sockets: Callable[[], int]) -> None:
    def share() -> float:
        return sys.getallocatedblocks() / (_EMPTY + sockets())

    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 2**31 - 1)
    gc.freeze()
    least = share()
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        if (now := share()) > 2 * least:
            gc.collect()
            least = share()
        else:
            least = min(least, now)
