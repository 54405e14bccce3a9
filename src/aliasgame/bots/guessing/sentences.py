"""English's senses as the sentence encoder sees them. They are loaded only with the model."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats
from aliasgame.bots.guessing.features import A_LATER_SENSE, soft_best
from aliasgame.bots.guessing.index import OWN
from aliasgame.bots.guessing.packed_vectors import PackedVectors
from aliasgame.bots.guessing.projection import Projection
from aliasgame.bots.guessing.ranker import Ranker
from aliasgame.bots.knowledge import FOLDER
from aliasgame.bots.model import LANGUAGE

FILE = FOLDER / LANGUAGE / "sentences.npz"

Encode = Callable[[Sequence[str]], Floats]


class Sentences:
    """Its words are the index's, in the same order."""

    def __init__(self, arrays: Mapping[str, Any], encode: Encode) -> None:
        self._encode = encode
        self.ranker = Ranker.of(arrays)
        """Of the index's features and then these."""
        self._projected = Projection.of(arrays)
        self._vectors = PackedVectors(arrays["vectors"], arrays["steps"])
        counts = arrays["sense_counts"].astype(np.intp)
        self._starts = np.cumsum(counts) - counts
        self._rows = arrays["sense_vectors"]
        self._ranks = arrays["sense_ranks"].astype(np.float32)
        self._centre_lengths: Floats = arrays["centre_lengths"].astype(np.float32)

    def vectors_of(self, texts: Sequence[str]) -> Floats:
        return self._projected(self._encode(texts))

    def features(self, vectors: Floats) -> Floats:
        """A row a measure, for each of those: the whole clue's, and its first clause's."""
        rows = []
        for likeness in self._vectors.likeness_to(vectors):
            senses = likeness[self._rows]
            rows.append(np.add.reduceat(senses, self._starts) / self._centre_lengths)
            senses -= A_LATER_SENSE * self._ranks
            best = np.maximum.reduceat(senses, self._starts)
            own = np.maximum.reduceat(np.where(self._ranks == OWN, senses, -1), self._starts)
            rows += [best, np.where(own > -1, own, best), soft_best(senses, self._starts)]
        return np.stack(rows, dtype=np.float32)

    def features_of_new(self, words: Floats, vectors: Floats) -> Floats:
        """For words outside the index, with one vector for all their senses."""
        return np.repeat(vectors @ words.T, 4, axis=0)


def load_sentences(encode: Encode) -> Sentences:
    with np.load(FILE) as arrays:
        return Sentences(arrays, encode)
