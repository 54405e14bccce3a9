"""What a clue says beyond its plain meaning: the turns of phrase that people explain with."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice, product

from aliasgame.bots.guessing.offensive import fit_to_hear, held_back
from aliasgame.bots.phrases import phrases
from aliasgame.referee.language import Commonness, language
from aliasgame.referee.text import normalise, without_accents
from aliasgame.words.deck import deck

_WORD = re.compile(r"[^\W\d_]+")
_MISSPELT = range(4, 21)
_MOST_MENDED, _MOST_ACCENTED, _RAREST = 12, 500, 1.0


@dataclass
class ParsedClue:
    texts: list[str] = field(default_factory=list)
    """What is left to be taken for its meaning."""
    opposite_of: list[str] = field(default_factory=list)
    like: list[str] = field(default_factory=list)
    """Things of the same kind: "not a cat but a"."""
    blanks: list[tuple[list[str], list[str]]] = field(default_factory=list)
    """The words before and after each."""
    parts: list[str] = field(default_factory=list)
    first_letter: str = ""
    was_close: bool = False
    held_back: set[str] = field(default_factory=set)
    """Words that would be offensive as answers."""


def hear(code: str, clues: Sequence[str]) -> ParsedClue:
    typed, hears, words = list(map(normalise, clues)), phrases(code).hears, language(code).words
    texts = [_mended(code, text) for text in typed]
    # Mending can turn a rude word or a rare people's name into another word.
    heard = ParsedClue(held_back=held_back(code, typed) | held_back(code, texts))
    for text in (fit_to_hear(code, text) for text in texts):
        if match := hears.right.search(text):
            heard.parts.append(_caught(match))
            text = text[match.end() :]
        if hears.close.search(text):
            heard.was_close = True
            continue
        if match := hears.first_letter.search(text):
            heard.first_letter = _caught(match)
            text = text.replace(match[0], "")
        if match := hears.instead.search(text):
            heard.like.append(_caught(match))
            text = text.replace(match[0], _caught(match))
        elif match := hears.opposite.search(text):
            heard.opposite_of.append(_caught(match))
        if match := hears.blank.search(text):
            heard.blanks.append((words(text[: match.start()]), words(text[match.end() :])))
        if any(map(str.isalnum, text := hears.frame.sub("", text))):
            heard.texts.append(text.strip())
    return heard


def _caught(match: re.Match[str]) -> str:
    return next(filter(None, match.groups()))


def _mended(code: str, text: str) -> str:
    known = language(code)
    words = (word for word in dict.fromkeys(_WORD.findall(text)) if len(word) in _MISSPELT)
    doubtful = [word for word in words if known[word].commonness <= Commonness.SEEN]
    meant = {word: _meant(code, word) for word in doubtful[:_MOST_MENDED]}
    return _WORD.sub(lambda word: meant.get(word[0], word[0]), text)


def _meant(code: str, word: str) -> str:
    """The word with its accents, or else the commonest that is one slip of the finger away."""
    known, letters = language(code), _letters(code)

    def commonest(slips: Iterable[str]) -> str | None:
        real = (s for s in sorted(slips) if known[s].zipf > max(known[word].zipf + 1, _RAREST))
        # Two letters swapped is the likeliest slip by far.
        return max(
            real, key=lambda s: known[s].zipf + 2 * (sorted(s) == sorted(word)), default=None
        )

    accented = islice(product(*(letters.get(letter, letter) for letter in word)), _MOST_ACCENTED)
    if (found := commonest(map("".join, accented))) or known[word].commonness == Commonness.SEEN:
        return found or word
    cuts, typed = [(word[:at], word[at:]) for at in range(len(word) + 1)], "".join(letters.values())
    slips = {a + c + b[drop:] for a, b in cuts for c in ("", *typed) for drop in (0, 1)}
    slips |= {a + b[1] + b[0] + b[2:] for a, b in cuts if b[1:]}
    return commonest(s for s in slips if known[s].commonness > Commonness.SEEN) or word


@cache
def _letters(code: str) -> dict[str, str]:
    """Each plain letter of the language, with its accented forms after it."""
    found: dict[str, str] = {}
    for letter in filter(str.isalpha, sorted(set(normalise("".join(deck(code).by_word))))):
        plain = without_accents(letter, "")
        found[plain] = found.get(plain, "") + letter
    return found
