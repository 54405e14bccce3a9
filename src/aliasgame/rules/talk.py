"""The clues and guesses that are typed or heard about one word, in either game."""

from dataclasses import dataclass, replace

from aliasgame.rules.refusal import Refused
from aliasgame.rules.ruling import OK, Ruling

MAX_CLUE = 300
MAX_GUESS = 60
# A stealing round has no clock, so the talk about one word could grow without end.
LINES_KEPT = 200
FLAGS_KEPT = 5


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
class Flag:
    """In play aloud, the referee thinks that it has heard a foul. This changes no mark."""

    by: str
    text: str
    word: str
    """Speech takes time to hear, so this may already have ended."""
    ruling: Ruling
    like_a_guess: bool = False
    """It ends with the word, and is otherwise fair."""


@dataclass(frozen=True, slots=True)
class TalkLine:
    number: int
    by: str
    text: str
    is_clue: bool
    ruling: Ruling | None = None
    """None unless the referee objects."""
    near: bool = False
    correct: bool = False
    flagged: bool = False
    """It was only overheard, so the ruling is for the table to weigh."""


@dataclass(frozen=True, slots=True)
class Talk:
    lines: tuple[TalkLine, ...] = ()
    free: tuple[str, ...] = ()
    """The parts of the word that a guesser has said, and that the explainer may now use."""

    def after(self, said: Clue | Guess) -> "Talk":
        number = self.lines[-1].number + 1 if self.lines else 1
        line, free = TalkLine(number, said.by, said.text, isinstance(said, Clue)), self.free
        if isinstance(said, Guess):
            line = replace(line, near=said.near, correct=said.correct)
            free = tuple(dict.fromkeys(free + said.frees))
        elif said.ruling.verdict != "ok":
            line = replace(line, ruling=said.ruling)
        lines = [*self.lines, line]
        if len(lines) > LINES_KEPT:
            lines.remove(min(lines[:-1], key=lambda old: (old.ruling is not None, old.is_clue)))
        return Talk(tuple(lines), free)

    def for_guessers(self) -> tuple[TalkLine, ...]:
        """Whatever the referee said of it would be a hint."""
        return tuple(
            TalkLine(n.number, n.by, n.text, n.is_clue) for n in self.lines if not n.flagged
        )


def with_flag(lines: tuple[TalkLine, ...], flag: Flag) -> tuple[TalkLine, ...]:
    if sum(line.flagged for line in lines) >= FLAGS_KEPT:
        return lines
    number = lines[-1].number + 1 if lines else 1
    is_clue = not flag.like_a_guess
    return (*lines, TalkLine(number, flag.by, flag.text, is_clue, flag.ruling, flagged=True))


def once_guessed(lines: tuple[TalkLine, ...]) -> tuple[TalkLine, ...]:
    """A microphone hears the winning guess too, and that is no foul."""
    return lines[:-1] if lines and lines[-1].flagged and not lines[-1].is_clue else lines


def ended_already() -> Refused:
    return Refused("stale", "that was said of a word that has ended")


SILENCE = Talk()


def check_clue(text: str) -> None:
    if len(text) > MAX_CLUE:
        raise Refused("long_clue", f"a clue can have at most {MAX_CLUE} characters", n=MAX_CLUE)


def check_guess(text: str) -> None:
    if len(text) > MAX_GUESS:
        raise Refused("long_guess", f"a guess can have at most {MAX_GUESS} characters", n=MAX_GUESS)


def no_word() -> Refused:
    return Refused("no_word", "no secret word is in play")
