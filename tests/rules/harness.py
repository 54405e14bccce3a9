"""Plays seeded random games of any kind."""

from collections import Counter

import pytest

from aliasgame.rules.ruling import Ruling
from aliasgame.rules.talk import Clue, Guess


def play_games(kind, seeds):
    """Each game checks its own invariants. Returns what they did, counted."""
    seen = Counter()
    for seed in seeds:
        try:
            kind(seed, seen).play_out()
        except BaseException as error:
            error.add_note(f"seed {seed}")
            raise
    return seen


def typed_line(random, by):
    """A clue or a guess, with any answer from the referee."""
    if random.random() < 0.5:
        return Clue(by, "a clue", ruling=Ruling(random.choice(["ok", "doubt", "foul"]), "root"))
    return Guess(by, "a guess", correct=random.random() < 0.5, near=True)


def batches(count):
    """The everyday tests play only the first."""
    return [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, count))]
