"""What the server sends."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType, field

from aliasgame.protocol.patches import Change
from aliasgame.protocol.settings import Cards, Colour, PawnColour, Reaction, Settings, Strength
from aliasgame.rules.ruling import Ruling
from aliasgame.rules.talk import Talk

PauseCause = Literal["asked", "interrupted", "deserted"]
"""Somebody asked; the server stopped while a timer ran; or nobody seems to be playing."""

BotSpeed = Literal["fast", "skipped"]

# A page can't read the status of a failed handshake, but it can read a close code and its reason.
NO_SUCH_ROOM, TURNED_AWAY = 4404, 4429


class PlayerView(Struct, frozen=True):
    id: str
    name: str
    team: Colour
    away: bool
    """They have stepped out, or their device isn't connected."""
    host: bool
    muted: bool
    language: str
    in_hat: int
    bot: Strength | None
    cards: Cards | None
    table: int | None
    out: bool
    """They have stepped out, and keep their seat."""
    benched: bool
    """They have no pawn, since the game seats too few."""
    face: int


class ReactionView(Struct, frozen=True):
    number: int
    player: str
    reaction: Reaction


class ComputerState(Struct, frozen=True):
    state: Literal["asleep", "waking", "downloading", "ready", "weaker"]
    percent: int = 0


class UnitView(Struct, frozen=True):
    name: str
    words: int


class ListView(Struct, frozen=True):
    name: str
    words: int
    meanings: int
    id: str
    """Under the host's key."""
    units: tuple[UnitView, ...]
    """Only in the lobby, where they can be ticked."""


class ClassView(Struct, frozen=True):
    name: str
    lists: tuple[str, ...]
    """The ids of those that it has played, the latest first."""
    claimed: tuple[str, ...]
    """Pupils whose names have been picked on another device, until the teacher has looked."""
    absent: tuple[str, ...]
    """Pupils who haven't been seen in this lesson."""
    missed: int
    """In the lobby, how many words were missed when they last came."""
    homework: tuple[str, ...]
    """The ids of those that have been set, the latest first."""


class LessonWord(Struct, frozen=True):
    word: str
    meanings: tuple[str, ...]
    missed: bool


class TableView(Struct, frozen=True):
    """One table of a class, as the teacher and the television see it."""

    moment: int
    phase: str
    paused: bool
    finish: int
    positions: dict[str, int]
    winners: tuple[str, ...]
    teams: dict[str, Colour]
    """By player."""
    disputed: bool
    short: bool
    """It can't go on without another pupil."""
    names: dict[str, str]
    """Of the pawns that belong to one player."""
    colours: dict[str, PawnColour]
    """By pawn."""
    explainer: str | None = None
    timed: bool = False
    """A timer is running, so it will move on by itself."""
    stopped: bool = False
    """The teacher ended it before anyone had won."""


class ResultView(Struct, frozen=True):
    """One game of a class, or one lesson."""

    number: int
    at: float
    game: str
    language: str
    list_name: str
    units: tuple[str, ...]
    is_kept: bool
    """Otherwise it is the game that is still on the table."""
    tables: tuple[TableView, ...]
    """Their scores, for the host."""


class MissedWord(Struct, frozen=True):
    word: str
    missed: int
    had: int


class Tally(Struct, frozen=True):
    """One player's game."""

    cards: int = 0
    explained: int = 0
    """Those of their cards that were guessed."""
    mistakes: int = 0
    guessed: int = 0
    stolen: int = 0
    """Those that they guessed from another team's explainer."""


class TimedWord(Struct, frozen=True):
    word: str
    explainer: str
    seconds: float


class Recap(Struct, frozen=True):
    race: tuple[dict[str, int], ...]
    """Where the pawns stood at the start, and after each turn."""
    tallies: dict[str, Tally]
    fastest: TimedWord | None
    hardest: TimedWord | None
    """The one that was longest in play."""
    wins: dict[str, int]
    """This evening, by player."""
    games: int
    knows_guessers: bool
    """Who got every word is known. Aloud it isn't, where a team has more than one guesser."""


