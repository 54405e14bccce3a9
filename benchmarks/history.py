"""Whether the past slows the server: one room's 10,000 moves, and a restart with 10,000 rooms."""

import argparse
import asyncio
import time
from itertools import cycle

import aiohttp

from benchmarks.stores import LIMITS, a_store, cpu_seconds
from tests.support.devices import Device, open_room
from tests.support.servers import FAST, ServerProcess

MOVES, ROOMS, STRETCH = 10_000, 10_000, 1000
TAPS = ["ready", *["correct", "correct", "skip"] * 5, "pass", "confirm"]


async def move(devices: list[Device], taps: "cycle[str]") -> None:
    game, seq = devices[0].game, devices[0].view["seq"]
    at = next(n for n, each in enumerate(devices) if each.player == game["turn"]["explainer"])
    if game["winners"]:
        await devices[0].do("start")
    elif game["phase"] == "choosing":
        await devices[at - 1].do("play", **devices[at - 1].action("choose", number=1))
    else:
        await devices[at].do("play", **devices[at].action(next(taps)))
    for device in devices:
        await device.until(lambda device=device: device.view["seq"] > seq)
        device.frames.clear()


async def long_room(server: ServerProcess) -> None:
    async with aiohttp.ClientSession() as session:
        names, rules = [f"Player {n}" for n in range(6)], {"finish": 200, "stealing": "off"}
        # In another room first, so that the first stretch doesn't pay for warming the server up.
        for moves in (STRETCH, MOVES):
            devices = await open_room(session, server, names, classic=rules)
            await devices[0].do("start")
            for device in devices:
                await device.catch_up()
            taps, costs = cycle(TAPS), []
            for _ in range(moves // STRETCH):
                before = cpu_seconds(server.process.pid)
                for _ in range(STRETCH):
                    await move(devices, taps)
                costs.append((cpu_seconds(server.process.pid) - before) / STRETCH * 1e6)
    print(f"µs a move, in each {STRETCH:,} of a room's {MOVES:,}:", *(f"{c:.0f}" for c in costs))


async def fill(server: ServerProcess) -> str:
    async def some(count: int) -> str:
        for _ in range(count):
            answer = await session.post(f"{server.url}/api/rooms", json=table)
            code = (await answer.json())["code"]
        return code

    table = {"players": list("ABCDEF"), "start": True}
    async with aiohttp.ClientSession() as session:
        return (await asyncio.gather(*(some(ROOMS // 20) for _ in range(20))))[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    with (
        a_store(parser.parse_args().postgres) as (place, _),
        ServerProcess(place, flags=[*FAST, *LIMITS]) as server,
    ):
        asyncio.run(long_room(server))
        code, seconds = asyncio.run(fill(server)), []
        for _ in range(5):
            server.kill()
            began = time.perf_counter()
            server.start()
            server.fetch(f"/api/rooms/{code}")
            seconds.append(time.perf_counter() - began)
    print(
        f"With {ROOMS:,} rooms, a restart shows one in {min(seconds):.2f} to {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    main()
