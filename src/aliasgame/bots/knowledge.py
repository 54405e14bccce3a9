"""What the computer knows of each language's words, from the text files in data/."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from aliasgame.referee.text import normalise

FOLDER = Path(__file__).parent / "data"


class Relations(NamedTuple):
    kinds: list[str]
    synonyms: list[str]
    opposites: list[str]


@cache
def lines_of(code: str, name: str) -> dict[str, str]:
    """What follows each word, by the word as it is written."""
    lines = (FOLDER / code / name).read_text("utf-8-sig").splitlines()
    entries = (line.partition("\t") for line in lines if not line.startswith("#"))
    return {word: rest for word, _, rest in entries}


@cache
def _in_any_case(code: str, name: str) -> dict[str, str]:
    return {normalise(word): rest for word, rest in lines_of(code, name).items()}


def _line(code: str, name: str, word: str) -> str:
    # The case may matter: in German, "Essen" is food and "essen" is to eat.
    return lines_of(code, name).get(word) or _in_any_case(code, name).get(normalise(word), "")


def written(code: str, name: str, word: str) -> list[str]:
    """The fields of the word's line in that file."""
    return list(filter(None, _line(code, name, word).split("\t")))


def relations(code: str, word: str) -> Relations:
    fields = (_line(code, "relations.tsv", word) + "\t\t").split("\t")[:3]
    return Relations(*(list(filter(None, field.split("|"))) for field in fields))


def siblings(code: str, word: str) -> set[str]:
    """Other things of its kind."""
    kinds, synonyms, _ = relations(code, word)
    kind, lines = "|".join(kinds), lines_of(code, "relations.tsv").items()
    alike = {other for other, line in lines if kind and line.partition("\t")[0] == kind}
    return alike - {word, *synonyms}
