"""A language's shipped words, senses and term vectors, which tools/guesser builds.

Each word has senses: the word itself, and then its descriptions. A sense is a bag of terms, and
never a sentence. A term has a vector and a weight, and a text's vector is its terms' weighted sum.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats, unit
from aliasgame.bots.guessing.packed_vectors import PackedVectors
from aliasgame.bots.guessing.ranker import Ranker
from aliasgame.bots.knowledge import FOLDER
from aliasgame.bots.terms import telling_terms, terms_of
from aliasgame.referee.derivations import Step
from aliasgame.referee.family import family
from aliasgame.referee.language import language
from aliasgame.referee.text import normalise

NAME = "index.npz"
OWN = 0
"""The rank of the project's own descriptions. WordNet's senses count from 1."""


class Index:
    def __init__(self, code: str, arrays: Mapping[str, Any]) -> None:
        self.code, self.words = code, lines_in(arrays["words"])
        self.places: dict[str, list[int]] = {}
        """By a word's normal form, which two may share."""
        for at, word in enumerate(self.words):
            self.places.setdefault(normalise(word), []).append(at)
        self.zipfs: Floats = arrays["zipfs"].astype(np.float32) / 10
        self.is_card: Floats = arrays["is_card"].astype(np.float32)
        self.ranker = Ranker.of(arrays)

        self.terms = {term: at for at, term in enumerate(lines_in(arrays["terms"]))}
        """Those that some sense has come first. The rest are known only in clues."""
        self.vectors = PackedVectors(arrays["vectors"], arrays["steps"])
        self.weights: Floats = arrays["weights"].astype(np.float32)

        counts, sizes = (arrays[name].astype(np.intp) for name in ("sense_counts", "bag_sizes"))
        self.first_senses, self.first_terms = np.cumsum(counts) - counts, np.cumsum(sizes) - sizes
        self.sense_words = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
        self.sense_ranks: Floats = arrays["sense_ranks"].astype(np.float32)
        self.bags = arrays["bags"]
        self.sense_lengths: Floats = arrays["sense_lengths"].astype(np.float32)
        self.centre_lengths: Floats = arrays["centre_lengths"].astype(np.float32)
        """Of the sum of each word's senses, once each has length 1."""
        # BM25's weight for a term that occurs once.
        self.brevity = (2.2 / (1 + 1.2 * (0.25 + 0.75 * sizes / sizes.mean()))).astype(np.float32)

        senses = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        self._postings = senses[np.argsort(self.bags, kind="stable")]
        self._starts = np.concatenate([[0], np.cumsum(np.bincount(self.bags))])
        self.in_senses = len(self._starts) - 1
        """How many of the terms."""

    def senses_with(self, term: int) -> Any:
        start, end = self._starts[term : term + 2] if term < self.in_senses else (0, 0)
        return self._postings[start:end]

    def terms_in(self, text: str) -> list[int]:
        return known_terms(self.code, text, self.terms)

    def places_said(self, text: str) -> list[int]:
        """Of the words that the text itself has."""
        terms = telling_terms(self.code, text)
        return [at for term in terms for at in self.places.get(term, ())]

    def vector_of(self, terms: Sequence[int]) -> Floats:
        return unit(self.weights[list(terms)] @ self.vectors[list(terms)])


def known_terms(code: str, text: str, known: Mapping[str, int]) -> list[int]:
    """A term that isn't known, such as a rare compound, stands for what it is made from."""
    found = (each for term in terms_of(code, text) for each in _as_known(code, term, known))
    return [known[term] for term in dict.fromkeys(found)]


def _as_known(code: str, term: str, known: Mapping[str, int]) -> list[str]:
    if term in known:
        return [term]
    kin = {base: how for base, how in family(language(code), term).items() if base in known}
    forms = [base for base, how in kin.items() if how.step <= Step.ROOT]
    return forms[:1] or list(kin)[:2]


def lines_in(joined: Any) -> list[str]:
    return str(joined.tobytes().decode()).split("\n")


def load_index(code: str) -> Index:
    with np.load(FOLDER / code / NAME) as arrays:
        return Index(code, arrays)
