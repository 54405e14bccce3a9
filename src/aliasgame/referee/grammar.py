"""What is particular to a language, as its grammar.toml gives it."""

import re
import tomllib
from functools import cache
from pathlib import Path

import msgspec


class Grammar(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    has_table: bool = True
    """The language has a words.tsv.xz."""
    script: str = ""
    """As Unicode's names of its letters begin. By default any will do."""
    letters: str = ""
    """Letters of their own, which only look accented."""
    leading: tuple[str, ...] = ()
    """Articles, and the mark of an infinitive."""
    ampersand: str = ""
    little: frozenset[str] = frozenset()
    """Words of grammar, which are fair inside a phrase."""
    helpers: frozenset[str] = frozenset()
    """Helper verbs, which may be spelt like a part of a card: the can of a watering can."""
    particles: frozenset[str] = frozenset()
    """The little words that carry meaning in a compound."""
    clitics: str = ""
    """A pattern for what hangs on a word and isn't part of it."""
    respellings: tuple[tuple[str, str], ...] = ()
    """Letters, and what may always be typed for them."""
    endings: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()
    stems: tuple[tuple[str, str], ...] = ()
    """Patterns and replacements that turn a stem back into a word."""
    compounds: bool = False
    """Words are freely joined, so a rare one that can be split is likely a compound."""
    joins: tuple[str, ...] = ()
    """What may stand between the parts of a compound."""
    sounds: tuple[tuple[str, str], ...] = ()
    """Patterns and replacements after which spellings that sound alike are equal."""
    same_sounds: tuple[tuple[str, str], ...] = ()
    """The stricter ones, after which two real words that are equal can't be told apart by ear."""
    letter_names: dict[str, str] = {}
    short_forms: dict[str, tuple[str, ...]] = {}
    """Digits and abbreviations, and the words that they stand for in a title, name or saying."""
    close_to: str = ""
    """A language that shares so many words that only one that is clearly its own is foreign."""

    def sound_of(self, word: str) -> str:
        return _replaced(word, self.sounds)

    def as_said(self, word: str) -> str:
        return _replaced(word, self.same_sounds)

    def respelt(self, word: str) -> str:
        for letter, typed in self.respellings:
            word = word.replace(letter, typed)
        return word

    def words_from(self, stem: str) -> list[str]:
        found = (rule.sub(new, stem) for rule, new in _compiled(self.stems) if rule.search(stem))
        return list(dict.fromkeys([stem, *found]))


@cache
def _compiled(rules: tuple[tuple[str, str], ...]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


def _replaced(word: str, rules: tuple[tuple[str, str], ...]) -> str:
    for rule, replacement in _compiled(rules):
        word = rule.sub(replacement, word)
    return word


def read_grammar(file: Path) -> Grammar:
    """Lists of words are written as one string, with spaces between them."""
    values = tomllib.loads(file.read_text("utf-8"))
    for name in (
        "leading",
        "little",
        "helpers",
        "particles",
        "endings",
        "suffixes",
        "prefixes",
        "joins",
    ):
        values[name] = values.get(name, "").split()
    names = values.get("letter_names", "").split()
    values["letter_names"] = {
        name: entry[0] for entry in names for name in entry.partition("=")[2].split(",")
    }
    pairs = (entry.split("=") for entry in values.get("short_forms", "").split())
    values["short_forms"] = {short: words.split(",") for short, words in pairs}
    return msgspec.convert(values, Grammar)
