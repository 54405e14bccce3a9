"""A class's progress by word, by pupil and by game. It says only what the game knows."""

from collections.abc import Iterator, Sequence

from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.results import counts_of
from aliasgame.protocol.progress import ClassProgress, GameProgress, PupilProgress, WordProgress
from aliasgame.rooms.results.records import Attempt, GameResult
from aliasgame.rooms.results.word_counts import Counts, summed


def progress_of(
    room: Classroom, games: Sequence[GameResult], pupil: str | None = None, word: str | None = None
) -> ClassProgress:
    """With `pupil`, only the cards that they had a part in count. With `word`, only that word's."""
    counts = [summed(_counts_in(game, pupil, word)) for game in games]
    meanings = {word: meaning for game in games for word, meaning in game.meanings.items()}
    return ClassProgress(
        [WordProgress(w, meanings.get(w, ""), had, m) for w, (m, had) in summed(counts).items()],
        [each for each in _pupils(room, games, word) if pupil in (None, each.id)],
        [_game(game, each) for game, each in zip(games, counts, strict=True) if each],
    )


def _game(game: GameResult, counts: Counts) -> GameProgress:
    missed, had = map(sum, zip(*counts.values(), strict=True))
    return GameProgress(game.number, game.at, had, missed)


def _counts_in(game: GameResult, pupil: str | None, word: str | None) -> Iterator[Counts]:
    for table in game.tables:
        counts = table.words
        if pupil is not None:
            attempts = table.attempts or ()
            counts = counts_of(e for e in attempts if e.involves(pupil))
        yield counts if word is None else {word: counts[word]} if word in counts else {}


def _pupils(room: Classroom, games: Sequence[GameResult], word: str | None) -> list[PupilProgress]:
    names = room.former | {each.id: each.name for each in room.players if not each.bot}
    rows = {key: PupilProgress(key, name, key in room.former) for key, name in names.items()}
    for game in games:
        for player in rows.keys() & set().union(*(table.players for table in game.tables)):
            rows[player].games += 1
        for table in game.tables:
            for attempt in table.attempts or ():
                if word is None or attempt.word == word:
                    _count(attempt, rows)
    shown = (row for row in rows.values() if row.games or not row.has_left)
    return sorted(shown, key=lambda row: (row.has_left, row.name.casefold()))


def _count(attempt: Attempt, rows: dict[str, PupilProgress]) -> None:
    if row := rows.get(attempt.explainer or ""):
        row.cards += 1
        row.explained += attempt.was_guessed
    for player in attempt.team:
        if row := rows.get(player):
            row.team_had += 1
            row.team_got += attempt.was_guessed
    if row := rows.get(attempt.guesser or ""):
        row.guessed += 1
