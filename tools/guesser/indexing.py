"""Makes a language's index from its senses, with new term vectors or with those that it has."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from wordfreq import get_frequency_dict

from aliasgame.bots.guessing.encoder import unit
from aliasgame.bots.guessing.index import known_terms, lines_in
from aliasgame.bots.guessing.packed_vectors import PackedVectors
from aliasgame.bots.phrases import phrases
from aliasgame.bots.terms import terms_of
from aliasgame.referee.language import Commonness, language
from aliasgame.referee.text import normalise
from aliasgame.words.deck import deck

from .glosses import glosses, part_of
from .packing import joined, packed
from .senses import senses_with_lists, zipf

TERMS, ENGLISH_TERMS = 36_000, 27_000
STEP = 0.6
_CHATTER_AT_MOST = 0.15
_COMMONEST_FORMS, _GLOSSES_A_WORD = 200_000, 4

Arrays = dict[str, Any]


def trained_terms(code: str, folder: Path) -> Arrays:
    """`folder` has spaCy's models."""
    from .pretrained import vectors_of
    from .term_vectors import Lesson, trained

    terms = _vocabulary(code)
    known = {term: at for at, term in enumerate(terms)}
    bags = {normalise(word): each for word, each in _bags(code, known).items()}
    lessons = []
    for word in sorted(bags.keys() | (glosses(code).keys() & known.keys())):
        # Only a word that can be asked for has its glosses kept back.
        is_free = word not in bags or part_of(word) == "training"
        texts = glosses(code).get(word, [])[: _GLOSSES_A_WORD * is_free]
        taught = [bag for text in texts if (bag := known_terms(code, text, known))]
        own = [bag for _, bag in bags[word]] if word in bags else [[known[word]]]
        if own[1:] or taught:
            lessons.append(Lesson(own, taught))
    counts = Counter(term for each in lessons for bag in (*each[0], *each[1]) for term in bag)
    shares = np.array([counts[at] for at in range(len(terms))], np.float32) / counts.total()
    rarities = 1e-3 / (1e-3 + shares)
    chatter = known_terms(code, " ".join(sorted(phrases(code).empty)), known)
    rarities[chatter] = np.minimum(rarities[chatter], _CHATTER_AT_MOST)
    pretrained = vectors_of(terms, code, folder)
    vectors = trained(pretrained, rarities, lessons, chatter, 3 if code == "en" else 1)
    weights = np.linalg.norm(vectors, axis=1).astype(np.float16)
    return {"terms": joined(terms), "weights": weights, **packed(unit(vectors), STEP)}


def _vocabulary(code: str) -> list[str]:
    """The words' own terms, those of their senses, and then the language's commonest."""
    known, worth = language(code), Counter[str]()
    for form, share in list(get_frequency_dict(code).items())[:_COMMONEST_FORMS]:
        for term in terms_of(code, form)[:1]:
            worth[term] += share * (term.isalpha() and known[term].commonness > Commonness.SEEN)
    # Once in a description is as good as once in two million words.
    for each in glosses(code).values():
        worth.update({term: 2e-7 for text in each for term in terms_of(code, text)})
    for word, each in senses_with_lists(code).items():
        worth.update(dict.fromkeys(terms_of(code, word), 1.0))
        for sense in each:
            worth.update(dict.fromkeys(terms_of(code, sense.text), 2e-7 if sense.rank else 1e-6))
    most = ENGLISH_TERMS if code == "en" else TERMS
    return sorted(term for term, _ in worth.most_common(most))


def _bags(code: str, known: Mapping[str, int]) -> dict[str, list[tuple[int, list[int]]]]:
    """Each word's senses, with their ranks. The first is the word itself."""
    bags = {}
    for word, each in senses_with_lists(code).items():
        found = [(sense.rank, known_terms(code, sense.text, known)) for sense in each]
        found = [(rank, bag) for rank, bag in found if bag]
        own = [known[term] for term in terms_of(code, word) if term in known]
        # A word that has come since the training stands for its first description.
        bags[word] = [(0, own or known_terms(code, word, known) or found[0][1]), *found]
    return bags


def with_senses(code: str, trained: Mapping[str, Any]) -> Arrays:
    """The whole index but for its ranker. `trained` has the terms, their vectors and weights."""
    terms = lines_in(trained["terms"])
    bags = _bags(code, {term: at for at, term in enumerate(terms)})
    flat = [sense for each in bags.values() for sense in each]
    used = np.array([term for _, bag in flat for term in bag])
    # The commonest first, which also compresses best.
    order = np.argsort(-np.bincount(used, minlength=len(terms)), kind="stable")
    vectors = PackedVectors(trained["vectors"], trained["steps"])[:] * trained["weights"][:, None]
    sizes, counts = [len(bag) for _, bag in flat], [len(each) for each in bags.values()]
    sums = np.add.reduceat(vectors[used], np.cumsum(sizes) - sizes)
    centres = np.add.reduceat(unit(sums), np.cumsum(counts) - counts)
    cards = {normalise(way) for card in deck(code).words for way in card.spellings}
    return {
        "words": joined(bags),
        "zipfs": np.array([round(10 * zipf(code, word)) for word in bags], np.uint8),
        "is_card": np.array([normalise(word) in cards for word in bags]),
        "terms": joined(terms[at] for at in order),
        "steps": trained["steps"],
        "vectors": trained["vectors"][order],
        "weights": _coarse(trained["weights"][order]),
        "sense_counts": np.array(counts, np.uint8),
        "sense_ranks": np.array([rank for rank, _ in flat], np.uint8),
        "bag_sizes": np.array(sizes, np.uint8),
        "bags": np.argsort(order)[used].astype(np.uint16),
        "sense_lengths": _coarse(np.linalg.norm(sums, axis=1)),
        "centre_lengths": _coarse(np.linalg.norm(centres, axis=1)),
    }


def _coarse(numbers: Any) -> Any:
    """To within a hundredth, so that they compress."""
    return ((numbers.astype(np.float16).view(np.uint16) + 8) & 0xFFF0).view(np.float16)
