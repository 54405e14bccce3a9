"""What everyone may see of the Hat. A word that hasn't been marked as guessed is never in it."""

from dataclasses import dataclass
from typing import Literal

from aliasgame.rules.fishbowl import flow
from aliasgame.rules.fishbowl.house_rules import RoundKind
from aliasgame.rules.fishbowl.position import Phase, Position
from aliasgame.rules.fishbowl.turn import Card, End, Mark
from aliasgame.rules.talk import TalkLine, once_guessed
from aliasgame.rules.timer import Timer


@dataclass(slots=True)
class CardView:
    word: str | None
    """None for the one that was in hand as the time ran out, which only the explainer sees."""
    guessed: bool
    amended_by: str | None
    challengers: tuple[str, ...]
    talk: tuple[TalkLine, ...]
    """Given in the review, and for the last word to be guessed."""


@dataclass(slots=True)
class TurnView:
    team: str
    explainer: str | None
    timer: Timer
    is_carried: bool
    cards: tuple[CardView, ...]
    """Those that the review lists."""
    marks: tuple[Mark, ...]
    """Of every card so far."""
    again: str | None
    """The word in hand, if an undo has brought back one that everyone has seen."""
    challengers: tuple[str, ...]
    """Of the card in hand. In the review, of those that went back and aren't listed."""
    end: End | None


@dataclass(slots=True)
class TeamView:
    team: str
    points: int
    next_explainer: str | None


@dataclass(slots=True)
class FishbowlView:
    game: Literal["hat"]
    phase: Phase
    turns_begun: int
    rounds: tuple[RoundKind, ...]
    round: int
    words: int
    left: int
    finish: int
    teams: tuple[TeamView, ...]
    turn: TurnView
    guessers: tuple[str, ...]
    talk: tuple[TalkLine, ...] | None
    """About the secret word; None while there is none."""
    short: bool
    winners: tuple[str, ...]
    winning_players: tuple[str, ...]
    undo: flow.Step | None
    undoers: tuple[str, ...]
    reopen: str | None
    """The team whose last turn can be reopened."""


def view_of(game: Position) -> FishbowlView:
    turn, held, hidden, rounds = (
        game.turn,
        game.card_in_hand,
        game.hidden_card,
        game.playable_rounds,
    )
    listed = turn.listed
    cards = (_card_view(turn.cards[at], bool(turn.end) or at == listed[-1]) for at in listed)
    unlisted = (card for card in turn.cards if turn.end and not card.is_listed)
    doubters = (player for card in unlisted for player in card.challengers)
    return FishbowlView(
        game="hat",
        phase=game.phase,
        turns_begun=game.turns_begun,
        rounds=rounds,
        round=game.round,
        words=len(game.words),
        left=len(game.remaining),
        finish=max(1, *game.positions.values()),
        teams=tuple(
            TeamView(t.name, game.positions[t.name], game.next_explainer(t)) for t in game.teams
        ),
        turn=TurnView(
            team=turn.team,
            explainer=turn.explainer,
            timer=turn.timer,
            is_carried=turn.is_carried,
            cards=tuple(cards),
            marks=tuple(card.mark for card in turn.cards if card.mark),
            again=held.word if held and held.shown else None,
            challengers=held.challengers if held else tuple(dict.fromkeys(doubters)),
            end=turn.end,
        ),
        guessers=game.guessers,
        talk=None if hidden is None else hidden.talk.for_guessers(),
        short=game.is_short,
        winners=game.winners,
        winning_players=game.winning_players,
        undo=flow.next_step_back(game),
        undoers=flow.undoers(game),
        reopen=game.reopenable.turn.team if game.reopenable else None,
    )


def _card_view(card: Card, with_talk: bool) -> CardView:
    is_guessed = card.mark == "correct"
    talk = once_guessed(card.talk.lines) if card.shown and with_talk else ()
    return CardView(
        card.word if card.shown else None, is_guessed, card.amended_by, card.challengers, talk
    )
