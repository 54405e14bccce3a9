"""What crosses the wire about playing alone: Today's ten, practice and homework."""

import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from aliasgame.protocol.progress import WordProgress
from aliasgame.wordlists.messages import MAX_GROUPS
from aliasgame.words.deck import Cefr

Role = Literal["guess", "explain"]
Outcome = Literal["got", "missed", "passed"]
Stage = Literal["due", "learning", "known"]

MOST_LESSONS = 8
_Name = Annotated[str, Meta(max_length=64)]


class SoloMove(Struct, frozen=True, forbid_unknown_fields=True):
    about: int
    """The `step` that was on the screen, so that a move which is sent twice is made once."""
    do: Literal["say", "more", "pass", "peek", "next", "stop"]
    """`say` is a guess or a clue, by the player's role. `peek` and `stop` are only for practice."""
    text: str = ""


class Line(Struct, frozen=True):
    text: str
    is_clue: bool
    near: bool = False
    correct: bool = False


class TaskView(Struct, frozen=True):
    role: Role
    word: str | None
    """A guesser is told it once the task has ended."""
    lines: tuple[Line, ...]
    points: int
    """What it has scored, or can still score."""
    has_more: bool
    """The computer has another clue."""
    outcome: Outcome | None
    clues: tuple[str, ...]
    """All the computer's, once the task has ended."""
    can_peek: bool = False
    meaning: str | None = None
    glosses: dict[str, str] = {}
    """In practice: the meanings of the words of the computer's clues, by the word as it stands."""


class Scored(Struct, frozen=True):
    word: str
    points: int
    meaning: str = ""


class DailyView(Struct, frozen=True):
    language: str
    date: datetime.date
    """The game's own, which is yesterday's if midnight came in the middle of it."""
    step: int
    task: TaskView | None
    """None once the game is over."""
    ended: list[Scored]
    streak: int
    """Days in a row, in any language, up to this game's or the one before."""
    best: int | None
    """The most points on an earlier day, in this language."""


class HomeworkChoice(Struct, frozen=True, forbid_unknown_fields=True):
    code: _Name
    id: _Name
    pupil: _Name | None = None
    """Picked from the roster, on a device that has no seat in the class."""


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a session's new words come from: one of a level, a saved list and a homework."""

    level: Cefr | None = None
    list: _Name | None = None
    units: Annotated[tuple[str, ...], Meta(max_length=MAX_GROUPS)] | None = None
    homework: HomeworkChoice | None = None


class SessionView(Struct, frozen=True):
    step: int
    task: TaskView | None
    """None once the session is over."""
    ended: list[Scored]
    done: float
    """From 0 to 1."""
    homework: str | None
    """Its id, if the session is for one."""
    left: int | None
    """How many of a homework's words are still to come."""


class PracticeView(Struct, frozen=True):
    language: str
    session: SessionView | None
    due: int
    learning: int
    known: int
    next_due: float | None


class PractisedWord(Struct, frozen=True):
    word: str
    meaning: str
    stage: Stage
    due: float


class SoloSummary(Struct, frozen=True):
    """For the home page."""

    last_day: datetime.date | None = None
    streak: int = 0
    """Up to that day."""
    due: dict[str, int] = {}
    """By language."""


class Pupil(Struct, frozen=True):
    id: str
    name: str
    had: int
    """How many of the homework's words they have played."""
    missed: int = 0
    is_elsewhere: bool = False
    """The name was picked on a device that isn't the pupil's own in the class."""


class HomeworkInvitation(Struct, frozen=True):
    name: str
    class_name: str
    language: str
    words: int
    you: Pupil | None
    """If this device has a seat in the class."""
    names: dict[str, str]
    """Or else the roster's, by pupil."""
    speaks: str | None
    """The language that its seat guesses in."""


class HomeworkProgress(Struct, frozen=True):
    id: str
    at: float
    name: str
    words: int
    pupils: list[Pupil]
    hard: list[WordProgress]
    """The most missed first."""


SOLO_MOVE = msgspec.json.Decoder(SoloMove)
PLAN = msgspec.json.Decoder(Plan)
LESSONS: msgspec.json.Decoder[dict[str, str]] = msgspec.json.Decoder(
    Annotated[dict[_Name, _Name], Meta(max_length=MOST_LESSONS)]
)
"""A device's token for each room in which it has had a lesson, by the room's code."""
