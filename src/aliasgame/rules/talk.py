"""The clues and guesses that are typed about one word, in either game."""

from dataclasses import dataclass, replace

from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import OK, Ruling

MAX_CLUE = 300
MAX_GUESS = 60
# A stealing round has no clock, so the talk about one word could grow without end.
LINES_KEPT = 200


@dataclass(frozen=True, slots=True)
class Clue:
    """The explainer types a clue."""

    by: str
    text: str
    anyway: bool = False
    """They have seen the referee's warning."""
    ruling: Ruling = OK
    """The referee's answer."""


@dataclass(frozen=True, slots=True)
class Guess:
    """A player types a guess. The other fields are the referee's answer."""

    by: str
    text: str
    correct: bool = False
    near: bool = False
    frees: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    by: str
    text: str
    is_clue: bool
    ruling: Ruling | None = None
    """None unless the referee objects."""
    near: bool = False
    correct: bool = False


@dataclass(frozen=True, slots=True)
class Talk:
    lines: tuple[Line, ...] = ()
    free: tuple[str, ...] = ()
    """The parts of the word that a guesser has said, and that the explainer may now use."""

    def after(self, said: Clue | Guess) -> "Talk":
        number = self.lines[-1].number + 1 if self.lines else 1
        line, free = Line(number, said.by, said.text, isinstance(said, Clue)), self.free
        if isinstance(said, Guess):
            line = replace(line, near=said.near, correct=said.correct)
            free = tuple(dict.fromkeys(free + said.frees))
        elif said.ruling.verdict != "ok":
            line = replace(line, ruling=said.ruling)
        lines = [*self.lines, line]
        if len(lines) > LINES_KEPT:
            lines.remove(min(lines[:-1], key=lambda old: (old.ruling is not None, old.is_clue)))
        return Talk(tuple(lines), free)

    def overheard(self) -> tuple[Line, ...]:
        """As guessers see it. Whatever the referee said of it would be a hint."""
        return tuple(Line(each.number, each.by, each.text, each.is_clue) for each in self.lines)


SILENCE = Talk()


def check_clue(text: str) -> None:
    if len(text) > MAX_CLUE:
        raise Refused("long_clue", f"a clue can have at most {MAX_CLUE} characters", n=MAX_CLUE)


def check_guess(text: str) -> None:
    if len(text) > MAX_GUESS:
        raise Refused("long_guess", f"a guess can have at most {MAX_GUESS} characters", n=MAX_GUESS)


def no_word() -> Refused:
    return Refused("no_word", "no secret word is in play")
