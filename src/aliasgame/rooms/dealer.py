"""Hands a game what it can't get for itself: words, rolls and the dictionary's answers."""

from collections.abc import Sequence
from random import Random
from typing import Any, assert_never

from aliasgame.referee.language import language
from aliasgame.rooms import lesson, pool
from aliasgame.rooms.events import Dealt, Rolled
from aliasgame.rooms.room import Room
from aliasgame.words.deck import deck, languages
from aliasgame.words.dice import dice
from aliasgame.words.dictionary import dictionary

# Enough that some are left when the round's words have been found.
_BEST_WORDS = 20


def languages_of(room: Room) -> tuple[str, ...]:
    return (room.settings.language, *(lesson.spoken_at(room) if room.is_lesson else ()))


async def prepare(room: Room) -> None:
    """Loads what the room's game will ask for, without stalling the other rooms."""
    if room.box.looked_up:
        await dictionary.load(room.settings.language)
    for code in languages_of(room):
        await deck.load(code)
        if (room.next_settings or room.settings).typed or room.settings.typed or room.has_bots:
            await language.load(code)


async def prepare_for(changes: dict[str, Any]) -> None:
    """Loads the deck that new settings will be checked against."""
    if (code := changes.get("language")) in languages():
        await deck.load(code)


def supply(room: Room, random: Random, neighbours: Sequence[Room] = ()) -> Dealt | Rolled | None:
    """What the game is waiting for, if anything. In a class, `neighbours` are all the tables."""
    need = None if room.game is None else room.game.needs
    code = room.settings.language
    match need:
        case None:
            return None
        case "word":
            draw = pool.draw(room, random, room.with_cards.words_on_table, neighbours)
            return Dealt(draw.word, draw.reshuffled)
        case "roll":
            letters = dice(code).roll(random)
            best = dictionary(code).best_in(letters, _BEST_WORDS)
            return Rolled(letters, room.with_dice.next_disc(random), tuple(best))
        case _:
            assert_never(need)


def with_answers(room: Room, do: str, fields: dict[str, Any]) -> dict[str, Any]:
    """An action's fields, with the dictionary's answer in place of any that the player sent."""
    if do not in room.box.looked_up:
        return fields
    return dictionary(room.settings.language).answering(fields)
