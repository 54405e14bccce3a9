"""Copies of all the rooms, as of one moment. A backup of either store is a SQLite file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import asyncpg

from aliasgame.storage.opening import Place
from aliasgame.storage.postgres import schema as postgres
from aliasgame.storage.postgres.line import connect
from aliasgame.storage.sqlite import schema as sqlite
from aliasgame.storage.sqlite.store import NOTE_INTERRUPTIONS
from aliasgame.storage.store import StoreError

_TABLES = {
    "rooms": "code, seq, used_at, deadline, interrupted_at",
    "entries": "room, seq, body",
    "snapshots": "room, seq, body",
}
_ROWS_AT_ONCE = 2000


async def back_up(place: Place, file: Path) -> int:
    """Safe while servers run. The file appears whole or not at all. Returns how many rooms."""
    if file.exists():
        raise StoreError(f"{file} exists already; name a new file")
    with _new_file(file) as copy:
        if isinstance(place, Path):
            _copy_file(place, copy)
        else:
            await _copy_database(place, copy)
        return int(copy.execute("SELECT count(*) FROM rooms").fetchone()[0])


async def restore(file: Path, place: Place) -> int:
    """Into a store that has no rooms, so that none can be lost."""
    if isinstance(place, Path):
        return await back_up(file, place)
    with _named_failures(), closing(sqlite3.connect("")) as copy:
        _copy_file(file, copy)
        sqlite.prepare(copy)
        db = await connect(place)
        try:
            await postgres.prepare(db)
            async with db.transaction():
                await db.execute("LOCK aliasgame.rooms")
                if await db.fetchval("SELECT 1 FROM aliasgame.rooms"):
                    raise StoreError("that database has rooms already; restore into an empty one")
                copy.execute(NOTE_INTERRUPTIONS)
                # A file from before histories were folded has entries that a snapshot covers.
                copy.execute(
                    "DELETE FROM entries"
                    " WHERE seq <= (SELECT seq FROM snapshots WHERE room = entries.room)"
                )
                for table, columns in _TABLES.items():
                    rows = copy.execute(f"SELECT {columns} FROM {table}")
                    await db.copy_records_to_table(
                        table, records=rows, columns=columns.split(", "), schema_name="aliasgame"
                    )
            return int(await db.fetchval("SELECT count(*) FROM aliasgame.rooms"))
        finally:
            db.terminate()


def _copy_file(source: Path, copy: sqlite3.Connection) -> None:
    if not source.is_file():
        raise StoreError(f"there is no file {source}")
    with closing(sqlite3.connect(source)) as db:
        if not sqlite.version_of(db):
            raise StoreError(f"{source} holds no games")
        db.backup(copy)


async def _copy_database(url: str, copy: sqlite3.Connection) -> None:
    db = await connect(url)
    try:
        async with db.transaction(isolation="repeatable_read", readonly=True):
            if not await postgres.version_of(db):
                raise StoreError("that database holds no games")
            sqlite.prepare(copy)
            for table, columns in _TABLES.items():
                marks = ", ".join("?" for _ in columns.split())
                cursor = await db.cursor(f"SELECT {columns} FROM aliasgame.{table}")
                while rows := await cursor.fetch(_ROWS_AT_ONCE):
                    insert = f"INSERT INTO {table} ({columns}) VALUES ({marks})"
                    copy.executemany(insert, map(tuple, rows))
            beat = await db.fetchval("SELECT coalesce(max(at), 0) FROM aliasgame.servers")
            copy.execute("UPDATE heartbeat SET at = ?", (beat,))
            copy.commit()
    finally:
        db.terminate()


@contextmanager
def _new_file(file: Path) -> Iterator[sqlite3.Connection]:
    with _named_failures():
        # SQLite would lay such a log over the new file.
        if Path(f"{file}-wal").exists():
            raise StoreError(f"{file}-wal is left from another database; move it away first")
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=file.parent) as folder:
            part = Path(folder, "part")
            with closing(sqlite3.connect(part)) as copy:
                yield copy
            with part.open("r+b") as written:
                os.fsync(written.fileno())
            part.replace(file)


@contextmanager
def _named_failures() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise StoreError(str(error)) from None
