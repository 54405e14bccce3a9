"""The clues that the computer gives. The referee passes each one first."""

from collections.abc import Iterator, Sequence

from aliasgame.bots import knowledge
from aliasgame.referee import Referee
from aliasgame.referee.language import language
from aliasgame.rules.talk import MAX_CLUE

_WRITTEN = ("clues.tsv", "descriptions.tsv")
_MOST_CLUES = 3
_CLOSE = "very close! try another form, or a longer or shorter word"


def clues_for(word: str, definition: str = "") -> list[str]:
    """In the order that it would give them. A list's own definition of a word comes first."""
    referee, spellings = Referee("en"), [word, *language("en")[word.lower()].spellings]
    known = [knowledge.written(name, way) for name in _WRITTEN for way in spellings]
    known += (list(_from_relations(way)) for way in spellings)
    candidates = [definition[:MAX_CLUE], *next(filter(None, known), [])]
    fair = (c for c in dict.fromkeys(candidates) if c and referee.judge(word, c).verdict == "ok")
    return list(fair)[:_MOST_CLUES]


def has_clues(word: str) -> bool:
    """Whether clues were written for it."""
    return any(knowledge.written(name, word) for name in _WRITTEN)


def reactions(word: str, free: Sequence[str], was_close: bool) -> list[str]:
    """What there is to say of the guesses so far."""
    said = [f"{part} is right" for part in free] or [_CLOSE] * was_close
    return [clue for clue in said if Referee("en").judge(word, clue, free).verdict == "ok"]


def _from_relations(word: str) -> Iterator[str]:
    kinds, synonyms, opposites = knowledge.relations(word)
    yield from (f"another word for {other}" for other in synonyms[:2])
    yield from (f"the opposite of {other}" for other in opposites[:1])
    yield from (f"a kind of {kind}" for kind in kinds[:2])
