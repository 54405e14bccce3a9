"""Who may do what in which phase of the Hat, and what it does."""

from dataclasses import replace
from typing import assert_never

from aliasgame.rules.fishbowl import actions as do
from aliasgame.rules.fishbowl import flow
from aliasgame.rules.fishbowl.clues import check_form
from aliasgame.rules.fishbowl.flow import P
from aliasgame.rules.fishbowl.position import Position
from aliasgame.rules.fishbowl.turn import Card, Mark
from aliasgame.rules.refusal import Refused, check_phase
from aliasgame.rules.talk import Clue, Flag, Guess, ended_already, no_word, with_flag


def play(game: P, action: do.Action, at: float) -> P:
    if action.by is not None and game.team_of(action.by) is None:
        raise Refused("no_such_player", f"{action.by} isn't playing")
    match action:
        case do.Ready():
            return _ready(game, action, at)
        case do.Correct() | do.Skip() | do.Mistake():
            check_phase(game.phase, "explaining")
            _check_explainer(game, action.by)
            return _marked(game, _MARKS[type(action)], at)
        case Clue():
            _check_explainer(game, action.by)
            check_form(game.kind, action.text, _hidden(game).talk)
            game = _heard(game, action)
            return _marked(game, "mistake", at) if action.ruling.verdict == "foul" else game
        case Guess():
            return _guess(game, action, at)
        case Flag():
            return _flag(game, action)
        case do.Challenge():
            return _challenge(game, action)
        case do.Amend():
            return _amend(game, action)
        case do.Confirm():
            check_phase(game.phase, "review")
            _check_in_charge(game, action.by)
            return flow.confirm(game, at)
        case do.Undo() | do.Reopen():
            return _undo(game, action, at)
        case do.HandOver():
            return _hand_over(game, action, at)
        case do.Pass():
            check_phase(game.phase, "ready", "explaining")
            _check_in_charge(game, action.by)
            game = flow.out_of_time(game, at) if game.turn.cards else game
            return game if game.turn.cards else flow.confirm(game, at)
        case _:
            assert_never(action)


_MARKS: dict[type, Mark] = {do.Correct: "correct", do.Skip: "skip", do.Mistake: "mistake"}


def _ready(game: P, action: do.Ready, at: float) -> P:
    check_phase(game.phase, "ready")
    _check_explainer(game, action.by)
    if game.is_short:
        raise Refused("short_team", f"team {game.turn.team} has nobody to guess")
    turn = replace(game.turn, timer=game.turn.timer.turn(at))
    return flow.with_card_in_hand(replace(game, turn=turn), at)


def _marked(game: P, mark: Mark, at: float) -> P:
    turn, hand = game.turn, game.turn.hand
    assert hand is not None
    turn = turn.with_card(hand, flow.noted(game, turn.cards[hand], at).marked(mark))
    if mark != "mistake":
        return flow.with_card_in_hand(replace(game, turn=turn), at)
    # Cards that were waiting behind an undone one go back too.
    return replace(
        game, turn=replace(turn.stopped(at), cards=turn.cards[: hand + 1], end="mistake")
    )


def _guess(game: P, guess: Guess, at: float) -> P:
    _hidden(game)
    if guess.by == game.turn.explainer:
        raise Refused("own_word", "the explainer can't guess")
    if guess.by not in game.guessers:
        raise Refused("not_open", "only the explainer's team may guess")
    game = _heard(game, guess)
    return _marked(game, "correct", at) if guess.correct else game


def _hidden(game: Position) -> Card:
    check_phase(game.phase, "explaining")
    if (card := game.hidden_card) is None:
        raise no_word()
    return card


def _in_hand(game: P, card: Card) -> P:
    assert game.turn.hand is not None
    return replace(game, turn=game.turn.with_card(game.turn.hand, card))


def _heard(game: P, said: Clue | Guess) -> P:
    card = _hidden(game)
    return _in_hand(game, replace(card, talk=card.talk.after(said)))


def _flag(game: P, flag: Flag) -> P:
    turn = game.turn
    index = max((i for i, card in enumerate(turn.cards) if card.word == flag.word), default=None)
    if index is None or game.is_over:
        raise ended_already()
    card = turn.cards[index]
    talk = replace(card.talk, lines=with_flag(card.talk.lines, flag))
    return replace(game, turn=turn.with_card(index, replace(card, talk=talk)))


def _challenge(game: P, action: do.Challenge) -> P:
    card = _hidden(game)
    if game.team_of(action.by) == game.turn.team:
        raise Refused("not_listening", "only those who wait may call a mistake")
    return _in_hand(
        game, replace(card, challengers=tuple(dict.fromkeys((*card.challengers, action.by))))
    )


def _amend(game: P, action: do.Amend) -> P:
    check_phase(game.phase, "review")
    listed = game.turn.listed
    if not 1 <= action.card <= len(listed):
        raise Refused("no_such_card", f"the review lists {len(listed)} words, counted from 1")
    index = listed[action.card - 1]
    before = game.turn.cards[index]
    card = replace(before.marked(action.to), is_listed=True, amended_by=action.by)
    if action.by != game.turn.explainer:
        # Or anyone could read the last word by counting it, and then put it back.
        card = replace(card, shown=before.shown)
    return replace(game, turn=game.turn.with_card(index, card))


def _undo(game: P, action: do.Undo | do.Reopen, at: float) -> P:
    is_reopened = isinstance(action, do.Reopen)
    step = ("turn" if game.reopenable else None) if is_reopened else flow.next_step_back(game)
    if step is None:
        raise Refused("nothing_to_undo", "there is nothing to undo")
    _check_in_charge(game, action.by, *flow.undoers(game))
    return flow.unmark(game, at) if step == "word" else flow.reopen(game, at)


def _hand_over(game: P, action: do.HandOver, at: float) -> P:
    check_phase(game.phase, "ready", "explaining")
    _check_in_charge(game, action.by)
    if action.to not in game.guessers:
        raise Refused("not_a_team_mate", f"{action.to} isn't the explainer's team-mate")
    turn = game.turn.handed_to(action.to, at)
    return replace(flow.with_team(game, game.team_in_turn.after(game.turn.explainer)), turn=turn)


def _check_explainer(game: Position, by: str | None) -> None:
    if by is None or by != game.turn.explainer:
        raise Refused("not_your_turn", "only the explainer may do that")


def _check_in_charge(game: Position, by: str | None, *others: str) -> None:
    if by is not None and by not in others:
        _check_explainer(game, by)
