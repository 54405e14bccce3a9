"""64 pupils at 16 tables, all tapping: the time to a tap's table, and to the teacher's screen."""

import argparse
import asyncio
import time
from random import Random

import aiohttp

from benchmarks.full_room import summary
from benchmarks.stores import a_store
from tests.support.classes import open_class
from tests.support.devices import Device
from tests.support.servers import FAST, ServerProcess

TURNS, TAPS = 6, ["ready", *["correct", "correct", "skip"] * 5, "pass", "confirm"]
# Ten times a real table's pace.
PAUSE_SECONDS = 0.3


async def measure(server: ServerProcess) -> None:
    to_table: list[float] = []
    to_teacher: list[float] = []
    shown: dict[tuple[int, int], float] = {}
    sent: dict[tuple[int, int], float] = {}

    async def watch() -> None:
        while True:
            for at, table in enumerate((await teacher.receive("update"))["tables"]):
                shown.setdefault((at, table["moment"]), time.perf_counter())

    async def tap(at: int, table: list[Device], by: Device, do: str, **fields: object) -> None:
        seq, began = by.view["seq"], time.perf_counter()
        await by.do("play", **by.action(do, **fields))
        for pupil in table:
            await pupil.until(lambda pupil=pupil: pupil.view["seq"] > seq)
        to_table.append(time.perf_counter() - began)
        sent[at, by.view["moment"]] = began

    async def play(at: int, table: list[Device]) -> None:
        random = Random(at)
        for turn in range(TURNS):
            if table[0].game["phase"] == "choosing":
                await tap(at, table, table[(turn + 1) % 4], "choose", number=1)
            for do in TAPS:
                await asyncio.sleep(random.uniform(0, 2 * PAUSE_SECONDS))
                await tap(at, table, table[turn % 4], do)

    async with aiohttp.ClientSession() as session:
        rules = {"finish": 200, "stealing": "off"}
        teacher, pupils = await open_class(session, server, 64, by_hand=4, classic=rules)
        await teacher.do("start")
        for pupil in pupils:
            await pupil.catch_up()
        watching = asyncio.create_task(watch())
        await asyncio.gather(*(play(at, pupils[4 * at : 4 * at + 4]) for at in range(16)))
        await asyncio.sleep(1)
        watching.cancel()
    for (at, moment), began in sent.items():
        # A screen that skips a moment has shown it with the next.
        to_teacher.append(min(t for (a, m), t in shown.items() if a == at and m >= moment) - began)
    print(f"{len(to_table):,} taps. To the table: {summary(to_table)}")
    print(f"To the teacher: {summary(to_teacher)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    with (
        a_store(parser.parse_args().postgres) as (place, _),
        ServerProcess(place, flags=FAST) as server,
    ):
        asyncio.run(measure(server))


if __name__ == "__main__":
    main()
