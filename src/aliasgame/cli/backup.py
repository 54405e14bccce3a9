import asyncio
from pathlib import Path
from typing import Annotated

import typer

from aliasgame.cli.database import Database, place_from
from aliasgame.cli.failure import fail
from aliasgame.storage.opening import shown
from aliasgame.storage.store import StoreError


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new SQLite file to write.")],
    db: Database = None,
) -> None:
    """Copy every room to a file. It is safe while the game is being served."""
    from aliasgame.formats.codec import is_whole
    from aliasgame.storage.backup import back_up

    place = place_from(db)
    try:
        rooms = asyncio.run(back_up(place, file.expanduser(), is_whole))
    except StoreError as error:
        fail(f"can't back up {shown(place)}: {error}")
    print(f"Rooms copied to {file}: {rooms}")
