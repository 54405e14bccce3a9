"""Which ten words a date has. Every device works that out alone, and gets the same ones.

calendars/ has a file for each language, with a line for each level. Those files never change, so a
date keeps its words when a deck grows or a card gets another level.
"""

from collections.abc import Container
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path

FOLDER = Path(__file__).parent / "calendars"

# How many easy, medium and hard words each half of the game has.
_A_HALF = (2, 2, 1)


@cache
def levels(code: str) -> list[list[str]]:
    lines = (FOLDER / f"{code}.tsv").read_text("utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def words_of(code: str, day: date, without: Container[str] = ()) -> list[str]:
    """Five to guess and then five to explain. A level's words all come before any comes again.

    Each that is `without` gives its place to a word of its level from a distant day.
    """
    halves: tuple[list[str], list[str]] = ([], [])
    for words, count in zip(levels(code), _A_HALF, strict=True):
        lap, place = divmod(day.toordinal(), len(words) // (2 * count))
        shuffled = sorted(words, key=lambda word: sha256(f"{lap} {word}".encode()).digest())
        ring = shuffled[2 * count * place :] + shuffled[: 2 * count * place]
        middle = len(ring) // 2
        spares = (word for word in ring[middle:] + ring[2 * count : middle] if word not in without)
        todays = [next(spares, word) if word in without else word for word in ring[: 2 * count]]
        halves[0].extend(todays[:count])
        halves[1].extend(todays[count:])
    return [*halves[0], *halves[1]]
