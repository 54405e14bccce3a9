"""Which pupil sits at which table."""

from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.draft import ClassDraft
from aliasgame.classroom.events import Placed
from aliasgame.protocol.settings import MAX_TABLES, TABLE_SIZES
from aliasgame.rules.refusal import Refused


def place(draft: ClassDraft, player: str, table: int | None) -> None:
    room = draft.room
    if room.tables and (table or 0) > len(room.tables):
        raise Refused("no_such_table", f"there are {len(room.tables)} tables")
    if room.player(player).table != table:
        draft.add(Placed(player, table))


def split(draft: ClassDraft) -> None:
    """At random, into tables of the chosen size. Those left over make some larger."""
    players, settings = draft.room.players, draft.room.settings
    size = max(settings.table_size or 0, draft.room.spec.fewest_players)
    count = min(MAX_TABLES, max(len(players) // size, -(-len(players) // TABLE_SIZES[-1])))
    for at, player in enumerate(draft.random.sample(players, len(players))):
        draft.add(Placed(player.id, at % count + 1))


def seat_everyone(draft: ClassDraft) -> None:
    """At tables numbered from 1 with no gap. Raises `Refused` if one is then too small."""
    if not any(player.table for player in draft.room.players):
        split(draft)
    for player in draft.room.players:
        if player.table is None:
            sizes = _sizes(draft.room)
            draft.add(Placed(player.id, min(sizes, key=sizes.__getitem__)))
    order = list(_sizes(draft.room))
    for player in draft.room.players:
        if player.table and player.table != (number := order.index(player.table) + 1):
            draft.add(Placed(player.id, number))
    fewest = draft.room.spec.fewest_players
    for number, size in (_sizes(draft.room) or {1: 0}).items():
        if size < fewest:
            message = f"table {number} needs at least {fewest} players"
            raise Refused("small_table", message, table=number, n=fewest)


def _sizes(room: Classroom) -> dict[int, int]:
    numbers = sorted(player.table for player in room.players if player.table)
    return {number: numbers.count(number) for number in numbers}
