"""A class's results: all of them for the teacher, and only their own words for a pupil."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from aliasgame.classroom.classroom import Classroom, Table
from aliasgame.protocol.views import TableView
from aliasgame.rooms.results import kept
from aliasgame.rooms.results.records import Attempt, GameResult, TableResult
from aliasgame.rooms.results.word_counts import Counts

T = TypeVar("T")


def of_the_tables(room: Classroom, words: Sequence[Counts], at: float) -> GameResult | None:
    """`words` are each table's."""
    return kept.new_result(room, room.began_at or at, map(_table_result, room.tables, words))


def _table_result(table: Table, words: Counts) -> TableResult:
    result, attempts = kept.table_result(table, words), table.attempts
    # A game from release 0.1.0 has words that it kept no attempts for.
    is_whole = len(attempts) == sum(had for _, had in words.values())
    return replace(result, attempts=attempts if is_whole else None)


def known_to(room: Classroom, device: str | None) -> Sequence[GameResult]:
    """The oldest first, with the game that is at the tables."""
    current = of_the_tables(room, [table.word_counts for table in room.tables], room.saved_at)
    games = kept.with_result(room, current).results.games
    if device == room.host:
        return games
    if not (seats := room.seats(device)):
        return ()
    if room.spec.has_hat and room.has_tables_playing:
        # A word that went back into the hat is still a secret.
        games = room.results.games
    after = claim.after_game if (claim := room.claims.get(seats[0])) else 0
    own = (replace(each, tables=_own_part(each, seats[0])) for each in games if each.number > after)
    return [each for each in own if each.tables]


def without_pupil(room: Classroom, player: str) -> Classroom:
    """One who has left. The words that they played stay in the class's counts, as nobody's."""

    def without(values: dict[str, T]) -> dict[str, T]:
        return {key: value for key, value in values.items() if key != player}

    def of_attempt(attempt: Attempt) -> Attempt:
        return replace(
            attempt,
            explainer=None if attempt.explainer == player else attempt.explainer,
            team=tuple(each for each in attempt.team if each != player),
            guesser=None if attempt.guesser == player else attempt.guesser,
        )

    def of_table(table: TableResult) -> TableResult:
        return replace(
            table,
            teams=without(table.teams),
            names=without(table.names),
            colours=without(table.colours),
            positions=without(table.positions),
            winners=tuple(each for each in table.winners if each != player),
            attempts=table.attempts and tuple(map(of_attempt, table.attempts)),
        )

    games = (replace(each, tables=tuple(map(of_table, each.tables))) for each in room.results.games)
    devices = {pupil.device for pupil in room.players}
    return replace(
        room,
        results=replace(room.results, games=tuple(games)),
        cards_held=without(room.cards_held),
        former=without(room.former),
        given_names={key: name for key, name in room.given_names.items() if key in devices},
    )


def without_unneeded_names(room: Classroom) -> Classroom:
    if not room.former or room.tables:
        return room
    played = set().union(*(table.players for each in room.results.games for table in each.tables))
    played.update(*(work.marks for work in room.homework))
    return replace(room, former={key: name for key, name in room.former.items() if key in played})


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


def _own_part(result: GameResult, player: str) -> tuple[TableResult, ...]:
    """The words that they explained or had to guess, at each table where they sat."""
    own = []
    for table in result.tables:
        if table.attempts is not None and player in table.players:
            theirs = (e for e in table.attempts if e.involves(player))
            own.append(TableResult(counts_of(theirs), attempts=()))
        # Release 0.1.0 kept at most a table's words, and in its oldest results not even who played.
        elif table.attempts is None and (player in table.teams or not table.positions):
            own.append(TableResult(table.words))
    return tuple(own)


def counts_of(attempts: Iterable[Attempt]) -> Counts:
    counts: Counts = {}
    for attempt in attempts:
        missed, had = counts.get(attempt.word, (0, 0))
        counts[attempt.word] = (missed + (not attempt.was_guessed), had + 1)
    return counts
