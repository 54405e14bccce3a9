from aliasgame.rules.box import Box
from aliasgame.rules.classic.actions import ACTIONS
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.view import ClassicView

BOX = Box(Game, Game.new, ACTIONS, ClassicView, in_teams=True, has_cards=True)
