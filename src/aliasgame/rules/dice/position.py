"""Everything on the table at one moment, and how it moves on."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from aliasgame.rules.board import START
from aliasgame.rules.dice.house_rules import HouseRules
from aliasgame.rules.dice.round import Call, Result, Round
from aliasgame.rules.talk import Talk
from aliasgame.rules.timer import Timer

Phase = Literal["searching", "explaining", "finished"]

MIN_PLAYERS, MAX_PLAYERS = 3, 8


@dataclass(frozen=True, slots=True)
class Position:
    rules: HouseRules
    positions: Mapping[str, int]
    colours: Mapping[str, int]
    """Each player's pawn, from 0. It stays theirs whoever comes and goes."""
    timer: Timer
    round: Round = field(default_factory=Round)
    last_round: Round | None = None
    missed: tuple[str, ...] = ()
    """Of the last round."""
    call: Call | None = None
    last: Result | None = None
    before_last: Mapping[str, int] = field(default_factory=dict)
    """Where the pawns stood before the last word moved them."""
    words_ended: int = 0
    spent: frozenset[str] = frozenset()
    discs_turned: tuple[str, ...] = ()
    empty_rolls: int = 0
    """Rounds in a row in which nobody called."""
    winners: tuple[str, ...] = ()
    last_word: int | None = None
    """The count of ended words at which the game ends, once that has been called."""

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def phase(self) -> Phase:
        return "finished" if self.winners else "searching" if self.call is None else "explaining"

    @property
    def is_open_to_all(self) -> bool:
        return False

    @property
    def is_short(self) -> bool:
        return len(self.positions) < MIN_PLAYERS

    @property
    def talk(self) -> Talk | None:
        return self.call.talk if self.call is not None and self.call.word else None

    def word_ended(self, result: Result, at: float) -> Self:
        word = () if result.word is None else (result.word,)
        ended = replace(
            self,
            timer=Timer(self.rules.search_seconds),
            round=replace(self.round, found=self.round.found + word, barred=result.explainer),
            call=None,
            before_last=self.positions,
            words_ended=self.words_ended + 1,
            spent=self.spent.union(word),
        )
        seconds = self.timer.left - self.timer.stop(at).left
        on_start = self.positions.get(result.explainer) == START
        game = ended.scored(replace(result, seconds=seconds, on_start=on_start), at)
        is_due = self.round.ends_after_word and not game.winners
        return game.rounds_on() if is_due or result.mark == "mistake" else game

    def after_amending(self, at: float) -> Self:
        """A mistake ends its round, if that is still on, once any word in progress has ended."""
        is_mistake = self.last is not None and self.last.mark == "mistake"
        is_due = is_mistake and self.round.barred is not None and not self.winners
        if is_due and self.call is None:
            return replace(self.rounds_on(), timer=Timer(self.rules.search_seconds)).clocked(at)
        return replace(self, round=replace(self.round, ends_after_word=is_due))

    def given_up(self, at: float, timed_out: bool = False) -> Self:
        return self.word_ended(replace(self.result_of_call(), timed_out=timed_out), at)

    def result_of_call(self) -> Result:
        """As it would stand if nobody guessed it."""
        assert self.call is not None
        call = self.call
        result = Result(call.explainer, call.word, self.round.disc, "skip")
        return replace(result, insisted=call.insisted, talk=call.talk.lines, written=call.written)

    def scored(self, result: Result, at: float) -> Self:
        """With the pawns where the last word puts them, had it ended so."""
        move = self.rules.board.move
        positions = {
            p: move(self.before_last.get(p, START), result.steps(p)) for p in self.positions
        }
        is_up = self.last_word is not None and self.words_ended >= self.last_word
        goal = max(positions.values(), default=START) if is_up else self.rules.finish
        winners = tuple(p for p, position in positions.items() if position == goal)
        game = replace(self, positions=positions, last=result, winners=winners)
        if winners and self.call is not None:
            # A correction has won the game, in the middle of the next word.
            game = replace(game, call=None, timer=Timer(self.rules.search_seconds))
        return game.clocked(at)

    def clocked(self, at: float) -> Self:
        """The timer runs whenever there is a game to play."""
        if self.winners or self.is_short:
            return replace(self, timer=self.timer.stop(at))
        return self if self.timer.ends is not None else replace(self, timer=self.timer.turn(at))

    def rounds_on(self, rounds: int = 1) -> Self:
        """With the dice out of the bowl, to be rolled."""
        over = self.round if self.round.letters else self.last_round
        return replace(self, round=Round(self.round.number + rounds), last_round=over, missed=())
