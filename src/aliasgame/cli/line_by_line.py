"""Commands that answer each line of JSON with one line."""

import io
import json
import sys
from collections.abc import Callable
from typing import Any, cast

import typer

from aliasgame.cli.failure import fail, warn
from aliasgame.replay.lines import Unreadable, lines_of, object_in
from aliasgame.rules.refusal import Refused


def answer_lines(answer: Callable[[dict[str, Any]], dict[str, Any]]) -> None:
    """A wrong line is answered too, so that a program on the other end stays in step."""
    was_wrong = False
    try:
        for number, line in lines_of(cast(io.BufferedReader, sys.stdin.buffer)):
            try:
                reply = answer(object_in(line))
            except (Refused, ValueError) as error:
                reply, was_wrong = {"error": str(error)}, True
                warn(Unreadable(number, error))
            print(json.dumps(reply, ensure_ascii=False), flush=True)
    except Unreadable as error:
        fail(error)
    if was_wrong:
        raise typer.Exit(2)
