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
# From so many sockets on, even a search of the middle generation is felt: 20 ms with 10,000.
_CROWD = 1000
_NEVER = 2**31 - 1


async def collect_rarely(sockets: Callable[[], int]) -> None:
    def share() -> float:
        return sys.getallocatedblocks() / (_EMPTY + sockets())

    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    gc.freeze()
    least = share()
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        gc.set_threshold(young, _NEVER if sockets() >= _CROWD else middle, _NEVER)
        if (now := share()) > 2 * least:
            gc.collect()
            least = share()
        else:
            least = min(least, now)
