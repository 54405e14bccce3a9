"""The --db flag, which several commands share."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from aliasgame.cli.failure import fail
from aliasgame.storage.opening import Place, place_of
from aliasgame.storage.store import StoreError

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="ALIASGAME_DB",
        metavar="PATH|URL",
        help="Where the games are kept: a SQLite file, by default in your data folder, or"
        " postgresql://… for several servers.",
    ),
]


def data_folder() -> Path:
    return platformdirs.user_data_path("aliasgame", False)


def place_from(db: str | None) -> Place:
    try:
        return place_of(db) if db else data_folder() / "games.sqlite"
    except StoreError as error:
        fail(error)
