"""Whether a guess is one of the deck's titles, names or sayings, as people really say it."""

import re
from collections.abc import Callable

from aliasgame.referee.derivations import Step
from aliasgame.referee.family import family
from aliasgame.referee.language import Language
from aliasgame.referee.text import is_one_slip_apart
from aliasgame.words.deck import PACKS, deck

# Enough for "skating on thin ice", or a proverb's second half.
_MOST_EXTRA = 3
_NUMBER = re.compile(r"\d+|[ivx]+")


def is_same_phrase(language: Language, word: str, guess: str) -> bool:
    cards = deck(language.code)
    card = cards.by_word.get(word)
    if card is None or cards.card_spelt(guess.strip()) not in (None, word):
        return False
    is_name = card.kind == "person" and card.theme in PACKS and not word.islower()
    if not is_name and card.kind not in ("title", "saying"):
        return False
    little = language.grammar.little
    # "Doctor Who" needs its little word.
    little = little if len(set(language.words(word)) - little) > 1 else frozenset()
    ours, theirs = ([w for w in language.words(t) if w not in little] for t in (word, guess))
    if len(ours) < 2 or not 0 <= len(theirs) - len(ours) <= _MOST_EXTRA:
        return False

    def is_same(one: str, other: str) -> bool:
        return not _ways(language, one, card.kind).isdisjoint(_ways(language, other, card.kind))

    if card.kind == "saying":
        return _has_all(ours, theirs, is_same)
    differing = [pair for pair in zip(ours, theirs, strict=False) if not is_same(*pair)]
    if len(theirs) > len(ours):
        return card.kind == "title" and not differing
    return not differing or (not differing[1:] and _is_misspelt(*differing[0]))


def _ways(language: Language, word: str, kind: str) -> set[str]:
    grammar = language.grammar
    ways = {word, grammar.respelt(word), *grammar.short_forms.get(word, ())}
    if kind == "saying":
        ways.update(form for form, how in family(language, word).items() if how.step <= Step.ROOT)
    return set(map(language.bare, ways))


def _has_all(ours: list[str], theirs: list[str], is_same: Callable[[str, str], bool]) -> bool:
    """In any order. A word that is there twice must be said twice."""
    left = list(theirs)
    for word in ours:
        if (found := next((each for each in left if is_same(word, each)), None)) is None:
            return False
        left.remove(found)
    return True


def _is_misspelt(word: str, typed: str) -> bool:
    """Names have no one spelling by ear, but Henry VII isn't Henry VIII."""
    is_number = _NUMBER.fullmatch(word) or _NUMBER.fullmatch(typed)
    return len(word) > 2 and not is_number and is_one_slip_apart(word, typed)
