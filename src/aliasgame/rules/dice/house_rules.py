"""The settings of a game of Alias Dice."""

from dataclasses import dataclass, replace
from typing import Self

from aliasgame.rules import limits
from aliasgame.rules.board import Board, check_finish


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    finish: int = 15
    search_seconds: int = 30
    explain_seconds: int = 60
    discs: bool = False
    check_words: bool = True
    """Players with a phone of their own call with their word. A call with none is still a call."""
    names: bool = False
    slang: bool = False
    regional: bool = False
    foreign_languages: bool = False

    def __post_init__(self) -> None:
        check_finish(self.finish)
        if (least := min(self.search_seconds, self.explain_seconds)) < 1:
            raise ValueError(f"the timer must run for at least 1 second, not {least}")

    def with_finish(self, finish: int) -> Self:
        return replace(self, finish=finish)

    def check_limits(self, before: Self) -> None:
        limits.check_board(self.finish)
        limits.check_timer(max(self.search_seconds, self.explain_seconds))

    @property
    def board(self) -> Board:
        return Board(self.finish)
