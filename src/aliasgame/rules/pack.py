"""Dealing with no repeats.

Drawing at random from the unseen words is the same as dealing from a shuffled pack, and leaves
no cards to come that could be stored or leaked.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

_QUICK_TRIES, _MOST_LATELY = 32, 32


@dataclass(frozen=True, slots=True)
class Draw:
    word: str
    reshuffled: tuple[str, ...] = ()
    """The words that went back into the pack first, because every one had come."""


@dataclass(frozen=True, slots=True)
class Pack:
    """Remembers which words have come since the last shuffle."""

    seen: frozenset[str] = frozenset()
    lately: tuple[str, ...] = ()
    """More that have come. They join the rest now and then, so that a deal copies few."""

    def __contains__(self, word: str) -> bool:
        return word in self.seen or word in self.lately

    @property
    def most_seen(self) -> int:
        """No more different words than this have come."""
        return len(self.seen) + len(self.lately)

    def unseen(self, words: Iterable[str]) -> list[str]:
        seen = self.seen.union(self.lately)
        return [word for word in words if word not in seen]

    def put_back(self, words: Iterable[str]) -> "Pack":
        return Pack(self.seen.union(self.lately).difference(words))

    def draw(self, words: Sequence[str], random: Random, on_table: Sequence[str] = ()) -> Draw:
        """Pick the next of `words`. Words still `on_table` are held back while others are left."""
        if not words:
            raise ValueError("there are no words to deal")
        for _ in range(_QUICK_TRIES):
            word = random.choice(words)
            if word not in self and word not in on_table:
                return Draw(word)
        unseen = self.unseen(words)
        choices = unseen or words
        free = [word for word in choices if word not in on_table]
        # A turn can go through a short list, and then at least its latest words don't come again.
        older = [word for word in choices if word not in on_table[-(len(choices) // 2) :]]
        word = random.choice(free or older or choices)
        return Draw(word, () if unseen else tuple(words))

    def after(self, draw: Draw) -> "Pack":
        is_due = draw.reshuffled or len(self.lately) >= _MOST_LATELY
        pack = self.put_back(draw.reshuffled) if is_due else self
        return Pack(pack.seen, (*pack.lately, draw.word))
