from aliasgame.rules.classic.actions import ACTIONS
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.classic.view import ClassicView
from aliasgame.rules.interface import GameSpec
from aliasgame.rules.teams import MIN_PLAYERS, MIN_TEAMS

SPEC = GameSpec(
    Game,
    Game.new,
    ACTIONS,
    ClassicView,
    family="classic",
    house_rules=HouseRules,
    team_size=MIN_PLAYERS,
    has_cards=True,
    fewest_players=MIN_TEAMS * MIN_PLAYERS,
    corrections=("amend", "undo", "reopen", "overturn"),
)
