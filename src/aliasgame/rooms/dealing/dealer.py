"""Hands a game what it can't get for itself: words, rolls and the dictionary's answers."""

from collections.abc import Sequence
from random import Random
from typing import Any, assert_never

from aliasgame.rooms.dealing import drawing, filling
from aliasgame.rooms.events import Dealt, Event, HatFilled, Played, Rolled
from aliasgame.rooms.room import Room
from aliasgame.rules.board import NUMBERS
from aliasgame.words.dice import dice
from aliasgame.words.dictionary import dictionary

# Enough that some are left when the round's words have been found.
_BEST_WORDS = 20


def supply(room: Room, random: Random, neighbours: Sequence[Room] = ()) -> Event | None:
    """What the game is waiting for, if anything."""
    need = None if room.game is None else room.game.needs
    code = room.settings.language
    match need:
        case None:
            return None
        case "word":
            draw = drawing.draw(room, random, neighbours)
            return Dealt(draw.word, draw.reshuffled)
        case "number":
            return Played("choose", {"by": None, "number": random.choice(NUMBERS)})
        case "hat":
            return HatFilled(filling.hat_words(room, random))
        case "draw":
            return Dealt(random.choice(room.with_hat.drawable))
        case "roll":
            letters = dice(code).roll(random)
            best = dictionary(code).best_in(letters, _BEST_WORDS)
            return Rolled(letters, room.with_dice.next_disc(random), tuple(best))
        case _:
            assert_never(need)


def with_answers(room: Room, do: str, fields: dict[str, Any]) -> dict[str, Any]:
    """An action's fields, with the dictionary's answer in place of any that the player sent."""
    if do not in room.spec.looked_up:
        return fields
    return dictionary(room.settings.language).answering(fields)
