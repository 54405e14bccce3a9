"""A short, seeded run of what tools/fuzz.py does at length, and all that it has found."""

from random import Random

import pytest

from tests.fuzz.targets import TARGETS, mutated


@pytest.mark.parametrize(("name", "runs"), [("messages", 400), ("replay", 2000), ("lists", 1500)])
def test_nothing_but_a_refusal_is_raised(name, runs):
    read, seeds = TARGETS[name]
    random, seeds = Random(0), seeds()
    for _ in range(runs):
        read(mutated(mutated(random.choice(seeds), random.random()), random.random()))


@pytest.mark.parametrize(
    "found",
    [
        rb'[{"word": "cat", "\ud800": "a"}, {"word": "dog"}]',
        rb'{"\ud800": ["cat", "dog"], "birds": ["owl"]}',
    ],
)
def test_half_a_character_in_a_json_key(found):
    TARGETS["lists"][0](found)
