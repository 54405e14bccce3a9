from dataclasses import replace

from aliasgame.rules.classic.box import BOX
from aliasgame.rules.small.pairs import Pairs
from aliasgame.rules.small.together import Together

TOGETHER = replace(BOX, game=Together, new=Together.new, in_teams=False)
PAIRS = replace(BOX, game=Pairs, new=Pairs.new, in_teams=False)
