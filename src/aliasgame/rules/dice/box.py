from aliasgame.rules.box import Box
from aliasgame.rules.dice.actions import ACTIONS
from aliasgame.rules.dice.game import Game
from aliasgame.rules.dice.position import MAX_PLAYERS, MIN_PLAYERS
from aliasgame.rules.dice.view import DiceView

BOX = Box(
    Game,
    Game.new,
    ACTIONS,
    DiceView,
    rules="dice",
    in_teams=False,
    has_cards=False,
    fewest_players=MIN_PLAYERS,
    corrections=("amend",),
    looked_up=("claim",),
    races=("claim",),
    most_players=MAX_PLAYERS,
)
