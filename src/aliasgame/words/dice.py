"""A language's letter dice. tools/dice_faces.py chooses their faces."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

FOLDER = Path(__file__).parent / "dictionaries"


@dataclass(frozen=True)
class Dice:
    alphabet: str
    """What the joker can stand for."""
    faces: list[str]
    """Each die's six letters."""

    def roll(self, random: Random) -> str:
        return "".join(random.choice(die) for die in random.sample(self.faces, len(self.faces)))


@cache
def dice(language: str) -> Dice:
    return Dice(**tomllib.loads((FOLDER / language / "dice.toml").read_text("utf-8")))
