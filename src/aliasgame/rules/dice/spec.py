from aliasgame.rules.dice.actions import ACTIONS
from aliasgame.rules.dice.game import Game
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.dice.position import MAX_PLAYERS, MIN_PLAYERS
from aliasgame.rules.dice.view import DiceView
from aliasgame.rules.interface import GameSpec

SPEC = GameSpec(
    Game,
    Game.new,
    ACTIONS,
    DiceView,
    family="dice",
    house_rules=HouseRules,
    team_size=None,
    has_cards=False,
    fewest_players=MIN_PLAYERS,
    corrections=("amend",),
    looked_up=("claim",),
    races=("claim",),
    most_players=MAX_PLAYERS,
)
