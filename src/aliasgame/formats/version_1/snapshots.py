"""Snapshots of format 1, which had one flat type for a party, a class and a table."""

from dataclasses import replace
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct, structs

from aliasgame.classroom.classroom import Classroom, Table
from aliasgame.rooms.results import kept
from aliasgame.rooms.results.records import TableResult
from aliasgame.rooms.results.word_counts import Counts, once_each
from aliasgame.rooms.room import Room
from aliasgame.rules.classic.endings import recorded
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.turn import Turn
from aliasgame.rules.dice.game import Game as Dice
from aliasgame.rules.interface import Playable
from aliasgame.rules.teams import Team

R = TypeVar("R", bound=Room)

_NEW_NAMES = {"zero": "clock_origin", "only": "replay_words", "lesson": "settled", "story": "stats"}


class _Times(Struct):
    """These were kept for the whole game, since the cards had no records of their own."""

    seconds: dict[str, float] = {}
    dealt_at: float = 0


def read_snapshot(body: Raw) -> Room:
    old = msgspec.json.decode(body, type=dict[str, Any])
    if old["settings"].get("table_size") is None:
        return _with_result(_room(old, Room), {})
    room, tally = _room(old, Classroom), msgspec.convert(old["tally"], Counts)
    tables = tuple(room.sharing_words_with(_table(each)) for each in old["tables"])
    return _with_result(structs.replace(room, tables=tables, last_tally=tally), tally)


def _room(old: dict[str, Any], kind: type[R]) -> R:
    flat = {_NEW_NAMES.get(name, name): value for name, value in old.items()}
    flat |= {"opener": old["owner"], "tables": (), "tally": {}}
    # Each part picks its own fields out.
    room = msgspec.convert(
        flat | dict.fromkeys(("access", "roster", "words", "timing"), flat), kind
    )
    if old["table"] is None:
        return room
    times = msgspec.convert(old["story"], _Times)
    game = _with_records(msgspec.convert(old["table"], room.spec.game), times)
    # The race had the laps that can still be changed too.
    laps, race = game.laps(), room.stats.race
    origin = dict(laps[0].origin if laps else game.positions)
    settled = max((at for at, positions in enumerate(race) if positions == origin), default=-1)
    stats = structs.replace(room.stats, race=race[:settled])
    return structs.replace(room, position=game, stats=stats)


def _table(old: dict[str, Any]) -> Table:
    table = _room(old, Table)
    recent = {ending.word for lap in table.game_begun.laps() for ending in lap.endings}
    settled = {word: got for word, got in table.words.settled.items() if word not in recent}
    return structs.replace(table, tally=once_each(settled))


def _with_result(room: Room, tally: Counts) -> Room:
    """Only the last game's words were kept, and not by table."""
    lesson = room.words.settled
    result = kept.new_result(room, room.saved_at, [TableResult(tally or once_each(lesson))])
    if result is None or room.game is not None:
        return room
    return kept.with_result(room, structs.replace(result, is_lesson=True) if lesson else result)


def _with_records(game: Playable, times: _Times) -> Playable:
    if isinstance(game, Dice) and (last := game.last):
        seconds = times.seconds.get(last.written or last.word or "")
        return replace(game, last=replace(last, seconds=seconds))
    if not isinstance(game, Game):
        return game

    def of_turn(turn: Turn, teams: tuple[Team, ...]) -> Turn:
        cards = (
            recorded(card, turn, teams, (), times.seconds.get(card.word or ""))
            if card.shown
            else card
            for card in turn.cards
        )
        return replace(turn, cards=tuple(cards))

    return replace(
        game,
        turn=replace(of_turn(game.turn, game.teams), since=times.dealt_at),
        history=tuple(replace(past, turn=of_turn(past.turn, past.teams)) for past in game.history),
        interrupted=tuple(of_turn(turn, game.teams) for turn in game.interrupted),
    )
