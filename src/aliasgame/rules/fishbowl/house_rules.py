"""The settings of the Hat."""

import math
from dataclasses import dataclass
from typing import Literal, Self, get_args

from aliasgame.rules import limits

RoundKind = Literal["explain", "one_word", "act", "pose"]

ROUND_KINDS: tuple[RoundKind, ...] = get_args(RoundKind)
SILENT: tuple[RoundKind, ...] = ("act", "pose")
MAX_WORDS_EACH = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    rounds: tuple[RoundKind, ...] = ROUND_KINDS[:3]
    words_each: int = 5
    """The hat is topped up to so many for each player."""
    turn_seconds: float = 30
    foreign_languages: bool = False

    def __post_init__(self) -> None:
        if not self.rounds or list(self.rounds) != [k for k in ROUND_KINDS if k in self.rounds]:
            raise ValueError(f"the rounds are some of {', '.join(ROUND_KINDS)}, in that order")
        if self.words_each < 1:
            raise ValueError(f"the hat needs at least 1 word a player, not {self.words_each}")
        if not 0 < self.turn_seconds < math.inf:
            raise ValueError(f"a turn must last more than 0 seconds, not {self.turn_seconds:g}")

    @property
    def finish(self) -> None:
        return None

    def with_finish(self, finish: int) -> Self:
        return self

    def check_limits(self, before: Self) -> None:
        limits.check_timer(self.turn_seconds)
        if self.words_each > MAX_WORDS_EACH:
            raise ValueError(f"the hat can have at most {MAX_WORDS_EACH} words a player")
