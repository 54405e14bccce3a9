"""One card of a turn."""

from dataclasses import dataclass
from typing import Literal

from aliasgame.rules.talk import SILENCE, Talk

Mark = Literal["correct", "skip", "mistake"]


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

    def dealt(self, word: str) -> "Card":
        return Card(word, self.mark, self.team, self.open, self.shown, self.amended_by, self.talk)

    def marked(self, mark: Mark, team: str | None = None, by: str | None = None) -> "Card":
        return Card(self.word, mark, team, self.open, shown=True, amended_by=by, talk=self.talk)

    def unmarked(self) -> "Card":
        return Card(self.word, open=self.open, shown=True, talk=self.talk)
