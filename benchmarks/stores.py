"""What the benchmarks of a busy server share."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.postgres import Postgres

# Every player comes from one address.
_MANY = "rooms_a_minute=1000000,sockets_an_address=100000,megabytes_an_address=100000"
LIMITS = ["--log", "text", "--limit", _MANY]


@contextmanager
def a_store(on_postgres: bool) -> Iterator[tuple[Path | str, int | None]]:
    """Not in the system's temporary folder, which may be in memory, where saving is free."""
    if on_postgres:
        with Postgres(fsync=True, parent="/var/tmp") as postgres:
            yield postgres.url, postgres.process.pid
    else:
        with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
            yield Path(folder, "games.sqlite"), None


def cpu_seconds(*pids: int | None) -> float:
    processes = [psutil.Process(pid) for pid in pids if pid]
    processes += [child for process in processes for child in process.children()]
    return sum(sum(process.cpu_times()[:2]) for process in processes)
