"""The clues that the computer gives. The referee passes each one first."""

import re
from collections.abc import Iterator, Sequence

from aliasgame.bots import knowledge
from aliasgame.bots.phrases import phrases
from aliasgame.referee import Referee
from aliasgame.referee.answers import answers_in, ways_to_say
from aliasgame.referee.language import language
from aliasgame.referee.text import normalise
from aliasgame.rules.talk import MAX_CLUE
from aliasgame.words.deck import deck, translations

_WRITTEN = ("clues.tsv", "descriptions.tsv")
MOST_CLUES = 3


def clues_for(code: str, word: str, definition: str = "") -> list[str]:
    """In the order that it would give them. A list's own definition of a word comes first."""
    referee, ways = Referee(code), headwords(code, word)
    known = [knowledge.written(code, name, way) for name in _WRITTEN for way in ways]
    known += (list(_from_relations(code, way)) for way in ways)
    candidates = [definition[:MAX_CLUE], *next(filter(None, known), [])]
    fair = (c for c in dict.fromkeys(candidates) if c and referee.judge(word, c).verdict == "ok")
    return list(fair)[:MOST_CLUES]


def headwords(code: str, word: str) -> list[str]:
    """What to look it up by. A list may have "el perro", or "der Hund, -e"."""
    known, found = language(code), [word]
    for form in ways_to_say(word):
        first, _, rest = re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", " ", form).partition(" ")
        found += [form, rest] if rest and first.lower() in known.grammar.leading else [form]
    found += [way for each in found for way in known[normalise(each)].spellings]
    return list(dict.fromkeys([*found, *filter(None, map(deck(code).card_spelt, found))]))


def is_another_sense(code: str, word: str, meaning: str, speaks: str) -> bool:
    """Whether a list means something else by it than the deck does, as by "el banco, bench"."""
    card = next(filter(None, map(deck(code).card_spelt, headwords(code, word))), None)
    if card is None or not meaning or speaks == code:
        return False
    theirs, ours = deck(speaks), set(map(normalise, translations(card, code, speaks)))
    answers = answers_in(meaning)
    is_a_card = any(theirs.card_spelt(each) for each in answers)
    return bool(ours) and is_a_card and ours.isdisjoint(map(normalise, answers))


def has_clues(code: str, word: str) -> bool:
    """Whether clues were written for it."""
    return any(knowledge.written(code, name, word) for name in _WRITTEN)


def reactions(code: str, word: str, free: Sequence[str], was_close: bool) -> list[str]:
    """What there is to say of the guesses so far."""
    says = phrases(code).says
    said = [says.right.format(part) for part in free] or [says.close] * was_close
    return [clue for clue in said if Referee(code).judge(word, clue, free).verdict == "ok"]


def _from_relations(code: str, word: str) -> Iterator[str]:
    says, (kinds, synonyms, opposites) = phrases(code).says, knowledge.relations(code, word)
    yield from map(says.synonym.format, synonyms[:2])
    yield from map(says.opposite.format, opposites[:1])
    yield from map(says.kind.format, kinds[:2])
