"""A computer player's part in Alias Dice."""

import asyncio

from aliasgame.bots import explainer, talking
from aliasgame.bots.seat import Move, Seat
from aliasgame.words.deck import deck
from aliasgame.words.dictionary import dictionary

# A theme that isn't here has a disc of its own name, or none.
_DISCS = {"world": "places", "sport": "play", "technology": "tools", "qualities": "describing"}
_BRIEFLY = 1.5


async def next_move(seat: Seat) -> Move | None:
    game, me, last = seat.game, seat.me["id"], seat.game["last"]
    if seat.secret is not None:
        return await talking.explain(seat, seat.secret)
    if game["talk"] is not None:
        return await talking.guess(seat, game["letters"])
    if game["phase"] != "searching" or game["short"]:
        return None
    if game["barred"] != me:
        word = await asyncio.to_thread(_find, seat)
        return (
            Move(seat.random.uniform(*seat.temper.searching), "claim", {"word": word})
            if word
            else None
        )
    # Once anyone has objected, the result is the host's.
    is_its_own = last and last["guesser"] and not (last["fits"] or last["disputed"])
    if is_its_own and last["explainer"] == me and _fits(last["word"], last["disc"]):
        return seat.after(_BRIEFLY, "fits")
    return None


def _find(seat: Seat) -> str | None:
    """A word that it can explain: one that fits the disc, or else a card, if there is one."""
    known, cards = dictionary("en"), deck("en").by_word
    words = sorted(
        word
        for word in known.words_in(seat.game["letters"]).difference(
            seat.game["found"], seat.refused
        )
        if known[word].marks in ((), ("common",)) and explainer.has_clues(word)
    )
    seat.random.shuffle(words)
    words.sort(key=lambda word: (not _fits(word, seat.game["disc"]), word not in cards))
    return next(filter(explainer.clues_for, words), None)


def _fits(word: str, disc: str | None) -> bool:
    card = deck("en").by_word.get(word)
    return card is not None and _DISCS.get(card.theme, card.theme) == disc
