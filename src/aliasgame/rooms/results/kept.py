"""The result of every lesson, and of every game of a class, is kept until the host deletes it."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeVar

from msgspec.structs import replace

from aliasgame.rooms.parts.words import OwnList
from aliasgame.rooms.players import pawns
from aliasgame.rooms.results.records import GameResult, KeptResults, TableResult
from aliasgame.rooms.results.word_counts import Counts, once_each, summed
from aliasgame.rooms.room import Room
from aliasgame.rules.games import GAMES
from aliasgame.rules.refusal import Refused

MOST_KEPT = 500

R = TypeVar("R", bound=Room)

Choice = int | Literal["all"] | None
"""One game by its number, all of them, or the latest."""


def table_result(room: Room, words: Counts) -> TableResult:
    game = room.game_begun
    return TableResult(
        words,
        teams={player.id: player.team for player in room.players},
        names=pawns.names(room),
        colours=pawns.colours(room),
        positions=dict(game.positions),
        finish=game.finish,
        winners=game.winners,
        is_over=game.is_over,
    )


def new_result(room: Room, at: float, tables: Iterable[TableResult]) -> GameResult | None:
    """A game in which nothing was played leaves none."""
    tables, settings, own = tuple(tables), room.settings, room.words.own
    if not any(table.words or any(table.positions.values()) for table in tables):
        return None
    own = own if room.spec.has_cards else OwnList()
    played = (word for table in tables for word in table.words)
    meanings = {word: meaning for word in played if (meaning := room.words.listed_meaning(word))}
    head = (room.results.ever + 1, at, settings.game, settings.language, room.is_lesson)
    units = tuple(name for n, name in enumerate(own.units) if n in (settings.units or ()))
    return GameResult(*head, own.name, meanings, tables, units)


def with_result(room: R, result: GameResult | None) -> R:
    if result is None:
        return room
    return replace(room, results=KeptResults((*room.results.games, result), result.number))


def with_last_lesson(room: R, at: float) -> R:
    """As its game is put away."""
    return with_result(room, _lesson_in_play(room, at))


def without(room: R, number: int) -> R:
    if number == room.results.ever and room.game is None:
        room = room.with_words(settled={})
    games = tuple(each for each in room.results.games if each.number != number)
    return replace(room, results=replace(room.results, games=games))


def check_space(room: Room) -> None:
    if len(room.results.games) >= MOST_KEPT:
        message = f"a room keeps {MOST_KEPT} games' results: delete some first"
        raise Refused("too_many_results", message, n=MOST_KEPT)


def known_to(room: Room, _device: str | None) -> Sequence[GameResult]:
    """The oldest first, with the lesson that is being played."""
    if room.spec.has_hat and room.is_playing:
        # A word that went back into the hat is still a secret.
        return room.results.games
    return with_last_lesson(room, room.saved_at).results.games


def chosen(results: Sequence[GameResult], choice: Choice) -> Sequence[GameResult]:
    if choice is None:
        return [each for each in results if any(table.words for table in each.tables)][-1:]
    return [each for each in results if choice in ("all", each.number)]


def is_taken_home(result: GameResult) -> bool:
    """A lesson's words are, and so are those of any game of cards in a class."""
    is_a_class = any(table.attempts is not None for table in result.tables)
    return result.is_lesson or (is_a_class and GAMES[result.game].has_cards)


def report_of(results: Iterable[GameResult]) -> Counts:
    return summed(table.words for result in results for table in result.tables)


def _lesson_in_play(room: Room, at: float) -> GameResult | None:
    if room.game is None or not room.is_lesson:
        return None
    return new_result(room, at, [table_result(room, once_each(room.words_had))])
