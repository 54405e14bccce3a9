"""Using the words that a computer player remembers from the Hat's earlier rounds."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from aliasgame.bots import explainer, knowledge
from aliasgame.bots.phrases import phrases
from aliasgame.referee import Referee
from aliasgame.referee.language import language
from aliasgame.referee.text import normalise
from aliasgame.rooms.parts.words import OwnList

_SHORTEST = 3


def as_list(remembered: Mapping[str, str]) -> OwnList:
    """For the guesser, whose own vocabulary may lack the players' words."""
    return _as_list(tuple(remembered.items()))


@lru_cache(maxsize=8)
def _as_list(remembered: tuple[tuple[str, str], ...]) -> OwnList:
    return OwnList("", tuple(word for word, _ in remembered), dict(remembered))


def recalled(code: str, remembered: Mapping[str, str], clues: Sequence[str]) -> list[str]:
    """The one word, if there is one, that these clues were used for before."""
    said = {word for clue in clues for word in _telling(code, clue)}
    found = [
        word for word, heard in remembered.items() if said and said <= set(_telling(code, heard))
    ]
    return found if len(found) == 1 else []


def one_word_clues(code: str, word: str, remembered: Mapping[str, str]) -> list[str]:
    """The likeliest first: one that the table has heard for this word and for no other."""
    heard = Counter(each for clues in remembered.values() for each in set(_telling(code, clues)))
    familiar = [each for each in _telling(code, remembered.get(word, "")) if heard[each] == 1]
    kinds, synonyms, _ = knowledge.relations(code, word)
    written = [each for clue in explainer.clues_for(code, word) for each in _telling(code, clue)]
    candidates = dict.fromkeys(
        [*sorted(familiar, key=len, reverse=True), *written, *synonyms, *kinds]
    )
    texts = " ".join([*remembered.values(), *explainer.clues_for(code, word)])
    as_written = {normalise(each): each for each in re.findall(r"\w+", texts)}
    fair = (c for c in candidates if c.isalpha() and Referee(code).judge(word, c).verdict == "ok")
    return [as_written.get(each, each) for each in fair]


def _telling(code: str, text: str) -> list[str]:
    known = language(code)
    common = (*known.grammar.little, *known.grammar.helpers, *phrases(code).empty)
    return [word for word in known.words(text) if len(word) >= _SHORTEST and word not in common]
