"""How well each word answers a clue, by several measures. The index has the weight of each."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats
from aliasgame.bots.guessing.index import OWN, Index

_A_LATER_SENSE = 0.012
_NOTHING = -1.0
_EVERYDAY = 3.5
_WHOLE, _HEAD = 5, 2
"""How many of the first measures are likenesses to the whole clue, and to each other vector."""


def features(index: Index, vectors: Floats, terms: Sequence[str]) -> Floats:
    """A row a measure. `vectors` are the whole clue's, its first clause's, and its words'."""
    starts, count = index.first_senses, len(index.words)
    said = [index.places[term] for term in terms if term in index.places]
    rows = []
    likenesses = index.vectors.likeness_to(vectors)
    for likeness, wanted in zip(likenesses, (_WHOLE, _HEAD, _HEAD), strict=True):
        senses, itself = likeness[index.sense_vectors], likeness[:count]
        total = np.add.reduceat(senses, starts)
        # A word is like itself, which says nothing for it.
        itself[said] = np.minimum(itself, total / np.diff(starts, append=len(senses)))[said]
        senses -= _A_LATER_SENSE * index.sense_ranks
        best = np.maximum.reduceat(senses, starts)
        rows += [best, (total + itself) / index.centre_lengths]
        if wanted == _WHOLE:
            own = np.maximum.reduceat(np.where(index.sense_ranks == OWN, senses, _NOTHING), starts)
            # Several senses that fit are better evidence than one.
            soft = np.log(np.add.reduceat(np.exp(12 * senses), starts)) / 12
            rows += [np.where(own > _NOTHING, own, best), soft, itself]

    matched, covered = np.zeros(len(index.brevity), np.float32), np.zeros(count, np.float32)
    possible = 6.0
    for term in terms:
        having, rarity = index.senses_with(term)
        matched[having] += rarity
        covered[index.sense_words[having]] += rarity
        possible += rarity
    rows += [np.maximum.reduceat(matched * index.brevity, starts) / possible, covered / possible]
    return np.stack([*rows, *_facts(index.zipfs, index.is_card)], dtype=np.float32)


def features_of_new(words: Floats, vectors: Floats) -> Floats:
    """For words outside the index: as everyday words, with one vector for all their senses."""
    whole, head, blend = vectors @ words.T
    everyday, none = np.full_like(whole, _EVERYDAY), np.zeros_like(whole)
    rows = [
        *[whole] * _WHOLE,
        *[head] * _HEAD,
        *[blend] * _HEAD,
        none,
        none,
        *_facts(everyday, none),
    ]
    return np.stack(rows, dtype=np.float32)


def _facts(zipfs: Floats, is_card: Floats) -> list[Any]:
    return [np.minimum(zipfs, 3.7) / 5, np.minimum(zipfs, 5.3) / 5, is_card]
