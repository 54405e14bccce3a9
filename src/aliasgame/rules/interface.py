"""All that a room needs to know about a game, whichever it is."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Literal, Protocol, Self

from aliasgame.rules.refusal import Refused
from aliasgame.rules.talk import Talk

Lineup = Mapping[str, Sequence[str]]
"""Each pawn's players, in the order of play."""


Takeovers = Mapping[str, Mapping[str, str]]
"""Actions that are otherwise the host's, each with the fields that it must have."""

Need = Literal["word", "number", "roll", "hat", "draw"]
"""What a game waits to be handed. It is then a `WithCards`, a `WithDice` or a `WithHat`."""


def check_seated_once(lineup: Lineup) -> None:
    for player, seats in Counter(p for players in lineup.values() for p in players).items():
        if seats > 1:
            raise Refused("seated_twice", f"{player} is listed more than once")


@dataclass(frozen=True, slots=True)
class Ending:
    """How a word ended."""

    word: str | None
    explainer: str | None
    mark: str
    guesser: str | None = None
    """Who got it, where the game can know: aloud, a team of three doesn't say."""
    is_stolen: bool = False
    """Another team got it."""
    seconds: float | None = None
    """How long it was in play, unless it was covered or its timer was stopped."""
    is_unfinished: bool = False
    """It was only in hand as the turn ended."""
    mates: tuple[str, ...] = ()
    """Those on the explainer's side who were there to guess. Alias Dice has no sides."""
    had_clues: bool = False
    """Some were typed."""


@dataclass(frozen=True, slots=True)
class Lap:
    """A turn, a stealing round or a word of Alias Dice, as it stands."""

    origin: Mapping[str, int]
    """Where the pawns stood before it."""
    endings: tuple[Ending, ...]


class Rules(Protocol):
    """What every game's house rules have."""

    @property
    def finish(self) -> int | None:
        """None in a game with no board."""

    @property
    def foreign_languages(self) -> bool: ...

    def with_finish(self, finish: int) -> Self: ...

    def check_limits(self, before: Any) -> None:
        """Raises ValueError if a room, which had the rules `before`, can't have these."""


class Playable(Protocol):
    """A position. `at` is in seconds on the room's clock, which stands still in a pause."""

    @property
    def phase(self) -> str: ...

    @property
    def finish(self) -> int:
        """The furthest that a pawn can go: in a game with no board, all the points that it has."""

    @property
    def explainer(self) -> str | None: ...

    @property
    def winners(self) -> tuple[str, ...]: ...

    @property
    def winning_players(self) -> tuple[str, ...]: ...

    @property
    def positions(self) -> Mapping[str, int]: ...

    @property
    def colours(self) -> Mapping[str, int]:
        """A different number for each pawn, which it keeps all game."""

    @property
    def deadline(self) -> float | None: ...

    @property
    def needs(self) -> Need | None: ...

    @property
    def talk(self) -> Talk | None:
        """What has been typed about the secret word; None while there is none."""

    @property
    def is_deserted(self) -> bool:
        """Its deadlines have gone by unheeded, and would go on doing so for ever."""

    @property
    def is_over(self) -> bool: ...

    @property
    def is_short(self) -> bool:
        """It can't go on without another player."""

    @property
    def is_open_to_all(self) -> bool:
        """Others than those `involved` may guess just now."""

    @property
    def is_disputed(self) -> bool:
        """It waits for the host to settle something."""

    @property
    def is_between_turns(self) -> bool:
        """No word is in play, so the house rules may change."""

    def with_rules(self, rules: Any) -> Self: ...

    def call_last_round(self) -> Self:
        """It is played out, and then the pawn furthest on wins."""

    def take_back_last_round(self) -> Self: ...

    @property
    def is_last_round(self) -> bool:
        """It has been called."""

    def should_end(self, at: float, limit: float) -> bool:
        """Whether to call the last round now, to finish near `limit`. Once only."""

    def play(self, action: Any, at: float) -> Self: ...

    def tick(self, at: float) -> Self: ...

    def seat(self, lineup: Lineup, at: float) -> Self: ...

    def with_away(self, players: frozenset[str], at: float) -> Self:
        """They keep their seats, and no turn waits for them."""

    @property
    def is_unattended(self) -> bool:
        """It waits only for those who are away."""

    @property
    def closing_action(self) -> str | None:
        """The host's next step towards having all that has been played on the board, if any."""

    def takeovers(self, player: str) -> Takeovers:
        """What a player may do for someone who keeps the game waiting."""

    def moment(self) -> object:
        """What a tap is about. A tap made before this changed is stale."""

    def view(self) -> Any:
        """What everyone may see."""

    @property
    def guessers(self) -> tuple[str, ...]:
        """Those who may guess the word in play."""

    def involved(self) -> Collection[str]:
        """Those who explain or guess in this turn, leaving aside an open word."""

    def outcomes(self) -> Mapping[str, bool]:
        """The words that have lately ended, and whether each was guessed."""

    def laps(self) -> Sequence[Lap]:
        """Those whose results can still be changed, in order."""

    def settled_since(self, before: Any) -> Sequence[Lap]:
        """Those of `before`, one step ago, that have now become final."""

    def secrets(self) -> Mapping[str, str]:
        """The word that each player alone may see."""


class WithCards(Playable, Protocol):
    @property
    def words_on_table(self) -> Sequence[str]: ...

    def deal(self, word: str) -> Self: ...


class WithHat(Playable, Protocol):
    """It is filled once with words, and then has them drawn for it, again and again."""

    @property
    def wanted(self) -> int:
        """How many words to fill it with."""

    @property
    def drawable(self) -> Sequence[str]: ...

    @property
    def remembered(self) -> Mapping[str, str]:
        """The words still to come that everyone has been shown, with the clues typed for them."""

    def fill(self, words: Sequence[str]) -> Self: ...

    def deal(self, word: str) -> Self: ...

    def with_computers(self, players: frozenset[str], at: float) -> Self:
        """They can't act, or watch someone who does."""


class WithDice(Playable, Protocol):
    def next_disc(self, random: Random) -> str | None: ...

    def roll(self, letters: str, disc: str | None, best: Sequence[str] = ()) -> Self: ...


@dataclass(frozen=True, slots=True)
class GameSpec:
    """One game, as a room knows it."""

    game: type[WithCards] | type[WithDice] | type[WithHat]
    new: Callable[[Lineup, Any], Playable]
    """Sets the table from a lineup and the house rules, or raises `Refused`."""
    actions: Mapping[str, type[Any]]
    """What players can do, by name. Each has `by`: a player, or None for the host."""
    view: type[Any]
    family: str
    """Its folder in `rules` and its module in `bots.games`, and the setting with its house rules.

    Games of one family share those, so a room keeps its house rules as it changes between them.
    """
    house_rules: type[Rules]
    team_size: int | None
    """The fewest players that a team can have; None where each has a pawn of their own."""
    has_cards: bool
    """It is dealt words, which may be the room's own or a lesson's."""
    fewest_players: int
    corrections: tuple[str, ...]
    """The actions that a host can keep to themselves."""
    looked_up: tuple[str, ...] = ()
    """The actions whose `word` is handed in with the dictionary's answer."""
    races: tuple[str, ...] = ()
    """The actions that go to the quickest player, however far away their device is."""
    most_players: int | None = None
    """In a room with more, the others sit out."""
    has_hat: bool = False
    """It plays the players' words, which stay secret until they are guessed or it is over."""
    shared_pawn: str | None = None
    """Its name, in a game where everyone moves the same one."""

    @property
    def in_teams(self) -> bool:
        return self.team_size is not None
