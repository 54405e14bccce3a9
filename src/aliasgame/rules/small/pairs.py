"""Pairs: a pawn each, and everyone explains to everyone in turn. Both of a pair make the move."""

from dataclasses import dataclass, replace
from typing import Self

from aliasgame.rules.board import START
from aliasgame.rules.classic.game import Game
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.interface import Lineup
from aliasgame.rules.refusal import Refused
from aliasgame.rules.small.game import SmallGame, players_in
from aliasgame.rules.teams import Team

FEWEST, MOST = 3, 8


@dataclass(frozen=True, slots=True, repr=False)
class Pairs(SmallGame):
    """Each player is a team of one, named as they are. One who has left is an empty team."""

    @classmethod
    def new(cls, teams: Lineup, rules: HouseRules | None = None) -> Self:
        players = _checked(teams)
        if len(players) < FEWEST:
            raise Refused("three_players", f"Pairs needs at least {FEWEST} players")
        alone = tuple(Team(player, (player,)) for player in players)
        return cls.set_out(alone, dict.fromkeys(players, START), rules)

    @property
    def name(self) -> str:
        return "pairs"

    @property
    def partner(self) -> str | None:
        return None if self.is_over else self.turn.partner

    @property
    def side(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.turn.explainer, self.turn.partner)))

    @property
    def movers(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.turn.team, self.turn.partner)))

    def partner_for(self, explainer: str | None) -> str | None:
        """The next player in the first round, the one after in the second, and so on."""
        seated = [team for team in self.teams if team.players]
        if explainer is None or len(seated) < 2:
            return None
        here = [t.name for t in seated if t.name == explainer or not self.is_passed_over(t)]
        if self.turn.partner in ([team.name for team in seated] if self.turn.cards else here):
            return self.turn.partner
        ahead = (self.round - 1) % (len(here) - 1) + 1
        return here[(here.index(explainer) + ahead) % len(here)]

    def is_passed_over(self, team: Team) -> bool:
        """While there is a pair to play."""
        if team.name not in self.away:
            return False
        return sum(bool(t.players) and t.name not in self.away for t in self.teams) >= 2

    def seat(self, lineup: Lineup, at: float) -> Self:
        """A latecomer begins on Start, and is there even if an earlier turn is reopened."""
        players = _checked(lineup)
        new = {player: START for player in players if player not in self.positions}
        teams = tuple(Team(player, ()) for player in new)
        history = tuple(
            replace(past, teams=past.teams + teams, positions={**past.positions, **new})
            for past in self.history
        )
        positions = {**self.positions, **new}
        game = replace(self, teams=self.teams + teams, positions=positions, history=history)
        return Game.seat(game, {player: [player] for player in players}, at)


def _checked(lineup: Lineup) -> tuple[str, ...]:
    if len(players := players_in(lineup)) > MOST:
        raise Refused("eight_players", f"Pairs seats at most {MOST} players")
    return players
