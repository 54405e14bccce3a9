"""Which ten words a date has. Every device works that out alone, and gets the same ones.

calendars/ has a file for each language, with a line for each level. Those files never change, so a
date keeps its words when a deck grows or a card gets another level.
"""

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


def words_of(code: str, day: date) -> list[str]:
    """Five to guess and then five to explain. A level's words all come before any comes again."""
    halves: tuple[list[str], list[str]] = ([], [])
    for words, count in zip(levels(code), _A_HALF, strict=True):
        lap, place = divmod(day.toordinal(), len(words) // (2 * count))
        shuffled = sorted(words, key=lambda word: sha256(f"{lap} {word}".encode()).digest())
        todays = shuffled[2 * count * place :]
        halves[0].extend(todays[:count])
        halves[1].extend(todays[count : 2 * count])
    return [*halves[0], *halves[1]]
