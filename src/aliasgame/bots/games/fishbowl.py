"""A computer player's part in the Hat. The rules pass it over in the rounds that are acted."""

from aliasgame.bots import memory, talking
from aliasgame.bots.seat import Move, Seat
from aliasgame.rules.fishbowl.view import FishbowlView

# All in seconds.
_GETTING_READY, _FINDING_A_WORD, _GIVING_UP = 3.0, 1.5, 8.0
_CLUES_TRIED = 5


def situation(game: FishbowlView) -> object:
    return (
        (game.talk or ())[-1:],
        [card.guessed for card in game.turn.cards],
        game.short,
        game.guessers,
    )


async def next_move(seat: Seat[FishbowlView]) -> Move | None:
    game, me, is_lesson = seat.game, seat.me, seat.room.settings.learning
    explains, is_one_word = game.turn.explainer == me.id, game.rounds[game.round - 1] == "one_word"
    if game.phase == "ready" and explains and not game.short:
        return seat.after(_GETTING_READY, "ready")
    if game.phase == "review" and explains:
        return talking.confirm_review(seat)
    if explains and game.turn.again:
        # An undo has brought back a word that was guessed, which the review can still change.
        return seat.after(_GETTING_READY, "correct")
    if game.talk is None:
        return None
    if seat.secret is not None:
        if game.turn.marks[-game.left :] == ("skip",) * game.left:
            # It has given up on every word that is left.
            return seat.after(_FINDING_A_WORD, "pass")
        return await (
            _one_word(seat, seat.secret)
            if is_one_word
            else talking.explain(seat, seat.secret, is_lesson)
        )
    if me.id in game.guessers:
        is_remembered = len(seat.remembered) == game.left
        return await talking.guess(
            seat, game.talk, game.guessers, is_lesson=is_lesson, is_remembered=is_remembered
        )
    return None


async def _one_word(seat: Seat[FishbowlView], word: str) -> Move:
    if seat.is_asked_to_pass:
        return seat.after(talking.AT_ONCE, "skip")
    if any(line.is_clue for line in seat.game.talk or ()):
        return seat.after(_GIVING_UP, "skip")
    found = await seat.slow_work.run(memory.one_word_clues, seat.language, word, seat.remembered)
    if not (clues := [clue for clue in found if clue not in seat.refused][:_CLUES_TRIED]):
        return seat.after(_FINDING_A_WORD, "skip")
    # It prefers one from which it would guess the word itself.
    among, own = (
        {each.lower() for each in (word, *seat.remembered)},
        memory.as_list(seat.remembered),
    )
    chosen = clues[0]
    for clue in clues:
        best = await seat.guesser.guess(seat.language, [clue], top=1, own=own, among=among)
        if [each.lower() for each in best] == [word.lower()]:
            chosen = clue
            break
    return seat.after(_FINDING_A_WORD, "clue", text=chosen)._replace(is_last_clue=True)
