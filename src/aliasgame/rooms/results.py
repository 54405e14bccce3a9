"""Every game of a class, and every lesson, is kept until the host deletes it."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec.structs import replace

from aliasgame.protocol.views import ResultView, TableView
from aliasgame.rooms.counts import Counts, counted, once_each, summed
from aliasgame.rooms.result import GameResult, TableResult
from aliasgame.rooms.room import Room
from aliasgame.rules.refusal import Refused

MOST_KEPT = 500

Choice = int | Literal["all"] | None
"""One game by its number, all of them, or the latest."""


def words_of(table: Room) -> Counts:
    if table.is_table:
        return counted(table.tally, table.game_begun.laps())
    return once_each(table.words_had)


def with_last_game(room: Room, at: float, words: Sequence[Counts] | None = None) -> Room:
    """As the game is put away. One in which nothing was played leaves no result."""
    if (result := _on_the_table(room, at, words)) is None:
        return room
    return replace(room, results=(*room.results, result), results_ever=result.number)


def new_result(room: Room, at: float, tables: Iterable[TableResult]) -> GameResult:
    tables, settings, own = tuple(tables), room.settings, room.own
    played = (word for table in tables for word in table.words)
    meanings = {word: own.meanings[word] for word in played if word in own.meanings}
    head = (room.results_ever + 1, at, settings.game, settings.language, room.is_lesson)
    return GameResult(*head, own.name, meanings, tables)


def without(room: Room, number: int) -> Room:
    if number == room.results_ever and room.game is None:
        room = replace(room, lesson={}, tally={}, shows_scores=False)
    return replace(room, results=tuple(each for each in room.results if each.number != number))


def check_space(room: Room) -> None:
    if len(room.results) >= MOST_KEPT:
        message = f"a room keeps {MOST_KEPT} games' results: delete some first"
        raise Refused("too_many_results", message, n=MOST_KEPT)


def known_to(room: Room, device: str | None) -> list[GameResult]:
    """The oldest first. A pupil has only their own table's part of each."""
    current = _on_the_table(room, room.saved_at)
    results = [*room.results, current] if current else list(room.results)
    if not room.is_class or device == room.host:
        return results
    if not (seats := room.seats(device)):
        # The tables have the same words, so an early list would give them away.
        return list(room.results)
    own = (replace(each, tables=_tables_of(each, seats[0])) for each in results)
    return [each for each in own if each.tables]


def chosen(results: Sequence[GameResult], choice: Choice) -> Sequence[GameResult]:
    if choice is None:
        return [each for each in results if any(table.words for table in each.tables)][-1:]
    return [each for each in results if choice in ("all", each.number)]


def report_of(results: Iterable[GameResult]) -> Counts:
    return summed(table.words for result in results for table in result.tables)


def listed(room: Room, device: str | None) -> list[ResultView]:
    """The latest first. The others are told only of lessons, whose words they take home."""
    is_host = device == room.host
    return [
        ResultView(
            each.number,
            each.at,
            each.game,
            each.language,
            each.list_name,
            each.number <= room.results_ever,
            scores_of(each) if is_host and room.is_class else (),
        )
        for each in reversed(known_to(room, device))
        if is_host or each.is_lesson
    ]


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
            stopped=not table.is_over,
        )
        for table in result.tables
        if table.positions
    )


def _on_the_table(
    room: Room, at: float, words: Sequence[Counts] | None = None
) -> GameResult | None:
    is_lesson = room.game is not None and room.is_lesson and not room.is_table
    games = (room,) if is_lesson else room.tables
    tables = list(map(_table_result, games, words or map(words_of, games)))
    was_played = any(table.words or any(table.positions.values()) for table in tables)
    return new_result(room, at, tables) if was_played else None


def _table_result(table: Room, words: Counts) -> TableResult:
    game, teams = table.game_begun, {player.id: player.team for player in table.players}
    positions = dict(game.positions)
    return TableResult(
        words, teams, table.pawn_names(), positions, game.finish, game.winners, game.is_over
    )


def _tables_of(result: GameResult, player: str) -> tuple[TableResult, ...]:
    return tuple(table for table in result.tables if player in table.teams or not table.positions)
