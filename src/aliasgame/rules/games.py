"""The games that a room can play."""

from collections.abc import Mapping

from aliasgame.rules.classic import spec as classic
from aliasgame.rules.dice import spec as dice
from aliasgame.rules.fishbowl import spec as fishbowl
from aliasgame.rules.interface import GameSpec
from aliasgame.rules.small import spec as small

GAMES: Mapping[str, GameSpec] = {
    "classic": classic.SPEC,
    "hat": fishbowl.SPEC,
    "dice": dice.SPEC,
    "together": small.TOGETHER,
    "pairs": small.PAIRS,
}

FAMILIES: Mapping[str, GameSpec] = {
    family: next(spec for spec in GAMES.values() if spec.family == family)
    for family in dict.fromkeys(spec.family for spec in GAMES.values())
}
"""The first game of each."""
