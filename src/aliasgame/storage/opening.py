"""Opens whichever store `--db` names."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from aliasgame.storage.hosts import Deployment
from aliasgame.storage.sql_hosts import SqlHosts, Statement
from aliasgame.storage.store import InUse, Store, StoreError

Place = Path | str
"""A SQLite file, or PostgreSQL's URL."""


def place_of(db: str) -> Place:
    if "://" not in db:
        return Path(db).expanduser()
    if db.partition("://")[0] not in ("postgresql", "postgres"):
        raise StoreError("--db takes the path of a SQLite file, or a postgresql:// URL")
    return db


def shown(place: Place) -> str:
    """Without its user, password or options."""
    if isinstance(place, Path):
        return str(place)
    return re.sub(r"(?<=://).*@", "", place, flags=re.DOTALL).partition("?")[0]


async def open_store(place: Place) -> Store:
    """Raises `StoreError`, naming the place and the cause."""
    try:
        if isinstance(place, Path):
            from aliasgame.storage.sqlite.store import SqliteStore

            return SqliteStore(place)
        from aliasgame.storage.postgres.store import PostgresStore

        return await PostgresStore.open(place)
    except StoreError as error:
        kind = InUse if isinstance(error, InUse) else StoreError
        raise kind(f"can't keep games in {shown(place)}: {error}") from None


async def read_deployment(place: Place) -> Deployment | None:
    """Safe while servers run, and changes nothing. Raises `StoreError`."""
    from aliasgame.storage.postgres.connection import ReconnectingConnection
    from aliasgame.storage.sqlite.store import run_all

    if isinstance(place, str):
        with closing(ReconnectingConnection(place)) as line:
            return await SqlHosts(line.run_all).deployment()

    async def read_file(statements: Sequence[Statement]) -> list[Any]:
        try:
            with closing(sqlite3.connect(f"{place.resolve().as_uri()}?mode=rw", uri=True)) as db:
                return run_all(statements, db)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from None

    return await SqlHosts(read_file).deployment()
