from dataclasses import replace

from aliasgame.rules.classic.box import BOX
from aliasgame.rules.classic.team import MIN_PLAYERS
from aliasgame.rules.small.pairs import FEWEST, MOST, Pairs
from aliasgame.rules.small.together import Together

TOGETHER = replace(BOX, game=Together, new=Together.new, in_teams=False, fewest_players=MIN_PLAYERS)
PAIRS = replace(
    BOX, game=Pairs, new=Pairs.new, in_teams=False, fewest_players=FEWEST, most_players=MOST
)
