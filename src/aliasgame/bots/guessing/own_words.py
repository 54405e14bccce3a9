"""The words of a room's list that the guesser's vocabulary lacks."""

from typing import NamedTuple

import numpy as np

from aliasgame.bots import explainer
from aliasgame.bots.guessing.encoder import Floats
from aliasgame.bots.guessing.index import Index
from aliasgame.bots.guessing.sentences import Sentences
from aliasgame.referee.text import normalise
from aliasgame.rooms.parts.words import OwnList

_MOST_ENCODED = 500


class OwnWords(NamedTuple):
    source: OwnList
    places: list[int]
    """Of those that the index has."""
    spelt: dict[int, str]
    """By its place in the index: the list's way of writing a word, such as "el perro"."""
    new: list[str]
    vectors: Floats
    encoded: Floats | None
    """With the model: the vectors of the first few hundred."""


def read_own(own: OwnList, index: Index, sentences: Sentences | None) -> OwnWords:
    spelt: dict[int, str] = {}
    known: list[int] = []
    texts = {}
    for word in own.words:
        if normalise(word) in index.places:
            known += index.places[normalise(word)]
            continue
        ways = map(normalise, explainer.headwords(index.code, word))
        if places := next(filter(None, map(index.places.get, ways)), None):
            spelt |= dict.fromkeys(places, word)
        else:
            texts[word] = ": ".join(filter(None, [word, own.meanings.get(word)]))
    vectors = np.zeros((len(texts), index.vectors.width), np.float32)
    for at, text in enumerate(texts.values()):
        vectors[at] = index.vector_of(index.terms_in(text))
    first = list(texts.values())[:_MOST_ENCODED]
    encoded = sentences.vectors_of(first) if sentences and first else None
    return OwnWords(own, [*known, *spelt], spelt, list(texts), vectors, encoded)
