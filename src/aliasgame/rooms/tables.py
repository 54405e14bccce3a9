"""A class is one room that holds a small room for each table. This keeps the two in step."""

from msgspec.structs import replace

from aliasgame.rooms.counts import Counts, summed
from aliasgame.rooms.results import words_of
from aliasgame.rooms.room import Room
from aliasgame.rules.classic.team import MIN_PLAYERS, MIN_TEAMS
from aliasgame.rules.pack import Pack


def set_out(room: Room, only: tuple[str, ...]) -> tuple[Room, ...]:
    """A table for each number that a pupil has, not yet started."""
    count = max((player.table or 0 for player in room.players), default=0)
    tables = []
    for number in range(1, count + 1):
        players = [player for player in room.by_arrival() if player.table == number]
        colours = room.settings.colours[: max(MIN_TEAMS, len(players) // MIN_PLAYERS)]
        table = Room(
            owner=room.owner,
            host=room.host,
            settings=room.settings,
            players=tuple(
                replace(p, team=colours[at % len(colours)]) for at, p in enumerate(players)
            ),
            muted=room.muted,
            absent=room.absent,
            pack=room.pack,
            only=only,
            moment=room.moment,
            is_table=True,
        )
        tables.append(with_words_of(room, table))
    return tuple(tables)


def cleared(room: Room, tally: Counts) -> Room:
    """With the tables put away. What they missed is kept, and what they have seen."""
    if not room.tables:
        return room
    seen = frozenset().union(*(table.pack.put_back(()).seen for table in room.tables))
    moment = max(table.moment for table in room.tables)
    lesson = {word: not missed for word, (missed, _) in tally.items()} if room.is_lesson else {}
    return replace(
        room, tables=(), tally=tally, lesson=lesson, pack=Pack(seen), moment=moment, pause=None
    )


def tally_of(room: Room) -> Counts:
    """Of the class's game, or its last."""
    if not room.tables:
        return room.tally
    return summed(map(words_of, room.tables))


def with_words_of(room: Room, table: Room) -> Room:
    """The tables share the class's own words, which a snapshot holds only once."""
    return replace(table, own=room.own, hat=room.hat, avoid=room.avoid)
