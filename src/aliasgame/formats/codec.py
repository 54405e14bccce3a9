"""What is saved, as bytes. Each piece is `[format, body]` in JSON.

A room is saved as entries, and now and then as a snapshot that takes their place. Its list, its
words to avoid and its results can be large and seldom change, so they are kept beside the
snapshot, in an attachment that is written only when one of them has changed.
"""

from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.events import ClassEvent
from aliasgame.classroom.kinds import kind_of, kind_with
from aliasgame.formats import version_1
from aliasgame.protocol.settings import Settings
from aliasgame.rooms.apply import after_entry
from aliasgame.rooms.events import Configured, Entry
from aliasgame.rooms.parts.words import OwnList
from aliasgame.rooms.results.records import KeptResults
from aliasgame.rooms.room import Room
from aliasgame.storage.store import SavedRoom, StoreError

FORMAT = 2

T = TypeVar("T")
R = TypeVar("R", bound=Room)

_ENTRY = msgspec.json.Decoder(Entry[ClassEvent])


class Unreadable(StoreError):
    """This one room can't be opened. The others are unharmed."""


class Attachment(Struct, frozen=True):
    own: OwnList = msgspec.field(default_factory=OwnList)
    avoid: tuple[str, ...] = ()
    results: KeptResults = KeptResults()


class _WithSettings(Struct):
    settings: Settings


def write(body: object) -> bytes:
    return msgspec.json.encode((FORMAT, body))


def read(data: bytes, kind: type[T]) -> T:
    """A summary or an item, which are alike in every format."""
    return msgspec.json.decode(_opened(data)[1], type=kind)


def is_whole(data: bytes) -> bool:
    """A quick look, which finds any damage but that which happens to leave valid JSON."""
    try:
        msgspec.json.decode(data, type=tuple[int, object])
    except (msgspec.DecodeError, UnicodeError, TypeError):
        return False
    return True


def attachment_of(room: Room) -> Attachment:
    return Attachment(room.words.own, room.words.avoid, room.results)


def write_snapshot(room: Room) -> bytes:
    """All but its attachment."""
    return write(_with_attachment(room, Attachment()))


def read_room(saved: SavedRoom, before: Room | None = None) -> Room:
    """`before` is the room that the entries follow, if they aren't all of it."""
    try:
        room = before if saved.snapshot is None else _read_snapshot(saved.snapshot, saved)
        for data in saved.entries:
            version, body = _opened(data)
            entry = _ENTRY.decode(body)
            room = room or _empty_room(entry)
            apply = version_1.apply if version == 1 else kind_of(room).apply
            for event in entry.events:
                room = apply(room, event, entry.at)
            room = after_entry(room, entry)
    except Unreadable:
        raise
    except Exception as error:
        # Damage can take any shape, and the error's own text may hold a secret word.
        raise Unreadable(f"the saved room is damaged ({type(error).__name__})") from error
    if room is None or room.seq != saved.seq:
        raise Unreadable("the saved room is damaged: an entry is missing")
    return room


def _empty_room(first: Entry[ClassEvent]) -> Room:
    sizes = (each.settings.table_size for each in first.events if isinstance(each, Configured))
    return kind_with(next(sizes, None)).state()


def _read_snapshot(data: bytes, saved: SavedRoom) -> Room:
    version, body = _opened(data)
    if version == 1:
        return version_1.read_snapshot(body)
    settings = msgspec.json.decode(body, type=_WithSettings).settings
    room = _with_game(msgspec.json.decode(body, type=kind_with(settings.table_size).state))
    if isinstance(room, Classroom):
        room = replace(room, tables=tuple(map(_with_game, room.tables)))
    return _with_attachment(room, read(saved.attachment or b"", Attachment))


def _with_attachment(room: Room, attached: Attachment) -> Room:
    room = room.with_words(own=attached.own, avoid=attached.avoid)
    if isinstance(room, Classroom):
        room = replace(room, tables=tuple(map(room.sharing_words_with, room.tables)))
    return replace(room, results=attached.results)


def _with_game(room: R) -> R:
    position: Any = room.position and msgspec.convert(room.position, room.spec.game)
    return replace(room, position=position)


def _opened(data: bytes) -> tuple[int, Raw]:
    version, body = msgspec.json.decode(data, type=tuple[int, Raw])
    if not 1 <= version <= FORMAT:
        raise Unreadable("a newer release of aliasgame saved this room; upgrade to open it")
    return version, body
