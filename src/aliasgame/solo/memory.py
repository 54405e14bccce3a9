"""How well a learner remembers one word, and so when it is due. FSRS does the scheduling."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from fsrs import Card, Rating, Scheduler, State
from msgspec import Meta, Struct
from msgspec.structs import replace

from aliasgame.protocol.solo import Stage
from aliasgame.solo.task import Task

# A missed word comes back within the session, and is then due after a day at the soonest.
_SOON = (timedelta(minutes=2),)
_SCHEDULER = Scheduler(learning_steps=_SOON, relearning_steps=_SOON, enable_fuzzing=False)
# Someone who practises each evening isn't told to wait because they are an hour early.
_EARLY = 8 * 3600
_KNOWN_FOR_DAYS = 7

_Time = Annotated[int, Meta(ge=0, le=2**34)]


class Memory(Struct, frozen=True, array_like=True, gc=False):
    state: State
    stability: Annotated[float, Meta(gt=0, le=1e6)]
    """The days after which nine in ten would still remember it."""
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    seen_at: _Time
    due_at: _Time
    meaning: str = ""
    """Its list's own, since the list may be deleted."""

    @property
    def is_shaky(self) -> bool:
        """It was missed, and hasn't been got since."""
        return self.state != State.Review

    def is_due(self, now: float) -> bool:
        return self.ready_at <= now

    @property
    def ready_at(self) -> int:
        return self.due_at - (0 if self.is_shaky else _EARLY)

    def stage(self, now: float) -> Stage:
        if self.is_due(now):
            return "due"
        return "known" if self.stability >= _KNOWN_FOR_DAYS and not self.is_shaky else "learning"


def rating_of(task: Task, is_new: bool) -> Rating:
    if task.role == "guess":
        if task.outcome != "got":
            return Rating.Again
        if task.has_peeked or task.failed > 1:
            return Rating.Hard
    elif task.outcome == "passed" or task.has_peeked:
        return Rating.Again
    elif task.outcome == "missed":
        # That may have been the computer's fault.
        return Rating.Hard
    return Rating.Easy if is_new and not task.failed else Rating.Good


def reviewed(before: Memory | None, rating: Rating, at: float, meaning: str = "") -> Memory:
    card = Card(0)
    if before is not None:
        seen, due = _time(before.seen_at), _time(before.due_at)
        step = 0 if before.is_shaky else None
        card = Card(0, before.state, step, before.stability, before.difficulty, due, seen)
        at, meaning = max(at, before.seen_at), meaning or before.meaning
    card, _ = _SCHEDULER.review_card(card, rating, _time(at))
    assert card.stability is not None
    assert card.difficulty is not None
    numbers = (round(card.stability, 3), round(card.difficulty, 3))
    return Memory(card.state, *numbers, int(at), int(card.due.timestamp()), meaning)


def after_a_miss(before: Memory | None, at: float, meaning: str) -> Memory:
    """In a lesson. It is due at once, and being told of the same one again changes nothing."""
    if before is not None and (before.is_shaky or before.seen_at >= int(at)):
        return before
    return replace(reviewed(before, Rating.Again, at, meaning), due_at=int(at))


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
