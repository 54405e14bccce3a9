"""Chooses a language's 42 faces: `python -m tools.dice_faces en`. It needs numpy and wordfreq.

It reads the language's alphabet from its dice.toml and the common words from its dictionary, and
writes the faces back. The search is simulated annealing, seeded, and scores each candidate exactly,
over all 279,936 rolls. It looks for rolls rich in words, from dice that are varied and have letters
about as often as text does. It first tries to give every letter a face, and then leaves the rarest
to the joker, one at a time, until enough rolls are rich in words. A number after the language says
how many letters to start from, which saves time.
"""

import math
import sys
from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import numpy as np
from numpy.typing import NDArray

from aliasgame.rules.dice.word import DICE, JOKERS
from aliasgame.words.dice import FOLDER, dice
from aliasgame.words.dictionary import dictionary

SIDES = 6
ENOUGH_WORDS = 20
ENOUGH_ROLLS = 0.992
"""A little over 99%, so that corrections to the dictionary don't call for new dice."""
NEEDS_A_FACE = 0.01
STEPS = 12_000

Hands = NDArray[np.int8]


def letter_shares(language: str, alphabet: str) -> dict[str, float]:
    """Each letter's share of running text."""
    from wordfreq import get_frequency_dict

    spell = dictionary(language).spell
    counts: dict[str, float] = dict.fromkeys(alphabet, 0.0)
    for word, frequency in get_frequency_dict(language).items():
        for letter in spell(word):
            if letter in counts:
                counts[letter] += frequency
    return {letter: count / sum(counts.values()) for letter, count in counts.items()}


def common_words(language: str) -> list[str]:
    """Those that any table accepts."""
    words = dictionary(language)
    return [word for word in words if words[word].marks == ("common",)]


def count_words(hands: Hands, words: list[str], alphabet: str) -> NDArray[np.int16]:
    """How many of the words each hand makes. A hand is a row of letters' indexes."""
    # A column means "has at least n of this letter", so a product counts the letters in common.
    columns = sorted(
        {(c, n) for w in words for c, k in Counter(w).items() for n in range(1, k + 1)}
    )
    wanted = np.array([[w.count(c) >= n for w in words] for c, n in columns], np.float32)
    needed = wanted.sum(0) - JOKERS
    # A letter with no face is found at -1, a column that no hand holds.
    letters, least = [alphabet.find(c) for c, _ in columns], [n for _, n in columns]
    counts = np.empty(len(hands), np.int16)
    for start in range(0, len(hands), 2048):
        some = hands[start : start + 2048]
        held = (some[:, :, None] == np.arange(len(alphabet) + 1)).sum(1)
        offered = (held[:, letters] >= least).astype(np.float32)
        counts[start : start + 2048] = np.count_nonzero(offered @ wanted >= needed, axis=1)
    return counts


class Rolls:
    """Knows of every possible hand whether it is rich in words."""

    def __init__(self, words: list[str], alphabet: str) -> None:
        self._size = size = len(alphabet)
        # _with_letter[n][hand, letter] is the number of the hand of n + 1 that those make.
        self._with_letter = []
        for n in range(DICE):
            hands = self._hands(n)
            grown = [np.column_stack([hands, np.full(len(hands), c, np.int8)]) for c in range(size)]
            self._with_letter.append(np.column_stack([self._number(each) for each in grown]))
        self._is_rich = count_words(self._hands(DICE), words, alphabet) >= ENOUGH_WORDS

    def share_rich(self, faces: list[list[int]]) -> float:
        hands = np.zeros(1, np.int32)
        for table, die in zip(self._with_letter, faces, strict=True):
            hands = table[hands[:, None], die].ravel()
        return np.count_nonzero(self._is_rich[hands]) / len(hands)

    def _hands(self, n: int) -> Hands:
        """Every hand of n letters, in the order of their numbers."""
        total = math.comb(self._size + n - 1, n)
        letters = (c for hand in combinations_with_replacement(range(self._size), n) for c in hand)
        hands = np.fromiter(letters, np.int8).reshape(total, n)
        return hands[np.argsort(self._number(hands))]

    def _number(self, hands: Hands) -> NDArray[np.int32]:
        """A hand's rank in the combinatorial number system, whatever the order of its letters."""
        numbers = np.zeros(len(hands), np.int32)
        for place, column in enumerate(np.sort(hands, axis=1).T):
            ranks = [math.comb(letter + place, place + 1) for letter in range(self._size)]
            numbers += np.array(ranks, np.int32)[column]
        return numbers


def anneal(rolls: Rolls, shares: dict[int, float], random: Random) -> tuple[float, list[list[int]]]:
    """The best dice found that have every letter in `shares`, which come surest first."""
    required = list(shares)
    faces = (required * DICE)[: DICE * SIDES]
    random.shuffle(faces)

    def as_dice(faces: list[int]) -> list[list[int]]:
        return [faces[n : n + SIDES] for n in range(0, len(faces), SIDES)]

    def cost(faces: list[int]) -> float:
        unlike_text = sum((faces.count(c) - len(faces) * share) ** 2 for c, share in shares.items())
        repeats = sum((SIDES - len(set(die))) ** 2 for die in as_dice(faces))
        poor = 1 - rolls.share_rich(as_dice(faces))
        # Variety counts for little until enough rolls are rich.
        short = max(0.0, poor - (1 - ENOUGH_ROLLS) / 2)
        return 3 * math.log(short + 0.002) + 10 * short + 0.02 * unlike_text + 0.05 * repeats

    now = best = (cost(faces), faces)
    for step in range(STEPS):
        faces = list(now[1])
        a, b = random.sample(range(len(faces)), 2)
        if faces.count(faces[a]) > 1 and random.random() < 0.5:
            faces[a] = random.choice(required)
        else:
            faces[a], faces[b] = faces[b], faces[a]
        tried = (cost(faces), faces)
        heat = 0.15 * (1 - step / STEPS)
        if tried[0] - now[0] < -heat * math.log(1 - random.random()):
            now = tried
            best = min(best, now)
    return rolls.share_rich(as_dice(best[1])), as_dice(best[1])


def main(language: str, most: int | None) -> None:
    alphabet = dice(language).alphabet
    shares = letter_shares(language, alphabet)
    # A Latin alphabet's own letters, such as ñ, are the last to go.
    own = [c for c in alphabet if not c.isascii() and "a" in alphabet]
    letters = sorted(alphabet, key=lambda c: (c in own, shares[c]), reverse=True)[:most]
    faced = "".join(c for c in alphabet if c in letters)
    rolls = Rolls(common_words(language), faced)
    while True:
        share, faces = anneal(
            rolls, {faced.index(c): shares[c] for c in letters}, Random(len(letters))
        )
        found = sorted("".join(faced[c] for c in sorted(die)) for die in faces)
        print(f"{len(letters)} letters: {share:.2%} of rolls are rich with {found}", flush=True)
        if share >= ENOUGH_ROLLS:
            break
        if shares[letters.pop()] > NEEDS_A_FACE:
            raise SystemExit("No dice with all the common letters give enough rich rolls.")
    listed = ", ".join(f'"{die}"' for die in found)
    text = f'alphabet = "{alphabet}"\n# Chosen by tools/dice_faces.py.\nfaces = [{listed}]\n'
    (FOLDER / language / "dice.toml").write_text(text, "utf-8")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else None)
