"""Hands a game what it can't get for itself: words, rolls and the dictionary's answers."""

from random import Random
from typing import Any, assert_never

from aliasgame.referee.language import language
from aliasgame.rooms.events import Dealt, Rolled
from aliasgame.rooms.room import Room
from aliasgame.words.dice import dice
from aliasgame.words.dictionary import dictionary

# Enough that some are left when the round's words have been found.
_BEST_WORDS = 20


async def prepare(room: Room) -> None:
    """Loads what the room's game will ask for, without stalling the other rooms."""
    if room.box.looked_up:
        await dictionary.load(room.settings.language)
    if room.settings.typed:
        await language.load(room.settings.language)


def supply(room: Room, random: Random) -> Dealt | Rolled | None:
    """What the game is waiting for, if anything."""
    need = None if room.game is None else room.game.needs
    code = room.settings.language
    match need:
        case None:
            return None
        case "word":
            draw = room.pack.draw(room.settings.words, random, room.table.words_on_table)
            return Dealt(draw.word, draw.reshuffled)
        case "roll":
            letters = dice(code).roll(random)
            best = dictionary(code).best_in(letters, _BEST_WORDS)
            return Rolled(letters, room.table.next_disc(random), tuple(best))
        case _:
            assert_never(need)


def with_answers(room: Room, do: str, fields: dict[str, Any]) -> dict[str, Any]:
    """An action's fields, with the dictionary's answer in place of any that the player sent."""
    if do not in room.box.looked_up:
        return fields
    return dictionary(room.settings.language).answering(fields)
