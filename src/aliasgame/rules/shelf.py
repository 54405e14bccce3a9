"""The games that a room can play."""

from collections.abc import Mapping

from aliasgame.rules.box import Box
from aliasgame.rules.classic import box as classic
from aliasgame.rules.dice import box as dice

SHELF: Mapping[str, Box] = {"classic": classic.BOX, "dice": dice.BOX}
