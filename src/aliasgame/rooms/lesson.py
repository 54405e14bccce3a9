"""Learning a language: what each word means to each player."""

import re

from aliasgame.protocol.views import LessonWord
from aliasgame.rooms.room import Room
from aliasgame.words.deck import translations

_BETWEEN_MEANINGS = re.compile(r"[;,/|]")
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def spoken_at(room: Room) -> tuple[str, ...]:
    return tuple(sorted({player.language for player in room.players}))


def answers_in(cell: str) -> tuple[str, ...]:
    parts = (part.strip() for part in _BETWEEN_MEANINGS.split(_NOTE.sub("", cell)))
    return tuple(dict.fromkeys(filter(None, parts))) or (cell,)


def meanings(room: Room, word: str, language: str) -> tuple[str, ...]:
    """Every answer that is right in that language, the plainest first; none if none is known."""
    if listed := room.own.meanings.get(word):
        return answers_in(listed)
    cards = room.settings.language
    return () if language == cards else translations(word, cards, language)


def meanings_at(room: Room, word: str) -> dict[str, tuple[str, ...]]:
    """In each language at the table."""
    found = {language: meanings(room, word, language) for language in spoken_at(room)}
    return {language: words for language, words in found.items() if words}


def words_learnt(room: Room, language: str) -> list[LessonWord]:
    """The last game's words, the missed ones first."""
    had = room.words_had.items()
    learnt = (LessonWord(word, meanings(room, word, language), not got) for word, got in had)
    return sorted(learnt, key=lambda word: not word.missed)
