"""What a teacher is told of a class's progress, over one game or many."""

from msgspec import Struct


class WordProgress(Struct):
    word: str
    meaning: str
    had: int = 0
    missed: int = 0


class PupilProgress(Struct):
    id: str
    name: str
    has_left: bool
    games: int = 0
    cards: int = 0
    """Those that they explained."""
    explained: int = 0
    """Those of their cards that were guessed."""
    team_had: int = 0
    """The cards that they and their team had to guess."""
    team_got: int = 0
    guessed: int = 0
    """Those known to be their own guesses: typed, or made with nobody else guessing."""


class GameProgress(Struct):
    number: int
    at: float
    had: int
    missed: int


class ClassProgress(Struct, frozen=True):
    """Of one pupil or one word, if the query names one."""

    words: list[WordProgress]
    """The most missed first."""
    pupils: list[PupilProgress]
    games: list[GameProgress]
    """The oldest first."""
