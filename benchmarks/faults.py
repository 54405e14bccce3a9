"""A long night of faults, after which nothing may be lost, doubled or leaked."""

import argparse
import asyncio
import tempfile
from contextlib import nullcontext
from pathlib import Path

from tests.faults.harness import game_night
from tests.support.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", choices=["sqlite", "postgres"])
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    database = Postgres(fsync=True) if asked.store == "postgres" else nullcontext()
    with database as postgres, tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.sqlite")
        night = asyncio.run(game_night(file, postgres, asked.faults, asked.seed))
    phones = [phone for room in night.phones.values() for phone in room]
    print(f"Faults: {dict(night.faults)}")
    print(f"Answers: {dict(night.answers.most_common())}")
    print(f"Sent again: {sum(n > 1 for phone in phones for n in phone.sendings.values()):,}")
    print(f"Views checked: {sum(len(phone.updates) for phone in phones):,}")
    print(f"SIGTERM took {max(night.stops, default=0):.2f} s at most")
    if wrongs := night.wrongs():
        raise SystemExit("\n".join([f"{len(wrongs)} things went wrong:", *wrongs[:20]]))
    print("Nothing was lost, doubled or leaked, and every phone agrees with the store.")


if __name__ == "__main__":
    main()
