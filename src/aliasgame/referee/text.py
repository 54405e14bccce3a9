"""Typed text as words, in any script."""

import re
import unicodedata
from functools import lru_cache

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
# They draw nothing, though Unicode files some of them under letters or marks.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0]")
# Arabic's and Hebrew's vowel marks, and Russian's stress marks, are for learners and are left off.
_READING_AIDS = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u0652\u0670]"
    "|(?<=[\u0400-\u04ff])[\u0300\u0301]"
)
# Ligatures, and the Russian letter whose dots are optional.
_SAME = {"\u0153": "oe", "\u00e6": "ae", "\u0451": "\u0435"}
# Accents that Unicode doesn't take apart.
_STROKED = str.maketrans("\u00f8\u0142\u0111\u0127\u0131\u0167", "oldhit")
# In Ukrainian it stands inside a word, and is often left out.
_CYRILLIC_APOSTROPHE = re.compile("(?<=[\u0400-\u04ff])['\u2019\u02bc](?=[\u0400-\u04ff])")
_ASCII_WORD = re.compile("[A-Za-z]+|[0-9]+")
_ACCENT = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]")


def normalise(text: str) -> str:
    """In lower case and one normal form, with single spaces and nothing invisible."""
    text = " ".join(text.translate(_APOSTROPHES).split())
    if not (text.isascii() and text.isprintable()):
        text = _INVISIBLE.sub("", text)
        if not text.isprintable():
            text = "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
        text = _READING_AIDS.sub("", folded(text)).translate(_APOSTROPHES)
    return " ".join(text.lower().split())


def folded(text: str) -> str:
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    for letter, same in _SAME.items():
        text = text.replace(letter, same)
    return _CYRILLIC_APOSTROPHE.sub("", text)


def words_of(normal: str) -> list[str]:
    """The runs of letters, and the runs of digits. Marks stay with their letter."""
    if normal.isascii():
        return _ASCII_WORD.findall(normal)
    words: list[str] = []
    last = ""
    for character in normal:
        kind = unicodedata.category(character)[0]
        if kind == "M" and last == "L":
            kind = "L"
        if kind in "LN":
            if kind == last:
                words[-1] += character
            else:
                words.append(character)
        last = kind
    return words


def without_accents(normal: str, letters: str = "") -> str:
    """`letters` are letters of their own in the language, and stay."""
    if normal.isascii():
        return normal
    return "".join(c if c in letters else _bare(c) for c in normal)


@lru_cache(maxsize=4096)
def _bare(character: str) -> str:
    parts = _ACCENT.sub("", unicodedata.normalize("NFD", character))
    return unicodedata.normalize("NFC", parts).translate(_STROKED)


def is_one_slip_apart(one: str, other: str) -> bool:
    """One letter was changed, added or dropped, or two were swapped."""
    if abs(len(one) - len(other)) > 1 or one == other:
        return False
    same = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if same is None:
        return True
    one, other = one[same:], other[same:]
    swapped = one[1::-1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
