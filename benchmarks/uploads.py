"""What a flood of abandoned uploads costs the server, a small list, and another room's taps.

The uploads come from a process of their own, so that sending them doesn't delay the taps' clock.
"""

import asyncio
import multiprocessing
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import aiohttp
import psutil

from aliasgame.server.process import worker_main
from benchmarks.full_room import FullRoom, summary
from tests.support.devices import open_room
from tests.support.servers import FAST, ServerProcess

UPLOADS, FLOODS = 200, 5
ABANDONED_AFTER, BETWEEN_FLOODS = 1.0, 2.0
# As many words as a list may have, in as many bytes.
LIST = "".join(f"word{n:05}{'x' * 10},meaning {n:05} of it\n" for n in range(50_000)).encode()


async def upload(port: int, address: str) -> None:
    head = f"POST /api/lists HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Forwarded-For: {address}\r\n"
    _, writer = await asyncio.open_connection("127.0.0.1", port)
    with suppress(ConnectionError, TimeoutError):
        async with asyncio.timeout(ABANDONED_AFTER):
            writer.writelines([f"{head}Content-Length: {len(LIST)}\r\n\r\n".encode(), LIST])
            await asyncio.Event().wait()
    writer.transport.abort()


def flood(port: int, addresses: int) -> None:
    async def once() -> None:
        await asyncio.gather(*(upload(port, f"192.0.2.{n % addresses}") for n in range(UPLOADS)))

    for _ in range(FLOODS):
        asyncio.run(once())
        time.sleep(BETWEEN_FLOODS)


async def measure(server: ServerProcess, addresses: int) -> None:
    process, waits, peak = psutil.Process(server.process.pid), [], 0

    async def small_lists() -> None:
        while True:
            began = time.perf_counter()
            async with session.post(f"{server.url}/api/lists", data="cat\ndog\nowl") as answer:
                assert len((await answer.json())["words"]) == 3
            waits.append(time.perf_counter() - began)
            await asyncio.sleep(0.2)

    async def watch_memory() -> None:
        nonlocal peak
        while True:
            with suppress(psutil.Error):
                # Until a child has become the worker, its memory is the server's own.
                workers = [c for c in process.children() if worker_main.__name__ in c.cmdline()]
                family = (process, *workers)
                peak = max(peak, sum(each.memory_info().rss for each in family))
            await asyncio.sleep(0.01)

    async with aiohttp.ClientSession() as session:
        rules = {"finish": 200, "stealing": "off"}
        devices = await open_room(session, server, "ABCDEF", classic=rules)
        await devices[0].do("start")
        table = FullRoom([await device.catch_up() for device in devices])
        await table.play_turn()
        await session.post(f"{server.url}/api/lists", data="cat")
        table.seconds.clear()
        before = process.memory_info().rss
        sender = multiprocessing.get_context("spawn").Process(
            target=flood, args=(server.port, addresses)
        )
        sender.start()
        beside = [asyncio.create_task(each()) for each in (small_lists, watch_memory)]
        while sender.is_alive():
            await table.play_turn()
        for task in beside:
            if not task.cancel():
                task.result()
    print(f"{FLOODS} times {UPLOADS} uploads of {len(LIST) / 1e6:.1f} MB; addresses: {addresses}")
    print(f"  Memory: {(peak - before) / 1e6:.0f} MB more at the peak, from {before / 1e6:.0f} MB")
    print(f"  {len(table.seconds)} taps in another room: {summary(table.seconds)}")
    print(f"  A list of three words: {max(waits) * 1000:.0f} ms at most, of {len(waits)}")


def main() -> None:
    # The rate isn't what is measured, and would turn all but the first flood away.
    flags = [*FAST, "--limit", "uploads_a_minute=100000", "--trust-proxy", "127.0.0.1"]
    for addresses in (1, UPLOADS):
        with (
            tempfile.TemporaryDirectory(dir=".") as folder,
            ServerProcess(Path(folder, "games.sqlite"), flags=flags) as server,
        ):
            asyncio.run(measure(server, addresses))


if __name__ == "__main__":
    main()
