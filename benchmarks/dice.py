"""How rich the rolls of Alias Dice are, and what its dictionary costs."""

import statistics
import sys
import time
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random

import psutil

from aliasgame.rules.dice import word as words
from aliasgame.rules.dice.actions import Claim
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.refusal import Refused
from aliasgame.words.dice import dice
from aliasgame.words.dictionary import Dictionary, dictionary
from benchmarks.timing import milliseconds

RICH = 20
TIMED_ROLLS = 2000


def common_words_a_roll(known: Dictionary, faces: list[str]) -> list[int]:
    """For every possible roll. It shares no code with the search that chose the faces."""
    # Each common word, under its letters with one left out for the joker.
    by_hand: dict[str, set[str]] = {}
    for word in (word for word in known if known[word].marks == ("common",)):
        for joker in range(len(word)):
            by_hand.setdefault("".join(sorted(word[:joker] + word[joker + 1 :])), set()).add(word)
    counts = []
    for roll, ways in Counter("".join(sorted(roll)) for roll in product(*faces)).items():
        hands = {""}
        for letter in roll:
            hands |= {hand + letter for hand in hands}
        counts += [len(set().union(*(by_hand.get(hand, ()) for hand in hands)))] * ways
    return counts


def main(language: str) -> None:
    before, began = psutil.Process().memory_info().rss, time.perf_counter()
    known = dictionary(language)
    seconds, grown = time.perf_counter() - began, psutil.Process().memory_info().rss - before
    print(f"The dictionary: {grown / 1e6:.1f} MB more resident memory, loaded in {seconds:.2f} s")

    random = Random(0)
    rolls = [dice(language).roll(random) for _ in range(TIMED_ROLLS)]
    calls = {roll: random.choice(sorted(known.words_in(roll))) for roll in rolls}

    def check(roll: str) -> None:
        answer = known.look_up(calls[roll])
        claim = Claim("a player", answer["word"], False, tuple(answer["labels"]), answer["lemma"])
        with suppress(Refused):
            words.check(claim, answer["word"], roll, (), HouseRules())

    print(f"Checking a word: {milliseconds(check, rolls)}")
    print(f"Listing all the words in a roll: {milliseconds(known.words_in, rolls)}")

    counts = common_words_a_roll(known, dice(language).faces)
    share = sum(count >= RICH for count in counts) / len(counts)
    print(f"Of all {len(counts):,} rolls, {share:.2%} hold {RICH} or more common words")
    median = statistics.median(counts)
    print(f"Common words in a roll: {median:g} at the median, {min(counts)} at least")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "en")
