"""One card of a turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from aliasgame.rules.talk import SILENCE, Talk

Mark = Literal["correct", "skip", "mistake"]


@dataclass(frozen=True, slots=True)
class Record:
    """What happened while a card was in play. Changing its mark changes none of this."""

    explainer: str | None
    guessers: Mapping[str, str]
    """By team, the one player who can have got it: who typed it, or who was guessing alone."""
    seconds: float | None
    mates: tuple[str, ...] = ()
    """Those on the explainer's side who were there to guess."""


@dataclass(frozen=True, slots=True)
class Card:
    word: str | None = None
    """None until a word is dealt. A table that plays with cardboard never deals one."""
    mark: Mark | None = None
    team: str | None = None
    """Who got it, when it is correct."""
    open: bool = False
    """It was in hand when the time ran out, so any team may get it."""
    shown: bool = False
    """It has been marked once, so everyone knows it. Undo can't take that back."""
    amended_by: str | None = None
    talk: Talk = SILENCE
    record: Record | None = None
    """Made as it is first marked."""
    challengers: tuple[str, ...] = ()

    def dealt(self, word: str) -> "Card":
        return Card(
            word,
            self.mark,
            self.team,
            self.open,
            self.shown,
            self.amended_by,
            self.talk,
            self.record,
            self.challengers,
        )

    def marked(self, mark: Mark, team: str | None = None, by: str | None = None) -> "Card":
        return Card(
            self.word, mark, team, self.open, True, by, self.talk, self.record, self.challengers
        )

    def unmarked(self) -> "Card":
        return replace(self, mark=None, team=None, shown=True, amended_by=None)
