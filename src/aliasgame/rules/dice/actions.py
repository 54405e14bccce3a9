"""What players can do. Where the host may act too, a `by` of None says so."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from aliasgame.rules.talk import Clue, Flag, Guess

Mark = Literal["correct", "skip", "mistake"]


@dataclass(frozen=True, slots=True)
class Claim:
    """A player calls ALIAS, with their word or without."""

    by: str
    word: str | None = None
    insist: bool = False
    """Play the word even if the dictionary lacks it, for the table to decide afterwards."""
    labels: tuple[str, ...] = ()
    """The dictionary's answer: any of name, slang, regional and unknown."""
    lemma: str | None = None
    """The dictionary's answer, if the word is an inflection: its dictionary form."""
    written: str | None = None
    """The dictionary's answer, if the word has accents that the dice don't."""


@dataclass(frozen=True, slots=True)
class Correct:
    """`player` guessed the word, which `fits` the disc or not."""

    by: str
    player: str
    fits: bool = False


@dataclass(frozen=True, slots=True)
class Skip:
    """The explainer gives the word up, or the host does so for them."""

    by: str | None


@dataclass(frozen=True, slots=True)
class Mistake:
    """The explainer broke a rule of explaining."""

    by: str


@dataclass(frozen=True, slots=True)
class Dispute:
    """Any player objects to the last word's result, for the host to settle."""

    by: str


@dataclass(frozen=True, slots=True)
class Uphold:
    """The host lets a disputed result stand."""

    by: str | None


@dataclass(frozen=True, slots=True)
class Amend:
    """The host changes the last word's result. So may its explainer, unless it is disputed."""

    by: str | None
    to: Mark
    player: str | None = None
    fits: bool = False


@dataclass(frozen=True, slots=True)
class Fits:
    """The explainer of a word that was guessed by typing says that it fitted the disc."""

    by: str


Action = Claim | Correct | Skip | Mistake | Dispute | Uphold | Amend | Fits | Clue | Guess | Flag

# Saved games hold these names and the actions' field names.
ACTIONS: Mapping[str, type[Action]] = {
    "claim": Claim,
    "correct": Correct,
    "skip": Skip,
    "mistake": Mistake,
    "dispute": Dispute,
    "uphold": Uphold,
    "amend": Amend,
    "fits": Fits,
    "clue": Clue,
    "guess": Guess,
    "flag": Flag,
}
