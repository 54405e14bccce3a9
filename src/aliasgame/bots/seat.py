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
    is_last_clue: bool = False


class Difficulty(NamedTuple):
    thinking: float
    """Seconds before a guess, when it races a person or plays among computers."""
    slips: float
    """How often it passes over its best guess."""
    searching: tuple[float, float]
    """The least and the most seconds that it takes to find a word in the dice."""


DIFFICULTIES: dict[Strength, Difficulty] = {
    "easy": Difficulty(6.0, 0.5, (14, 28)),
    "medium": Difficulty(4.0, 0.25, (10, 24)),
    "hard": Difficulty(2.5, 0.0, (6, 16)),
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
    def language(self) -> str:
        """The cards'."""
        return self.room.settings.language

    @property
    def people(self) -> set[str]:
        """Those who are here, and aren't computers."""
        return {player.id for player in self.room.players if not (player.bot or player.away)}

    @property
    def is_asked_to_pass(self) -> bool:
        prompts = self.you.prompts
        return prompts is not None and prompts.passing >= prompts.needed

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
