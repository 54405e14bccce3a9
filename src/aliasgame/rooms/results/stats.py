"""How a game has gone, for the recap: the race, each player's words, and the evening's wins.

A lap is added to the totals only once its results can no longer be changed.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from aliasgame.protocol.views import Recap, Tally, TimedWord
from aliasgame.rules.interface import Ending, Lap, Playable

_MOST_LAPS = 120
_AN_EVENING = 12 * 3600


class GameStats(Struct, frozen=True):
    wins: dict[str, int] = {}
    """In the evening's earlier games, by player."""
    games: int = 0
    cards: dict[str, int] = {}
    """How many each player held in those games."""
    race: tuple[dict[str, int], ...] = ()
    """Where the pawns stood before each lap."""
    tallies: dict[str, Tally] = {}
    fastest: TimedWord | None = None
    hardest: TimedWord | None = None
    knows_guessers: bool = True


def begun(stats: GameStats, before: Playable | None, idle_seconds: float) -> GameStats:
    """For the next game, or for the lobby."""
    if idle_seconds > _AN_EVENING:
        return GameStats()
    wins, games = _evening(stats, before)
    tallies = recap_of(stats, before).tallies if before else {}
    cards = Counter(stats.cards) + Counter({by: own.cards for by, own in tallies.items()})
    return GameStats(wins, games, dict(cards))


def have_explained(
    stats: GameStats, before: Playable | None, idle_seconds: float
) -> tuple[str, ...]:
    """This evening, with the one who has had the most cards last."""
    cards = begun(stats, before, idle_seconds).cards
    return tuple(sorted(cards, key=cards.__getitem__))


def with_laps(stats: GameStats, laps: Sequence[Lap]) -> GameStats:
    race = stats.race[::2] if len(stats.race) >= _MOST_LAPS else stats.race
    stats = replace(stats, race=(*race, *(dict(lap.origin) for lap in laps)))
    return _counted(stats, (ending for lap in laps for ending in lap.endings))


def recap_of(stats: GameStats, game: Playable) -> Recap:
    stats = with_laps(stats, game.laps())
    race = (*(stats.race or [dict.fromkeys(game.positions, 0)]), dict(game.positions))
    wins, games = _evening(stats, game)
    return Recap(
        race, stats.tallies, stats.fastest, stats.hardest, wins, games, stats.knows_guessers
    )


def _evening(stats: GameStats, game: Playable | None) -> tuple[dict[str, int], int]:
    if game is None or not game.is_over:
        return stats.wins, stats.games
    return dict(Counter(stats.wins) + Counter(game.winning_players)), stats.games + 1


def _counted(stats: GameStats, endings: Iterable[Ending]) -> GameStats:
    tallies, fastest, hardest = dict(stats.tallies), stats.fastest, stats.hardest
    knows = stats.knows_guessers
    for ending in endings:
        word, by, mark = ending.word, ending.explainer, ending.mark
        if by is None:
            continue
        own, was_guessed = tallies.get(by, Tally()), mark == "correct"
        tallies[by] = replace(
            own,
            cards=own.cards + 1,
            explained=own.explained + was_guessed,
            mistakes=own.mistakes + (mark == "mistake"),
        )
        if (guesser := ending.guesser) is None:
            knows = knows and not was_guessed
        else:
            own = tallies.get(guesser, Tally())
            tallies[guesser] = replace(
                own, guessed=own.guessed + 1, stolen=own.stolen + ending.is_stolen
            )
        if word is not None and ending.seconds is not None:
            took = TimedWord(word, by, round(ending.seconds, 1))
            if was_guessed and (fastest is None or took.seconds < fastest.seconds):
                fastest = took
            if hardest is None or took.seconds > hardest.seconds:
                hardest = took
    return replace(stats, tallies=tallies, fastest=fastest, hardest=hardest, knows_guessers=knows)
