"""The shipped vectors and postings, which tools/guesser builds.

Each word has senses: WordNet's, and the project's own descriptions. A sense is a vector and a bag
of terms, and never its sentence. The first vectors are those of the words themselves.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats, unit
from aliasgame.bots.guessing.packed_vectors import PackedVectors
from aliasgame.bots.guessing.projection import Projection

FILE = Path(__file__).parent.parent / "data" / "index.npz"
OWN = 0
"""The rank of the project's own descriptions. WordNet's senses count from 1."""


class Index:
    def __init__(self, arrays: Mapping[str, Any]) -> None:
        self.words: list[str] = arrays["words"].tobytes().decode().split("\n")
        self.places = {word.lower(): at for at, word in enumerate(self.words)}
        self.zipfs: Floats = arrays["zipfs"].astype(np.float32) / 10
        self.weights: Floats = arrays["weights"]
        """Of the features: a row for with the model, and one for without."""
        self.projected = Projection(
            *(arrays[name].astype(np.float32) for name in Projection._fields)
        )
        self.vectors = PackedVectors(arrays["vectors"], arrays["steps"])

        counts = arrays["sense_counts"].astype(np.intp)
        self.first_senses = np.cumsum(counts) - counts
        self.sense_words = np.repeat(np.arange(len(counts)), counts)
        self.sense_vectors = arrays["sense_vectors"]
        self.sense_ranks = arrays["sense_ranks"].astype(np.float32)
        self.centre_lengths: Floats = arrays["centre_lengths"].astype(np.float32)
        """Of the sum of each word's vectors."""
        self.is_card: Floats = arrays["is_card"].astype(np.float32)

        self._terms = {t: at for at, t in enumerate(arrays["terms"].tobytes().decode().split("\n"))}
        self._ends = np.cumsum(arrays["term_counts"], dtype=np.intp)
        self._gaps = arrays["posting_gaps"]
        lengths = arrays["sense_lengths"].astype(np.float32)
        # BM25's weight for a term that occurs once.
        self.brevity: Floats = 2.2 / (1 + 1.2 * (0.25 + 0.75 * lengths / lengths.mean()))

    def senses_with(self, term: str) -> tuple[Any, float]:
        """The senses that have the term, and how telling it is."""
        at = self._terms.get(term)
        gaps = (
            self._gaps[:0]
            if at is None
            else self._gaps[self._ends[at - 1] if at else 0 : self._ends[at]]
        )
        return np.cumsum(gaps, dtype=np.intp), float(np.log(len(self.brevity) / (len(gaps) + 5)))

    def blend(self, terms: Sequence[str]) -> Floats:
        """A sentence's vector as nearly as its words' give it, for when there is no model."""
        vector = np.zeros(self.vectors.width, np.float32)
        for term in terms:
            if (at := self.places.get(term)) is not None:
                senses = self.sense_vectors[self.first_senses[at] :][:1]
                vector += self.senses_with(term)[1] * (
                    self.vectors[at] + self.vectors[senses[0]] / 2
                )
        return unit(vector)


def load_index() -> Index:
    with np.load(FILE) as arrays:
        return Index(arrays)
