"""Events as they were applied in format 1.

Entries are replayed through the rules, and some rules have changed since. A move of format 1 must
do what it did then, or the moves after it would no longer fit.
"""

from dataclasses import dataclass, fields, replace
from typing import Any, Self, TypeVar

from msgspec import structs

from aliasgame.classroom import apply as classroom
from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.events import AtTable, ClassEvent
from aliasgame.rooms import apply as rooms
from aliasgame.rooms import events as e
from aliasgame.rooms.results.word_counts import once_each
from aliasgame.rooms.room import Room
from aliasgame.rules.classic.actions import Pass
from aliasgame.rules.classic.card import Card
from aliasgame.rules.classic.game import Game
from aliasgame.rules.dice.game import Game as Dice
from aliasgame.rules.interface import Playable
from aliasgame.rules.small.pairs import Pairs
from aliasgame.rules.timer import Timer

T = TypeVar("T")
R = TypeVar("R", bound=Room)


def apply(room: Room, event: Any, at: float) -> Room:
    if isinstance(room, Classroom):
        return _in_a_class(room, event, at)
    return _in_a_room(room, event, at)


def _in_a_class(room: Classroom, event: ClassEvent, at: float) -> Classroom:
    if isinstance(event, AtTable):
        return classroom.at_table(room, event.table, event.events, at, _in_a_room)
    if isinstance(event, e.Ended):
        # A report that a teacher has had stays as it was: a word counted once a table.
        room = classroom.ended(room, [once_each(table.words_had) for table in room.tables], at)
        return structs.replace(room, shows_scores=False)
    return classroom.apply(room, event, at)


def _in_a_room(room: R, event: e.Event, at: float) -> R:
    if isinstance(event, e.Started) and room.spec.shared_pawn:
        # Together always began with whoever had come first.
        event = e.Started(event.replay_words)
    if not isinstance(event, e.Played):
        return rooms.apply(room, event, at)
    game = _play(room.game_begun, rooms.read_action(room, event), room.clock(at))
    return rooms.with_game(room, game, at)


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


def _play(game: Playable, action: object, at: float) -> Playable:
    # A blank card went to the review with the others.
    is_passed = isinstance(action, Pass) and game.phase == "ready"
    if is_passed and isinstance(game, Game) and game.turn.cards[-1:] == (Card(),):
        cards = tuple(card if card.mark else card.marked("skip") for card in game.turn.cards)
        return replace(game, turn=replace(game.turn, cards=cards, timer=Timer(0)))
    now = type(game)
    return _as(now, _as(_THEN.get(now, now), game).play(action, at))


def _as(kind: type[T], game: Any) -> T:
    return kind(*(getattr(game, each.name) for each in fields(game)))
