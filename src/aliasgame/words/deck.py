"""The built-in decks: a folder a language, a file a theme, a line a word."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, get_args

import msgspec

Kind = Literal["noun", "verb", "adjective", "person", "place", "colour"]
Level = Literal["easy", "medium", "hard"]

LEVELS: tuple[Level, ...] = get_args(Level)

_DECKS = Path(__file__).parent / "decks"


class Word(msgspec.Struct, frozen=True):
    word: str
    kind: Kind
    theme: str
    level: Level
    spellings: tuple[str, ...]
    """Every accepted spelling, the one on the card first."""


@dataclass(frozen=True)
class Deck:
    words: tuple[Word, ...]
    themes: tuple[str, ...]


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in _DECKS.iterdir() if folder.is_dir()))


@cache
def deck(language: str) -> Deck:
    if language not in languages():
        raise ValueError(f"there is no deck {language!r}; there is {', '.join(languages())}")
    files = sorted((_DECKS / language).glob("*.tsv"))
    words = tuple(word for file in files for word in _read_theme(file))
    return Deck(words, tuple(file.stem for file in files))


@lru_cache(maxsize=64)
def words_in_play(
    language: str, levels: tuple[Level, ...], themes: tuple[str, ...] | None
) -> tuple[str, ...]:
    """The words at those levels in those themes; None is every theme."""
    return tuple(
        word.word
        for word in deck(language).words
        if word.level in levels and (themes is None or word.theme in themes)
    )


def _read_theme(file: Path) -> list[Word]:
    words = []
    _header, *rows = file.read_text("utf-8-sig").splitlines()
    for number, row in enumerate(rows, 2):
        if not row.strip():
            continue
        try:
            word, kind, level, *others = (field.strip() for field in row.strip().split("\t"))
            spellings = [word, *(others[0].split("|") if others else ())]
            fields = {"word": word, "kind": kind, "level": level, "spellings": spellings}
            words.append(msgspec.convert({**fields, "theme": file.stem}, Word))
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"{file}, line {number}: {error}") from None
    return words
