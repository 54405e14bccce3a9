"""The lists in a language's sensitive.tsv, by which the guesser tells what a clue is about."""

from functools import cache

from aliasgame.bots import knowledge
from aliasgame.referee.language import language
from aliasgame.referee.text import normalise


def has(code: str, text: str, *lists: str) -> bool:
    return any(is_among(code, word, *lists) for word in language(code).words(text))


def is_among(code: str, word: str, *lists: str) -> bool:
    """Whether one of the lists has it, in any of its forms."""
    known, word = language(code), word.removesuffix("'s")
    lemmas = [lemma.lstrip("?") for lemma in known[word].lemmas]
    # The tables lack the forms of many names.
    endings = known.grammar.endings if code != "en" and not known[word].zipf >= 3.5 else ("s",)
    forms = [word, *(lemmas or map(word.removesuffix, endings))]
    return any(not listed(code, name).isdisjoint(forms) for name in lists)


@cache
def listed(code: str, name: str) -> frozenset[str]:
    return frozenset(map(normalise, knowledge.written(code, "sensitive.tsv", name)))
