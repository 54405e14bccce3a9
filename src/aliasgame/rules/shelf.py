"""The games that a room can play."""

from collections.abc import Mapping

from aliasgame.rules.box import Box
from aliasgame.rules.classic.actions import ACTIONS
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.view import ClassicView

SHELF: Mapping[str, Box] = {
    "classic": Box(Game, Game.new, ACTIONS, ClassicView),
}
