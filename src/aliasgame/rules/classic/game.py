"""A game of Alias.

Invariants, which tests/rules/classic/test_random_games.py checks after every action:

- A game never changes: each method returns a new one, or raises `Refused`.
- Every pawn is between Start and Finish, and moves only on a confirmation, in a stealing round
  or by an undo.
- A turn's timer never gains sand.
- A word is the explainer's secret until its card is marked, and is never secret again.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from aliasgame.rules.board import START
from aliasgame.rules.box import Lineup, Need, check_seated_once
from aliasgame.rules.classic import flow, moves
from aliasgame.rules.classic.actions import Action
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.classic.position import Position
from aliasgame.rules.classic.team import form_teams
from aliasgame.rules.classic.turn import CARD_PHASES
from aliasgame.rules.classic.view import ClassicView, view_of
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import Talk


@dataclass(frozen=True, slots=True, repr=False)
class Game(Position):
    """Times are seconds on any clock that never goes back."""

    @classmethod
    def new(cls, teams: Lineup, rules: HouseRules | None = None) -> Self:
        """Sets the table. Teams play, and their players explain, in the order listed."""
        rules = rules or HouseRules()
        formed = form_teams(teams)
        positions = dict.fromkeys(teams, START)
        first = flow.new_turn(rules, positions, formed[0].name, formed[0].next_explainer)
        return cls(rules, formed, positions, first)

    def __repr__(self) -> str:
        who = f"won by {', '.join(self.winners)}" if self.winners else f"{self.explainer} explains"
        pawns = ", ".join(f"{team} on {position}" for team, position in self.positions.items())
        return f"<Game {self.phase}: {who}; {pawns}>"

    @property
    def team(self) -> str | None:
        return None if self.winners else self.turn.team

    @property
    def explainer(self) -> str | None:
        return None if self.winners else self.turn.explainer

    @property
    def number(self) -> int | None:
        return None if self.winners else self.turn.number

    @property
    def deadline(self) -> float | None:
        """When the sand runs out, while it is running."""
        return self.turn.timer.ends if self.turn.timer else None

    @property
    def word(self) -> str | None:
        """The word on the card in hand."""
        hand = self._hand()
        return None if hand is None else self.turn.cards[hand].word

    @property
    def talk(self) -> Talk | None:
        return None if self.hidden_card is None else self.hidden_card.talk

    @property
    def wants_word(self) -> bool:
        """Whether the card in hand is still blank."""
        return self._hand() is not None and self.word is None

    @property
    def needs(self) -> Need | None:
        return "word" if self.wants_word else None

    @property
    def is_deserted(self) -> bool:
        """Never: after its one deadline, a turn waits for the players."""
        return False

    @property
    def words_on_table(self) -> list[str]:
        return [card.word for card in self.turn.cards if card.word]

    def play(self, action: Action, at: float) -> Self:
        """Moves the clock to `at`, then plays the action."""
        return moves.play(self.tick(at), action, at)

    def tick(self, at: float) -> Self:
        """Moves the clock to `at`."""
        if self.turn.timer is None or not self.turn.timer.is_due(at):
            return self
        return replace(self, turn=self.turn.out_of_time(self.rules.open_word))

    def deal(self, word: str) -> Self:
        """Writes a word on the blank card in hand."""
        hand = self._hand()
        if hand is None or self.word is not None:
            raise Refused("no_blank_card", "no card is waiting for a word")
        card = self.turn.cards[hand].dealt(word)
        return replace(self, turn=self.turn.with_card(hand, card))

    def seat(self, lineup: Lineup, at: float) -> Self:
        """Says who is in each team now, when players have come, gone or changed team."""
        check_seated_once(lineup)
        if unknown := lineup.keys() - self.positions.keys():
            raise Refused("no_such_team", f"there is no team {min(unknown)} in this game")
        teams = tuple(team.of(lineup.get(team.name, ())) for team in self.teams)
        return flow.staff(replace(self.tick(at), teams=teams), at)

    def moment(self) -> object:
        turn = self.turn
        return (self.turns_begun, self.phase, turn.explainer, turn.hand, self.word)

    def view(self) -> ClassicView:
        return view_of(self)

    def involved(self) -> tuple[str, ...]:
        teams = self.teams if self.turn.is_stealing else (self.team_in_turn,)
        return tuple(player for team in teams for player in team.players)

    def outcomes(self) -> Mapping[str, bool]:
        turns = (*(past.turn for past in self.history), self.turn)
        cards = (card for turn in turns for card in turn.cards)
        return {card.word: card.mark == "correct" for card in cards if card.word and card.mark}

    def secrets(self) -> Mapping[str, str]:
        explainer, word = self.explainer, self.word
        return {explainer: word} if explainer and word else {}

    def _hand(self) -> int | None:
        return self.turn.hand if self.turn.phase in CARD_PHASES and not self.winners else None
