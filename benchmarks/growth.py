"""Whether a move costs more with the longest list, and what a guess sends in the largest room."""

import asyncio
import statistics
from itertools import cycle

import aiohttp

from aliasgame.wordlists.messages import MAX_WORDS
from benchmarks.history import TAPS, move
from benchmarks.stores import LIMITS, a_store, cpu_seconds
from tests.support.devices import begin, open_room
from tests.support.keys import words
from tests.support.servers import FAST, ServerProcess

ROUNDS, MOVES, SEATS, GUESSES = 5, 600, 64, 240
ROOMS = {"the deck": None, "the list": False, "the list and the deck": True}


async def moves(session: aiohttp.ClientSession, server: ServerProcess) -> None:
    rooms, rules = {}, {"finish": 200, "stealing": "off"}
    for name, with_deck in ROOMS.items():
        devices = await open_room(session, server, "ABCDEF", classic=rules, deck=bool(with_deck))
        if with_deck is not None:
            await devices[0].put("list", {"name": "Long", "words": words(MAX_WORDS)})
        await devices[0].do("start")
        rooms[name] = (devices, cycle(TAPS))
    seconds = dict.fromkeys(rooms, 0.0)
    # By turns, since the machine's speed drifts.
    for _ in range(ROUNDS):
        for name, (devices, taps) in rooms.items():
            for device in devices:
                await device.catch_up()
            before = cpu_seconds(server.process.pid)
            for _ in range(MOVES):
                await move(devices, taps)
            seconds[name] += cpu_seconds(server.process.pid) - before
    for name, cost in seconds.items():
        each, ratio = cost / ROUNDS / MOVES * 1e6, cost / seconds["the deck"]
        print(f"A move with {name}: {each:.0f} µs, {ratio:.2f} times the deck's")


async def guesses(session: aiohttp.ClientSession, server: ServerProcess) -> None:
    names = [f"Player {n}" for n in range(SEATS)]
    devices = await open_room(session, server, names, typed=True, classic={"turn_seconds": 600})
    await begin(*devices[:2])
    for device in devices:
        (await device.catch_up()).frames.clear()
    for n, guesser in zip(range(GUESSES), cycle(devices[2::2]), strict=False):
        await guesser.play("guess", text=f"not this one {n}")
        seq = guesser.view["seq"]
        for device in devices:
            await device.until(lambda device=device, seq=seq: device.view["seq"] == seq)
    sizes = [len(f.encode()) for each in devices for f in each.frames if '"type":"update"' in f]
    print(f"A wrong guess sends {statistics.median(sizes):.0f} bytes, and {max(sizes)} at most")


async def main(server: ServerProcess) -> None:
    async with aiohttp.ClientSession() as session:
        await moves(session, server)
        await guesses(session, server)


if __name__ == "__main__":
    with a_store(False) as (place, _), ServerProcess(place, flags=[*FAST, *LIMITS]) as running:
        asyncio.run(main(running))
