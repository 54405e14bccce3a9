"""A computer player's part in Alias."""

from aliasgame.bots import talking
from aliasgame.bots.seat import Move, Seat
from aliasgame.rules.board import NUMBERS
from aliasgame.rules.classic.view import ClassicView

# All in seconds.
_BRIEFLY, _GETTING_READY, _LEAVING_IT_TO_PEOPLE = 1.5, 3.0, 10.0


def situation(game: ClassicView) -> object:
    marks = [(card.mark, card.team) for card in game.turn.cards]
    return (game.talk or ())[-1:], marks, game.short, game.guessers


async def next_move(seat: Seat[ClassicView]) -> Move | None:
    game, me = seat.game, seat.me
    turn, phase = game.turn, game.phase
    is_lesson = seat.room.settings.learning
    explains = turn.explainer == me.id
    if phase == "choosing" and me.team != turn.team:
        people = [p for p in seat.room.players if not (p.bot or p.away or p.team == turn.team)]
        wait = _LEAVING_IT_TO_PEOPLE if people else _BRIEFLY
        return seat.after(wait, "choose", number=seat.random.choice(NUMBERS))
    if phase == "ready" and explains and not game.short:
        return seat.after(_GETTING_READY, "ready")
    if phase == "review" and explains:
        return talking.confirm_review(seat)
    if seat.secret is not None and game.talk is None and turn.hand is not None:
        # An undo has brought back a word that everyone has seen.
        lines = turn.cards[turn.hand].talk
        return seat.after(_GETTING_READY, "correct" if any(x.correct for x in lines) else "skip")
    if seat.secret is not None:
        return await talking.explain(seat, seat.secret, is_lesson)
    if game.talk is not None and me.id in game.guessers:
        return await talking.guess(seat, game.talk, game.guessers, is_lesson=is_lesson)
    return None
