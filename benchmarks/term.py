"""Five classes of 32, with 80 lessons each: how long a report takes, and what a move costs.

The terms are played through the rooms' own code with no sockets, to save time.
"""

import argparse
import asyncio
import time
from random import Random
from statistics import median

import aiohttp

from aliasgame.classroom.kinds import CLASS, open_room
from aliasgame.policy.codes import new_code
from aliasgame.policy.limits import Limits
from aliasgame.policy.tokens import device_of, new_token
from aliasgame.protocol import commands as c
from aliasgame.protocol.internal import UseList
from aliasgame.storage.store import Opening
from aliasgame.wordlists.cleaning import ListWord
from benchmarks.stores import LIMITS, a_store, cpu_seconds
from tests.support.classes import play_turn
from tests.support.devices import Device
from tests.support.servers import FAST, LocalServer, ServerProcess

CLASSES, PUPILS, LESSONS, TURNS, CARDS, UNITS, UNIT_WORDS = 5, 32, 80, 4, 10, 40, 30
SETTINGS = {
    "table_size": 4,
    "deck": False,
    "revise": True,
    "classic": {"finish": 200, "stealing": "off"},
}
BOOK = [
    ListWord(f"word {unit} {n}", f"meaning {unit} {n}", (f"Unit {unit}",))
    for unit in range(UNITS)
    for n in range(UNIT_WORDS)
]


def marks(random: Random) -> list[str]:
    return random.choices(["correct", "skip"], [3, 1], k=CARDS)


class Taught:
    """A class that has had so many lessons."""

    def __init__(self, lessons: int) -> None:
        self.random, self.tokens = Random(), [new_token() for _ in range(1 + PUPILS)]
        self.code, (teacher, *pupils) = new_code(self.random), map(device_of, self.tokens)
        draft = open_room(c.NewRoom(SETTINGS), teacher, time.time(), self.random, Limits())
        _, self.room = draft.finish()
        self.do(teacher, UseList("", "Book", BOOK))
        for at, pupil in enumerate(pupils):
            self.do(pupil, c.Join("", f"Pupil {at + 1}"))
            self.do(teacher, c.Place("", f"p{at + 1}", at // 4 + 1))
        for lesson in range(lessons):
            self.do(teacher, c.Configure("", {"units": [lesson * UNITS // LESSONS]}))
            self.do(teacher, c.Start(""))
            for table in [*range(PUPILS // 4)] * TURNS:
                self.play_turn(table)
            self.do(teacher, c.End(""))

    def do(self, device: str, command: object) -> None:
        draft = CLASS.draft(self.room, time.time(), self.random, Limits())
        CLASS.decide(draft, device, command, ())
        _, self.room = draft.finish()

    def play_turn(self, at: int) -> None:
        table = self.room.tables[at]
        if table.game.phase == "choosing":
            self.do(
                self.room.host,
                c.Play("", table.moment, "choose", {"by": None, "number": 1}, at + 1),
            )
        by = table.game.explainer
        for do in ("ready", *marks(self.random), "pass", "confirm"):
            self.do(
                table.player(by).device, c.Play("", self.room.tables[at].moment, do, {"by": by})
            )


async def cost_of_a_move(
    server: ServerProcess, session: aiohttp.ClientSession, taught: Taught
) -> float:
    """In µs of the server's CPU, over a lesson with every pupil and the teacher connected."""

    async def play(table: list[Device]) -> None:
        for _ in range(TURNS):
            await play_turn(table, marks(taught.random))

    async def watch() -> None:
        while True:
            await teacher.receive("update")

    teacher, *pupils = [
        await Device(session, server, taught.code, t).connect() for t in taught.tokens
    ]
    await teacher.do("configure", changes={"units": [UNITS - 1]})
    await teacher.do("start")
    first, before = teacher.view["seq"], cpu_seconds(server.process.pid)
    watching = asyncio.create_task(watch())
    await asyncio.gather(*(play(pupils[at : at + 4]) for at in range(0, PUPILS, 4)))
    used = cpu_seconds(server.process.pid) - before
    watching.cancel()
    await asyncio.wait([watching])
    await teacher.do("end")
    for device in (teacher, *pupils):
        await device.close()
    return used / (teacher.view["seq"] - first) * 1e6


async def measure(server: ServerProcess, old: list[Taught], new: list[Taught]) -> None:
    async def milliseconds(taught: Taught, paths: list[str]) -> float:
        began, headers = time.perf_counter(), {"Authorization": f"Bearer {taught.tokens[0]}"}
        for path in paths:
            url = f"{server.url}/api/rooms/{taught.code}/{path}"
            async with session.get(url, headers=headers, raise_for_status=True) as answer:
                await answer.read()
        return (time.perf_counter() - began) * 1000

    async with aiohttp.ClientSession() as session:
        # It warms the server up.
        await cost_of_a_move(server, session, new.pop())
        for name, paths in {
            "Loading the class": ["links"],
            "The whole term's report": ["results", "progress?game=all"],
            "One pupil's": ["progress?game=all&pupil=p1"],
            "The spreadsheet": ["progress?game=all&format=xlsx"],
        }.items():
            times = [await milliseconds(taught, paths) for taught in old]
            print(f"{name}: {median(times):.0f} ms at the median, and {max(times):.0f} at most")
        # By turns, so that the machine's changes of speed fall on both.
        pairs = zip(new, old, strict=True)
        costs = [await cost_of_a_move(server, session, each) for pair in pairs for each in pair]
    first, later = median(costs[::2]), median(costs[1::2])
    print(f"A move: {first:.0f} µs in a first lesson, and {later:.0f} µs after {LESSONS} lessons")


async def save(place: object, classes: list[Taught]) -> None:
    async with LocalServer(place).running() as server:
        for taught in classes:
            await server.registry.add(taught.code, taught.room, Opening())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    with a_store(parser.parse_args().postgres) as (place, _):
        old, new = (
            [Taught(LESSONS) for _ in range(CLASSES)],
            [Taught(0) for _ in range(CLASSES + 1)],
        )
        asyncio.run(save(place, old + new))
        with ServerProcess(place, flags=[*FAST, *LIMITS]) as server:
            asyncio.run(measure(server, old, new))


if __name__ == "__main__":
    main()
