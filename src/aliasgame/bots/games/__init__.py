"""How the computer plays each game: a module for each family of games, named as the family is."""

from importlib import import_module
from typing import Any, Protocol, cast

from aliasgame.bots.seat import Move, Seat
from aliasgame.rules.interface import GameSpec


class Strategy(Protocol):
    """What each module here has."""

    async def next_move(self, seat: Seat[Any]) -> Move | None: ...

    def situation(self, game: Any) -> object:
        """The computer decides again when this, or the moment, changes."""


def strategy_for(spec: GameSpec) -> Strategy:
    return cast(Strategy, import_module(f"{__name__}.{spec.family}"))
