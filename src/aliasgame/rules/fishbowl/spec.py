from aliasgame.rules.fishbowl.actions import ACTIONS
from aliasgame.rules.fishbowl.game import Game
from aliasgame.rules.fishbowl.house_rules import HouseRules
from aliasgame.rules.fishbowl.view import FishbowlView
from aliasgame.rules.interface import GameSpec
from aliasgame.rules.teams import MIN_PLAYERS, MIN_TEAMS

SPEC = GameSpec(
    Game,
    Game.new,
    ACTIONS,
    FishbowlView,
    family="fishbowl",
    house_rules=HouseRules,
    team_size=MIN_PLAYERS,
    has_cards=True,
    fewest_players=MIN_TEAMS * MIN_PLAYERS,
    corrections=("amend", "undo", "reopen"),
    has_hat=True,
)
