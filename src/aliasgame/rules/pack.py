"""Dealing with no repeats.

Drawing at random from the unseen words is the same as dealing from a shuffled pack, and leaves
no cards to come that could be stored or leaked.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from random import Random

_QUICK_TRIES = 32


@dataclass(frozen=True, slots=True)
class Draw:
    word: str
    reshuffled: tuple[str, ...] = ()
    """The words that went back into the pack first, because every one had come."""


@dataclass(frozen=True, slots=True)
class Pack:
    """Remembers which words have come since the last shuffle."""

    seen: frozenset[str] = frozenset()

    def draw(self, words: Sequence[str], random: Random, on_table: Collection[str] = ()) -> Draw:
        """Pick the next of `words`. Words still `on_table` come only when there is no other."""
        if not words:
            raise ValueError("there are no words to deal")
        for _ in range(_QUICK_TRIES):
            word = random.choice(words)
            if word not in self.seen and word not in on_table:
                return Draw(word)
        unseen = [word for word in words if word not in self.seen]
        choices = unseen or words
        word = random.choice([word for word in choices if word not in on_table] or choices)
        return Draw(word, () if unseen else tuple(words))

    def after(self, draw: Draw) -> "Pack":
        seen = self.seen.difference(draw.reshuffled) if draw.reshuffled else self.seen
        return Pack(seen | {draw.word})
