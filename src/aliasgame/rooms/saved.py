"""Rooms as bytes. Every entry and snapshot is `[format, body]` in JSON."""

from typing import TypeVar

import msgspec
from msgspec.structs import replace

from aliasgame.rooms.apply import after_entry, apply
from aliasgame.rooms.events import Entry
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused
from aliasgame.storage.store import SavedRoom, StoreError

FORMAT = 1

T = TypeVar("T")


def write(body: Entry | Room) -> bytes:
    return msgspec.json.encode((FORMAT, body))


def read_room(saved: SavedRoom) -> Room:
    try:
        room = Room() if saved.snapshot is None else _read_snapshot(saved.snapshot)
        for data in saved.entries:
            entry = _read(data, Entry)
            for event in entry.events:
                room = apply(room, event, entry.at)
            room = after_entry(room, entry)
    except (msgspec.DecodeError, UnicodeError, Refused) as error:
        raise StoreError(f"the saved room is damaged: {error}") from error
    return room


def _read_snapshot(data: bytes) -> Room:
    room = _read(data, Room)
    if room.table is None:
        return room
    return replace(room, table=msgspec.convert(room.table, room.box.game))


def _read(data: bytes, kind: type[T]) -> T:
    version, body = msgspec.json.decode(data, type=tuple[int, msgspec.Raw])
    if version != FORMAT:
        raise StoreError("a newer release of aliasgame saved this room; upgrade to open it")
    return msgspec.json.decode(body, type=kind)
