"""A game of the Hat.

Invariants, which tests/rules/fishbowl/test_random_games.py checks after every action:

- In each round every word is scored once, and points change only on a confirmation or an undo.
- A turn's timer never gains sand.
- A word is in the view only once it has been marked as guessed in this turn.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from aliasgame.rules.fishbowl import flow, moves
from aliasgame.rules.fishbowl.actions import Action
from aliasgame.rules.fishbowl.house_rules import SILENT, HouseRules
from aliasgame.rules.fishbowl.position import Position
from aliasgame.rules.fishbowl.turn import Card, Turn
from aliasgame.rules.fishbowl.view import FishbowlView, view_of
from aliasgame.rules.interface import Ending, Lap, Lineup, Need, Takeovers, check_seated_once
from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import Talk
from aliasgame.rules.teams import form_teams
from aliasgame.rules.timer import Timer

# Seconds for the review and getting ready.
_BETWEEN_TURNS = 20


@dataclass(frozen=True, slots=True)
class Game(Position):
    @classmethod
    def new(cls, lineup: Lineup, rules: HouseRules | None = None) -> Self:
        """With an empty hat. Teams play, and their players explain, in the order listed."""
        teams, rules = form_teams(lineup), rules or HouseRules()
        turn = Turn(teams[0].name, teams[0].next_explainer, Timer(rules.turn_seconds))
        return cls(rules, rules.rounds, teams, dict.fromkeys(lineup, 0), turn)

    # The hat

    @property
    def needs(self) -> Need | None:
        if not self.words:
            return "hat"
        card = self.card_in_hand
        return "draw" if card and card.word is None else None

    @property
    def wanted(self) -> int:
        return self.rules.words_each * sum(len(team.players) for team in self.teams)

    def fill(self, words: Sequence[str]) -> Self:
        return replace(self, words=tuple(words), in_hat=tuple(words))

    @property
    def drawable(self) -> Sequence[str]:
        """A skipped word comes again only when no other is left, and then the longest waiting."""
        last_drawn = {card.word: at for at, card in enumerate(self.turn.cards)}
        remaining = self.remaining
        fresh = [word for word in remaining if word not in last_drawn]
        return fresh or [min(remaining, key=last_drawn.__getitem__)]

    def deal(self, word: str) -> Self:
        if self.needs != "draw" or (hand := self.turn.hand) is None:
            raise Refused("no_blank_card", "no card is waiting for a word")
        return replace(self, turn=self.turn.with_card(hand, Card(word)))

    @property
    def remembered(self) -> Mapping[str, str]:
        return {word: self.heard[word] for word in self.remaining if word in self.heard}

    # Play

    def play(self, action: Action, at: float) -> Self:
        """Moves the clock to `at`, then plays the action."""
        return moves.play(self.tick(at), action, at)

    def tick(self, at: float) -> Self:
        ends = self.deadline
        return (
            flow.out_of_time(self, ends)
            if ends is not None and self.turn.timer.is_due(at)
            else self
        )

    @property
    def deadline(self) -> float | None:
        return self.turn.timer.ends

    @property
    def explainer(self) -> str | None:
        return None if self.is_over else self.turn.explainer

    @property
    def talk(self) -> Talk | None:
        return self.hidden_card.talk if self.hidden_card else None

    def secrets(self) -> Mapping[str, str]:
        """In the review, the word that was in hand as the time ran out."""
        card, cards = self.card_in_hand, self.turn.cards
        if self.phase == "review":
            card = next((each for each in cards if each.is_listed and not each.shown), None)
        return (
            {self.turn.explainer: card.word} if card and card.word and self.turn.explainer else {}
        )

    def moment(self) -> object:
        card, turn = self.card_in_hand, self.turn
        return (self.turns_begun, self.phase, turn.explainer, turn.hand, card and card.word)

    def view(self) -> FishbowlView:
        return view_of(self)

    # People

    def seat(self, lineup: Lineup, at: float) -> Self:
        check_seated_once(lineup)
        if unknown := lineup.keys() - self.positions.keys():
            raise Refused("no_such_team", f"there is no team {min(unknown)} in this game")
        teams = tuple(team.of(lineup.get(team.name, ())) for team in self.teams)
        return flow.staff(replace(self.tick(at), teams=teams), at)

    def with_away(self, players: frozenset[str], at: float) -> Self:
        return flow.staff(replace(self.tick(at), away=players), at)

    def with_computers(self, players: frozenset[str], at: float) -> Self:
        game = replace(self.tick(at), computers=players)
        if not game.words and game.kind in SILENT and replace(game, round=0).playable_rounds == ():
            raise Refused("bots_cant_act", "a team needs two people to act, since computers can't")
        return flow.staff(game, at)

    def involved(self) -> tuple[str, ...]:
        return self.side

    @property
    def is_unattended(self) -> bool:
        has_nobody = (
            self.phase == "ready" and not self.is_short and self.away.issuperset(self.guessers)
        )
        return not self.is_over and (
            has_nobody or self.explainer is None or self.explainer in self.away
        )

    def takeovers(self, player: str) -> Takeovers:
        if self.team_of(player) is None or self.is_over:
            return {}
        if self.phase == "review":
            return {"confirm": {}}
        ways = {"hand_over": {"to": player}} if player in self.guessers else {}
        return ways | {"pass": {}} if self.is_short or self.away.issuperset(self.guessers) else ways

    @property
    def closing_action(self) -> str | None:
        if self.phase == "review":
            return "confirm"
        return "pass" if self.turn.cards and not self.is_over else None

    # The evening

    @property
    def finish(self) -> int:
        return max(1, len(self.words) * len(self.rounds))

    @property
    def colours(self) -> Mapping[str, int]:
        return {team.name: number for number, team in enumerate(self.teams)}

    @property
    def is_deserted(self) -> bool:
        return False

    @property
    def is_open_to_all(self) -> bool:
        return False

    @property
    def is_disputed(self) -> bool:
        return False

    @property
    def is_between_turns(self) -> bool:
        return self.is_over or not (self.turn.cards or self.turn.end)

    def with_rules(self, rules: HouseRules) -> Self:
        """The rounds and the hat's size stay as they are until the next game."""
        is_fresh = not self.turn.is_carried and self.turn.timer == Timer(self.rules.turn_seconds)
        timer = Timer(rules.turn_seconds) if is_fresh else self.turn.timer
        return replace(self, rules=rules, turn=replace(self.turn, timer=timer))

    def call_last_round(self) -> Self:
        return replace(self, called_lap=self.called_lap or self.lap)

    def take_back_last_round(self) -> Self:
        return self if self.is_revealed else replace(self, called_lap=None)

    @property
    def is_last_round(self) -> bool:
        return self.called_lap is not None

    def should_end(self, at: float, limit: float) -> bool:
        a_lap = len(self.teams) * (self.rules.turn_seconds + _BETWEEN_TURNS)
        return self.called_lap is None and at + a_lap / 2 >= limit

    # Results

    def outcomes(self) -> Mapping[str, bool]:
        cards = (card for card in self.turn.cards if card.shown)
        return {card.word: card.mark == "correct" for card in cards if card.word and card.mark}

    def laps(self) -> list[Lap]:
        laps = [] if self.past is None else [_lap(self.past.turn, self.past.positions)]
        laps += [] if self.is_over else [_lap(self.turn, self.positions)]
        return [lap for lap in laps if lap.endings]

    def settled_since(self, before: Self) -> list[Lap]:
        if self.settlings == before.settlings or before.past is None:
            return []
        lap = _lap(before.past.turn, before.past.positions)
        return [lap] if lap.endings else []


def _lap(turn: Turn, origin: Mapping[str, int]) -> Lap:
    return Lap(origin, tuple(_ending(card, card.mark) for card in turn.cards if card.mark))


def _ending(card: Card, mark: str) -> Ending:
    lines = card.talk.lines
    known = [line.by for line in lines if line.correct] or card.mates
    return Ending(
        card.word,
        card.explainer,
        mark,
        guesser=known[0] if mark == "correct" and len(known) == 1 else None,
        seconds=card.seconds,
        is_unfinished=card.is_unfinished and mark != "correct",
        mates=card.mates,
        had_clues=any(line.is_clue for line in lines),
    )
