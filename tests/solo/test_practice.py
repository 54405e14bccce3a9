from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from aliasgame.formats import codec
from aliasgame.solo import practice
from aliasgame.solo.practice import Assignment, Known, Practice, Session

A_DAY, EVENING = 24 * 3600, 1_800_000_000
POOL = {f"word {n}": "" for n in range(300)}


def look_up(_word, _meaning):
    return Known(("one", "two", "three"), can_guess=True)


def session(record, at, knows, pool=POOL, seconds=20, assignment=None):
    """Returns the record, and the tasks in order."""
    queue = practice.queue_from(record, pool, Random(at))
    record, played = practice.begun(record, Session(queue, at, assignment), look_up), []
    while task := record.session.task:
        played.append(task)
        at += seconds
        ended = replace(task, outcome="got" if knows(task.word) else "passed")
        record = practice.moved_on(practice.with_task(record, ended, at), at, look_up)
        assert codec.read(codec.write(record), Practice) == record
    return record, played


def test_ten_minutes_take_turns_and_a_break_counts_for_little():
    _, played = session(Practice(), EVENING, lambda _: True)
    assert [task.role for task in played] == ["guess", "explain"] * 15
    assert len(session(Practice(), EVENING, lambda _: True, seconds=3600)[1]) == 10


def test_a_missed_word_comes_back_at_once_and_tomorrow_and_then_ever_later():
    met = []

    def knows(word):
        met.append(word)
        return len(met) != 2

    record, played = session(Practice(), EVENING, knows)
    missed = played[1].word
    assert [task.role for task in played if task.word == missed] == ["explain", "guess"]
    days = []
    for day in range(1, 25):
        # An hour earlier than on the first evening.
        record, played = session(record, EVENING + day * A_DAY - 3600, lambda _: True)
        days += [day] * sum(task.word == missed for task in played)
        record = replace(record, words={missed: record.words[missed]})
    assert days[0] == 1
    gaps = [later - day for day, later in pairwise(days)]
    assert len(gaps) > 1
    assert gaps == sorted(set(gaps))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("assignment", [None, Assignment("CODE", "id", "p1", False)])
def test_any_learner_comes_to_an_end_and_homework_has_all_its_words(seed, assignment):
    random, record = Random(seed), Practice()
    for day in range(4):
        pool = dict(random.sample(list(POOL.items())[:60], random.choice([1, 2, 45])))
        skill = random.choice([0, 0.5, 1])
        record, played = session(
            record,
            EVENING + day * A_DAY,
            lambda _, p=skill: random.random() < p,
            pool,
            30,
            assignment,
        )
        words = [task.word for task in played]
        assert max(Counter(words).values()) <= 3
        assert all(one != other for one, other in pairwise(words))
        assert assignment is None or set(words) == set(pool)


def test_a_lessons_miss_counts_once_however_often_it_is_told():
    told = practice.with_missed(Practice(), {"gato": "cat"}, EVENING)
    assert practice.with_missed(told, {"gato": "cat"}, EVENING + 50) == told
    learnt, played = session(told, EVENING + 600, lambda _: True)
    assert (played[0].word, learnt.meaning_of("gato")) == ("gato", "cat")
    assert practice.with_missed(learnt, {"gato": ""}, EVENING) == learnt
    assert practice.with_missed(learnt, {"gato": ""}, EVENING + A_DAY).words["gato"].is_shaky
