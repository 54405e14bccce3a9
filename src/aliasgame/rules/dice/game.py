"""A game of Alias Dice.

Invariants, which tests/rules/dice/test_random_games.py checks after every action:

- A game never changes: each method returns a new one, or raises `Refused`.
- Every pawn is between Start and Finish, and moves only when a word ends or its result is amended.
- Nobody explains twice running in a round, and no word is played twice.
- Amending a result changes neither the dice nor a running clock, unless a mistake ends the round.
- A word is its explainer's secret until it ends, and a roll's best words until its round does.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from aliasgame.rules.board import START, finish_past
from aliasgame.rules.dice import moves
from aliasgame.rules.dice.actions import Action
from aliasgame.rules.dice.discs import next_disc
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.dice.position import MAX_PLAYERS, MIN_PLAYERS, Position
from aliasgame.rules.dice.view import DiceView, view_of
from aliasgame.rules.interface import Ending, Lap, Lineup, Need, Takeovers, check_seated_once
from aliasgame.rules.refusal import Refused
from aliasgame.rules.timer import Timer

EMPTY_ROLLS_BEFORE_A_PAUSE = 3


@dataclass(frozen=True, slots=True)
class Game(Position):
    """Times are seconds since the game began."""

    @classmethod
    def new(cls, lineup: Lineup, rules: HouseRules) -> Self:
        game = cls(rules, {}, {}, Timer(rules.search_seconds)).seat(lineup, 0)
        if game.is_short:
            raise Refused("few_players", f"Alias Dice needs at least {MIN_PLAYERS} players")
        return game

    @property
    def finish(self) -> int:
        return self.rules.finish

    @property
    def deadline(self) -> float | None:
        return self.timer.ends

    @property
    def explainer(self) -> str | None:
        return None if self.call is None else self.call.explainer

    @property
    def winning_players(self) -> tuple[str, ...]:
        return self.winners

    @property
    def needs(self) -> Need | None:
        return None if self.round.letters else "roll"

    @property
    def is_deserted(self) -> bool:
        return self.empty_rolls > 0 and self.empty_rolls % EMPTY_ROLLS_BEFORE_A_PAUSE == 0

    def play(self, action: Action, at: float) -> Self:
        """Moves the clock to `at`, then plays the action."""
        return moves.play(self.tick(at), action, at)

    def tick(self, at: float) -> Self:
        """Moves the clock to `at`, through every deadline on the way."""
        if self.deadline is None or not self.timer.is_due(at):
            return self
        if self.call is not None:
            return self.given_up(self.deadline, timed_out=True).tick(at)
        if self.last_word is not None:
            # Nobody found a last word.
            best = max(self.positions.values())
            winners = tuple(p for p, position in self.positions.items() if position == best)
            return replace(self, winners=winners, last_word=self.words_ended, timer=Timer(0))
        seconds = self.rules.search_seconds
        rounds = self.timer.times_due(at, every=seconds)
        return replace(
            self.rounds_on(rounds),
            timer=Timer(seconds, self.deadline + rounds * seconds),
            empty_rolls=self.empty_rolls + rounds - (self.round.barred is not None),
        )

    def next_disc(self, random: Random) -> str | None:
        return next_disc(self.discs_turned, self.round.number, random) if self.rules.discs else None

    def roll(self, letters: str, disc: str | None, best: Sequence[str] = ()) -> Self:
        """Puts the round's dice in the bowl. `best` are good words in them, the best first."""
        turned = self.discs_turned
        return replace(
            self,
            round=replace(self.round, letters=letters, disc=disc, best=tuple(best)),
            missed=() if self.last_round is None else self.last_round.missed(self.spent, letters),
            discs_turned=turned if disc is None or disc in turned else (*turned, disc),
        )

    def seat(self, lineup: Lineup, at: float) -> Self:
        """Says who is playing now. A latecomer begins on Start."""
        check_seated_once(lineup)
        players = [player for pawn in lineup.values() for player in pawn]
        if len(players) > MAX_PLAYERS:
            raise Refused("many_players", f"Alias Dice seats at most {MAX_PLAYERS} players")
        game = self.tick(at)
        if game.call is not None and game.call.explainer not in players:
            game = game.given_up(at)
        colours = {player: colour for player, colour in game.colours.items() if player in players}
        free = (colour for colour in range(MAX_PLAYERS) if colour not in colours.values())
        colours |= dict(zip((p for p in players if p not in colours), free, strict=False))
        positions = {player: game.positions.get(player, START) for player in colours}
        before_last = {p: position for p, position in game.before_last.items() if p in colours}
        game = replace(game, colours=colours, positions=positions, before_last=before_last)
        return game.clocked(at)

    def with_away(self, players: frozenset[str], at: float) -> Self:
        """Nobody has a turn to wait for, and every word has a timer."""
        return self

    @property
    def is_unattended(self) -> bool:
        return False

    @property
    def closing_action(self) -> None:
        """Each word moves the pawns as it ends."""

    def takeovers(self, player: str) -> Takeovers:
        """A disputed word waits for the host only if it wins the game."""
        return {"uphold": {}} if self.is_over and self.is_disputed else {}

    @property
    def is_disputed(self) -> bool:
        return self.last is not None and self.last.disputed

    @property
    def is_between_turns(self) -> bool:
        return self.call is None

    def with_rules(self, rules: HouseRules) -> Self:
        finish = finish_past(self.positions, rules.finish, self.rules.finish)
        return replace(self, rules=replace(rules, finish=finish))

    def call_last_round(self) -> Self:
        """Nobody has turns, so it is the word in play or, with none, the next."""
        return replace(self, last_word=self.words_ended + 1) if self.last_word is None else self

    def take_back_last_round(self) -> Self:
        return replace(self, last_word=None)

    @property
    def is_last_round(self) -> bool:
        return self.last_word is not None

    def should_end(self, at: float, limit: float) -> bool:
        return self.last_word is None and at + self.rules.search_seconds > limit

    def moment(self) -> object:
        return (self.round.number, self.words_ended, self.phase)

    def view(self) -> DiceView:
        return view_of(self)

    @property
    def guessers(self) -> tuple[str, ...]:
        return tuple(player for player in self.positions if player != self.explainer)

    def involved(self) -> tuple[str, ...]:
        return tuple(self.positions)

    def outcomes(self) -> Mapping[str, bool]:
        last = self.last
        return {last.word: last.mark == "correct"} if last is not None and last.word else {}

    def laps(self) -> list[Lap]:
        if (last := self.last) is None:
            return []
        word = last.written or last.word
        ending = Ending(word, last.explainer, last.mark, last.guesser, seconds=last.seconds)
        return [Lap(self.before_last, (ending,))]

    def settled_since(self, before: Self) -> list[Lap]:
        return [] if self.words_ended == before.words_ended else before.laps()

    def secrets(self) -> Mapping[str, str]:
        call = self.call
        return {call.explainer: call.written or call.word} if call is not None and call.word else {}
