"""A stealing round has no review, so a word's result can be changed until the next word ends."""

from dataclasses import replace

from aliasgame.rules.classic import flow, undo
from aliasgame.rules.classic.card import Card
from aliasgame.rules.classic.flow import P
from aliasgame.rules.classic.position import Position
from aliasgame.rules.classic.turn import Turn


def last_stolen(game: Position) -> tuple[Turn, int] | None:
    """The round and the index of the last word to end, if it was in a stealing round."""
    turn = game.history[-1].turn if _is_in_the_past(game) else game.turn
    index = turn.last_marked
    is_being_undone = any(card.shown and card.mark is None for card in turn.cards)
    return None if not turn.is_stealing or index is None or is_being_undone else (turn, index)


def overturn(game: P, index: int, card: Card, at: float) -> P:
    """Corrects the pawns. A turn that has begun since goes on, if it is still its time."""
    if not _is_in_the_past(game):
        return flow.settle_stealing(replace(game, turn=game.turn.with_card(index, card)), at)
    then = undo.back(game, at)
    was_passed = then.turn.hand is not None
    after = flow.settle_stealing(replace(then, turn=then.turn.with_card(index, card)), at)
    if after.turns_begun == then.turns_begun and not after.is_over:
        after = flow.end_turn(after, at) if was_passed else flow.staff(after, at)
    now, new = game.turn, after.turn
    is_same_turn = (now.team, now.is_stealing) == (new.team, new.is_stealing)
    if game.is_over or after.is_over or not is_same_turn:
        return after
    if not now.cards and now.origin[now.team] != new.origin[new.team]:
        return after
    now = replace(now, origin=new.origin)
    return replace(after, turn=now, teams=game.teams, turns_begun=game.turns_begun)


def _is_in_the_past(game: Position) -> bool:
    has_shown = any(card.shown for card in game.turn.cards)
    return bool(game.history) and (game.is_over or not has_shown)
