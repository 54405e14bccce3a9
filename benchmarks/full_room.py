"""The time from a tap to the last of 64 seats, on loopback, with every tap saved first."""

import argparse
import asyncio
import json
import os
import statistics
import tempfile
import time
from pathlib import Path

import aiohttp
import psutil

from tests.support.devices import Device, open_room
from tests.support.servers import FAST, ServerProcess

SEATS = 64
TURNS = 60
CARDS_A_TURN = 15
PAUSE_SECONDS = 0.02


class FullRoom:
    def __init__(self, devices: list[Device]) -> None:
        self.devices = devices
        self.seconds: list[float] = []

    async def tap(self, by: Device, do: str, **fields: object) -> None:
        message = {"type": "play", "id": f"tap {by.view['seq']}", **by.action(do, **fields)}
        began = time.perf_counter()
        await by.socket.send_json(message)
        # Parsed after the clock stops: 64 phones would do that side by side.
        frames = [await device.socket.receive_str(timeout=10) for device in self.devices]
        self.seconds.append(time.perf_counter() - began)
        for device, frame in zip(self.devices, frames, strict=True):
            update = json.loads(frame)
            if update.get("seq") != device.view["seq"] + 1:
                raise SystemExit(f"A seat didn't get the tap, but {frame[:200]}")
            device.view |= update
        await by.receive("done")
        await asyncio.sleep(PAUSE_SECONDS)

    async def play_turn(self) -> None:
        host = self.devices[0]
        explainer = next(d for d in self.devices if d.player == host.game["turn"]["explainer"])
        if host.game["phase"] == "choosing":
            # Seats fill the teams by turns, so the one beside the explainer's is a rival's.
            await self.tap(self.devices[self.devices.index(explainer) + 1], "choose", number=1)
        await self.tap(explainer, "ready")
        for card in range(CARDS_A_TURN):
            await self.tap(explainer, "skip" if card % 3 == 2 else "correct")
        await self.tap(explainer, "pass")
        await self.tap(explainer, "confirm")


async def watch(
    session: aiohttp.ClientSession, server: ServerProcess, bots: int, said: set
) -> None:
    """Keeps a table of computers playing Alias Dice, where all of them think about every word."""
    table = {"game": "dice", "dice": {"finish": 200}}
    room = server.json("/api/rooms", {"settings": table, "bots": ["hard"] * bots, "start": True})
    async for message in (await Device(session, server, room["code"]).connect()).socket:
        said.add((room["code"], json.loads(message.data).get("seq")))


async def measure(server: ServerProcess, bots: int) -> list[float]:
    async with aiohttp.ClientSession() as session:
        moves: set[object] = set()
        watching = [asyncio.create_task(watch(session, server, 5, moves)) for _ in range(bots // 5)]
        while bots:
            if server.json("/api/computer")["state"] in ("ready", "weaker"):
                break
            await asyncio.sleep(0.5)
        names = [f"Player {n}" for n in range(SEATS)]
        rules = {"finish": 200, "stealing": "off"}
        devices = await open_room(session, server, names, teams=6, classic=rules)
        await devices[0].do("start")
        table = FullRoom([await device.catch_up() for device in devices])
        moves.clear()
        process, began = psutil.Process(server.process.pid), time.perf_counter()
        cpu = sum(process.cpu_times()[:2])
        for _ in range(TURNS):
            await table.play_turn()
        share = (sum(process.cpu_times()[:2]) - cpu) / (time.perf_counter() - began)
        print(
            f"The computers saved {len(moves):,} moves, and the server used {share:.0%} of a core"
        )
        for task in watching:
            task.cancel()
        return table.seconds


def bare_sync(folder: str) -> list[float]:
    """What the disk alone takes to make a small write durable."""
    seconds = []
    with Path(folder, "probe").open("wb", buffering=0) as file:
        for _ in range(200):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            seconds.append(time.perf_counter() - began)
    return seconds


def summary(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100)
    return (
        f"{cuts[49] * 1000:.1f} ms at the median, {cuts[98] * 1000:.1f} ms at the 99th percentile"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=0, help="busy in other rooms, five to a table")
    bots = parser.parse_args().bots
    # Here, because the system's temporary folder may be in memory, where saving is free.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        with ServerProcess(Path(folder, "games.sqlite"), flags=FAST) as server:
            seconds = asyncio.run(measure(server, bots))
        print(f"To {SEATS} seats, {len(seconds):,} taps, {bots} bots: {summary(seconds)}")
        print(f"A bare write and fsync on this disk: {summary(bare_sync(folder))}")


if __name__ == "__main__":
    main()
