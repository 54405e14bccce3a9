"""A deck beside bilingual dictionaries, which only check: none of their data is shipped.

apt-get install mueller7-dict dict-freedict-eng-{deu,fin,fra,rus,spa,swe} \\
    dict-freedict-{deu,fin,fra,spa,swe}-eng
"""

import gzip
import re
import string
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from aliasgame.referee.text import normalise
from aliasgame.words.deck import IDEAS, Word, deck

FOLDER = Path("/usr/share/dictd")
NAMES = {"de": "deu", "es": "spa", "fi": "fin", "fr": "fra", "ru": "rus", "sv": "swe"}
DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"


class Comparison(NamedTuple):
    card: Word
    agrees: bool
    """The dictionaries pair the idea with the card's own word."""
    agrees_with_a_synonym: bool
    found: str


def compare(language: str) -> Iterator[Comparison]:
    """For each aligned card that the dictionaries have, in either direction."""
    cards = [card for card in deck(language).words if card.idea]
    english = {card.idea: deck(IDEAS).by_word[card.idea].spellings for card in cards}
    name = NAMES[language]
    ideas = {normalise(each) for spellings in english.values() for each in spellings}
    there = _entries([f"freedict-eng-{name}", *["mueller7"] * (language == "ru")], ideas)
    own = {normalise(each) for card in cards for each in (*card.spellings, *card.synonyms)}
    back = _entries([f"freedict-{name}-eng"] * (language != "ru"), own)
    for card in cards:
        forward = " ".join(there[normalise(each)] for each in english[card.idea]).strip()
        backward = back[normalise(card.word)]
        pairs = [
            _has(forward, word) or any(_has(back[normalise(word)], e) for e in english[card.idea])
            for word in (*card.spellings, *card.synonyms)
        ]
        if forward or backward:
            yield Comparison(
                card, any(pairs[: len(card.spellings)]), any(pairs), forward or backward
            )


def _has(entry: str, word: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(normalise(word))}(?!\w)", entry) is not None


def _entries(names: list[str], wanted: Collection[str]) -> dict[str, str]:
    """Each wanted headword's entries as one text, less the line that repeats the headword."""
    entries: dict[str, str] = defaultdict(str)
    for name in names:
        for headword, entry in entries_of(name, wanted):
            entries[headword] += " " + normalise(entry)
    return entries


def entries_of(name: str, wanted: Collection[str]) -> Iterator[tuple[str, str]]:
    text = gzip.decompress((FOLDER / f"{name}.dict.dz").read_bytes())
    for line in (FOLDER / f"{name}.index").read_text("utf-8").splitlines():
        headword, start, size = line.split("\t")[:3]
        if (headword := normalise(headword)) in wanted:
            entry = text[_number(start) : _number(start) + _number(size)].decode()
            yield headword, entry.partition("\n")[2]


def _number(digits: str) -> int:
    return sum(DIGITS.index(digit) << 6 * place for place, digit in enumerate(reversed(digits)))
