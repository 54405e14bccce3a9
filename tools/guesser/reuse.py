"""Keeps the vectors of the words and senses that haven't changed.

The model rounds each batch together, so encoding everything again would move every vector a little.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats
from aliasgame.bots.guessing.index import Index

from .packing import centre_lengths, in_four_bits

Arrays = Mapping[str, Any]


def updated(
    before: Arrays, after: Arrays, texts: list[str], encoded: Callable[[list[str]], Floats]
) -> dict[str, Any]:
    """The network, the weights and the vectors for `after`, whose vectors are of `texts`."""
    old, words = Index(before), _split(after["words"])
    rows = {at: old.places[w.lower()] for at, w in enumerate(words) if w.lower() in old.places}
    known = defaultdict(list)
    for sense, row in zip(_senses(before), before["sense_vectors"], strict=True):
        known[sense].append(row)
    for sense, at in zip(_senses(after), after["sense_vectors"], strict=True):
        if known[sense]:
            rows.setdefault(at, known[sense].pop(0))
    sources = np.array([rows.get(at, -1) for at in range(len(texts))])
    vectors, exact, new = before["vectors"][sources], old.vectors[sources], np.where(sources < 0)[0]
    if len(new):
        exact[new] = old.projected(encoded([texts[at] for at in new]))
        vectors[new] = in_four_bits(exact[new], before["steps"])

    lengths = centre_lengths(exact, after["sense_vectors"], after["sense_counts"])
    had = np.split(before["sense_vectors"], old.first_senses[1:])
    has = np.split(sources[after["sense_vectors"]], np.cumsum(after["sense_counts"])[:-1])
    for at, place in enumerate(sources[: len(words)]):
        if place >= 0 and np.array_equal(had[place], has[at]):
            lengths[at] = before["centre_lengths"][place]
    kept = {name: before[name] for name in ("weights", "steps", *old.projected._fields)}
    return kept | {"vectors": vectors, "centre_lengths": lengths}


def _senses(arrays: Arrays) -> list[tuple[str, int, str]]:
    """Each as its word, rank and terms, since the index has no sentences to know it by."""
    bags: list[list[str]] = [[] for _ in arrays["sense_ranks"]]
    gaps = np.split(arrays["posting_gaps"], np.cumsum(arrays["term_counts"])[:-1])
    for term, each in zip(_split(arrays["terms"]), gaps, strict=True):
        for sense in np.cumsum(each):
            bags[sense].append(term)
    words = np.repeat(_split(arrays["words"]), arrays["sense_counts"]).tolist()
    return list(zip(words, arrays["sense_ranks"].tolist(), map(" ".join, bags), strict=True))


def _split(joined: Any) -> list[str]:
    return str(joined.tobytes().decode()).split("\n")
