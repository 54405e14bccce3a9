"""One word, which the player guesses from the computer's clues or explains to it."""

from collections.abc import Sequence

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from aliasgame.protocol.solo import Line, Outcome, Role, TaskView
from aliasgame.referee import Referee
from aliasgame.referee.answers import ways_to_say
from aliasgame.referee.text import normalise
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import check_clue, check_guess
from aliasgame.words.deck import deck

TRIES = 3
_FREE_NEAR_MISSES = 2


class Task(Struct, frozen=True):
    word: str
    role: Role
    clues: tuple[str, ...]
    """The computer's. They are saved, so that a new release can't change a game under way."""
    lines: tuple[Line, ...] = ()
    failed: int = 0
    """How many of its tries have gone."""
    outcome: Outcome | None = None
    has_peeked: bool = False

    @property
    def points(self) -> int:
        return TRIES - self.failed if self.outcome in ("got", None) else 0

    @property
    def guesses(self) -> list[str]:
        return [line.text for line in self.lines if not line.is_clue]

    @property
    def own_clues(self) -> list[str]:
        return [line.text for line in self.lines if line.is_clue]

    @property
    def has_more(self) -> bool:
        return self.role == "guess" and not self.outcome and self.failed + 1 < len(self.clues)

    def view(self) -> TaskView:
        word = self.word if self.outcome or self.role == "explain" else None
        clues = self.clues if self.outcome else ()
        return TaskView(
            self.role, word, self.lines, self.points, self.has_more, self.outcome, clues
        )


def new_task(word: str, role: Role, clues: Sequence[str]) -> Task:
    first = (Line(clues[0], is_clue=True),) if role == "guess" else ()
    return Task(word, role, tuple(clues[:TRIES]), first)


def passed(task: Task) -> Task:
    return replace(task, outcome="passed")


def with_another_clue(task: Task) -> Task:
    return _after_failing(task) if task.has_more else task


def guessed(code: str, task: Task, text: str) -> Task:
    """A slip of the finger, another form or a synonym costs nothing, twice."""
    check_guess(text)
    if not text or normalise(text) in map(normalise, task.guesses):
        return task
    line = _heard(code, task.word, text)
    task = replace(task, lines=(*task.lines, line))
    if line.correct:
        return replace(task, outcome="got")
    is_free = line.near and sum(each.near for each in task.lines) <= _FREE_NEAR_MISSES
    return task if is_free else _after_failing(task)


def check_allowed(code: str, task: Task, clue: str) -> None:
    """Raises `Refused` if the referee objects, which costs the player nothing."""
    check_clue(clue)
    if (ruling := Referee(code).judge(task.word, clue, task.guesses)).verdict != "ok":
        raise Refused("objection", ruling.reason, **to_builtins(ruling))


def explained(code: str, task: Task, clue: str, guesses: Sequence[str]) -> Task:
    """`guesses` are the computer's, the best first. It stops at a right one."""
    if not guesses:
        raise Refused("no_idea", "the computer can make nothing of that clue")
    task = replace(task, lines=(*task.lines, Line(clue, is_clue=True)))
    for line in (_heard(code, task.word, guess) for guess in guesses):
        task = replace(task, lines=(*task.lines, line))
        if line.correct:
            return replace(task, outcome="got")
    return _after_failing(task)


def _heard(code: str, word: str, guess: str) -> Line:
    referee, ways, card = Referee(code), ways_to_say(word), deck(code).by_word.get(word)
    if guess == word or any(referee.is_correct(way, guess) for way in ways):
        return Line(guess, is_clue=False, correct=True)
    is_synonym = any(referee.is_correct(each, guess) for each in (card.synonyms if card else ()))
    return Line(guess, is_clue=False, near=is_synonym or referee.is_near(word, guess))


def _after_failing(task: Task) -> Task:
    clue = (Line(task.clues[task.failed + 1], is_clue=True),) if task.has_more else ()
    failed = task.failed + 1
    outcome: Outcome | None = "missed" if failed == TRIES else None
    return replace(task, lines=task.lines + clue, failed=failed, outcome=outcome)
