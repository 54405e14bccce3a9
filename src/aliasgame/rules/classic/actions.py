"""What players can do. Where the host may act too, `by=HOST` says so."""

from collections.abc import Mapping
from dataclasses import dataclass

from aliasgame.rules.classic.card import Mark
from aliasgame.rules.talk import Clue, Flag, Guess

HOST = None


@dataclass(frozen=True, slots=True)
class Choose:
    """A player of another team, or the host, chooses the number for a pawn on Start."""

    by: str | None
    number: int


@dataclass(frozen=True, slots=True)
class Ready:
    """The explainer turns the timer."""

    by: str


@dataclass(frozen=True, slots=True)
class Correct:
    """The word was guessed, by `team` or else by the explainer's own."""

    by: str
    team: str | None = None


@dataclass(frozen=True, slots=True)
class Skip:
    """The explainer skips the word, or gives up the open one."""

    by: str


@dataclass(frozen=True, slots=True)
class Mistake:
    """The explainer broke a rule of explaining."""

    by: str


@dataclass(frozen=True, slots=True)
class Challenge:
    """One who waits thinks that they have heard a mistake. It marks the card for the review."""

    by: str


@dataclass(frozen=True, slots=True)
class Amend:
    """Anyone changes a mark in the review. The turn's first card is 1."""

    by: str | None
    card: int
    to: Mark
    team: str | None = None


@dataclass(frozen=True, slots=True)
class Confirm:
    """The explainer or the host ends the review, and the pawns move."""

    by: str | None


@dataclass(frozen=True, slots=True)
class Undo:
    """The explainer or the host goes one step back."""

    by: str | None


@dataclass(frozen=True, slots=True)
class Reopen:
    """The explainer or the host goes straight back to the last confirmed turn's review."""

    by: str | None


@dataclass(frozen=True, slots=True)
class HandOver:
    """The explainer or the host gives the turn to a team-mate."""

    by: str | None
    to: str


@dataclass(frozen=True, slots=True)
class Pass:
    """The explainer or the host ends the turn early. Words already played go to the review."""

    by: str | None


@dataclass(frozen=True, slots=True)
class Dispute:
    """Any player objects to the result of a stealing round's last word, for the host to settle."""

    by: str


@dataclass(frozen=True, slots=True)
class Overturn:
    """The host changes that result, or keeps it. So may its explainer, unless it is disputed."""

    by: str | None
    to: Mark
    team: str | None = None


Action = (
    Choose
    | Ready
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
    | Dispute
    | Overturn
)

# Saved games hold these names and the actions' field names.
ACTIONS: Mapping[str, type[Action]] = {
    "choose": Choose,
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
    "dispute": Dispute,
    "overturn": Overturn,
}
