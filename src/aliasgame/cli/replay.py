import io
import json
import sys
from pathlib import Path
from typing import Annotated, cast

import typer

from aliasgame.cli.failure import fail
from aliasgame.replay import player
from aliasgame.replay.lines import Unreadable


def replay(
    file: Annotated[str, typer.Argument(metavar="FILE", help="JSON Lines; - is standard input.")],
) -> None:
    """Play a game from a file, and print the state after each action."""
    try:
        lines = _open(file)
    except OSError as error:
        fail(f"can't read {file}: {error.strerror}")
    with lines:
        try:
            for outcome in player.replay(lines):
                print(json.dumps(outcome, ensure_ascii=False), flush=True)
        except Unreadable as error:
            fail(error)


def _open(file: str) -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer) if file == "-" else Path(file).open("rb")
