"""From cells to playable words: tidied, within the limits, and each once."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from aliasgame.wordlists.grid import BREAK, SAMPLE
from aliasgame.wordlists.messages import MAX_GROUPS, MAX_MEANING, MAX_WORD, MAX_WORDS, BadList
from aliasgame.words.tidy import tidy

_LONGEST_CELL = 1000
_BRACKETS = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|\uff08[^\uff09]*\uff09|【[^】]*】|\{[^{}]*\}|(?<= )/[^/]+/(?= |$)"
)
# In brackets these are a part of the word that may be left out, and not a note on it.
_OPTIONAL = """sich etw etwas jdn jdm an auf aus bei für mit nach über um von vor zu to a the be of
    on in at for from with about up out off sb sth someone something oneself se s de à qc qn qch con
    por algo alguien sig att på med till om ся"""
_IS_OPTIONAL = frozenset(_OPTIONAL.split()).issuperset
_GRAMMAR = re.compile(r"(?:[mfnv]|adj|adv|pl|sg|prep|noun|verb|fam|fig|inf)\.?")
_TRAILING = re.compile(r" (#|//) .*|#[emh]$|(?: (?:n|v[ti]?|adj|adv|prep|conj|pron)\.[,/]?)+$")
# What an export puts before a cell that a spreadsheet would take for a formula.
_GUARD = re.compile(r"^'(?=[=+@-])")
_COUNTS = (re.compile(r" \d[\d.,]*%?$"), re.compile(r"^\d+[.)]? (?=\D)"))
_QUOTES = ('""', "''", "“”", "«»", "„“", "””")
_LOOSE_END = re.compile(r" ?[,;:]$| (?=[.,]$|, )")
_NEW_LINE = re.compile(rf"[\n{BREAK}]")


class ListWord(Struct, frozen=True, omit_defaults=True, gc=False):
    word: str
    meaning: str = ""
    groups: tuple[str, ...] = ()
    """The units that it is in."""


class Cell(NamedTuple):
    row: int
    """Its place in the grid."""
    word: str
    meaning: str
    groups: tuple[str, ...]


class Cards:
    """The words that some cells make, and what befell each cell on the way."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self.words: list[ListWord] = []
        self.of_row: dict[int, int] = {}
        """The index of the word that each row became."""
        self.rows_with: defaultdict[str, list[int]] = defaultdict(list)
        """By the code of a note."""
        self._places: dict[str, int] = {}
        sample = [cell.word for cell in cells[:SAMPLE] if cell.word]
        least = max(2, 0.8 * len(sample))
        self.counts = [p for p in _COUNTS if sum(bool(p.search(w[-99:])) for w in sample) > least]
        for cell in cells:
            self._read(cell)

    def _read(self, cell: Cell) -> None:
        word = cell.word if cell.word.isalpha() else self._word_in(cell)
        word = unicodedata.normalize("NFC", word)
        if len(word) > MAX_WORD or not is_playable(word):
            self.rows_with["long_words" if len(word) > MAX_WORD else "no_word"].append(cell.row)
            return
        meaning = _meaning_in(cell.meaning)
        if len(meaning) > MAX_MEANING:
            self.rows_with["long_meanings"].append(cell.row)
        self._add(cell.row, ListWord(word, meaning[:MAX_MEANING], cell.groups))

    def _word_in(self, cell: Cell) -> str:
        first, *more = cell.word[:_LONGEST_CELL].split(BREAK)
        word = _GUARD.sub("", _TRAILING.sub("", tidy(first))).rstrip(",;: ")
        for count in self.counts:
            word = count.sub("", word)
        if (
            word[1:]
            and word[0] + word[-1] in _QUOTES
            and word[-1] not in word[1:-1].replace('""', "")
        ):
            word = word[1:-1].replace('""', '"').strip()
        shorter = _LOOSE_END.sub("", tidy(_BRACKETS.sub(_unless_a_note, word)))
        if is_playable(shorter) and (more or shorter != word):
            self.rows_with["brackets"].append(cell.row)
            return shorter
        return word

    def _add(self, row: int, new: ListWord) -> None:
        key = new.word.casefold()
        if (at := self._places.get(key)) is not None and are_two_words(self.words[at], new):
            at = self._places.get(key := f"\n{new.word}")
        if at is None:
            self.of_row[row] = self._places[key] = len(self.words)
            self.words.append(new)
            if len(self.words) > MAX_WORDS:
                raise BadList("list_too_long")
            return
        old, self.of_row[row] = self.words[at], at
        meanings = dict.fromkeys(filter(None, (*old.meaning.split("; "), *new.meaning.split("; "))))
        groups = tuple(dict.fromkeys((*old.groups, *new.groups)))[:MAX_GROUPS]
        self.words[at] = ListWord(old.word, "; ".join(meanings)[:MAX_MEANING], groups)
        self.rows_with["duplicates"].append(row)


