"""How a command ends when its input is wrong."""

import sys
from typing import NoReturn

import typer


def fail(cause: object) -> NoReturn:
    print(f"aliasgame: {cause}", file=sys.stderr)
    raise typer.Exit(2)
