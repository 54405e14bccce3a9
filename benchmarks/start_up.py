"""The time from starting the command to its first answer, and its memory when idle."""

import statistics
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.servers import ServerProcess

RUNS = 10


def start_once() -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with ServerProcess(Path(folder, "games.sqlite"), flags=["--log", "text"]) as server:
            server.fetch("/healthz")
            seconds = time.perf_counter() - began
            # The deck loads with the first room.
            server.fetch(f"/api/rooms/{server.json('/api/rooms', {})['code']}")
            time.sleep(1)
            return seconds, psutil.Process(server.process.pid).memory_info().rss / 1e6


def main() -> None:
    seconds, megabytes = zip(*(start_once() for _ in range(RUNS)), strict=True)
    median = statistics.median(seconds)
    print(f"First answer: {median:.2f} s at the median, {max(seconds):.2f} s at most")
    print(f"Idle, with one room: {max(megabytes):.0f} MB resident at most")


if __name__ == "__main__":
    main()
