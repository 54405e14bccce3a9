"""A learner's words in one language, and the session of practice that is under way."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from random import Random
from typing import Annotated, NamedTuple

from fsrs import Rating
from msgspec import Meta, Struct
from msgspec.structs import replace

from aliasgame.protocol.solo import Role
from aliasgame.rules.refusal import Refused
from aliasgame.solo.memory import Memory, after_a_miss, rating_of, reviewed
from aliasgame.solo.task import Task, new_task
from aliasgame.wordlists.messages import MAX_WORD

SECONDS = 600
MOST_WORDS = 20_000
_MOST_QUEUED, _MOST_TIMES = 100, 3
# A longer gap between two moves is a break, and doesn't count.
_LONGEST_THOUGHT = 60
_PUT_OFF = 30 * 24 * 3600


class Known(NamedTuple):
    """What the computer knows of a word, in the sense that the learner has it in."""

    clues: Sequence[str]
    can_guess: bool


LookUp = Callable[[str, str], Known]
"""It is given a word, and its list's meaning if it has one."""


class Assignment(Struct, frozen=True):
    """The homework that a session is for, and who is doing it."""

    code: str
    id: str
    pupil: str
    is_elsewhere: bool


class Session(Struct, frozen=True):
    queue: dict[str, str]
    """The words to play when none is due, in order, with their list's meanings."""
    moved_at: float
    assignment: Assignment | None = None
    task: Task | None = None
    """None once the session is over."""
    ended: tuple[tuple[str, int], ...] = ()
    """Each word, and its points."""
    seconds: float = 0

    @property
    def done(self) -> float:
        """Homework lasts until all its words have been played, however long that takes."""
        if self.assignment is None:
            return min(1, self.seconds / SECONDS)
        return len({word for word, _ in self.ended}) / len(self.queue)


class Practice(Struct, frozen=True):
    words: dict[Annotated[str, Meta(min_length=1, max_length=MAX_WORD)], Memory] = {}
    session: Session | None = None
    step: int = 0

    def meaning_of(self, word: str) -> str:
        """Its list's own."""
        listed = self.session.queue.get(word) if self.session else None
        return listed or (self.words[word].meaning if word in self.words else "")


def queue_from(practice: Practice, pool: Mapping[str, str], random: Random) -> dict[str, str]:
    """Its new words, and then those of its others that are due soonest."""
    new = [word for word in pool if word not in practice.words]
    new = random.sample(new, max(0, min(len(new), _MOST_QUEUED, MOST_WORDS - len(practice.words))))
    met = sorted(pool.keys() & practice.words.keys(), key=lambda w: (practice.words[w].due_at, w))
    return {word: pool[word] for word in [*new, *met][:_MOST_QUEUED]}


def putting_off(practice: Practice, wrong: Set[str], now: float) -> Practice:
    """Cards that are marked wrong don't fall due. The mark may come off, so none is forgotten."""
    met = (word for word in wrong & practice.words.keys() if not practice.meaning_of(word))
    later = {word: replace(practice.words[word], due_at=int(now) + _PUT_OFF) for word in met}
    if session := practice.session:
        queue = {w: meaning for w, meaning in session.queue.items() if meaning or w not in wrong}
        # Homework keeps the words that it was set with.
        session = session if session.assignment else replace(session, queue=queue)
    return replace(practice, words=practice.words | later, session=session)


def begun(practice: Practice, session: Session, look_up: LookUp) -> Practice:
    practice = moved_on(replace(practice, session=session), session.moved_at, look_up)
    if practice.session is None or practice.session.task is None:
        raise Refused("no_words", "there are no words to practise")
    return practice


def with_task(practice: Practice, task: Task, now: float) -> Practice:
    """A task that has just ended reschedules its word."""
    session, words = _timed(practice, now), practice.words
    if task.outcome:
        before, meaning = words.get(task.word), practice.meaning_of(task.word)
        words = words | {task.word: reviewed(before, rating_of(task, not before), now, meaning)}
        session = replace(session, ended=(*session.ended, (task.word, task.points)))
    return Practice(words, replace(session, task=task), practice.step + 1)


def was_hard(task: Task) -> bool:
    return rating_of(task, is_new=False) <= Rating.Hard


def moved_on(practice: Practice, now: float, look_up: LookUp) -> Practice:
    session = _timed(practice, now)
    word, task = _next_word(practice.words, session, now), None
    if word is not None:
        known = look_up(word, meaning := practice.meaning_of(word))
        # A word that the computer has no clues for is asked for by its meaning.
        clues = known.clues or [meaning] * bool(meaning)
        role = _role(practice.words.get(word), session.task, Known(clues, known.can_guess))
        task = new_task(word, role, clues)
    return replace(practice, session=replace(session, task=task), step=practice.step + 1)


def stopped(practice: Practice, now: float) -> Practice:
    session = replace(_timed(practice, now), task=None)
    return replace(practice, session=session, step=practice.step + 1)


def with_missed(practice: Practice, missed: Mapping[str, str], at: float) -> Practice:
    """In a lesson, with any meanings."""
    words = dict(practice.words)
    for word, meaning in missed.items():
        if word in words or (len(words) < MOST_WORDS and 0 < len(word) <= MAX_WORD):
            words[word] = after_a_miss(words.get(word), at, meaning)
    return replace(practice, words=words)


def merged(kept: Practice, more: Practice) -> Practice:
    """Two keys', or a key's and an export's. Each word is as it was when it was last seen."""
    words = dict(kept.words)
    for word, memory in more.words.items():
        words[word] = max(words.get(word, memory), memory, key=lambda each: each.seen_at)
    return replace(kept if kept.session else more, words=words)


def _timed(practice: Practice, now: float) -> Session:
    session = practice.session
    assert session is not None
    thought = min(max(0, now - session.moved_at), _LONGEST_THOUGHT)
    return replace(session, moved_at=now, seconds=session.seconds + thought)


def _next_word(words: Mapping[str, Memory], session: Session, now: float) -> str | None:
    """One that is due, or else one of the queue, or else a missed one before its time."""
    if session.assignment is None and session.done >= 1:
        return None
    times, last = Counter(word for word, _ in session.ended), session.task and session.task.word
    may_come = [
        word
        for word in (words if session.assignment is None else times)
        if word != last and times[word] < _MOST_TIMES and word in words
    ]
    # Those just missed come before a backlog, which may be longer than the session.
    may_come.sort(key=lambda word: (word not in times, words[word].due_at))
    due = (word for word in may_come if words[word].is_due(now))
    queued = (word for word in session.queue if word not in times)
    early = (word for word in may_come if times[word] == 1 and words[word].is_shaky)
    return next(due, None) or next(queued, None) or next(early, None)


def _role(memory: Memory | None, before: Task | None, known: Known) -> Role:
    """They take turns where the word allows it, but a missed one must be recalled."""
    if not (known.clues and known.can_guess):
        return "guess" if known.clues else "explain"
    is_missed = memory is not None and memory.is_shaky
    return "guess" if is_missed or before is None or before.role == "explain" else "explain"
