"""What a column's cells look like."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from aliasgame.wordlists.grid import Row, column, width_of

_LOOKED_AT = 400
_NOT_A_WORD = re.compile(
    r"[\W\d_]*|[A-Za-z]{0,4}[-_]?\d+|[A-Za-z\d]{1,12}(?:[-_.][A-Za-z\d]{1,12})*?[-_.]\d+"
    r"|[\da-f-]{20,}|https?://\S+|\S+\.(?:mp3|ogg|wav|jpe?g|png|gif|svg|webp)"
    r"|\d{4}-\d\d-\d\d[T ][\d:.+Z ]+|(?i:true|false|null|nan|n/a)"
)
# As Anki's ids are: letters, digits and signs at random.
_RANDOM = re.compile(r"(?=[!-~]{6,}$).*(?:[a-z][A-Z].*[A-Z\d]|[#$%&*+<=>@^`{|}~]|\d[A-Za-z]+\d)")
_GRAMMAR = re.compile(
    r"(?i)\(?(?:[mfn]|[mf]/[mf]|n[mf]|v[ti]?|adj\w*|adv\w*|pr[eäé]p\w*|[ck]onj\w*|pron\w*|interj\w*"
    r"|num|det|noun|verb[eo]?|phrase|particle|nom|nomen|substantiv\w*|sustantivo|pl|der|die|das"
    r"|el|la|le|les|l'|une?|en|ett|de|het|il|сущ\w*|глаг?\w*|прил\w*)\.?\)?"
)
_SCRIPTS = {"HIRAGANA": "KANA", "KATAKANA": "KANA", "MODIFIER": "LATIN"}


@lru_cache(maxsize=8192)
def _script_of(letter: str) -> str:
    name = re.split("[ -]", unicodedata.name(letter, ""))[0]
    return _SCRIPTS.get(name, name)


def script_of(text: str) -> str:
    """That of most of its letters. Japanese with any kanji counts as CJK."""
    if text.isascii():
        return "LATIN" if any(map(str.isalpha, text)) else ""
    found = Counter(map(_script_of, filter(str.isalpha, text[:60])))
    return "CJK" if "CJK" in found else max(found, key=found.__getitem__, default="")


def is_word(cell: str) -> bool:
    return not _NOT_A_WORD.fullmatch(cell[:100])


def is_sentence(cell: str) -> bool:
    return (
        cell.count(" ") > 6 or cell[-1] in "。\uff01\uff1f" or (" " in cell and cell[-1] in ".!?")
    )


class Profile:
    def __init__(self, cells: list[str]) -> None:
        self.cells = cells
        """With the empty ones, so that two columns can be compared row by row."""
        self.filled = [cell for cell in cells if cell]
        self.fill = len(self.filled) / max(1, len(cells))
        is_random = self.share(_RANDOM.match) > 0.6
        self.variety = 0 if is_random else len(set(filter(is_word, self.filled)))
        """How many different words it has."""
        lengths = sorted(map(len, self.filled)) or [0]
        self.length = lengths[len(lengths) // 2]
        scripts = Counter(map(script_of, self.filled))
        self.script = max(scripts, key=scripts.__getitem__, default="")
        if self.script == "KANA" and scripts["CJK"] > len(self.filled) / 5:
            self.script = "CJK"
        self.has_sentences = self.share(is_sentence) > 0.5
        self.is_grammar = self.share(_GRAMMAR.fullmatch) > 0.7

    def share(self, test: Callable[[str], object]) -> float:
        """Of the cells that aren't empty."""
        return sum(bool(test(cell[:200])) for cell in self.filled) / max(1, len(self.filled))

    def share_beside(self, other: "Profile", test: Callable[[str, str], object]) -> float:
        """Of the rows in which both have something. `test` gets this one's cell first."""
        both = zip(self.cells, other.cells, strict=True)
        pairs = [(own[:200].casefold(), its[:200].casefold()) for own, its in both if own and its]
        return sum(bool(test(*pair)) for pair in pairs) / max(1, len(pairs))


def profiles_of(rows: Sequence[Row]) -> list[Profile]:
    """From rows spread over the whole list, since a list in order begins unlike the rest."""
    spread = rows[:: max(1, len(rows) // _LOOKED_AT)]
    return [Profile(column(spread, index)) for index in range(width_of(spread))]
