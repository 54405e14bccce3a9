"""Reading what was saved in format 1.

Entries are replayed through the rules, and three rules have changed since. A move of format 1 must
do what it did then, or the moves after it would no longer fit. It leads to an ordinary game.
"""

from dataclasses import dataclass, fields, replace
from typing import Any, Self, TypeVar

import msgspec

from aliasgame.rooms import events as e
from aliasgame.rooms.counts import Counts, once_each
from aliasgame.rooms.result import TableResult
from aliasgame.rooms.results import new_result
from aliasgame.rooms.room import Room
from aliasgame.rules.box import Playable
from aliasgame.rules.classic.actions import Pass
from aliasgame.rules.classic.card import Card
from aliasgame.rules.classic.endings import recorded
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.team import Team
from aliasgame.rules.classic.turn import Turn
from aliasgame.rules.dice.game import Game as Dice
from aliasgame.rules.small.pairs import Pairs
from aliasgame.rules.timer import Timer

T = TypeVar("T")


class Played(e.Played, frozen=True):
    """Never saved: it marks a move as having been read from format 1."""


class Ended(e.Ended, frozen=True):
    """Nor is this."""


def event(read: e.Event) -> e.Event:
    if isinstance(read, e.AtTable):
        return e.AtTable(read.table, list(map(event, read.events)))
    if isinstance(read, e.Ended):
        return Ended()
    return Played(read.do, read.fields) if isinstance(read, e.Played) else read


@dataclass(frozen=True, slots=True, repr=False)
class _Alias(Game):
    @property
    def is_won(self) -> bool:
        """The first pawn on Finish won, even in a called last round."""
        return not self.rules.equal_turns and bool(self.on_finish())


@dataclass(frozen=True, slots=True, repr=False)
class _Pairs(Pairs):
    @property
    def is_won(self) -> bool:
        return bool(self.on_finish())


@dataclass(frozen=True, slots=True)
class _Dice(Dice):
    def after_amending(self, at: float) -> Self:
        """A settled mistake didn't end the round."""
        return self


_THEN: dict[type, type[Any]] = {Game: _Alias, Pairs: _Pairs, Dice: _Dice}


def play(game: Playable, action: object, at: float) -> Playable:
    # A blank card went to the review with the others.
    is_passed = isinstance(action, Pass) and game.phase == "ready"
    if is_passed and isinstance(game, Game) and game.turn.cards[-1:] == (Card(),):
        cards = tuple(card if card.mark else card.marked("skip") for card in game.turn.cards)
        return replace(game, turn=replace(game.turn, cards=cards, timer=Timer(0)))
    now = type(game)
    return _as(now, _as(_THEN.get(now, now), game).play(action, at))


def _as(kind: type[T], game: Any) -> T:
    return kind(*(getattr(game, each.name) for each in fields(game)))


def words_of(table: Room) -> Counts:
    """A report that a teacher has had stays as it was: a word counted once a table."""
    return once_each(table.words_had)


class _Times(msgspec.Struct):
    seconds: dict[str, float] = {}
    dealt_at: float = 0


class Snapshot(msgspec.Struct):
    """What a snapshot had beside today's fields. The cards had no records of their own."""

    story: _Times = msgspec.field(default_factory=_Times)
    tables: tuple["Snapshot", ...] = ()


def upgraded(room: Room, old: Snapshot) -> Room:
    room = msgspec.structs.replace(room, tables=tuple(map(upgraded, room.tables, old.tables)))
    if room.game is None:
        return _with_result(room)
    game = _with_records(room.game, old.story)
    laps, race = game.laps(), room.story.race
    # The race had the laps that can still be changed too, and so had a table's words.
    origin = dict(laps[0].origin if laps else game.positions)
    kept = max((at for at, positions in enumerate(race) if positions == origin), default=-1)
    recent = {ending.word for lap in laps for ending in lap.endings}
    settled = once_each({word: got for word, got in room.lesson.items() if word not in recent})
    return msgspec.structs.replace(
        room,
        position=game,
        story=msgspec.structs.replace(room.story, race=race[:kept]),
        tally=settled if room.is_table else room.tally,
    )


def _with_result(room: Room) -> Room:
    """Only the last game's words were kept, and not by table."""
    if not (words := room.tally or once_each(room.lesson)):
        return room
    result = new_result(room, room.saved_at, [TableResult(words)])
    if room.lesson:
        result = msgspec.structs.replace(result, is_lesson=True)
    return msgspec.structs.replace(room, results=(result,), results_ever=1)


def _with_records(game: Playable, times: _Times) -> Playable:
    if isinstance(game, Dice) and (last := game.last):
        seconds = times.seconds.get(last.written or last.word or "")
        return replace(game, last=replace(last, seconds=seconds))
    if not isinstance(game, Game):
        return game

    def of_turn(turn: Turn, teams: tuple[Team, ...]) -> Turn:
        cards = (
            recorded(card, turn, teams, times.seconds.get(card.word or "")) if card.shown else card
            for card in turn.cards
        )
        return replace(turn, cards=tuple(cards))

    return replace(
        game,
        turn=replace(of_turn(game.turn, game.teams), since=times.dealt_at),
        history=tuple(replace(past, turn=of_turn(past.turn, past.teams)) for past in game.history),
        interrupted=tuple(of_turn(turn, game.teams) for turn in game.interrupted),
    )
