"""Learning a language: what each word means to each player."""

from collections.abc import Sequence

from aliasgame.protocol.views import LessonWord
from aliasgame.referee.answers import answers_in, meanings_in
from aliasgame.rooms.results.records import GameResult
from aliasgame.rooms.results.word_counts import Counts, summed
from aliasgame.rooms.room import Room
from aliasgame.words.deck import translations


def spoken_at(room: Room) -> tuple[str, ...]:
    return tuple(sorted({player.language for player in room.players}))


def languages_of(room: Room) -> tuple[str, ...]:
    """The cards' language, and in a lesson the players' own."""
    return (room.settings.language, *(spoken_at(room) if room.is_lesson else ()))


def meanings(room: Room, word: str, language: str) -> tuple[str, ...]:
    """In that language, as they are shown: the plainest first, and none if none is known."""
    return _meanings(room.words.listed_meaning(word), room.settings.language, word, language)


def _meanings(listed: str, cards: str, word: str, language: str) -> tuple[str, ...]:
    if listed:
        return meanings_in(listed)
    return () if language == cards else translations(word, cards, language)


def answers(room: Room, word: str, language: str) -> tuple[str, ...]:
    """Every way to give one of its meanings."""
    listed = room.words.listed_meaning(word)
    return answers_in(listed) if listed else meanings(room, word, language)


def meanings_at(room: Room, word: str) -> dict[str, tuple[str, ...]]:
    """In each language at the table."""
    found = {language: meanings(room, word, language) for language in spoken_at(room)}
    return {language: words for language, words in found.items() if words}


def words_learnt(lessons: Sequence[GameResult], language: str) -> list[LessonWord]:
    """The missed ones first. A word that came in several lessons is as it was in the latest."""
    learnt = {
        (each.language, word): LessonWord(
            word, _meanings(each.meanings.get(word, ""), each.language, word, language), missed > 0
        )
        for each in lessons
        for word, (missed, _) in _words_in(each).items()
    }
    return sorted(learnt.values(), key=lambda word: not word.missed)


def _words_in(lesson: GameResult) -> Counts:
    """One table's stay in the order of play."""
    words = [table.words for table in lesson.tables]
    return words[0] if len(words) == 1 else summed(words)
