"""All that a computer player knows when it decides, and what it can decide."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from aliasgame.bots.mind import Mind
from aliasgame.protocol.settings import Strength
from aliasgame.rooms.room import OwnList


class Move(NamedTuple):
    wait: float
    """Seconds on the room's clock."""
    do: str
    fields: dict[str, Any]


class Temper(NamedTuple):
    thinking: float
    """Seconds before a guess."""
    slips: float
    """How often it passes over its best guess."""
    searching: tuple[float, float]
    """The least and the most seconds that it takes to find a word in the dice."""


TEMPERS: dict[Strength, Temper] = {
    "easy": Temper(6.0, 0.5, (20, 45)),
    "medium": Temper(4.0, 0.25, (13, 32)),
    "hard": Temper(2.5, 0.0, (7, 18)),
}


@dataclass(frozen=True)
class Seat:
    view: dict[str, Any]
    """The very update that a phone in this seat is sent."""
    own_list: OwnList
    """The host's list, which is to it as the deck is. Never the hat."""
    refused: Collection[str]
    """Clues and calls that the room has turned down."""
    mind: Mind
    random: Random

    @property
    def game(self) -> Any:
        return self.view["game"]

    @property
    def players(self) -> Any:
        return self.view["room"]["players"]

    @property
    def me(self) -> Any:
        return next(p for p in self.players if p["id"] in self.view["you"]["players"])

    @property
    def temper(self) -> Temper:
        return TEMPERS[self.me["bot"]]

    @property
    def secret(self) -> str | None:
        secret: str | None = self.view["you"]["secrets"].get(self.me["id"])
        return secret

    def after(self, seconds: float, do: str, **fields: Any) -> Move:
        """After about so long, as a person never takes the same time twice."""
        return Move(seconds * self.random.uniform(0.75, 1.25), do, fields)
