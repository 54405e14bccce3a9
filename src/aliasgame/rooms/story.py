"""How a game has gone, for the recap: the race, each player's words, and the evening's wins.

A result can be changed for as long as the game lists it, so it is only then added to the totals.
"""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from aliasgame.protocol.views import Recap, Tally, TimedWord
from aliasgame.rules.box import Ending, Playable

_MOST_LAPS = 120
_AN_EVENING = 12 * 3600


class Story(Struct, frozen=True):
    wins: dict[str, int] = {}
    """In the evening's earlier games, by player."""
    games: int = 0
    cards: dict[str, int] = {}
    """How many each player held in those games."""
    race: tuple[dict[str, int], ...] = ()
    tallies: dict[str, Tally] = {}
    fastest: TimedWord | None = None
    hardest: TimedWord | None = None
    recent: dict[str, Ending] = {}
    seconds: dict[str, float] = {}
    """How long each recent word was in play."""
    dealt_at: float = 0


def begun(story: Story, before: Playable | None, idle_seconds: float) -> Story:
    """For the next game, or for the lobby."""
    if idle_seconds > _AN_EVENING:
        return Story()
    wins, games = _evening(story, before)
    tallies = recap_of(story, before).tallies if before else {}
    cards = Counter(story.cards) + Counter({by: own.cards for by, own in tallies.items()})
    return Story(wins, games, dict(cards))


def have_explained(story: Story, before: Playable | None, idle_seconds: float) -> tuple[str, ...]:
    """This evening, with the one who has had the most cards last."""
    cards = begun(story, before, idle_seconds).cards
    return tuple(sorted(cards, key=cards.__getitem__))


def timed(story: Story, ended: Iterable[str], at: float) -> Story:
    """As the secret word changes."""
    seconds = {**story.seconds, **dict.fromkeys(ended, at - story.dealt_at)}
    return replace(story, seconds=seconds, dealt_at=at)


def caught_up(story: Story, game: Playable) -> Story:
    """Between turns, and whenever a result has been settled."""
    recent, positions = game.endings(), dict(game.positions)
    if recent == story.recent and story.race[-1:] == (positions,):
        return story
    race = story.race
    # With no new word, the pawns have only been put right.
    if race[1:] and recent.keys() <= story.recent.keys():
        race = race[:-1]
    race = race or (dict.fromkeys(positions, 0),)
    if recent or positions != race[-1]:
        race = (*(race[::2] if len(race) >= _MOST_LAPS else race), positions)
    story = _counted(story, (old for key, old in story.recent.items() if key not in recent))
    words = {ending.word for ending in recent.values()}
    seconds = {word: took for word, took in story.seconds.items() if word in words}
    return replace(story, race=race, recent=recent, seconds=seconds)


def recap_of(story: Story, game: Playable) -> Recap:
    story = caught_up(story, game)
    story = _counted(story, story.recent.values())
    wins, games = _evening(story, game)
    return Recap(story.race, story.tallies, story.fastest, story.hardest, wins, games)


def _evening(story: Story, game: Playable | None) -> tuple[dict[str, int], int]:
    if game is None or not game.is_over:
        return story.wins, story.games
    return dict(Counter(story.wins) + Counter(game.winning_players)), story.games + 1


def _counted(story: Story, endings: Iterable[Ending]) -> Story:
    tallies, fastest, hardest = dict(story.tallies), story.fastest, story.hardest
    for ending in endings:
        word, by, mark = ending.word, ending.explainer, ending.mark
        if mark is None or by is None:
            continue
        own, was_guessed = tallies.get(by, Tally()), mark == "correct"
        tallies[by] = replace(
            own,
            cards=own.cards + 1,
            explained=own.explained + was_guessed,
            mistakes=own.mistakes + (mark == "mistake"),
        )
        for guesser in ending.guessers:
            own = tallies.get(guesser, Tally())
            tallies[guesser] = replace(
                own, guessed=own.guessed + 1, stolen=own.stolen + ending.is_stolen
            )
        if word is not None and word in story.seconds:
            took = TimedWord(word, by, round(story.seconds[word], 1))
            if was_guessed and (fastest is None or took.seconds < fastest.seconds):
                fastest = took
            if hardest is None or took.seconds > hardest.seconds:
                hardest = took
    return replace(story, tallies=tallies, fastest=fastest, hardest=hardest)
