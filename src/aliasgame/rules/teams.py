"""Teams, and whose turn it is to explain inside one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from aliasgame.rules.interface import Lineup, check_seated_once
from aliasgame.rules.refusal import Refused

MIN_TEAMS, MAX_TEAMS = 2, 6
MIN_PLAYERS = 2


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    players: tuple[str, ...]
    """A queue: the first has waited longest, and explains next."""

    @property
    def next_explainer(self) -> str | None:
        return self.players[0] if self.players else None

    @property
    def is_short(self) -> bool:
        return len(self.players) < MIN_PLAYERS

    def after(self, explainer: str | None) -> "Team":
        """The queue once `explainer` has had their turn."""
        if explainer is None or explainer not in self.players:
            return self
        return Team(self.name, (*(p for p in self.players if p != explainer), explainer))

    def past(self, away: Collection[str]) -> "Team":
        """The queue turned to the first who is here, so that the usual order goes on."""
        first = next((at for at, player in enumerate(self.players) if player not in away), 0)
        return Team(self.name, self.players[first:] + self.players[:first]) if first else self

    def of(self, players: Sequence[str]) -> "Team":
        """The queue with just these players: those who stay keep their place."""
        stayers = [player for player in self.players if player in players]
        newcomers = [player for player in players if player not in self.players]
        return Team(self.name, (*stayers, *newcomers))


def form_teams(lineup: Lineup) -> tuple[Team, ...]:
    if not MIN_TEAMS <= len(lineup) <= MAX_TEAMS:
        raise Refused("teams", f"Alias needs {MIN_TEAMS} to {MAX_TEAMS} teams, not {len(lineup)}")
    check_seated_once(lineup)
    teams = tuple(Team(name, tuple(players)) for name, players in lineup.items())
    for team in teams:
        if team.is_short:
            raise Refused("short_team", f"team {team.name} needs at least {MIN_PLAYERS} players")
    return teams
