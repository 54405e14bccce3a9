"""Our server beside Colyseus and boardgame.io: the same tables of six, at the same pace.

It needs Node 22, and installs the peers in benchmarks/peers. Servers get the first core, and the
players and PostgreSQL the rest.
"""

import argparse
import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.stores import LIMITS, a_store, cpu_seconds
from tests.support.postgres import free_port
from tests.support.servers import ServerProcess

PEERS = Path(__file__).parent / "peers"
SEATS, PACE_SECONDS = 6, 3
NODE = {**os.environ, "NODE_ENV": "production"}


class Engine(NamedTuple):
    driver: str
    urls: list[str]
    servers: list[int]
    database: int | None = None


class Figures(NamedTuple):
    cpu: float
    memory: float


@contextmanager
def peer(driver: str, *flags: str) -> Iterator[Engine]:
    port = free_port()
    command = ["node", f"{driver}.js", str(port), *flags]
    with subprocess.Popen(command, cwd=PEERS, env=NODE, stdout=subprocess.PIPE) as process:
        try:
            if b"ready\n" not in process.stdout:
                raise SystemExit(f"{driver} didn't start")
            yield Engine(driver, [f"http://127.0.0.1:{port}"], [process.pid])
        finally:
            process.kill()


@contextmanager
def ours(on_postgres: int = 0) -> Iterator[Engine]:
    with ExitStack() as stack:
        place, database = stack.enter_context(a_store(bool(on_postgres)))
        servers = [
            stack.enter_context(ServerProcess(place, flags=LIMITS)) for _ in range(on_postgres or 1)
        ]
        urls, pids = [s.url for s in servers], [s.process.pid for s in servers]
        yield Engine("aliasgame", urls, pids, database)


ENGINES = {
    "sqlite": ours,
    "colyseus": lambda: peer("colyseus"),
    "colyseus-at-once": lambda: peer("colyseus", "at-once"),
    "boardgame.io": lambda: peer("boardgame"),
    "postgres": lambda: ours(1),
    "postgres-twice": lambda: ours(2),
}


def resident(*pids: int) -> int:
    return sum(psutil.Process(pid).memory_info().rss for pid in pids)


def measure(name: str, engine: Engine, tables: int, seconds: int) -> Figures:
    for pid in engine.servers:
        for thread in psutil.Process(pid).threads():
            os.sched_setaffinity(thread.id, {0})
    command = ["node", "drive.js", engine.driver, *map(str, (tables, PACE_SECONDS, seconds))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    marks = []
    with subprocess.Popen([*command, *engine.urls], cwd=PEERS, env=NODE, **pipes) as driver:
        for line in driver.stdout:
            said, servers = json.loads(line), engine.servers
            marks.append((cpu_seconds(*servers), cpu_seconds(engine.database), resident(*servers)))
            driver.stdin.write(b"\n")
    if driver.returncode:
        raise SystemExit(f"The players of {name} failed")
    (_, _, idle), (cpu_before, database_before, _), (cpu, database, memory) = marks
    moves, players = said["moves"], tables * SEATS
    figures = Figures((cpu - cpu_before) / moves * 1e6, (memory - idle) / (players - SEATS) / 1024)
    more = f" (+{(database - database_before) / moves * 1e6:.0f} in PostgreSQL)" * bool(database)
    print(
        f"{name:<17}{players:>5} players, {moves:>5} moves: {figures.cpu:.0f} µs a move{more},"
        f" {figures.memory:.1f} KiB a player, {memory / 1e6:.0f} MB in all;"
        f" {said['median']:.1f} ms at the median, {said['p99']:.1f} at the 99th percentile",
        flush=True,
    )
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=list(ENGINES))
    parser.add_argument("--players", nargs="+", type=int, default=[5000])
    parser.add_argument("--seconds", type=int, default=30)
    asked = parser.parse_args()
    if not (PEERS / "node_modules").exists():
        subprocess.run(["npm", "install", "--no-package-lock"], cwd=PEERS, check=True)
    os.sched_setaffinity(0, os.sched_getaffinity(0) - {0})
    for players in asked.players:
        found = {}
        for name in asked.engines:
            with ENGINES[name]() as engine:
                found[name] = measure(name, engine, -(-players // SEATS), asked.seconds)
        peers = [name for name in found if name.startswith(("colyseus", "boardgame"))]
        for name in (name for name in found if name not in peers):
            for other in peers:
                cpu, memory = (a / b for a, b in zip(found[name], found[other], strict=True))
                print(f"  {name} over {other}: CPU {cpu:.2f}, memory {memory:.2f}")


if __name__ == "__main__":
    main()
