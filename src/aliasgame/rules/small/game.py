"""What Together and Pairs share: no chosen number, no stealing, and no rivals for the open word."""

from dataclasses import dataclass, replace

from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.interface import Lineup, check_seated_once


@dataclass(frozen=True, slots=True, repr=False)
class SmallGame(Game):
    @property
    def has_rivals(self) -> bool:
        return False

    @staticmethod
    def fitted(rules: HouseRules) -> HouseRules:
        return replace(rules, stealing="off", equal_turns=False, draws_number=False)


def players_in(lineup: Lineup) -> tuple[str, ...]:
    check_seated_once(lineup)
    return tuple(player for players in lineup.values() for player in players)
