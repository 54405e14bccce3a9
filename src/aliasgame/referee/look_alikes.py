"""What a word looks like, whatever it is typed with."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from aliasgame.referee.text import without_accents

SIGNS = "@$!|+€£¢("

# Each is read as the Latin letter that it resembles. "l" and "i" are one, since "1" can be either.
_LIKE = {
    "a": "4@\u0430\u03b1\u0251",
    "b": "86\u0432\u044c\u03b2",
    "c": "¢(\u0441\u03f2\u03c2",
    "d": "\u0501",
    "e": "3€\u0435\u0454\u03b5",
    "g": "9\u0261",
    "h": "\u043d\u04bb",
    "i": "l1!|£\u0456\u03b9\u04cf",
    "j": "\u0458",
    "k": "\u043a\u03ba",
    "m": "\u043c\u03bc",
    "n": "\u03b7\u03bd",
    "o": "0\u043e\u03bf\u03c3",
    "p": "\u0440\u03c1",
    "s": "5$\u0455",
    "t": "7+\u0442\u03c4",
    "u": "\u03c5",
    "w": "\u03c9\u051d",
    "x": "\u0445\u03c7",
    "y": "\u0443\u03b3",
    "z": "2\u03b6",
}
_LATIN = str.maketrans({like: letter for letter, likes in _LIKE.items() for like in likes})
_DRESSED_UP = re.compile(r".*(?:INDICATOR SYMBOL|SMALL CAPITAL|LATIN CAPITAL)(?: LETTER)? ([A-Z])")
_REPEATS = re.compile(r"(.)\1+")


def undressed(normal: str) -> str:
    """With plain letters for small capitals, and for the letters that are emoji."""
    return normal if normal.isascii() else "".join(map(_plain, normal))


@lru_cache(maxsize=4096)
def look_of(piece: str) -> str:
    return squeezed(without_accents(piece).translate(_LATIN))


def squeezed(look: str) -> str:
    return "".join(letter for letter, _ in groupby(look))


def readings(piece: str) -> list[str]:
    """The words that it could be meant for, the likelier first."""
    bare = without_accents(piece)
    with_i = "".join(c if c == "l" else c.translate(_LATIN) for c in bare)
    with_l = "".join("l" if c in "l1|£" else c.translate(_LATIN) for c in bare)
    # The signs may only stand between the letters.
    spelt = [bare, with_i, with_l, "".join(filter(str.isalpha, bare))]
    doubled = (_REPEATS.sub(r"\1\1", each) for each in spelt)
    return list(dict.fromkeys([*spelt, *doubled, *map(squeezed, spelt)]))


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    match = _DRESSED_UP.fullmatch(unicodedata.name(character, ""))
    return match[1].lower() if match else character
