"""Copies of all the rooms, as of one moment. A backup of either store is a SQLite file."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import asyncpg

from aliasgame.storage.opening import Place
from aliasgame.storage.postgres import schema as postgres
from aliasgame.storage.postgres.connection import connect
from aliasgame.storage.sqlite import damage
from aliasgame.storage.sqlite import schema as sqlite
from aliasgame.storage.sqlite.store import NOTE_INTERRUPTIONS, PRIVATE_FILE, PRIVATE_FOLDER
from aliasgame.storage.store import Damaged, StoreError

_TABLES = {
    "rooms": (
        "code, seq, used_at, deadline, interrupted_at, is_kept, bytes,"
        " host, token, address, summary"
    ),
    "entries": "room, seq, body",
    "snapshots": "room, seq, body",
    "attachments": "room, body",
    "items": "host, id, address, bytes, summary, body",
    "deployment": "id, owner_key, salt, url",
}
# Schema 1 is copied as it is, since a backup mustn't migrate a database that servers are using.
_TABLES_OF_SCHEMA_1 = {
    "rooms": "code, seq, used_at, deadline, interrupted_at",
    "entries": "room, seq, body",
    "snapshots": "room, seq, body",
}
_ROWS_AT_ONCE = 200
_NOT_WHOLE = """
    SELECT code FROM rooms LEFT JOIN snapshots ON room = code
    WHERE (body IS NOT NULL AND NOT is_whole(body)) OR rooms.seq - coalesce(snapshots.seq, 0) != (
        SELECT count(*) FROM entries
        WHERE room = code AND seq > coalesce(snapshots.seq, 0) AND is_whole(entries.body)
    )
    UNION ALL SELECT room FROM attachments WHERE NOT is_whole(body)
    UNION ALL SELECT 'a saved list' FROM items WHERE NOT is_whole(body)
    LIMIT 10
"""

sqlite3.register_converter("boolean", lambda stored: stored != b"0")

IsWhole = Callable[[bytes], bool]
"""Whether an entry, a snapshot or an item looks undamaged."""


async def back_up(place: Place, file: Path, is_whole: IsWhole) -> int:
    """Safe while servers run. The file appears whole or not at all. Returns how many rooms.

    A copy that has a damaged room gets another name, so that it never takes a good backup's place.
    """
    with _new_file(file) as part:
        with closing(sqlite3.connect(part)) as copy:
            if isinstance(place, Path):
                _copy_file(place, copy)
            else:
                await _copy_database(place, copy)
            copy.create_function("is_whole", 1, is_whole)
            unreadable = ", ".join(code for (code,) in copy.execute(_NOT_WHOLE))
            rooms = _count(copy)
        if unreadable:
            aside = file.with_name(f"{file.name}.damaged")
            part.replace(aside)
            raise Damaged(f"these can't be read: {unreadable}; all else is in {aside}")
    return rooms


async def restore(file: Path, place: Place) -> int:
    """Into a store that has no rooms, so that none can be lost."""
    if isinstance(place, Path):
        with _new_file(place) as part, closing(sqlite3.connect(part)) as copy:
            _copy_file(file, copy)
            return _count(copy)
    with (
        _named_failures(),
        closing(sqlite3.connect("", detect_types=sqlite3.PARSE_COLNAMES)) as copy,
    ):
        _copy_file(file, copy)
        db = await connect(place)
        try:
            await postgres.prepare(db)
            async with db.transaction():
                await db.execute("LOCK aliasgame.rooms")
                if await db.fetchval(
                    "SELECT 1 FROM aliasgame.rooms UNION SELECT 1 FROM aliasgame.items"
                ):
                    raise StoreError("that database is in use already; restore into an empty one")
                await db.execute("DELETE FROM aliasgame.deployment")
                copy.execute(NOTE_INTERRUPTIONS)
                for table, columns in _TABLES.items():
                    # The annotation has sqlite3 hand that column over as a bool.
                    typed = columns.replace("is_kept", 'is_kept AS "is_kept [boolean]"')
                    rows = copy.execute(f"SELECT {typed} FROM {table}")
                    await db.copy_records_to_table(
                        table, records=rows, columns=columns.split(", "), schema_name="aliasgame"
                    )
            return int(await db.fetchval("SELECT count(*) FROM aliasgame.rooms"))
        finally:
            db.terminate()


def _count(copy: sqlite3.Connection) -> int:
    return int(copy.execute("SELECT count(*) FROM rooms").fetchone()[0])


def _copy_file(source: Path, copy: sqlite3.Connection) -> None:
    if not source.is_file():
        raise StoreError(f"there is no file {source}")
    with closing(sqlite3.connect(source)) as db:
        if not sqlite.version_of(db):
            raise StoreError(f"{source} holds no games")
        db.backup(copy)
    damage.check(copy, thoroughly=True)
    sqlite.prepare(copy)
    # The pages came as they were, with the remains of whatever had been deleted from them.
    copy.execute("VACUUM")


async def _copy_database(url: str, copy: sqlite3.Connection) -> None:
    db = await connect(url)
    try:
        async with db.transaction(isolation="repeatable_read", readonly=True):
            if not (version := await postgres.version_of(db)):
                raise StoreError("that database holds no games")
            sqlite.prepare(copy)
            for table, columns in (_TABLES_OF_SCHEMA_1 if version == 1 else _TABLES).items():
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
def _new_file(file: Path) -> Iterator[Path]:
    """Gives another file to write, which takes this one's name once it is whole."""
    with _named_failures():
        if file.exists():
            raise StoreError(f"{file} exists already; name a new file")
        # SQLite would lay such a log over the new file.
        if Path(f"{file}-wal").exists():
            raise StoreError(f"{file}-wal is left from another database; move it away first")
        file.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=file.parent) as folder:
            part = Path(folder, "part")
            part.touch(PRIVATE_FILE)
            yield part
            with part.open("r+b") as written:
                os.fsync(written.fileno())
            part.replace(file)


@contextmanager
def _named_failures() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        raise StoreError(str(error)) from None
