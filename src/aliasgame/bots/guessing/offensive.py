"""What the computer won't hear, and what it holds back, by what a clue is about.

No offensive word is in a vocabulary, but an innocent one can offend as the answer to a clue about
people. English has finer rules of its own, since its vocabulary is five times as large.
"""

import re
from collections.abc import Sequence

from aliasgame.bots.guessing import offensive_english
from aliasgame.bots.guessing.sensitive import has, is_among, listed
from aliasgame.bots.phrases import phrases
from aliasgame.bots.terms import telling_terms
from aliasgame.referee.language import language

_WORD = re.compile(r"\w+")
_BESIDE = 2


def fit_to_hear(code: str, clue: str) -> str:
    """The clue without its obscenities, or nothing if it asks for one."""
    if code == "en":
        return offensive_english.fit_to_hear(clue)
    if phrases(code).hears.rude_request.search(clue):
        return ""
    left = _WORD.sub(lambda word: "" if is_among(code, word[0], "unheard") else word[0], clue)
    return left if left == clue or telling_terms(code, left) else ""


def held_back(code: str, clues: Sequence[str]) -> set[str]:
    """The words, in their normal form, that would be offensive as answers to these clues."""
    if code == "en":
        return offensive_english.held_back(clues)
    text, lists = " ; ".join(clues), set()
    is_rude, is_unkind = has(code, text, "rude", "unheard"), has(code, text, "faults", "unheard")
    if any(_is_about_a_group(code, clue) for clue in clues):
        lists |= {"insults", "nicknames", "innuendoes"}
    if is_rude:
        lists.add("innuendoes")
    # A vulture's naked head is no insult.
    if is_rude and has(code, text, "people", "unheard"):
        lists.add("nicknames")
    # The other way round: "a thief" mustn't get the name of a people.
    if is_unkind:
        lists.add("groups")
    return {word for name in lists for word in listed(code, name)}


def _is_about_a_group(code: str, clue: str) -> bool:
    """A trait such as "black" may be said of a cat, so it counts only beside a person."""
    words = language(code).words(clue)
    people = [at for at, word in enumerate(words) if is_among(code, word, "people")]
    beside = (word for at in people for word in words[max(0, at - _BESIDE) : at + _BESIDE + 1])
    if any(is_among(code, word, "groups", "traits") for word in beside):
        return True
    if has(code, clue, "groups") and (people or has(code, clue, "faults", "rude", "unheard")):
        return True
    lists = ("people", "groups", "traits", "unheard")
    return has(code, clue, "people", "groups", "unheard") and all(
        is_among(code, term, *lists) for term in telling_terms(code, clue)
    )
