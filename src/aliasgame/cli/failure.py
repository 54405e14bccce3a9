"""How a command ends when its input is wrong."""

import sys
from typing import NoReturn

import typer


def warn(cause: object) -> None:
    print(f"aliasgame: {cause}", file=sys.stderr)


def fail(cause: object) -> NoReturn:
    warn(cause)
    raise typer.Exit(2)
