"""The words that a class has missed, to be mixed into a later game."""

from aliasgame.classroom.classroom import Classroom
from aliasgame.rooms.dealing.pool import pool_of
from aliasgame.rooms.results.records import KeptResults
from aliasgame.rules.games import GAMES

_FEWEST, _MOST = 5, 20


def missed_words(results: KeptResults, language: str) -> dict[str, str]:
    """Those missed in the latest game that had them, with any meanings. The latest come first."""
    missed: dict[str, str] = {}
    seen: set[str] = set()
    for game in reversed(results.games):
        if game.language == language and GAMES[game.game].has_cards:
            times: dict[str, int] = {}
            for table in game.tables:
                for word in table.words.keys() - seen:
                    times[word] = times.get(word, 0) + table.words[word][0]
            hardest = sorted(filter(times.__getitem__, times), key=lambda w: (-times[w], w))
            missed |= {word: game.meanings.get(word, "") for word in hardest}
            seen.update(times)
    return missed


def to_mix_in(room: Classroom) -> dict[str, str]:
    """At most half as many as this week's words, so that those stay the lesson."""
    if not (room.settings.revise and room.spec.has_cards):
        return {}
    pool, missed = pool_of(room), missed_words(room.results, room.settings.language)
    own = set(pool.own)
    most = min(_MOST, max(_FEWEST, pool.size // 2))
    return {word: missed[word] for word in [w for w in missed if w not in own][:most]}
