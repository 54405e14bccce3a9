import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

import psutil

T = TypeVar("T")


def milliseconds(work: Callable[[T], object], cases: Iterable[T]) -> str:
    times = []
    for case in cases:
        began = time.perf_counter()
        work(case)
        times.append((time.perf_counter() - began) * 1000)
    cuts = statistics.quantiles(times, n=100)
    return f"{cuts[49]:.3f} ms at the median, {cuts[98]:.3f} ms at the 99th percentile"


async def cost_of(loading: Awaitable[object]) -> str:
    """Its time and memory, and the longest that another task on the same loop had to wait."""
    before, began = psutil.Process().memory_info().rss, time.perf_counter()
    task, longest = asyncio.ensure_future(loading), 0.0
    while not task.done():
        slept = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - slept)
    task.result()
    seconds, grown = time.perf_counter() - began, psutil.Process().memory_info().rss - before
    return f"{seconds:.2f} s, {grown / 1e6:.0f} MB; others waited {longest * 1000:.0f} ms at most"
