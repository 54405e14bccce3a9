"""An Anki package: a zipped SQLite database of notes."""

import io
import json
import sys
from collections import Counter
from contextlib import closing
from typing import Any

from aliasgame.wordlists.formats.archives import Archive
from aliasgame.wordlists.grid import MOST_COLUMNS, Grid, Row
from aliasgame.wordlists.messages import MAX_UNZIPPED, MAX_WORDS, BadList

# The newest first. Beside it, an older one holds only a card that says to upgrade.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")

_BETWEEN = "\x1f"
_MOST_STEPS = 20_000_000
_MOST_NOTES = 2 * MAX_WORDS

Names = dict[int, list[str]]


def read_package(archive: Archive, collection: str) -> Grid:
    # Imported here, so that a phone fetches it only for such a file.
    import sqlite3

    data = archive.read(collection)
    data = _decompressed(data) if collection.endswith("b") else data
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            # These two bytes say that it has a write-ahead log, which memory can't have.
            database.deserialize(data[:18] + b"\x01\x01" + data[20:])
            # Anyone can write the file, and what it calls a table may be an endless query.
            database.execute("PRAGMA trusted_schema = OFF")
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_UNZIPPED // 10)
            database.set_progress_handler(lambda: True, _MOST_STEPS)
            database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
            return _grid(database)
    except (sqlite3.Error, TypeError, AttributeError, MemoryError):
        raise BadList("list_damaged", what="apkg") from None


def _decompressed(data: bytes) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    try:
        with zstd.open(io.BytesIO(data)) as file:
            data = file.read(MAX_UNZIPPED + 1)
    except zstd.ZstdError:
        raise BadList("list_damaged", what="apkg") from None
    if len(data) > MAX_UNZIPPED:
        raise BadList("list_unzips_too_large")
    return data


def _grid(database: Any) -> Grid:
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    if database.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
        raise BadList("list_damaged", what="apkg")
    fields, decks = _names(database) if "fields" in tables else _old_names(database)
    deck_of = dict(database.execute("SELECT nid, did FROM cards"))
    notes = database.execute("SELECT id, mid, flds, tags FROM notes ORDER BY id").fetchall()
    if len(notes) > _MOST_NOTES:
        raise BadList("list_too_long")
    if not notes:
        raise BadList("list_empty")
    ((usual, _),) = Counter(kind for _, kind, _, _ in notes).most_common(1)
    names = fields[usual][: MOST_COLUMNS - 2]
    blank, rows = [""] * len(names), []
    for number, (note, _, text, tags) in enumerate(notes, 1):
        deck = decks.get(deck_of.get(note, 0), [""])[-1]
        rows.append(Row(number, [*(text.split(_BETWEEN) + blank)[: len(names)], deck, tags]))
    used = {decks[deck][0] for deck in set(deck_of.values()) if deck in decks}
    return Grid(rows, header=[*names, "deck", "tags"], title=used.pop() if len(used) == 1 else "")


def _names(database: Any) -> tuple[Names, Names]:
    """Each kind of note's fields, and each deck's name after its parents'."""
    fields: Names = {}
    for kind, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        fields.setdefault(kind, []).append(str(name))
    decks = database.execute("SELECT id, name FROM decks")
    return fields, {deck: name.split(_BETWEEN) for deck, name in decks}


def _old_names(database: Any) -> tuple[Names, Names]:
    kinds, decks = map(json.loads, database.execute("SELECT models, decks FROM col").fetchone())
    return (
        {int(key): [str(field["name"]) for field in kind["flds"]] for key, kind in kinds.items()},
        {int(key): deck["name"].split("::") for key, deck in decks.items()},
    )
