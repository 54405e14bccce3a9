"""Everything on the table at one moment of the Hat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from aliasgame.rules.fishbowl.house_rules import SILENT, HouseRules, RoundKind
from aliasgame.rules.fishbowl.turn import Card, Turn
from aliasgame.rules.teams import MIN_PLAYERS, Team

Phase = Literal["ready", "explaining", "review", "finished"]


@dataclass(frozen=True, slots=True)
class Past:
    """The last turn to have ended, and the table as it was then, for undo."""

    turn: Turn
    teams: tuple[Team, ...]
    positions: Mapping[str, int]
    round: int
    lap: int
    in_hat: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Position:
    rules: HouseRules
    rounds: tuple[RoundKind, ...]
    """As they were set at the start."""
    teams: tuple[Team, ...]
    positions: Mapping[str, int]
    """Each team's points."""
    turn: Turn
    words: tuple[str, ...] = ()
    in_hat: tuple[str, ...] = ()
    """Those that hadn't been guessed in this round as the turn began."""
    round: int = 1
    lap: int = 1
    """In a lap, each team has one turn."""
    called_lap: int | None = None
    """The one that has been called as the last."""
    winners: tuple[str, ...] = ()
    is_revealed: bool = False
    """It has ended early, and its results have named words that were still in the hat. From then
    on its last marks can be changed, but no word is played again."""
    past: Past | None = None
    interrupted: Turn | None = None
    """A turn that an undo cut short. It goes on from where it was, if its time comes again."""
    interrupted_round: int = 0
    turns_begun: int = 1
    settlings: int = 0
    """How often a turn has become final."""
    heard: Mapping[str, str] = field(default_factory=dict)
    """The words that everyone has been shown, with the clues that were typed for them."""
    away: frozenset[str] = frozenset()
    computers: frozenset[str] = frozenset()

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def reopenable(self) -> Past | None:
        return None if self.is_revealed and self.past and not self.past.turn.end else self.past

    @property
    def phase(self) -> Phase:
        if self.is_over:
            return "finished"
        return (
            "review" if self.turn.end else "ready" if self.turn.timer.ends is None else "explaining"
        )

    @property
    def kind(self) -> RoundKind:
        return self.rounds[self.round - 1]

    @property
    def playable_rounds(self) -> tuple[RoundKind, ...]:
        """Acting is left out if a team can't do without its computers. One that has begun stays."""
        teams = (set(t.players) for t in self.teams if not self.computers.isdisjoint(t.players))
        if all(len(players - self.computers) >= MIN_PLAYERS for players in teams):
            return self.rounds
        return tuple(k for n, k in enumerate(self.rounds, 1) if k not in SILENT or n <= self.round)

    @property
    def remaining(self) -> list[str]:
        """This round's words that aren't marked as guessed."""
        guessed = () if self.is_over else self.turn.guessed
        return [word for word in self.in_hat if word not in guessed]

    @property
    def team_in_turn(self) -> Team:
        return next(team for team in self.teams if team.name == self.turn.team)

    @property
    def sitting_out(self) -> frozenset[str]:
        return self.computers if self.kind in SILENT else frozenset()

    @property
    def side(self) -> tuple[str, ...]:
        """The explainer, and those who guess."""
        return tuple(p for p in self.team_in_turn.players if p not in self.sitting_out)

    @property
    def guessers(self) -> tuple[str, ...]:
        return tuple(player for player in self.side if player != self.turn.explainer)

    @property
    def is_short(self) -> bool:
        return len(self.side) < MIN_PLAYERS

    @property
    def card_in_hand(self) -> Card | None:
        hand = self.turn.hand if self.phase == "explaining" else None
        return None if hand is None else self.turn.cards[hand]

    @property
    def hidden_card(self) -> Card | None:
        """The card in hand, unless an undo has brought back one that everyone has seen."""
        card = self.card_in_hand
        return card if card and card.word and not card.shown else None

    @property
    def winning_players(self) -> tuple[str, ...]:
        """Those who were in the winning teams at the time."""
        teams = self.past.teams if self.past else self.teams
        return tuple(p for team in teams if team.name in self.winners for p in team.players)

    def team_of(self, player: str | None) -> str | None:
        return next((team.name for team in self.teams if player in team.players), None)

    def next_explainer(self, team: Team) -> str | None:
        able = [player for player in team.players if player not in self.sitting_out]
        return next(
            (player for player in able if player not in self.away), able[0] if able else None
        )