def are_two_words(one: ListWord, other: ListWord) -> bool:
    """Of two that differ at most in case. Morgen is the morning, and morgen is tomorrow."""
    has_capitals = one.word != other.word and not (one.word.isupper() or other.word.isupper())
    meanings = {one.meaning.casefold(), other.meaning.casefold()} - {""}
    return has_capitals and len(meanings) == 2


def _unless_a_note(found: re.Match[str]) -> str:
    """ "(sich) waschen", "depend (on)" and "ami(e)" keep their brackets."""
    inside, text = found[0][1:-1], found.string
    before, after = text[: found.start()][-1:], text[found.end() :][:1]
    is_attached = before.isalpha() or after.isalpha()
    if found[0][0] == "(" and before.isalpha() and after.isalpha():
        return found[0]
    if found[0][0] != "(" or not inside.strip("'\u2019.").replace(" ", "").isalpha():
        return "" if is_attached and found[0][0] != "(" else " "
    is_ending = is_attached and (after.isalpha() or (inside.islower() and len(inside) < 6))
    is_leading = not before and inside.islower() and not _GRAMMAR.fullmatch(inside)
    is_optional = _IS_OPTIONAL(inside.replace(".", " ").split())
    return found[0] if is_ending or is_leading or is_optional else " "


def _meaning_in(cell: str) -> str:
    if cell.isalnum():
        return tidy(cell)
    lines = (tidy(line).strip(";, ") for line in _NEW_LINE.split(cell[:_LONGEST_CELL]))
    return _GUARD.sub("", "; ".join(filter(None, lines)))


def is_playable(word: str) -> bool:
    return word.isalnum() or any(c.isalnum() or unicodedata.category(c) == "So" for c in word)


def checked(entries: Sequence[ListWord]) -> list[ListWord]:
    """A list that was read earlier and kept on a device, with no guessing done again."""
    if len(entries) > MAX_WORDS:
        raise BadList("list_too_long")
    groups = _first_groups(group for entry in entries for group in entry.groups)
    found: dict[str, ListWord] = {}
    for row, entry in enumerate(entries, 1):
        if len(word := tidy(entry.word[:_LONGEST_CELL])) > MAX_WORD:
            raise BadList("list_long_word", row)
        if is_playable(word):
            own = tuple(dict.fromkeys(groups[each] for each in entry.groups if each in groups))
            new = ListWord(word, tidy(entry.meaning[:MAX_MEANING]), own)
            if are_two_words(found.setdefault(word.casefold(), new), new):
                found.setdefault(f"\n{word}", new)
    return list(found.values())


def _first_groups(names: Iterable[str]) -> dict[str, str]:
    """Each as it was given, and tidied."""
    first = list(dict.fromkeys(names))[:MAX_GROUPS]
    return {name: tidied for name in first if (tidied := tidy(name[:MAX_WORD]))}
