"""Today's ten: a game a day in each language, and the streak of days played."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import replace

from aliasgame.protocol.solo import DailyView, Scored
from aliasgame.solo.calendar import words_of
from aliasgame.solo.task import Task, new_task
from aliasgame.words.deck import RETIRED, deck

A_DAY = timedelta(days=1)
TO_GUESS = 5


class DailyGame(Struct, frozen=True):
    day: date
    tasks: tuple[Task, ...]
    at: int = 0
    """The task on the screen. It stays there, once it has ended, until the player goes on."""
    step: int = 0

    @property
    def task(self) -> Task | None:
        return self.tasks[self.at] if self.at < len(self.tasks) else None

    @property
    def is_finished(self) -> bool:
        return self.tasks[-1].outcome is not None


class Daily(Struct, frozen=True):
    games: dict[str, DailyGame] = {}
    """The latest in each language."""
    scores: dict[str, dict[date, int]] = {}
    """Of the finished games, by language."""

    @property
    def days(self) -> set[date]:
        return {day for scores in self.scores.values() for day in scores}

    def streak_until(self, day: date) -> int:
        days, streak = set(map(date.toordinal, self.days)), 0
        while day.toordinal() - streak in days:
            streak += 1
        return streak

    def game_under_way(self, code: str, today: date) -> DailyGame | None:
        """Yesterday's is finished first. A clock that was put back doesn't bring a day again."""
        game = self.games.get(code)
        if game is None or game.day >= today:
            return game
        return game if game.day == today - A_DAY and not game.is_finished else None


def new_game(
    code: str, day: date, clues_for: Callable[[str], Sequence[str]], wrong: frozenset[str]
) -> DailyGame:
    """`wrong` are the cards that the player's rooms have marked so."""
    retired = {card.word for card in deck(code).words if card.theme == RETIRED}
    words = enumerate(words_of(code, day, wrong | retired))
    tasks = (new_task(w, "guess" if at < TO_GUESS else "explain", clues_for(w)) for at, w in words)
    return DailyGame(day, tuple(tasks))


def with_task(game: DailyGame, task: Task) -> DailyGame:
    tasks = (*game.tasks[: game.at], task, *game.tasks[game.at + 1 :])
    return replace(game, tasks=tasks, step=game.step + 1)


def moved_on(game: DailyGame) -> DailyGame:
    return replace(game, at=game.at + 1, step=game.step + 1)


def with_game(daily: Daily, code: str, game: DailyGame) -> Daily:
    scores = daily.scores
    if game.is_finished:
        points = sum(task.points for task in game.tasks)
        scores = scores | {code: {game.day: points} | scores.get(code, {})}
    return Daily(daily.games | {code: game}, scores)


def view_of(daily: Daily, code: str, game: DailyGame) -> DailyView:
    earlier = (points for day, points in daily.scores.get(code, {}).items() if day < game.day)
    return DailyView(
        code,
        game.day,
        game.step,
        game.task.view() if game.task else None,
        [Scored(task.word, task.points) for task in game.tasks if task.outcome],
        daily.streak_until(game.day) or daily.streak_until(game.day - A_DAY),
        max(earlier, default=None),
    )


def merged(kept: Daily, more: Daily) -> Daily:
    """Two keys', or a key's and an export's. Of two tries at one day, the further one stands."""
    games, scores = dict(kept.games), dict(kept.scores)
    for code, game in more.games.items():
        games[code] = max(games.get(code, game), game, key=lambda each: (each.day, each.at))
    for code, by_day in more.scores.items():
        scores[code] = by_day | scores.get(code, {})
    return Daily(games, scores)
