"""What everyone at the table may see. It is built up from nothing, so no secret can slip in."""

from dataclasses import dataclass, replace
from typing import Literal

from aliasgame.rules.dice.position import Phase, Position
from aliasgame.rules.dice.round import Result
from aliasgame.rules.talk import TalkLine, once_guessed
from aliasgame.rules.timer import Timer


@dataclass(frozen=True, slots=True)
class PawnView:
    player: str
    colour: int
    position: int


@dataclass(frozen=True, slots=True)
class DiceView:
    game: Literal["dice"]
    phase: Phase
    finish: int
    pawns: tuple[PawnView, ...]
    round: int
    letters: str
    disc: str | None
    timer: Timer
    explainer: str | None
    talk: tuple[TalkLine, ...] | None
    """About the secret word; None while there is none."""
    barred: str | None
    found: tuple[str, ...]
    words_ended: int
    last: Result | None
    missed: tuple[str, ...]
    """The best words that nobody found: in the round before, or at the end in the last one."""
    short: bool
    """There are too few players to go on."""
    winners: tuple[str, ...]
    is_last_word: bool


def view_of(game: Position) -> DiceView:
    # While the winning word is disputed, play may yet go on in the same letters.
    is_over = game.winners and not (game.last and game.last.disputed)
    last = game.last
    if last is not None and last.talk and last.mark == "correct":
        last = replace(last, talk=once_guessed(last.talk))
    return DiceView(
        game="dice",
        phase=game.phase,
        finish=game.rules.finish,
        pawns=tuple(PawnView(p, game.colours[p], at) for p, at in game.positions.items()),
        round=game.round.number,
        letters=game.round.letters,
        disc=game.round.disc,
        timer=game.timer,
        explainer=None if game.call is None else game.call.explainer,
        talk=None if game.talk is None else game.talk.for_guessers(),
        barred=game.round.barred,
        found=game.round.found,
        words_ended=game.words_ended,
        last=last,
        missed=game.round.missed(game.spent) if is_over else game.missed,
        short=game.is_short,
        winners=game.winners,
        is_last_word=game.last_word is not None,
    )
