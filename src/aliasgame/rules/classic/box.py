from aliasgame.rules.box import Box
from aliasgame.rules.classic.actions import ACTIONS
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.team import MIN_PLAYERS, MIN_TEAMS
from aliasgame.rules.classic.view import ClassicView

BOX = Box(
    Game,
    Game.new,
    ACTIONS,
    ClassicView,
    rules="classic",
    in_teams=True,
    has_cards=True,
    fewest_players=MIN_TEAMS * MIN_PLAYERS,
    corrections=("amend", "undo", "reopen", "overturn"),
)
