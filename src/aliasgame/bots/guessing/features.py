"""How well each word answers a clue, by several measures. The ranker weighs them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats
from aliasgame.bots.guessing.index import OWN, Index

A_LATER_SENSE = 0.012
_SHARPNESS = 12
_MOST_TERMS, _NEIGHBOURS, _UNRELATED = 10, 24, 0.25
_EVERYDAY, _TELLING = 3.5, 0.6


def features(index: Index, terms: Sequence[int], head: Sequence[int]) -> Floats:
    """A row a measure. `head` has the terms of the clause that says the most."""
    telling = sorted(terms, key=lambda term: -index.weights[term])[:_MOST_TERMS]
    vectors = _vectors(index, terms, head)
    likenesses = index.vectors.likeness_to(
        np.vstack([*vectors, index.vectors[telling]]), index.in_senses
    )
    return np.stack(
        [
            *_by_meaning(index, likenesses[0], is_whole=True),
            *_by_meaning(index, likenesses[1]),
            *_by_meaning(index, likenesses[2]),
            *_by_near_terms(index, telling, likenesses[3:]),
            *_by_same_terms(index, terms),
            *_facts(index.zipfs, index.is_card, len(terms)),
        ],
        dtype=np.float32,
    )


def _vectors(index: Index, terms: Sequence[int], head: Sequence[int]) -> list[Floats]:
    """The third is of the first word that matters, which often names the kind of thing."""
    first = [term for term in head if index.weights[term] > index.weights[list(head)].max() / 3][:1]
    return [index.vector_of(each) for each in (terms, head, first)]


def _by_meaning(index: Index, likeness: Floats, is_whole: bool = False) -> list[Any]:
    """The cosines with the word itself, with all its senses together, and with the best one."""
    parts = (likeness * index.weights[: len(likeness)])[index.bags]
    senses: Any = np.add.reduceat(parts, index.first_terms) / index.sense_lengths
    starts = index.first_senses
    itself, centre = senses[starts], np.add.reduceat(senses, starts) / index.centre_lengths
    senses -= A_LATER_SENSE * index.sense_ranks
    best = np.maximum.reduceat(senses, starts)
    if not is_whole:
        return [itself, centre, best]
    own = np.maximum.reduceat(np.where(index.sense_ranks == OWN, senses, 0), starts)
    return [itself, centre, best, own, soft_best(senses, starts)]


def soft_best(senses: Floats, starts: Any) -> Any:
    """Several senses that fit are better evidence than one."""
    return np.log(np.add.reduceat(np.exp(_SHARPNESS * senses), starts)) / _SHARPNESS


def _by_near_terms(index: Index, terms: Sequence[int], likenesses: Floats) -> list[Any]:
    """How much of the clue finds a term like it: among all the word's senses, and in one."""
    in_any = np.zeros(len(index.words), np.float32)
    in_one = np.zeros(len(index.brevity), np.float32)
    for term, likeness in zip(terms, likenesses, strict=True):
        near = np.argpartition(-likeness, _NEIGHBOURS)[:_NEIGHBOURS]
        words, senses = np.zeros_like(in_any), np.zeros_like(in_one)
        # The nearest last, so that it overwrites the others.
        for other in near[np.argsort(likeness[near])]:
            having = index.senses_with(other)
            worth = index.weights[term] * max(0, likeness[other] - _UNRELATED) / (1 - _UNRELATED)
            senses[having] = words[index.sense_words[having]] = worth
        in_any += words
        in_one += senses
    whole = index.weights[list(terms)].sum() + 1e-9
    return [in_any / whole, np.maximum.reduceat(in_one, index.first_senses) / whole]


def _by_same_terms(index: Index, terms: Sequence[int]) -> list[Any]:
    """BM25 of the best sense; how much of the clue the senses have; and how often they have it."""
    count, possible = len(index.words), 6.0
    matched, covered, often = np.zeros(len(index.brevity)), np.zeros(count), np.zeros(count)
    for term in terms:
        having = index.senses_with(term)
        # "My" is rare in definitions, and says little all the same.
        rarity = np.log(len(matched) / (len(having) + 5)) * min(1, index.weights[term] / _TELLING)
        times = np.bincount(index.sense_words[having], minlength=count)
        matched[having] += rarity
        covered += rarity * (times > 0)
        often += rarity * times / (times + 2)
        possible += rarity
    best = np.maximum.reduceat(matched * index.brevity, index.first_senses)
    return [best / possible, covered / possible, often / possible]


def features_of_new(
    index: Index, words: Floats, terms: Sequence[int], head: Sequence[int]
) -> Floats:
    """For words outside the index: as everyday words, with one vector for all their senses."""
    whole, clause, first = (words @ vector for vector in _vectors(index, terms, head))
    # Texts that are this alike mostly share terms.
    shared = np.maximum(0, whole - _UNRELATED)
    facts = _facts(np.full_like(whole, _EVERYDAY), np.ones_like(whole), len(terms))
    rows = [*[whole] * 5, *[clause] * 3, *[first] * 3, *[shared] * 2, *[shared / 2] * 3, *facts]
    return np.stack(rows, dtype=np.float32)


def _facts(zipfs: Floats, is_card: Floats, terms: int) -> list[Any]:
    length = np.full_like(zipfs, 1 / np.sqrt(max(1, terms)))
    return [np.minimum(zipfs, 3.7) / 5, np.minimum(zipfs, 5.3) / 5, is_card, length]
