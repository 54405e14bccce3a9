import asyncio
from typing import Annotated

import typer

from aliasgame.cli.database import Database, place_from
from aliasgame.cli.failure import fail
from aliasgame.storage.opening import read_deployment, shown
from aliasgame.storage.store import StoreError


def link(
    db: Database = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="ALIASGAME_PUBLIC_URL",
            metavar="URL",
            help="The game's address. By default, the one that the server last started on.",
        ),
    ] = None,
) -> None:
    """Print the owner's link, which holds their key. It is safe while the game is being served."""
    from aliasgame.server.http.network_config import read_public_url
    from aliasgame.services.links import with_key

    place = place_from(db)
    unserved = f"no server of this release has run on {shown(place)}; start one, or check --db"
    try:
        home = read_public_url(public_url) if public_url else None
        deployment = asyncio.run(read_deployment(place))
    except ValueError as error:
        fail(error)
    except StoreError as error:
        fail(f"can't read the owner's key ({error}): perhaps {unserved}")
    if deployment is None:
        fail(unserved)
    print(with_key(home or deployment.url, deployment.owner_key))
