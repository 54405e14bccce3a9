"""Putting things right. No time is given back, and a shown word returns only to be marked."""

from dataclasses import replace
from typing import Literal

from aliasgame.rules.board import START
from aliasgame.rules.classic.flow import P, settle_stealing, staff
from aliasgame.rules.classic.position import Position

Step = Literal["word", "number", "turn"]


def next_step(game: Position) -> Step | None:
    """What an undo would take back now."""
    turn, phase = game.turn, game.phase
    if phase == "ready":
        if (
            game.has_rivals
            and not (turn.cards or game.rules.draws_number)
            and turn.origin[turn.team] == START
        ):
            return "number"
    elif phase != "finished" and turn.last_marked is not None:
        return "word"
    return "turn" if game.history else None


def undoers(game: Position) -> tuple[str, ...]:
    """Beside the host: the explainer, and the one whose result an undo would take back."""
    players = [game.turn.explainer]
    if next_step(game) == "turn":
        players.append(game.history[-1].turn.explainer)
    return tuple(dict.fromkeys(player for player in players if player is not None))


def reopenable(game: Position) -> str | None:
    """The team whose confirmed turn can be reopened."""
    if game.history and game.history[0].turn.phase == "review":
        return game.history[0].turn.team
    return None


def undo(game: P, at: float) -> P:
    step = next_step(game)
    if step == "number":
        return replace(game, turn=replace(game.turn, number=None))
    if step == "turn":
        game = back(game, at)
        if not game.turn.is_stealing or game.turn.hand is not None:
            return staff(game, at)
    return _unmark(game, at)


def reopen(game: P, at: float) -> P:
    while game.history:
        game = back(game, at)
    return game


def back(game: P, at: float) -> P:
    """Returns to the end of the turn before, with the players who are here now."""
    past = game.history[-1]
    begun = (game.turn.stopped(at),) if game.turn.cards and not game.is_over else ()
    return replace(
        game,
        teams=tuple(then.of(now.players) for then, now in zip(past.teams, game.teams, strict=True)),
        positions=past.positions,
        turn=replace(past.turn, since=None),
        winners=(),
        is_up=False,
        round=past.round,
        owed=past.owed,
        history=game.history[:-1],
        interrupted=begun + game.interrupted,
        turns_begun=game.turns_begun + 1,
    )


def _unmark(game: P, at: float) -> P:
    turn, index = game.turn, game.turn.last_marked
    assert index is not None
    # The card that was in hand now waits, so its time would no longer be its own.
    turn = replace(turn.with_card(index, turn.cards[index].unmarked()), since=None)
    game = staff(replace(game, turn=turn), at)
    return settle_stealing(game, at) if turn.is_stealing else game
