import asyncio
from pathlib import Path
from typing import Annotated

import typer

from aliasgame.cli.database import Database, place_from
from aliasgame.cli.failure import fail
from aliasgame.storage.opening import shown
from aliasgame.storage.store import StoreError


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or any games.sqlite.")],
    db: Database = None,
) -> None:
    """Copy a backup's rooms into a new file, or into an empty PostgreSQL database."""
    from aliasgame.storage import backup

    place = place_from(db)
    try:
        rooms = asyncio.run(backup.restore(file.expanduser(), place))
    except StoreError as error:
        fail(f"can't restore {file}: {error}")
    print(f"Rooms copied to {shown(place)}: {rooms}")
