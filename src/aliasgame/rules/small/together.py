"""Together: one team, which wins by reaching Finish within its turns."""

from dataclasses import dataclass
from typing import Self

from aliasgame.rules.board import START
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.interface import Lineup
from aliasgame.rules.refusal import Refused
from aliasgame.rules.small.game import SmallGame, players_in
from aliasgame.rules.teams import MIN_PLAYERS, Team

PAWN = "all"


@dataclass(frozen=True, slots=True, repr=False)
class Together(SmallGame):
    @classmethod
    def new(cls, teams: Lineup, rules: HouseRules | None = None) -> Self:
        players = players_in(teams)
        if len(players) < MIN_PLAYERS:
            raise Refused("two_players", f"Together needs at least {MIN_PLAYERS} players")
        return cls.set_out((Team(PAWN, players),), {PAWN: START}, rules)

    @property
    def name(self) -> str:
        return "together"

    @property
    def last_round(self) -> int | None:
        return min(self.rules.turns, self.called_round or self.rules.turns)

    def furthest(self) -> tuple[str, ...]:
        """Short of Finish, nobody has won."""
        return self.on_finish()

    def seat(self, lineup: Lineup, at: float) -> Self:
        return Game.seat(self, {PAWN: players_in(lineup)}, at)
