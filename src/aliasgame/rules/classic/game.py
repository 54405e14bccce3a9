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

from aliasgame.rules.board import START, finish_past
from aliasgame.rules.classic import flow, moves
from aliasgame.rules.classic.actions import Action
from aliasgame.rules.classic.endings import laps_of, recorded
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.classic.position import Position
from aliasgame.rules.classic.turn import CARD_PHASES
from aliasgame.rules.classic.view import ClassicView, view_of
from aliasgame.rules.interface import Lap, Lineup, Need, Takeovers, check_seated_once
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import Talk
from aliasgame.rules.teams import Team, form_teams
from aliasgame.rules.timer import Timer

# Seconds for the open word, the review and getting ready, until a table has shown its own pace.
_BETWEEN_TURNS = 30


@dataclass(frozen=True, slots=True, repr=False)
class Game(Position):
    """Times are seconds on any clock that never goes back."""

    @classmethod
    def new(cls, teams: Lineup, rules: HouseRules | None = None) -> Self:
        """Sets the table. Teams play, and their players explain, in the order listed."""
        return cls.set_out(form_teams(teams), dict.fromkeys(teams, START), rules)

    @classmethod
    def set_out(
        cls, teams: tuple[Team, ...], positions: Mapping[str, int], rules: HouseRules | None
    ) -> Self:
        rules, name, explainer = (
            cls.fitted(rules or HouseRules()),
            teams[0].name,
            teams[0].next_explainer,
        )
        game = cls(rules, teams, positions, flow.new_turn(rules, positions, name, explainer))
        first = flow.new_turn(rules, positions, name, explainer, has_rivals=game.has_rivals)
        return flow.staff(replace(game, turn=first), 0)

    @staticmethod
    def fitted(rules: HouseRules) -> HouseRules:
        """Without any that this game has no use for."""
        return rules

    def __repr__(self) -> str:
        who = f"won by {', '.join(self.winners)}" if self.winners else f"{self.explainer} explains"
        pawns = ", ".join(f"{team} on {position}" for team, position in self.positions.items())
        return f"<Game {self.phase}: {who}; {pawns}>"

    @property
    def finish(self) -> int:
        return self.rules.finish

    @property
    def team(self) -> str | None:
        return None if self.is_over else self.turn.team

    @property
    def explainer(self) -> str | None:
        return None if self.is_over else self.turn.explainer

    @property
    def number(self) -> int | None:
        return None if self.is_over else self.turn.number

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
        card = self.hidden_card
        return None if card is None or self.explainer is None else card.talk

    @property
    def wants_word(self) -> bool:
        """Whether the card in hand is still blank."""
        return self._hand() is not None and self.word is None

    @property
    def needs(self) -> Need | None:
        if self.rules.draws_number and self.phase == "choosing":
            return "number"
        return None if self._blank() is None else "word"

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
        turn = self.turn
        if not self.rules.open_word:
            seconds = turn.in_play_for(self.turn.timer.ends or at)
            turn = turn.with_card(
                -1, recorded(turn.cards[-1], turn, self.teams, self.away, seconds)
            )
        return replace(self, turn=turn.out_of_time(self.rules.open_word))

    def deal(self, word: str) -> Self:
        """Writes a word on the blank card in hand."""
        if (blank := self._blank()) is None:
            raise Refused("no_blank_card", "no card is waiting for a word")
        return replace(self, turn=self.turn.with_card(blank, self.turn.cards[blank].dealt(word)))

    def seat(self, lineup: Lineup, at: float) -> Self:
        """Says who is in each team now, when players have come, gone or changed team."""
        check_seated_once(lineup)
        if unknown := lineup.keys() - self.positions.keys():
            raise Refused("no_such_team", f"there is no team {min(unknown)} in this game")
        teams = tuple(team.of(lineup.get(team.name, ())) for team in self.teams)
        return flow.staff(replace(self.tick(at), teams=teams), at)

    def with_away(self, players: frozenset[str], at: float) -> Self:
        """Says who is away now. They keep their seats, and are passed over as explainer."""
        return flow.pass_over(replace(self.tick(at), away=players), at)

    @property
    def is_unattended(self) -> bool:
        if self.phase == "choosing":
            rivals = (p for t in self.teams if t.name != self.turn.team for p in t.players)
            return self.away.issuperset(rivals)
        if self._has_nobody_to_guess():
            return True
        return not self.is_over and (self.explainer is None or self.explainer in self.away)

    def _has_nobody_to_guess(self) -> bool:
        if not self.away or self.phase != "ready":
            return False
        return not self.is_short and self.away.issuperset(self.guessers)

    @property
    def closing_action(self) -> str | None:
        if self.phase == "review":
            return "confirm"
        is_under_way = self.turn.cards and not (self.is_over or self.turn.is_stealing)
        return "pass" if is_under_way else None

    def takeovers(self, player: str) -> Takeovers:
        team = self.team_of(player)
        if team is None or self.is_over:
            return {}
        if self.phase == "review":
            return {"confirm": {}}
        ways: dict[str, dict[str, str]] = {}
        if self.phase == "choosing":
            ways["choose"] = {}
        elif player != self.explainer and player in self.side:
            # Once the time is up there is no turn left to take, and taking it would spend theirs.
            may_take = team == self.turn.team and self.phase != "open"
            ways = {"hand_over": {"to": player}} if may_take else {"pass": {}}
        if self.is_short or self.away.issuperset(self.side) or self._has_nobody_to_guess():
            ways["pass"] = {}
        return ways

    @property
    def is_disputed(self) -> bool:
        """Never: an objection in a stealing round holds nothing up, and lapses by itself."""
        return False

    @property
    def is_between_turns(self) -> bool:
        return self.is_over or not self.turn.cards

    def with_rules(self, rules: HouseRules) -> Self:
        """Between turns. A board can't end at a pawn, so it may be left longer than was asked."""
        finish = finish_past(self.positions, rules.finish, self.rules.finish)
        dark = rules.dark_spaces and tuple(space for space in rules.dark_spaces if space < finish)
        rules = replace(self.fitted(rules), finish=finish, dark_spaces=dark)
        timer = self.turn.timer and Timer(rules.turn_seconds)
        # An earlier turn may not fit on another board, so it can no longer be reopened.
        game = self if rules.finish == self.rules.finish else self.with_history(())
        return replace(game, rules=rules, turn=replace(self.turn, timer=timer))

    def call_last_round(self) -> Self:
        return replace(self, called_round=self.called_round or self.round)

    def take_back_last_round(self) -> Self:
        return replace(self, called_round=None)

    @property
    def is_last_round(self) -> bool:
        return self.called_round is not None

    def should_end(self, at: float, limit: float) -> bool:
        """Whether this round's end will be nearer to the limit than the next one's."""
        if self.called_round is not None:
            return False
        teams = [team.name for team in self.teams if team.players or team.name == self.turn.team]
        done = teams.index(self.turn.team)
        turns = (self.round - 1) * len(teams) + done
        a_turn = at / turns if turns else self.rules.turn_seconds + _BETWEEN_TURNS
        is_near = at + (1.5 * len(teams) - done) * a_turn > limit
        return at >= limit or (is_near and self.is_between_turns)

    def moment(self) -> object:
        turn = self.turn
        return (self.turns_begun, self.phase, turn.explainer, turn.hand, self.word)

    def view(self) -> ClassicView:
        return view_of(self)

    def involved(self) -> tuple[str, ...]:
        return self.side if not self.turn.is_stealing else (*self.side, *self.guessers)

    def outcomes(self) -> Mapping[str, bool]:
        turns = (*(past.turn for past in self.history), self.turn)
        cards = (card for turn in turns for card in turn.cards)
        return {card.word: card.mark == "correct" for card in cards if card.word and card.mark}

    def laps(self) -> list[Lap]:
        # A finished game's last turn is in the history, and what an undo cut short never counted.
        waiting = () if self.is_over else (self.turn, *self.interrupted)
        return laps_of((*(past.turn for past in self.history), *waiting))

    def settled_since(self, before: Self) -> list[Lap]:
        if self.settlings == before.settlings:
            return []
        kept = {past.slot for past in self.history}
        return laps_of(past.turn for past in before.history if past.slot not in kept)

    def secrets(self) -> Mapping[str, str]:
        explainer, word = self.explainer, self.word
        return {explainer: word} if explainer and word else {}

    def _blank(self) -> int | None:
        """The card in hand, or one that waits behind an undone card: the turn may end on it."""
        if (hand := self._hand()) is None:
            return None
        cards = self.turn.cards
        return next((at for at in range(hand, len(cards)) if cards[at].word is None), None)

    def _hand(self) -> int | None:
        return self.turn.hand if self.turn.phase in CARD_PHASES and not self.is_over else None
