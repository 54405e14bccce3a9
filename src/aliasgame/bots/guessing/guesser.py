"""From clues to the likeliest words."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np

from aliasgame.bots import knowledge
from aliasgame.bots.guessing.encoder import Encoder, Floats
from aliasgame.bots.guessing.features import features, features_of_new
from aliasgame.bots.guessing.index import load_index
from aliasgame.bots.guessing.phrasing import ParsedClue, hear
from aliasgame.bots.model import ModelFiles
from aliasgame.bots.terms import terms_of
from aliasgame.referee.derivations import Step
from aliasgame.referee.family import family
from aliasgame.referee.language import language
from aliasgame.rooms.parts.words import OwnList
from aliasgame.rules.dice.word import JOKERS, LONGEST, SHORTEST, lacking

# Scores are logits, so each of these multiplies a word's odds by e to its power.
_SAID, _CERTAIN, _NAMED_OUTRIGHT, _RELATIVE = -1.5, 25.0, 9.0, 4.0
_MOST_ENCODED = 500
_CLAUSE = re.compile(r"[,;:.] | - | like | for example")
_HEAD = 3
_LISTS_KEPT = 4


class Guesser:
    def __init__(self) -> None:
        self.index = load_index()
        self.encoder: Callable[[Sequence[str]], Floats] | None = None
        self._own: list[tuple[OwnList, list[str], Floats]] = []
        self._phrases = [words for word in self.index.places if len(words := word.split()) > 1]
        self._phrases += knowledge.sayings()

    def use(self, model: ModelFiles) -> None:
        """Without it, the guesser works on the shipped data alone. Raises ValueError."""
        try:
            self.use_encoder(Encoder(model))
        except Exception as error:
            raise ValueError(
                f"the model in {model.tokenizer.parent} can't be read: {error}"
            ) from None

    def use_encoder(self, encoder: Callable[[Sequence[str]], Floats]) -> None:
        self.encoder = encoder
        self._own.clear()

    @property
    def _weights(self) -> Any:
        return self.index.weights[int(self.encoder is None)]

    def guess(
        self,
        clues: Sequence[str],
        top: int = 10,
        letters: str | None = None,
        wrong: Sequence[str] = (),
        own: OwnList | None = None,
        among: Collection[str] | None = None,
    ) -> list[str]:
        """The best first. `letters` is a roll of the dice, and `wrong` are the guesses so far."""
        heard = hear(list(clues))
        if not (heard.texts or heard.parts or heard.first_letter):
            return []
        terms = terms_of(" ".join(heard.texts))
        vectors = self.vectors_of(heard.texts)
        extra, theirs = self._known(own) if own and own.words else ([], self.index.vectors[:0])
        measures = [features(self.index, vectors, terms), features_of_new(theirs, vectors)]
        scores = self._weights @ np.hstack(measures)
        words = self.index.words + extra
        self._heed(heard, scores, words, wrong)

        english, found = language("en"), []
        tried = {
            each for guess in wrong for w in [guess.lower()] for each in (w, *english[w].spellings)
        }
        barred = tried | heard.held_back
        # An explainer may not say the word, but some do: it can be on the list, never at its head.
        places = self.index.places
        scores[[places[word] for word in heard.held_back if word in places]] = -np.inf
        said = [places[term] for term in terms if term in places]
        scores[said] = np.minimum(scores[said], np.sort(np.delete(scores, said))[-_HEAD] - 0.01)
        for at in np.argsort(-scores):
            word = words[at]
            if word.lower() in barred or (among is not None and word.lower() not in among):
                continue
            if letters is None or (word := _from_dice(word, letters)):
                found.append(word)
                if len(found) >= top:
                    break
        return found

    def vectors_of(self, texts: Sequence[str]) -> Floats:
        """Of all the clues; of the latest's first clause, which says the most; and of the words."""
        head = _CLAUSE.split(texts[-1])[0] if texts else ""
        both = ["; ".join(texts), head if terms_of(head) else "; ".join(texts)]
        blends = np.stack([self.index.blend(terms_of(text)) for text in both])
        encoded = blends if self.encoder is None else self.index.projected(self.encoder(both))
        return np.vstack([encoded, blends[:1]])

    def _heed(
        self, heard: ParsedClue, scores: Floats, words: list[str], wrong: Sequence[str]
    ) -> None:
        english, places = language("en"), self.index.places

        def add(found: Collection[str], points: float) -> None:
            spelt = {way for word in found for way in (word, *english[word].spellings)}
            scores[[places[word] for word in spelt if word in places]] += points

        said = {word for text in heard.texts for word in english.words(text)}
        forms = {
            f for word in said for f, kin in family(english, word).items() if kin.step <= Step.FORM
        }
        add(forms, _SAID)
        add(
            {other for word in heard.opposite_of for other in knowledge.opposites(word)},
            _NAMED_OUTRIGHT,
        )
        add({word for blank in heard.blanks for word in self._fillings(*blank)}, _NAMED_OUTRIGHT)
        for word in heard.like:
            pairs = self._fillings([word, "and"], []) | self._fillings([], ["and", word])
            add({*knowledge.opposites(word), *pairs}, _NAMED_OUTRIGHT)
            add(knowledge.siblings(word), _RELATIVE)
        for part in heard.parts:
            scores += _CERTAIN * np.array([_has_part(word.lower(), part) for word in words])
        if heard.first_letter:
            scores += _CERTAIN * np.array([word[0].lower() == heard.first_letter for word in words])
        if heard.was_close:
            roots = {
                root
                for guess in wrong[-3:]
                for word in english.words(guess)
                for root in family(english, word)
            }
            best = np.argsort(-scores)[:300]
            scores[
                [at for at in best if not roots.isdisjoint(family(english, words[at].lower()))]
            ] += _RELATIVE

    def _fillings(self, before: list[str], after: list[str]) -> set[str]:
        """The words that complete a known phrase, with as much of it said as can be."""
        found: dict[str, int] = {}
        for phrase in self._phrases:
            for at, word in enumerate(phrase):
                head, tail = phrase[:at], phrase[at + 1 :]
                if before[len(before) - len(head) :] == head and after[: len(tail)] == tail:
                    found[word] = max(found.get(word, 0), len(phrase))
        return {word for word, length in found.items() if length == max(found.values())}

    def _known(self, own: OwnList) -> tuple[list[str], Floats]:
        found = next((each for each in self._own if each[0] is own), None)
        if found is None:
            found = (own, *self._read_own(own))
            self._own = [found, *self._own[: _LISTS_KEPT - 1]]
        return found[1:]

    def _read_own(self, own: OwnList) -> tuple[list[str], Floats]:
        """Those that the vocabulary lacks. The rest are in it like any other word."""
        new = {w: own.meanings.get(w) for w in own.words if w.lower() not in self.index.places}
        texts = [f"{word}: {meaning}" if meaning else word for word, meaning in new.items()]
        vectors: Any = [
            self.index.blend(terms_of(text)) for text in texts[_MOST_ENCODED * bool(self.encoder) :]
        ]
        if self.encoder is not None and texts:
            vectors = [*self.index.projected(self.encoder(texts[:_MOST_ENCODED])), *vectors]
        return list(new), np.array(vectors, np.float32).reshape(len(new), self.index.vectors.width)


def _has_part(word: str, part: str) -> bool:
    is_joined = len(word) > len(part) + 2 and (word.startswith(part) or word.endswith(part))
    return is_joined or (word != part and part in word.split())


def _from_dice(word: str, letters: str) -> str:
    """The word in a spelling that the dice make, if they make one."""
    # Quickly past most: no spelling differs by more than two letters.
    if len(set(word.lower()).difference(letters)) > JOKERS + 2:
        return ""
    for way in (word, *language("en")[word.lower()].spellings):
        if (
            way.isalpha()
            and SHORTEST <= len(way) <= LONGEST
            and len(lacking(way.lower(), letters)) <= JOKERS
        ):
            return way
    return ""
