"""A room at one moment. It never changes: `apply` makes the next."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any, cast

from msgspec import Struct, field
from msgspec.structs import replace

from aliasgame.protocol.settings import MAX_PLAYERS, Cards, Colour, Settings, Strength
from aliasgame.protocol.views import PauseCause
from aliasgame.rooms.counts import Counts, outcomes
from aliasgame.rooms.result import GameResult
from aliasgame.rooms.story import Story
from aliasgame.rules.box import Box, Lineup, Playable, WithCards, WithDice
from aliasgame.rules.pack import Pack
from aliasgame.rules.refusal import Refused
from aliasgame.rules.shelf import SHELF

_BOT = attrgetter("bot")


class Player(Struct, frozen=True):
    id: str
    name: str
    team: Colour
    device: str
    language: str = "en"
    bot: Strength | None = None
    cards: Cards | None = None
    table: int | None = None
    """In a class, counting from 1."""
    is_out: bool = False
    """They have stepped out, and keep their seat."""


class OwnList(Struct, frozen=True):
    name: str = ""
    words: tuple[str, ...] = ()
    meanings: dict[str, str] = {}


class Break(Struct, frozen=True):
    since: float
    by: str | None
    cause: PauseCause


class Room(Struct, frozen=True):
    owner: str = ""
    """The device that is host whenever it is here."""
    host: str = ""
    """The owner, or a device that stands in while the owner is away."""
    opener: str = ""
    """The device that may delete it. Only the room's key can give that to another."""
    settings: Settings = Settings()
    next_settings: Settings | None = None
    players: tuple[Player, ...] = ()
    players_ever: int = 0
    leavers: dict[str, str] = {}
    """The names of those who have left this game, whose words and wins are still shown."""
    held_names: dict[str, str] = {}
    """By player: a new name that waits for the turn's end."""
    given_names: dict[str, str] = {}
    """By device, so that a new seat is no way out: the name that the teacher gave."""
    absent: frozenset[str] = frozenset()
    """The players' devices that have been gone for a while."""
    is_locked: bool = False
    watchers: frozenset[str] = frozenset()
    """The devices with no seat that were here when it was locked."""
    unseated: tuple[str, ...] = ()
    """The latest devices to have lost a seat. Locking the room doesn't make watchers of them."""
    muted: frozenset[str] = frozenset()
    """Devices, so that a new seat is no way out."""
    own: OwnList = field(default_factory=OwnList)
    hat: dict[str, tuple[str, ...]] = {}
    """By player."""
    avoid: tuple[str, ...] = ()
    """What the host has seen in other rooms, the latest last."""
    only: tuple[str, ...] = ()
    """The missed words, while they are being played again."""
    lesson: dict[str, bool] = {}
    """The part of `words_had` that can no longer be changed."""
    pack: Pack = Pack()
    shuffles: int = 0
    position: Any = field(name="table", default=None)
    """The game; untyped here, since its type depends on the settings. Read it as `game`."""
    zero: float = 0
    """The server's time at which the room's clock read 0. Each pause moves it on."""
    pause: Break | None = None
    is_skipped: bool = False
    """Someone has asked to skip this turn of the computers'."""
    moment: int = 0
    moved_at: float = 0
    """When that moment began, on the room's clock."""
    word_since: int = 0
    """The moment at which the secret word came into play."""
    story: Story = field(default_factory=Story)
    seq: int = 0
    saved_at: float = 0
    answered: tuple[str, ...] = ()
    """The latest commands, so that a repeat isn't redone."""
    tables: tuple["Room", ...] = ()
    """Those of a class that has started. The class itself has no game."""
    is_table: bool = False
    tally: Counts = {}
    """Of a class's last game, to play it again. At a table, of what can no longer be changed."""
    plays_on: bool = False
    """The host has taken the last round back, so the set time doesn't call it again."""
    games_begun: int = 0
    results: tuple[GameResult, ...] = ()
    """Of a class's earlier games, or of earlier lessons."""
    results_ever: int = 0
    shows_scores: bool = False
    """The teacher has just stopped the tables, and changed nothing since."""

    @property
    def is_class(self) -> bool:
        return self.settings.table_size is not None and not self.is_table

    def table_of(self, device: str | None) -> int | None:
        if not self.tables:
            return None
        return next((player.table for player in self.players if player.device == device), None)

    def as_seen_by(self, device: str | None) -> "Room":
        number = self.table_of(device)
        return self if number is None else self.tables[number - 1]

    @property
    def game(self) -> Playable | None:
        game: Playable | None = self.position
        return game

    @property
    def game_begun(self) -> Playable:
        if self.position is None:
            raise Refused("no_game", "no game has been started")
        return cast(Playable, self.position)

    @property
    def with_cards(self) -> WithCards:
        """The game, when it needs a word."""
        return cast(WithCards, self.position)

    @property
    def with_dice(self) -> WithDice:
        """The game, when it needs a roll."""
        return cast(WithDice, self.position)

    @property
    def box(self) -> Box:
        return SHELF[self.settings.game]

    @property
    def is_playing(self) -> bool:
        return self.game is not None and not self.game.is_over

    @property
    def is_lesson(self) -> bool:
        return self.settings.learning and self.box.has_cards

    @property
    def has_bots(self) -> bool:
        return any(map(_BOT, self.players))

    @property
    def words_had(self) -> dict[str, bool]:
        """Each word of this lesson or the last, and whether it was guessed the last time."""
        if self.game is None or not (self.is_lesson or self.is_table):
            return self.lesson
        return self.lesson | outcomes(self.game.laps())

    @property
    def missed(self) -> tuple[str, ...]:
        return tuple(word for word, was_guessed in self.words_had.items() if not was_guessed)

    @property
    def deadline(self) -> float | None:
        """The server's time at which the game's timer runs out."""
        if self.tables:
            return min(filter(None, (table.deadline for table in self.tables)), default=None)
        if self.game is None or self.game.deadline is None or self.pause:
            return None
        return self.zero + self.game.deadline

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The teams that a player can be in."""
        game = self.game if self.box.in_teams else None
        return tuple(c for c in self.settings.colours if game is None or c in game.positions)

    def clock(self, now: float) -> float:
        return (self.pause.since if self.pause else now) - self.zero

    def player(self, player_id: str) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise Refused("no_such_player", "that player isn't in this room")

    def by_arrival(self) -> list[Player]:
        """A change of team reorders `players`, but their ids count up."""
        return sorted(self.players, key=lambda player: (len(player.id), player.id))

    def seats(self, device: str | None) -> tuple[str, ...]:
        return tuple([player.id for player in self.players if player.device == device])

    def has_device(self, device: str) -> bool:
        return device in (self.host, self.owner) or bool(self.seats(device))

    def vets_hat(self, device: str | None) -> bool:
        """A host who doesn't play sees all of the hat, in order to strike words from it."""
        return device == self.host and not self.seats(device)

    def is_open_to(self, device: str | None) -> bool:
        return not self.is_locked or device in self.watchers or self.has_device(device or "")

    def without_leavers(self) -> "Room":
        """Between games, their names and their words in the hat go too."""
        hat = {p.id: self.hat[p.id] for p in self.players if p.id in self.hat}
        return replace(self, leavers={}, hat=self.hat if hat == self.hat else hat)

    def away(self) -> frozenset[str]:
        """The players whom no turn waits for."""
        return frozenset(p.id for p in self.players if p.is_out or p.device in self.absent)

    def benched(self) -> set[str]:
        """Those who have stepped out get no pawn where the game can't seat everyone."""
        if len(self.players) <= (self.box.most_players or MAX_PLAYERS) or self.is_class:
            return set()
        playing = () if self.game is None else self.game.positions
        return {p.id for p in self.players if p.is_out and p.id not in playing}

    def pawn_names(self) -> dict[str, str]:
        """Of the pawns that belong to one player, who may have left."""
        names = self.leavers | {player.id: player.name for player in self.players}
        return {pawn: names[pawn] for pawn in self.game_begun.positions if pawn in names}

    def lineup(self) -> Lineup:
        """The teams that have players, or each player alone."""
        if not self.box.in_teams:
            benched = self.benched()
            return {p.id: [p.id] for p in self.by_arrival() if p.id not in benched}
        teams = {c: [p.id for p in self.players if p.team == c] for c in self.settings.colours}
        return {colour: players for colour, players in teams.items() if players}

    def new_game(self, last: Sequence[str] = ()) -> Playable:
        """`last` go to the back of their team's queue of explainers."""
        lineup = {
            pawn: [*(p for p in players if p not in last), *(p for p in last if p in players)]
            for pawn, players in replace(self, position=None).lineup().items()
        }
        return self.box.new(lineup, self.settings.house_rules).with_away(self.away(), 0)


def smallest_team(colours: Sequence[Colour], taken: Iterable[Colour]) -> Colour:
    return min(colours, key=list(taken).count)
