"""The settings of a game. Every default is the rule as the box has it."""

import math
from dataclasses import dataclass, replace
from typing import Literal, Self, get_args

from aliasgame.rules import limits
from aliasgame.rules.board import START, Board, check_finish

Stealing = Literal["at_once", "next_turn", "off"]

_DARK_EVERY = 11


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    finish: int = 40
    dark_spaces: tuple[int, ...] | None = None
    """The stealing spaces; None gives the multiples of 11 before Finish."""
    turn_seconds: float = 60
    free_skips: bool = False
    open_word: bool = True
    foreign_languages: bool = False
    stealing: Stealing = "at_once"
    equal_turns: bool = False
    turns: int = 8
    """How many a game of Together has."""
    draws_number: bool = False
    """In a room, the number for a pawn on Start is drawn at random, and no team chooses it."""

    def __post_init__(self) -> None:
        check_finish(self.finish)
        if not 0 < self.turn_seconds < math.inf:
            raise ValueError(f"a turn must last more than 0 seconds, not {self.turn_seconds:g}")
        if self.turns < 1:
            raise ValueError(f"there must be at least 1 turn, not {self.turns}")
        if self.stealing not in get_args(Stealing):
            raise ValueError(f"stealing must be one of {', '.join(get_args(Stealing))}")
        for space in self.dark_spaces or ():
            if not START < space < self.finish:
                raise ValueError(
                    f"stealing space {space} isn't between Start (0) and Finish ({self.finish})"
                )

    def with_finish(self, finish: int) -> Self:
        dark = self.dark_spaces and tuple(space for space in self.dark_spaces if space < finish)
        return replace(self, finish=finish, dark_spaces=dark)

    def check_limits(self, before: Self) -> None:
        limits.check_board(self.finish)
        limits.check_timer(self.turn_seconds)
        # A room that release 0.1.0 saved with more can still have its other settings changed.
        if self.turns > limits.MAX_TURNS and self.turns != before.turns:
            raise ValueError(f"a game can have at most {limits.MAX_TURNS} turns")

    @property
    def board(self) -> Board:
        if self.stealing == "off":
            return Board(self.finish)
        if self.dark_spaces is None:
            return Board(self.finish, range(_DARK_EVERY, self.finish, _DARK_EVERY))
        return Board(self.finish, self.dark_spaces)
