"""All that a computer player knows when it decides, and what it can decide."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from aliasgame.bots.shared_guesser import SharedGuesser
from aliasgame.protocol.settings import Strength
from aliasgame.protocol.views import PlayerView, RoomView, You
from aliasgame.rooms.parts.words import OwnList
from aliasgame.runtime.slow_work import SlowWork

View = TypeVar("View")


class Move(NamedTuple):
    wait: float
    """Seconds on the room's clock."""
    do: str
    fields: dict[str, Any]


class Difficulty(NamedTuple):
    thinking: float
    """Seconds before a guess."""
    slips: float
    """How often it passes over its best guess."""
    searching: tuple[float, float]
    """The least and the most seconds that it takes to find a word in the dice."""


DIFFICULTIES: dict[Strength, Difficulty] = {
    "easy": Difficulty(6.0, 0.5, (20, 45)),
    "medium": Difficulty(4.0, 0.25, (13, 32)),
    "hard": Difficulty(2.5, 0.0, (7, 18)),
}


@dataclass(frozen=True)
class Seat(Generic[View]):
    """`game`, `room` and `you` are just what a phone in this seat is sent."""

    game: View
    room: RoomView
    you: You
    own_list: OwnList
    """The host's list, which it may know as it knows the deck. It never knows the hat."""
    refused: Collection[str]
    """Clues and calls that the room has turned down."""
    guesser: SharedGuesser
    slow_work: SlowWork
    random: Random
    remembered: Mapping[str, str] = field(default_factory=dict)
    """In the Hat: the words still to come that it has been shown, with the clues typed for them."""

    @property
    def me(self) -> PlayerView:
        return next(player for player in self.room.players if player.id in self.you.players)

    @property
    def difficulty(self) -> Difficulty:
        assert self.me.bot is not None
        return DIFFICULTIES[self.me.bot]

    @property
    def secret(self) -> str | None:
        return self.you.secrets.get(self.me.id)

    def after(self, seconds: float, do: str, **fields: Any) -> Move:
        """After about so long, as a person never takes the same time twice."""
        return Move(seconds * self.random.uniform(0.75, 1.25), do, fields)