class RoomView(Struct, frozen=True):
    code: str
    players: tuple[PlayerView, ...]
    colours: dict[str, PawnColour]
    """By pawn."""
    team_names: dict[Colour, str]
    has_screen: bool
    """Some device with no seat is watching, as a shared screen does."""
    leavers: dict[str, str]
    """The names of those who have left this game."""
    settings: Settings
    next_settings: Settings | None
    """Those that will hold from the next turn."""
    themes: tuple[str, ...]
    """Those that the deck has."""
    words_in_play: int
    own_list: ListView | None
    shuffles: int
    """How often every word has come, and the pack has been shuffled."""
    learnt: int
    """How many words the last lesson had; 0 during a game."""
    results: int
    """How many earlier games' results are kept."""
    games_begun: int
    missed: int
    alphabet: str
    """The letters that a joker can stand for."""
    locked: bool
    """Only the host can seat anyone."""
    hidden: bool
    """It is locked, and this device isn't in it, so it is shown as if it were empty."""
    expires: int | None
    """When it will be deleted if nobody plays, on a server that has `keep_days`."""
    bots_wait: bool
    """The server is running all the computer players that it can."""
    recap: Recap | None
    """Once the game is over."""
    unready: str | None = None
    """In the lobby, the code of the refusal that Start would get."""
    tallied: int = 0
    """In a class that isn't playing, how many words its last game had."""
    scores: tuple[TableView, ...] = ()
    """In a class that the teacher has just stopped, how the tables stood."""
    classroom: ClassView | None = None
    """In a class, for all but the pupils at a table."""


class PauseView(Struct, frozen=True):
    by: str | None
    """The player who asked, where that is known."""
    cause: PauseCause


class Idle(Struct, frozen=True):
    """What a device may do for someone who keeps the game waiting."""

    at: float
    """From when, on the room's clock."""
    may: dict[str, str]
    """Actions, or `start` for a rematch, each with the seat that may do it."""


class PromptsView(Struct, frozen=True):
    """What the guessers have asked of the computer that is explaining."""

    has_more: bool
    """It has another clue to give."""
    wants_clue: bool
    you_pass: bool
    passing: int
    needed: int
    """It passes the word once so many have asked."""
    bots_go_on: bool
    """Rival computers are guessing too, and get a few seconds more first."""


class You(Struct, frozen=True):
    """The only part that differs between devices."""

    players: tuple[str, ...]
    host: bool
    secrets: dict[str, str]
    """The word that each of this device's players alone may see."""
    talk: Talk | None
    """For the explainer: the talk about their word, with all that the referee said of it."""
    peek: dict[str, tuple[str, ...]]
    """For the explainer in a lesson: the right answers, in each language at the table."""
    hat: dict[str, tuple[str, ...]]
    """In the lobby, what this device's players have put in; for a host with no seat, all of it."""
    picture: str | None = None
    """For an explainer who has picture cards."""
    may_delete: bool = False
    holds_names: bool = False
    """A name that this device gives now is shown only after the turn."""
    idle: Idle | None = None
    prompts: PromptsView | None = None


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Welcome(_Message, frozen=True):
    token: str
    build: str
    """Names the page that this server serves, so that an older one can reload."""
    number: int
    """What the host types to move a seat to this device."""


class Saving(_Message, frozen=True):
    """Sent when the store stops or starts working. Meanwhile every command is refused."""

    works: bool


class Update(_Message, frozen=True):
    seq: int
    """How many entries the room has saved."""
    moment: int
    now: float
    """Seconds on the room's clock, which the game's timers refer to."""
    pause: PauseView | None
    game: Any
    """The game's view; None in the lobby."""
    typed: bool
    """This turn is, whatever the room's setting."""
    bot_speed: BotSpeed | None = field(name="haste")
    """Only computers are playing this turn."""
    meanings: Any
    """In a lesson, those of the words that are out of play: by word, and then by language."""
    you: You
    last_round: bool
    """It has been called, and the game isn't over yet."""
    tables: Any = UNSET
    """In a class, for all but the pupils at one: a `TableView` each."""
    reactions: tuple[ReactionView, ...] | UnsetType = UNSET
    """Those of the last few seconds, for a device with no seat."""
    room: RoomView | UnsetType = UNSET
    """Left out when this socket already has it."""
    patch: list[Change] | UnsetType = UNSET
    """In place of a long `game` and `you`: how they differ from the last update's."""


class Pong(_Message, frozen=True):
    now: float


class Done(_Message, frozen=True):
    id: str


class Answer(_Message, frozen=True):
    id: str
    ruling: Ruling


class Refusal(_Message, frozen=True):
    id: str | None
    code: str
    error: str
    details: dict[str, str | int]


Outgoing = Welcome | Saving | Update | Pong | Done | Answer | Refusal


class Link(Struct, frozen=True):
    """A way for guests to reach a room."""

    url: str
    qr: str
    """The QR code, as a data: URI."""
    reachable: bool
    """False when it works on this computer alone."""
