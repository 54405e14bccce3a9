"""A computer player's part in Alias Dice."""

from aliasgame.bots import explainer, talking
from aliasgame.bots.seat import Move, Seat
from aliasgame.rules.dice.view import DiceView
from aliasgame.words.deck import deck
from aliasgame.words.dictionary import dictionary

# A theme that isn't here has a disc of its own name, or none.
_DISCS = {"world": "places", "sport": "play", "technology": "tools", "qualities": "describing"}
_BRIEFLY = 1.5


def situation(game: DiceView) -> object:
    return (game.talk or ())[-1:], game.short


async def next_move(seat: Seat[DiceView]) -> Move | None:
    game, me, last = seat.game, seat.me.id, seat.game.last
    if seat.secret is not None:
        return await talking.explain(seat, seat.secret)
    if game.talk is not None:
        return await talking.guess(seat, game.talk, game.letters)
    if game.phase != "searching" or game.short:
        return None
    if game.barred != me:
        word = await seat.slow_work.run(_find, seat)
        return (
            Move(seat.random.uniform(*seat.difficulty.searching), "claim", {"word": word})
            if word
            else None
        )
    # Once anyone has objected, the result is the host's.
    if last is None or not last.guesser or last.fits or last.disputed:
        return None
    if last.explainer == me and _fits(last.word or "", last.disc):
        return seat.after(_BRIEFLY, "fits")
    return None


def _find(seat: Seat[DiceView]) -> str | None:
    """A word that it can explain: one that fits the disc, or else a card, if there is one."""
    known, cards = dictionary("en"), deck("en").by_word
    words = sorted(
        word
        for word in known.words_in(seat.game.letters).difference(seat.game.found, seat.refused)
        if known[word].marks in ((), ("common",)) and explainer.has_clues(word)
    )
    seat.random.shuffle(words)
    words.sort(key=lambda word: (not _fits(word, seat.game.disc), word not in cards))
    return next(filter(explainer.clues_for, words), None)


def _fits(word: str, disc: str | None) -> bool:
    card = deck("en").by_word.get(word)
    return card is not None and _DISCS.get(card.theme, card.theme) == disc
