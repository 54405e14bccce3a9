"""From cells to playable words: tidied, within the limits, and each once."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from aliasgame.wordlists.grid import SAMPLE
from aliasgame.wordlists.messages import MAX_MEANING, MAX_WORD, MAX_WORDS, BadList, Note, about
from aliasgame.words.tidy import tidy

_LONGEST_CELL = 1000
_BRACKETS = re.compile(r"(?<![^\W\d_])\([^()]*\)|\([^()]*\)$|\[[^\[\]]*\]|\uff08[^\uff09]*\uff09")
_COMMENT = re.compile(r" (#|//) .*")
# What an export puts before a cell that a spreadsheet would take for a formula.
_GUARD = re.compile(r"^'(?=[=+@-])")
_COUNTS = (re.compile(r" \d[\d.,]*%?$"), re.compile(r"^\d+ (?=\D)"))
_QUOTES = ('""', "''", "“”", "«»", "„“", "””")
_CODE = re.compile(r"[{}<>=\\]|;$|\w\(.*\)[:;]?$")
_LONGEST_PHRASE = 6


class ListWord(Struct, frozen=True, omit_defaults=True, gc=False):
    word: str
    meaning: str = ""


class Cell(NamedTuple):
    row: int
    word: str
    meaning: str = ""


def playable(
    cells: Sequence[Cell], repeats_count: bool = True
) -> tuple[list[ListWord], list[Note]]:
    sample = [tidy(cell.word[:_LONGEST_CELL]) for cell in cells[:SAMPLE] if cell.word]
    _check_it_is_a_list(sample)
    counts = [
        p for p in _COUNTS if sum(bool(p.search(w)) for w in sample) > max(2, 0.8 * len(sample))
    ]
    entries: dict[str, ListWord] = {}
    brackets, wordless, duplicates, cut = [], [], [], []
    for row, typed, meaning in cells:
        word = _bare(tidy(typed[:_LONGEST_CELL]), counts)
        if _BRACKETS.search(word) and _is_playable(shorter := tidy(_BRACKETS.sub(" ", word))):
            brackets.append(word)
            word = shorter
        if len(word) > MAX_WORD:
            raise BadList("list_long_word", row)
        if not _is_playable(word):
            wordless.append(typed or meaning or str(row))
            continue
        meaning = _GUARD.sub("", tidy(meaning[:_LONGEST_CELL])) if meaning else ""
        if len(meaning) > MAX_MEANING:
            cut.append(word)
        if (first := entries.get(key := word.casefold())) is not None:
            duplicates.append(word)
            word = first.word
            meaning = "; ".join(dict.fromkeys(filter(None, (*first.meaning.split("; "), meaning))))
        entries[key] = ListWord(word, meaning[:MAX_MEANING])
        if len(entries) > MAX_WORDS:
            raise BadList("list_too_long")
    if not entries:
        raise BadList("list_empty")
    notes = [Note("numbers")] if counts else []
    notes += about("brackets", brackets if repeats_count else list(dict.fromkeys(brackets)))
    notes += about("no_word", wordless) + about("long_meanings", cut)
    return list(entries.values()), notes + about("duplicates", duplicates * repeats_count)


def checked(entries: Sequence[ListWord]) -> list[ListWord]:
    """A list that was read earlier and kept on a device, with no guessing done again."""
    if len(entries) > MAX_WORDS:
        raise BadList("list_too_long")
    found: dict[str, ListWord] = {}
    for row, entry in enumerate(entries, 1):
        if len(word := tidy(entry.word[:_LONGEST_CELL])) > MAX_WORD:
            raise BadList("list_long_word", row)
        if _is_playable(word):
            found.setdefault(word.casefold(), ListWord(word, tidy(entry.meaning[:MAX_MEANING])))
    return list(found.values())


def _bare(word: str, counts: Sequence[re.Pattern[str]]) -> str:
    if word.isalpha():
        return word
    word = _GUARD.sub("", _COMMENT.sub("", word)).rstrip(",; ")
    for count in counts:
        word = count.sub("", word)
    if word[1:] and word[0] + word[-1] in _QUOTES and word[-1] not in word[1:-1].replace('""', ""):
        word = word[1:-1].replace('""', '"').strip()
    return word


def _is_playable(word: str) -> bool:
    return word.isalnum() or any(c.isalnum() or unicodedata.category(c) == "So" for c in word)


def _check_it_is_a_list(sample: Sequence[str]) -> None:
    def share(found: int) -> float:
        return found / max(1, len(sample))

    phrases = [_BRACKETS.sub("", word) for word in sample]
    sentences = sum(
        each.count(" ") >= _LONGEST_PHRASE or (each.count(" ") > 2 and each.endswith("."))
        for each in phrases
    )
    if share(sentences) > 0.5 or (
        sample[2:] and share(sum(bool(_CODE.search(w)) for w in sample)) > 0.5
    ):
        raise BadList("list_prose")
    has_letters = (any(c.isalpha() or unicodedata.category(c) == "So" for c in w) for w in sample)
    if any(map(_is_playable, sample)) and share(sum(has_letters)) < 0.2:
        raise BadList("list_numbers")
