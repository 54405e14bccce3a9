"""Which pupil sits at which table."""

from collections.abc import Collection

from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.draft import ClassDraft
from aliasgame.classroom.events import Placed
from aliasgame.protocol.settings import MAX_TABLES, TABLE_SIZES
from aliasgame.rooms.parts.roster import Player
from aliasgame.rules.refusal import Refused


def place(draft: ClassDraft, player: str, table: int | None) -> None:
    room = draft.room
    if room.tables and (table or 0) > len(room.tables):
        raise Refused("no_such_table", f"there are {len(room.tables)} tables")
    if room.player(player).table != table:
        draft.add(Placed(player, table))


def absentees(room: Classroom, present: Collection[str]) -> list[Player]:
    """With nobody there at all, the teacher is planning ahead for the whole class."""
    pupils = [player for player in room.players if not player.bot]
    absent = [player for player in pupils if player.device not in present]
    return absent if len(absent) < len(pupils) else []


def split(draft: ClassDraft, present: Collection[str]) -> None:
    """At random, into tables of the chosen size. Those left over make some larger."""
    absent = _without_absentees(draft, present)
    players = [player for player in draft.room.players if player.id not in absent]
    size = max(draft.room.settings.table_size or 0, draft.room.spec.fewest_players)
    count = min(MAX_TABLES, max(len(players) // size, -(-len(players) // TABLE_SIZES[-1])))
    # Computer players last, so that they go to different tables.
    order = sorted(draft.random.sample(players, len(players)), key=lambda each: bool(each.bot))
    for at, player in enumerate(order):
        draft.add(Placed(player.id, at % count + 1))


def _without_absentees(draft: ClassDraft, present: Collection[str]) -> set[str]:
    absent = absentees(draft.room, present)
    for player in absent:
        place(draft, player.id, None)
    return {player.id for player in absent}


def seat_everyone(draft: ClassDraft, present: Collection[str]) -> None:
    """At tables numbered from 1 with no gap. Raises `Refused` if one is then too small."""
    fewest, before = draft.room.spec.fewest_players, _sizes(draft.room)
    absent = _without_absentees(draft, present)
    if not any(player.table and not player.bot for player in draft.room.players):
        split(draft, present)
    for player in draft.room.players:
        if player.table is None and player.id not in absent:
            sizes = _sizes(draft.room)
            draft.add(Placed(player.id, min(sizes, key=sizes.__getitem__)))
    # Last week's tables stay, unless this week's absences have broken one up.
    if any(size < min(fewest, before.get(n, 0)) for n, size in _sizes(draft.room).items()):
        split(draft, present)
    order = list(_sizes(draft.room))
    for player in draft.room.players:
        if player.table and player.table != (number := order.index(player.table) + 1):
            draft.add(Placed(player.id, number))
    for number, size in (_sizes(draft.room) or {1: 0}).items():
        if size < fewest:
            message = f"table {number} needs at least {fewest} players"
            raise Refused("small_table", message, table=number, n=fewest)


def _sizes(room: Classroom) -> dict[int, int]:
    numbers = sorted(player.table for player in room.players if player.table)
    return {number: numbers.count(number) for number in numbers}
