"""A round: one roll of the dice, and the words called from it."""

from collections.abc import Collection
from dataclasses import dataclass

from aliasgame.rules.dice.actions import Mark
from aliasgame.rules.dice.word import JOKERS, lacking
from aliasgame.rules.talk import SILENCE, Talk, TalkLine

_MISSED_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Round:
    number: int = 1
    letters: str = ""
    """Empty until the dice are rolled."""
    disc: str | None = None
    best: tuple[str, ...] = ()
    """Good words in these letters, the best first. A secret until the round is over."""
    found: tuple[str, ...] = ()
    barred: str | None = None
    """Who explained this round's previous word."""
    ends_after_word: bool = False
    """The table has settled on a mistake while the next word is being explained."""

    def missed(self, spent: Collection[str], next_letters: str = "") -> tuple[str, ...]:
        """The best words that nobody found, less any that would be a hint for the next roll."""
        words = (w for w in self.best if w not in spent and len(lacking(w, next_letters)) > JOKERS)
        return tuple(words)[:_MISSED_SHOWN]


@dataclass(frozen=True, slots=True)
class Call:
    """The word that is being explained."""

    explainer: str
    word: str | None
    insisted: bool
    talk: Talk = SILENCE
    written: str | None = None


@dataclass(frozen=True, slots=True)
class Result:
    """How a word ended. Everyone sees all of it."""

    explainer: str
    word: str | None
    disc: str | None
    mark: Mark
    guesser: str | None = None
    fits: bool = False
    timed_out: bool = False
    insisted: bool = False
    """The dictionary lacks the word."""
    disputed: bool = False
    """It waits for the host, and stands until the host says otherwise."""
    objector: str | None = None
    talk: tuple[TalkLine, ...] = ()
    written: str | None = None
    seconds: float | None = None
    on_start: bool = False
    """Its explainer stood on Start, where a mistake can cost no step."""

    def steps(self, player: str) -> int:
        if player == self.explainer and self.mark != "skip":
            return 1 + self.fits if self.mark == "correct" else -1
        return int(player == self.guesser)
