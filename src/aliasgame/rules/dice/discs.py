"""The 19 category discs. Each is broad, since a word must also fit the letters."""

from collections.abc import Sequence
from random import Random

DISCS = (
    "animals",
    "food",
    "home",
    "body",
    "people",
    "nature",
    "places",
    "travel",
    "clothes",
    "play",
    "arts",
    "work",
    "tools",
    "feelings",
    "actions",
    "describing",
    "amounts",
    "senses",
    "stories",
)


def next_disc(turned: Sequence[str], round_number: int, random: Random) -> str:
    """The top of the pile. Each disc goes under it, so they come again in the order they came."""
    if unturned := [disc for disc in DISCS if disc not in turned]:
        return random.choice(unturned)
    return turned[(round_number - 1) % len(turned)]
