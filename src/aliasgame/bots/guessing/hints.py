"""Moves the words' scores by what a clue says outright: an opposite, a blank, a first letter."""

from collections.abc import Collection, Sequence

import numpy as np

from aliasgame.bots import knowledge
from aliasgame.bots.guessing.encoder import Floats
from aliasgame.bots.guessing.index import Index
from aliasgame.bots.guessing.phrasing import ParsedClue
from aliasgame.bots.terms import lemma_of
from aliasgame.referee.derivations import Step
from aliasgame.referee.family import family
from aliasgame.referee.language import language
from aliasgame.referee.text import normalise

# Scores are logits, so each of these multiplies a word's odds by e to its power.
_SAID, _CERTAIN, _NAMED_OUTRIGHT, _RELATIVE = -1.5, 25.0, 9.0, 4.0
_NEARLY_GUESSED = 300


class Hints:
    def __init__(self, index: Index) -> None:
        self._code, self._places, self._language = index.code, index.places, language(index.code)
        sayings = map(self._language.words, knowledge.lines_of(index.code, "sayings.txt"))
        self._phrases = [*(word.split() for word in index.places if " " in word), *sayings]

    def heed(
        self, heard: ParsedClue, scores: Floats, words: list[str], wrong: Sequence[str]
    ) -> None:
        known = self._language

        def add(found: Collection[str], points: float) -> None:
            normal = {self._listed_as(normalise(word)) for word in found}
            spelt = {way for word in normal for way in (word, *known[word].spellings)}
            scores[[at for word in spelt for at in self._places.get(word, ())]] += points

        said = (family(known, word) for text in heard.texts for word in known.words(text))
        add({form for each in said for form, kin in each.items() if kin.step <= Step.FORM}, _SAID)
        add(
            {other for word in heard.opposite_of for other in self._opposites(word)},
            _NAMED_OUTRIGHT,
        )
        add({word for blank in heard.blanks for word in self._fillings(*blank)}, _NAMED_OUTRIGHT)
        for word in heard.like:
            joiner = known.grammar.ampersand
            pairs = self._fillings([word, joiner], []) | self._fillings([], [joiner, word])
            add({*self._opposites(word), *pairs}, _NAMED_OUTRIGHT)
            add(knowledge.siblings(self._code, word), _RELATIVE)
        for part in heard.parts:
            scores += _CERTAIN * np.array([_has_part(normalise(word), part) for word in words])
        if heard.first_letter:
            first = known.bare(heard.first_letter)
            scores += _CERTAIN * np.array([known.bare(word[0].lower()) == first for word in words])
        if heard.was_close:
            tried = (word for guess in wrong[-3:] for word in known.words(guess))
            roots = {root for word in tried for root in family(known, word)}
            for at in np.argsort(-scores)[:_NEARLY_GUESSED]:
                scores[at] += _RELATIVE * (
                    not roots.isdisjoint(family(known, normalise(words[at])))
                )

    def _listed_as(self, word: str) -> str:
        """A saying may have its word in another form."""
        return word if word in self._places else lemma_of(self._code, word)

    def _opposites(self, word: str) -> list[str]:
        forms = (word, *(lemma.lstrip("?") for lemma in self._language[word].lemmas))
        found = (knowledge.relations(self._code, form).opposites for form in forms)
        return next(filter(None, found), [])

    def _fillings(self, before: list[str], after: list[str]) -> set[str]:
        """The words that complete a known phrase, with as much of it said as can be."""
        found: dict[str, int] = {}
        for phrase in self._phrases:
            for at, word in enumerate(phrase):
                head, tail = phrase[:at], phrase[at + 1 :]
                if before[len(before) - len(head) :] == head and after[: len(tail)] == tail:
                    found[word] = max(found.get(word, 0), len(phrase))
        return {word for word, length in found.items() if length == max(found.values())}


def _has_part(word: str, part: str) -> bool:
    is_joined = len(word) > len(part) + 2 and (word.startswith(part) or word.endswith(part))
    return is_joined or (word != part and part in word.split())
