"""What everyone at the table may see. It is built up from nothing, so no secret can slip in.

Unlike the game, a view isn't frozen: each move makes one, and frozen ones take five times as long.
"""

from dataclasses import dataclass
from typing import Any, Literal, cast

from aliasgame.rules.classic import flow, overturn, undo
from aliasgame.rules.classic.card import Mark
from aliasgame.rules.classic.house_rules import HouseRules
from aliasgame.rules.classic.position import Position
from aliasgame.rules.classic.turn import Phase, Turn
from aliasgame.rules.talk import TalkLine, once_guessed
from aliasgame.rules.timer import Timer


@dataclass(slots=True)
class CardView:
    word: str | None
    mark: Mark | None
    team: str | None
    open: bool
    steps: int
    amended_by: str | None
    doubted: bool
    challengers: tuple[str, ...]
    """Those who have called a mistake on it."""
    talk: tuple[TalkLine, ...]
    """Given in the review, and for the last word to end."""


@dataclass(slots=True)
class TurnView:
    team: str
    explainer: str | None
    partner: str | None
    number: int | None
    stealing: bool
    timer: Timer | None
    cards: tuple[CardView, ...]
    """The cards that are out of play."""
    hand: int | None
    """The index of the card to mark. It is among `cards` only after an undo."""
    challengers: tuple[str, ...]
    """Of that card."""
    steps: int


@dataclass(slots=True)
class PawnView:
    team: str
    position: int
    next_explainer: str | None
    owed_stealing: bool
    landing: int
    """In the review, where confirming would put it."""


@dataclass(slots=True)
class StolenView:
    """The last word of a stealing round, while its result can be changed."""

    card: CardView
    explainer: str | None
    objector: str | None


@dataclass(slots=True)
class ClassicView:
    game: Literal["classic", "together", "pairs"]
    phase: Phase
    turns_begun: int
    round: int
    last_round: int | None
    guessers: tuple[str, ...]
    """Those who may guess now."""
    finish: int
    dark_spaces: tuple[int, ...]
    pawns: tuple[PawnView, ...]
    turn: TurnView
    last_turn: TurnView | None
    """The turn or round before, until this one has a marked card."""
    talk: tuple[TalkLine, ...] | None
    """About the secret word; None while there is none."""
    stolen: StolenView | None
    earns_stealing: bool
    """In the review, confirming would earn a stealing round."""
    short: bool
    """The team in turn has too few players to go on."""
    winners: tuple[str, ...]
    winning_players: tuple[str, ...]
    undo: undo.Step | None
    undoers: tuple[str, ...]
    reopen: str | None


def view_of(game: Position) -> ClassicView:
    step = undo.next_step(game)
    shows_last = step == "turn" or (game.history and not game.turn.cards)
    in_review, hidden = game.phase == "review", game.hidden_card
    moved = flow.after_review(game) if in_review else game
    return ClassicView(
        game=cast(Any, game.name),
        phase=game.phase,
        turns_begun=game.turns_begun,
        round=game.round,
        last_round=game.last_round,
        guessers=game.guessers,
        finish=game.rules.finish,
        dark_spaces=tuple(game.rules.board.dark),
        pawns=tuple(
            PawnView(
                t.name,
                game.positions[t.name],
                t.past(game.away).next_explainer,
                t.name in game.owed,
                moved.positions[t.name],
            )
            for t in game.teams
        ),
        turn=_turn_view(game.turn, game.rules, in_review),
        last_turn=_turn_view(game.history[-1].turn, game.rules) if shows_last else None,
        talk=None if hidden is None or game.turn.explainer is None else hidden.talk.for_guessers(),
        stolen=_stolen_view(game),
        earns_stealing=in_review and flow.earns_stealing(moved),
        short=game.is_short,
        winners=game.winners,
        winning_players=game.winning_players,
        undo=step,
        undoers=undo.undoers(game),
        reopen=undo.reopenable(game),
    )


def _stolen_view(game: Position) -> StolenView | None:
    if (found := overturn.last_stolen(game)) is None:
        return None
    turn, index = found
    return StolenView(_card_view(turn, index, game.rules, True), turn.explainer, game.objector)


def _card_view(turn: Turn, index: int, rules: HouseRules, with_talk: bool) -> CardView:
    card = turn.cards[index]
    lines = once_guessed(card.talk.lines) if card.mark == "correct" else card.talk.lines
    doubted = bool(lines) and any(
        line.flagged or (line.ruling and line.ruling.verdict == "doubt") for line in lines
    )
    steps, talk = turn.steps(index, rules), lines if with_talk else ()
    return CardView(
        card.word,
        card.mark,
        card.team,
        card.open,
        steps,
        card.amended_by,
        doubted,
        card.challengers,
        talk,
    )


def _turn_view(turn: Turn, rules: HouseRules, in_review: bool = False) -> TurnView:
    last = None if turn.is_stealing else turn.last_marked
    cards = tuple(
        _card_view(turn, i, rules, in_review or i == last)
        for i, card in enumerate(turn.cards)
        if card.shown
    )
    return TurnView(
        team=turn.team,
        explainer=turn.explainer,
        partner=turn.partner,
        number=turn.number,
        stealing=turn.is_stealing,
        timer=turn.timer,
        cards=cards,
        hand=turn.hand,
        challengers=() if turn.hand is None else turn.cards[turn.hand].challengers,
        steps=sum(card.steps for card in cards),
    )
