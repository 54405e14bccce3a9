"""What is saved, as bytes. Every entry, snapshot, summary and item is `[format, body]` in JSON."""

from typing import TypeVar

import msgspec
from msgspec.structs import replace

from aliasgame.rooms import format_1
from aliasgame.rooms.apply import after_entry, apply
from aliasgame.rooms.events import Entry
from aliasgame.rooms.room import Room
from aliasgame.rooms.tables import with_words_of
from aliasgame.storage.store import SavedRoom, StoreError

FORMAT = 2

T = TypeVar("T")


class Unreadable(StoreError):
    """This one room can't be opened. The others are unharmed."""


def write(body: object) -> bytes:
    if isinstance(body, Room) and body.tables:
        body = replace(body, tables=tuple(with_words_of(Room(), table) for table in body.tables))
    return msgspec.json.encode((FORMAT, body))


def read_room(saved: SavedRoom, before: Room | None = None) -> Room:
    """`before` is the room that the entries follow, if they aren't all of it."""
    try:
        room = (before or Room()) if saved.snapshot is None else _read_snapshot(saved.snapshot)
        for data in saved.entries:
            entry = _read_entry(data)
            for event in entry.events:
                room = apply(room, event, entry.at)
            room = after_entry(room, entry)
    except Unreadable:
        raise
    except Exception as error:
        # Damage can take any shape, and the error's own text may hold a secret word.
        raise Unreadable(f"the saved room is damaged ({type(error).__name__})") from error
    if room.seq != saved.seq or not room.seq:
        raise Unreadable("the saved room is damaged: an entry is missing")
    return room


def is_whole(data: bytes) -> bool:
    """A quick look, which finds any damage but that which happens to leave valid JSON."""
    try:
        msgspec.json.decode(data, type=tuple[int, object])
    except (msgspec.DecodeError, UnicodeError, TypeError):
        return False
    return True


def _read_entry(data: bytes) -> Entry:
    version, body = _opened(data)
    entry = msgspec.json.decode(body, type=Entry)
    return replace(entry, events=list(map(format_1.event, entry.events))) if version == 1 else entry


def _read_snapshot(data: bytes) -> Room:
    version, body = _opened(data)
    room = _with_game(msgspec.json.decode(body, type=Room))
    room = replace(room, opener=room.opener or room.owner)
    room = replace(room, tables=tuple(with_words_of(room, _with_game(t)) for t in room.tables))
    if version == 1:
        return format_1.upgraded(room, msgspec.json.decode(body, type=format_1.Snapshot))
    return room


def _with_game(room: Room) -> Room:
    if room.position is None:
        return room
    return replace(room, position=msgspec.convert(room.position, room.box.game))


def read(data: bytes, kind: type[T]) -> T:
    """A summary or an item, which are alike in both formats."""
    return msgspec.json.decode(_opened(data)[1], type=kind)


def _opened(data: bytes) -> tuple[int, msgspec.Raw]:
    version, body = msgspec.json.decode(data, type=tuple[int, msgspec.Raw])
    if not 1 <= version <= FORMAT:
        raise Unreadable("a newer release of aliasgame saved this room; upgrade to open it")
    return version, body
