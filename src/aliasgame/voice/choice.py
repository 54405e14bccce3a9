"""Chooses among Whisper's candidates. It goes by the whole deck, and knows of no card in play."""

import math
import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from aliasgame.referee.language import Commonness
from aliasgame.referee.language import language as load
from aliasgame.referee.speech import plain
from aliasgame.words.deck import deck

# Added to a candidate's log probability. In this game a card is likelier than another word,
# a word than none, and one word than two.
_A_CARD, _REAL_WORDS, _ONE_WORD = 2.5, 2.5, 1.0
# Whisper's own test of silence.
_SILENT, _UNSURE = 0.6, -1.0
_EXAMPLES = 8
# In a short window it may say a phrase over and over.
_REPEATED = re.compile(r"(\b\w.{2,}?)(?:\W+\1\b){2,}.*", re.IGNORECASE)


class Candidate(NamedTuple):
    text: str
    score: float
    """Its log probability."""
    tokens: int
    silence: float
    """How likely it is that nothing was said."""


def sentence(found: list[Candidate]) -> str:
    return _tidy(max(found, key=_per_token)) if _has_words(found) else ""


def word(found: list[Candidate], language: str) -> str:
    if not _has_words(found):
        return ""
    ways = defaultdict(list)
    for candidate in found:
        ways[plain(candidate.text)].append(candidate)
    ways.pop("", None)

    def worth(text: str) -> float:
        best, words = ways[text][0].score, text.split()
        total = best + math.log(sum(math.exp(way.score - best) for way in ways[text]))
        is_card = text in _cards(language)
        is_real = is_card or all(load(language)[w].commonness == Commonness.ORDINARY for w in words)
        return total + _A_CARD * is_card + _REAL_WORDS * is_real + _ONE_WORD * (len(words) == 1)

    return _tidy(ways[max(ways, key=worth)][0]) if ways else ""


@cache
def examples(language: str) -> str:
    """A list of words, which leads Whisper to expect another."""
    words = [card.word for card in deck(language).words if card.word.isalpha()]
    return "".join(f"{each}, " for each in words[7 :: len(words) // _EXAMPLES][:_EXAMPLES]).strip()


def is_borrowed(text: str, language: str) -> bool:
    return not set(plain(text).split()).isdisjoint(plain(examples(language)).split())


@cache
def _cards(language: str) -> frozenset[str]:
    return frozenset(plain(way) for card in deck(language).words for way in card.spellings)


def _per_token(candidate: Candidate) -> float:
    return candidate.score / (candidate.tokens + 1)


def _has_words(found: list[Candidate]) -> bool:
    return found[0].silence < _SILENT or max(map(_per_token, found)) > _UNSURE


def _tidy(candidate: Candidate) -> str:
    text = _REPEATED.sub(r"\1", candidate.text.replace("\ufffd", ""))
    return text.strip(" ,.-") if plain(text) else ""
