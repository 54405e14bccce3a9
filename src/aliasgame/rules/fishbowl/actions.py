"""What players can do in the Hat. Where the host may act too, `by` is None."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from aliasgame.rules.talk import Clue, Flag, Guess


@dataclass(frozen=True, slots=True)
class Ready:
    """The explainer turns the timer."""

    by: str


@dataclass(frozen=True, slots=True)
class Correct:
    by: str


@dataclass(frozen=True, slots=True)
class Skip:
    """The word goes back into the hat, for nothing."""

    by: str


@dataclass(frozen=True, slots=True)
class Mistake:
    """The word goes back, and the turn ends."""

    by: str


@dataclass(frozen=True, slots=True)
class Challenge:
    """A player of another team thinks that they have seen a mistake. This changes no mark."""

    by: str


@dataclass(frozen=True, slots=True)
class Amend:
    """Anyone changes a mark in the review, whose first word is 1."""

    by: str | None
    card: int
    to: Literal["correct", "skip"]


@dataclass(frozen=True, slots=True)
class Confirm:
    by: str | None


@dataclass(frozen=True, slots=True)
class Undo:
    by: str | None


@dataclass(frozen=True, slots=True)
class Reopen:
    """Straight back to the last confirmed turn's review."""

    by: str | None


@dataclass(frozen=True, slots=True)
class HandOver:
    by: str | None
    to: str


@dataclass(frozen=True, slots=True)
class Pass:
    """Ends the turn early, as if its time had run out."""

    by: str | None


Action = (
    Ready
    | Correct
    | Skip
    | Mistake
    | Challenge
    | Amend
    | Confirm
    | Undo
    | Reopen
    | HandOver
    | Pass
    | Clue
    | Guess
    | Flag
)

# Saved games hold these names and the actions' field names.
ACTIONS: Mapping[str, type[Action]] = {
    "ready": Ready,
    "correct": Correct,
    "skip": Skip,
    "mistake": Mistake,
    "challenge": Challenge,
    "amend": Amend,
    "confirm": Confirm,
    "undo": Undo,
    "reopen": Reopen,
    "hand_over": HandOver,
    "pass": Pass,
    "clue": Clue,
    "guess": Guess,
    "flag": Flag,
}
