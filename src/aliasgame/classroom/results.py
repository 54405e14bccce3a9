"""A class's results: all of them for the teacher, and their own table's for a pupil."""

from collections.abc import Sequence

from msgspec.structs import replace

from aliasgame.classroom.classroom import Classroom
from aliasgame.protocol.views import TableView
from aliasgame.rooms.results import kept
from aliasgame.rooms.results.records import GameResult, TableResult
from aliasgame.rooms.results.word_counts import Counts


def of_the_tables(room: Classroom, words: Sequence[Counts], at: float) -> GameResult | None:
    """`words` are each table's."""
    return kept.new_result(room, at, map(kept.table_result, room.tables, words))


def known_to(room: Classroom, device: str | None) -> Sequence[GameResult]:
    """The oldest first, with the game that is at the tables."""
    current = of_the_tables(room, [table.word_counts for table in room.tables], room.saved_at)
    games = kept.with_result(room, current).results.games
    if device == room.host:
        return games
    if not (seats := room.seats(device)):
        # The tables have the same words, so an early list would give them away.
        return room.results.games
    own = (replace(each, tables=_tables_of(each, seats[0])) for each in games)
    return [each for each in own if each.tables]


def scores_of(result: GameResult) -> tuple[TableView, ...]:
    return tuple(
        TableView(
            moment=0,
            phase="finished",
            paused=False,
            finish=table.finish,
            positions=table.positions,
            winners=table.winners,
            teams=table.teams,
            disputed=False,
            short=False,
            names=table.names,
            colours=table.colours,
            stopped=not table.is_over,
        )
        for table in result.tables
        if table.positions
    )


def _tables_of(result: GameResult, player: str) -> tuple[TableResult, ...]:
    """A result from release 0.1.0 doesn't say who played, so it is everyone's."""
    return tuple(table for table in result.tables if player in table.teams or not table.positions)
