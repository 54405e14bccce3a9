"""Everything on the table at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from aliasgame.rules.classic.card import Card
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.classic.turn import CARD_PHASES, Phase, Turn
from aliasgame.rules.teams import MIN_PLAYERS, Team


@dataclass(frozen=True, slots=True)
class Past:
    """A turn or round that has ended, and the table as it was then, for undo."""

    teams: tuple[Team, ...]
    positions: Mapping[str, int]
    turn: Turn
    owed: tuple[str, ...]
    round: int = 1

    @property
    def slot(self) -> tuple[int, str, bool]:
        """Which turn of the game it is, however its marks are changed."""
        return self.round, self.turn.team, self.turn.is_stealing


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    rules: HouseRules
    teams: tuple[Team, ...]
    positions: Mapping[str, int]
    turn: Turn
    winners: tuple[str, ...] = ()
    owed: tuple[str, ...] = ()
    """Teams whose next turn is a stealing round, under that house rule."""
    history: tuple[Past, ...] = ()
    """The last confirmed turn, and the rounds and passes since."""
    interrupted: tuple[Turn, ...] = ()
    """Turns that an undo cut short. Each goes on from where it was when its time comes."""
    turns_begun: int = 1
    objector: str | None = None
    """Who disputes the last word of a stealing round."""
    round: int = 1
    """In a round, each team has one turn."""
    called_round: int | None = None
    """The round that has been called as the last."""
    is_up: bool = False
    """The last round has been played."""
    settlings: int = 0
    """How often turns have left the history, and so become final."""
    away: frozenset[str] = frozenset()
    """The players who are passed over as explainer."""

    @property
    def name(self) -> str:
        return "classic"

    @property
    def is_over(self) -> bool:
        return self.is_up or bool(self.winners)

    @property
    def is_won(self) -> bool:
        """A pawn is on Finish, and the round isn't being played out."""
        if self.rules.equal_turns or self.called_round is not None:
            return False
        # Once a pawn is waiting there, the others get their turns whatever has been switched off.
        return bool(self.on_finish()) and self.rules.finish not in self.turn.origin.values()

    @property
    def winning_players(self) -> tuple[str, ...]:
        """Those who were in the winning teams at the time."""
        teams = self.history[-1].teams if self.history else self.teams
        return tuple(p for team in teams if team.name in self.winners for p in team.players)

    @property
    def phase(self) -> Phase:
        return "finished" if self.is_up or self.winners else self.turn.phase

    @property
    def last_round(self) -> int | None:
        return self.called_round

    @property
    def has_rivals(self) -> bool:
        """Other teams, who choose the number on Start and may get the open word."""
        return True

    @property
    def side(self) -> tuple[str, ...]:
        """The explainer, and those who guess while the sand runs."""
        return self.team_in_turn.players

    @property
    def movers(self) -> tuple[str, ...]:
        """The pawns that make the turn's move."""
        return (self.turn.team,)

    @property
    def colours(self) -> Mapping[str, int]:
        return {team.name: number for number, team in enumerate(self.teams)}

    @property
    def is_open_to_all(self) -> bool:
        return self.phase == "open"

    @property
    def is_short(self) -> bool:
        return len(self.side) < MIN_PLAYERS

    @property
    def guessers(self) -> tuple[str, ...]:
        is_open = self.has_rivals and self.phase in ("open", "stealing")
        players = (p for team in self.teams for p in team.players) if is_open else self.side
        return tuple([player for player in players if player != self.turn.explainer])

    def partner_for(self, explainer: str | None) -> str | None:
        return None

    def is_passed_over(self, team: Team) -> bool:
        """Never a whole team: its phones may only be asleep, so the table decides."""
        return False

    def furthest(self) -> tuple[str, ...]:
        """Of the pawns that someone still plays."""
        played = {t.name: self.positions[t.name] for t in self.teams if t.players}
        return tuple(name for name, at in played.items() if at == max(played.values()))

    @property
    def team_in_turn(self) -> Team:
        return next(team for team in self.teams if team.name == self.turn.team)

    @property
    def hidden_card(self) -> Card | None:
        """The card in hand, while its word is the explainer's secret."""
        hand = self.turn.hand if self.phase in CARD_PHASES else None
        card = None if hand is None else self.turn.cards[hand]
        return card if card is not None and card.word and not card.shown else None

    def team_of(self, player: str | None) -> str | None:
        return next((team.name for team in self.teams if player in team.players), None)

    def on_finish(self) -> tuple[str, ...]:
        return tuple(name for name, at in self.positions.items() if at == self.rules.finish)

    def moved(self, team: str, steps: int) -> Self:
        landing = self.rules.board.move(self.positions[team], steps)
        return replace(self, positions={**self.positions, team: landing})

    def explainer_to_the_back(self) -> Self:
        teams = tuple(
            team.after(self.turn.explainer) if team.name == self.turn.team else team
            for team in self.teams
        )
        return replace(self, teams=teams)

    def with_history(self, history: tuple[Past, ...]) -> Self:
        """The turns that it leaves out can no longer be put right."""
        return replace(self, history=history, settlings=self.settlings + 1)

    def as_past(self) -> Past:
        return Past(self.teams, self.positions, self.turn, self.owed, self.round)
