from dataclasses import replace

from aliasgame.rules.classic.spec import SPEC
from aliasgame.rules.small.pairs import FEWEST, MOST, Pairs
from aliasgame.rules.small.together import PAWN, Together
from aliasgame.rules.teams import MIN_PLAYERS

TOGETHER = replace(
    SPEC,
    game=Together,
    new=Together.new,
    team_size=None,
    fewest_players=MIN_PLAYERS,
    shared_pawn=PAWN,
)
PAIRS = replace(
    SPEC, game=Pairs, new=Pairs.new, team_size=None, fewest_players=FEWEST, most_players=MOST
)
