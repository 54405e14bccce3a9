"""Which columns have the words, their meanings and their groups."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from aliasgame.wordlists.grid import Choices, Grid, Row, column
from aliasgame.wordlists.messages import MAX_GROUPS, MAX_WORD, BadList
from aliasgame.wordlists.names import Role, names_a_list, names_a_unit, role_of
from aliasgame.wordlists.structure.profiles import Profile, profiles_of

# More alike columns than this after the word are the words that a card forbids.
_MOST_RIVALS = 3
_PHONETIC = re.compile(r"^[/\[].*[/\]]$|[\u0250-\u02af\u02c8\u02cc\u02d0]")
_TONES = re.compile(r"[āēīōūǎěǐǒǔǖǘǚǜ]|[a-z][1-5]\b")
_PINYIN = re.compile(r"(?:(?:[zcs]h|[b-df-hj-np-tw-z])?[aeiouv]{1,3}(?:ng|n|r)?[ ']?){1,8}+")
_ROMAJI = re.compile(
    r"(?:(?:[kstp]?[b-df-hjkmnpr-twyz]|s?sh|t?ch|t?ts|[^aeiou]y)?[aeiou]|n|[ '-])++"
)


class Columns(NamedTuple):
    """Each is an index."""

    words: int
    meanings: int | None = None
    groups: int | None = None
    reading: int | None = None
    """It stands in where the word is left out, as kana do for a word that has no kanji."""


def choose(grid: Grid, rows: Sequence[Row], header: Sequence[str], choices: Choices) -> Columns:
    """`rows` are those that may be cards."""
    # Titles and sections have one cell, and would blur what the columns hold.
    wide = [row for row in rows if row.filled > 1]
    found = profiles_of(wide if len(wide) > len(rows) / 2 else rows)
    for chosen in filter(None, (choices.words, choices.meanings, choices.groups)):
        if not 1 <= chosen <= len(found):
            raise BadList("list_column", chosen)
    names = [*header, *[""] * len(found)][: len(found)]
    roles = list(map(role_of, names))
    for told in filter(None, (choices.meanings, choices.groups)):
        roles[told - 1] = "other"
    words = _told(choices.words, grid.words)
    words = _words(found, roles, names) if words is None else words
    if grid.has_keys:
        return Columns(
            words, _told(choices.meanings, None), _told(choices.groups, 0 if words else None)
        )
    meanings = _told(choices.meanings, _meanings(found, roles, words))
    free = [index for index in range(len(found)) if index not in (words, meanings)]
    groups = _told(choices.groups, _groups(rows, found, roles, free))
    readings = (i for i in free if found[i].script == "KANA" and found[words].script == "CJK")
    return Columns(words, meanings, groups, next(readings, None))


def _told(chosen: int | None, guess: int | None) -> int | None:
    return guess if chosen is None else chosen - 1 if chosen else None


def _words(found: Sequence[Profile], roles: Sequence[Role | None], names: Sequence[str]) -> int:
    most = max(profile.variety for profile in found)
    every = [i for i, profile in enumerate(found) if profile.variety]
    # A column of levels or themes repeats itself.
    varied = [
        i
        for i in every
        if found[i].variety > most * (0.4 if found[i].script == "CJK" and not i else 0.6)
        and roles[i] not in ("other", "groups")
        and not (found[i].is_grammar and len(every) > 1)
    ]
    named = [i for i in every if roles[i] == "words" and found[i].variety > most * 0.3]
    shortest = min((found[i].length for i in varied), default=0)
    short = [i for i in varied if found[i].length <= max(MAX_WORD / 2, 1.5 * shortest)]
    unnamed = [i for i in short if roles[i] in (None, "language")]
    if not (named or varied):
        return max(range(len(found)), key=lambda i: (found[i].variety, found[i].fill))
    first = [*named, *unnamed, *short, *varied][0]
    # After a language's column, one called "Phrase" or "Verb" is about the word.
    earlier = (i for i in unnamed if i < first and roles[i] == "language")
    return first if names_a_list(names[first]) and found[first].fill > 0.8 else next(earlier, first)


def _meanings(found: Sequence[Profile], roles: Sequence[Role | None], words: int) -> int | None:
    others = sorted((i for i, each in enumerate(found) if each.variety), key=lambda i: i < words)
    word = found[words]
    # A copy of the word is no meaning, and nor are Chinese's other characters for it.
    others = [i for i in others if i != words and found[i].share_beside(word, str.__eq__) < 0.95]
    spellings = [
        i for i in others if roles[i] == "language" and found[i].script == word.script == "CJK"
    ]
    for role in ("meanings", "language", "definitions"):
        if named := [i for i in others if roles[i] == role and i not in spellings]:
            return min(named, key=lambda i: found[i].fill <= 0.5)
    rivals = [i for i in others if roles[i] in (None, "words") and _may_explain(found[i], word)]
    alike = [i for i in rivals if found[i].script == word.script and found[i].length < 12]
    if len(alike) > _MOST_RIVALS and len(alike) == len(rivals):
        return None
    if not rivals:
        return next((i for i in others if roles[i] == "reading"), None)
    # Each test only puts a column behind the others, since a list may pair a word with anything.
    tests = (_is_an_example, _is_a_reading, _is_a_form)
    return min(
        rivals, key=lambda i: (found[i].fill < 0.5, *(is_so(found[i], word) for is_so in tests))
    )


def _may_explain(profile: Profile, word: Profile) -> bool:
    is_a_letter = (
        profile.length < 2 and profile.script == "LATIN" == word.script and word.length > 1
    )
    is_varied = profile.variety > 0.6 * min(len(profile.filled), max(word.variety, 1))
    is_lone = len(profile.filled) == 1 and len(profile.cells) > 10
    return is_varied and not (is_a_letter or is_lone or profile.is_grammar)


def _is_an_example(profile: Profile, word: Profile) -> bool:
    def has_it(cell: str, of: str) -> bool:
        return (
            len(cell) > len(of) + 4
            and (re.split(r" [\[(/]", of)[0].split() or [of])[-1][:4] in cell
        )

    return profile.length > word.length + 4 and profile.share_beside(word, has_it) > 0.5


def _is_a_form(profile: Profile, word: Profile) -> bool:
    """A plural, a tense or another spelling."""

    def is_alike(cell: str, of: str) -> bool:
        return cell[0] == "-" or cell.split()[-1][0] == of.split()[-1][0]

    if word.script == profile.script == "CJK":
        return profile.share_beside(word, lambda cell, of: len(cell) == len(of)) > 0.9
    return profile.share_beside(word, is_alike) > 0.6


def _is_a_reading(profile: Profile, word: Profile) -> bool:
    if profile.share(_PHONETIC.search) > 0.5 or (profile.script, word.script) == ("KANA", "CJK"):
        return True
    if profile.script != "LATIN" or word.script == "LATIN":
        return False
    if word.script in ("CJK", "KANA"):
        return profile.share(_is_romanised) > 0.7

    # Letter for letter, it is about as long as the word.
    def is_as_long(cell: str, of: str) -> bool:
        letters = sum(map(str.isalpha, unicodedata.normalize("NFD", of)))
        return letters - 1 <= sum(map(str.isalpha, cell)) <= 1.5 * letters + 1 and "," not in cell

    return profile.share_beside(word, is_as_long) > 0.85


def _is_romanised(cell: str) -> bool:
    bare = unicodedata.normalize("NFD", cell[:40].lower()).encode("ascii", "ignore").decode()
    return bool(_TONES.search(cell) or _PINYIN.fullmatch(bare) or _ROMAJI.fullmatch(bare))


def _groups(
    rows: Sequence[Row], found: Sequence[Profile], roles: Sequence[Role | None], free: Sequence[int]
) -> int | None:
    def has_groups(index: int) -> bool:
        profile, cells = found[index], column(rows, index)
        names = set(cells) - {""}
        if roles[index] not in (None, "groups") or not 1 < len(names) <= MAX_GROUPS:
            return False
        if roles[index] == "groups" or profile.share(names_a_unit) > 0.5:
            return len(names) < len(rows)
        if profile.is_grammar or profile.has_sentences or not profile.variety:
            return False
        # A name may be written once, beside its group's first word.
        is_sparse = index == 0 and cells[0] != "" and profile.fill < 0.4
        runs = sum(1 for _ in groupby(cells))
        return is_sparse or (
            profile.fill > 0.9 and (runs <= len(rows) / 2 or len(names) <= len(rows) / 8)
        )

    fitting = [index for index in free if has_groups(index)]
    return min(
        fitting, key=lambda i: (roles[i] is None, found[i].share(names_a_unit) < 0.5), default=None
    )
