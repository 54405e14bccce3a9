"""The games that a room can play."""

from collections.abc import Mapping

from aliasgame.rules.box import Box
from aliasgame.rules.classic import box as classic
from aliasgame.rules.dice import box as dice
from aliasgame.rules.small import box as small

SHELF: Mapping[str, Box] = {
    "classic": classic.BOX,
    "dice": dice.BOX,
    "together": small.TOGETHER,
    "pairs": small.PAIRS,
}
