"""What the computer knows of English words, from the text files in data/."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent / "data"


class Relations(NamedTuple):
    kinds: list[str]
    synonyms: list[str]
    opposites: list[str]


@cache
def lines_of(name: str) -> dict[str, str]:
    """What follows each word, by the word in lower case."""
    lines = (FOLDER / name).read_text("utf-8-sig").splitlines()
    entries = (line.partition("\t") for line in lines if not line.startswith("#"))
    return {word.lower(): rest for word, _, rest in entries}


def written(name: str, word: str) -> list[str]:
    """The word's clues.tsv or descriptions.tsv."""
    return list(filter(None, lines_of(name).get(word.lower(), "").split("\t")))


def relations(word: str) -> Relations:
    fields = (lines_of("relations.tsv").get(word.lower(), "") + "\t\t").split("\t")[:3]
    return Relations(*(list(filter(None, field.split("|"))) for field in fields))


def opposites(word: str) -> list[str]:
    return relations(word).opposites


def siblings(word: str) -> set[str]:
    """Other things of its kind."""
    kinds = {"|".join(relations(word).kinds)} - {""}
    lines = lines_of("relations.tsv").items()
    alike = {other for other, line in lines if line.partition("\t")[0] in kinds}
    return alike - {word, *relations(word).synonyms}


def sayings() -> list[list[str]]:
    return [saying.split() for saying in lines_of("sayings.txt")]
