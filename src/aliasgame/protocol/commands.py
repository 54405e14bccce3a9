"""What a device sends over its socket, and to open a room."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from aliasgame.protocol.settings import (
    FACES,
    MAX_PLAYERS,
    MAX_TABLES,
    Cards,
    Colour,
    Reaction,
    Strength,
)

MAX_MESSAGE_BYTES = 4096
MAX_NESTING = 8
MAX_IN_HAT = 20
MAX_CLASS_NAME = 40


class NewRoom(Struct, forbid_unknown_fields=True):
    """The body of POST /api/rooms."""

    settings: dict[str, Any] = {}
    players: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """Names to seat on the host's device."""
    bots: Annotated[tuple[Strength, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """Computer players to seat after them."""
    start: bool = False
    code: Annotated[str, Meta(max_length=32)] | None = None
    """That of a room which is gone, so that its link leads to this one."""


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first message on a socket."""

    token: str | None = None
    beside: str | None = None
    """For a shared screen: the token of a seat in the same browser, which a locked room knows."""
    table: Annotated[int, Meta(ge=1, le=MAX_TABLES)] | None = None
    """For a teacher: the table to be shown, in place of the class."""


class Ping(_Message, frozen=True):
    saw: int | None = None
    """A moment that has just come on the screen, so that the server can time the round trip."""


class BaseCommand(_Message, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=32)]


class Join(BaseCommand, frozen=True):
    """Seats a player on this device, by default in the smallest team."""

    name: str
    team: Colour | None = None
    language: str | None = None


class AddBot(BaseCommand, frozen=True):
    strength: Strength = "medium"
    team: Colour | None = None
    table: Annotated[int, Meta(ge=1, le=MAX_TABLES)] | None = None
    """In a class."""


class SkipBotTurn(BaseCommand, frozen=True, tag="forward"):
    """Skips to the end of a turn that only computers play."""


class Prompt(BaseCommand, frozen=True):
    """A guesser asks the computer that is explaining for another clue, or to pass the word."""

    about: int
    wish: Literal["clue", "pass"]


class Rename(BaseCommand, frozen=True):
    player: str
    name: str


class ChooseFace(BaseCommand, frozen=True, tag="face"):
    player: str
    face: Annotated[int, Meta(ge=0, lt=FACES)]


class NameTeam(BaseCommand, frozen=True):
    """With no name, the team goes by its colour again."""

    team: Colour
    name: str


class React(BaseCommand, frozen=True):
    player: str
    reaction: Reaction


class SetLanguage(BaseCommand, frozen=True, tag="speak"):
    """Sets the language that a player guesses in, in a lesson."""

    player: str
    language: str


class ChooseCards(BaseCommand, frozen=True, tag="ease"):
    """Gives one player easier cards to explain, or the room's own again."""

    player: str
    cards: Cards | None


class StepOut(BaseCommand, frozen=True):
    """Keeps a player's seat while the game goes on without them, or brings them back."""

    player: str
    out: bool = True


class DeleteResult(BaseCommand, frozen=True, tag="discard"):
    """Deletes the results of one earlier game."""

    game: int


class SetHatWords(BaseCommand, frozen=True, tag="hat"):
    """Replaces all that a player has put in the hat."""

    player: str
    words: Annotated[tuple[str, ...], Meta(max_length=MAX_IN_HAT)]


class Move(BaseCommand, frozen=True):
    player: str
    team: Colour


class Place(BaseCommand, frozen=True):
    """Seats a pupil at a table of the class, or at none."""

    player: str
    table: Annotated[int, Meta(ge=1, le=MAX_TABLES)] | None


class NameClass(BaseCommand, frozen=True):
    name: Annotated[str, Meta(max_length=MAX_CLASS_NAME)]


class Enrol(BaseCommand, frozen=True):
    """Puts names on a class's roster, for the pupils to pick. One that is there is passed over."""

    names: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)]


class Claim(BaseCommand, frozen=True):
    """A pupil on another device picks their name from the roster."""

    player: str
    language: str | None = None


class Vouch(BaseCommand, frozen=True):
    """The teacher confirms that a name was picked by its owner, or undoes that."""

    players: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)]
    right: bool = True


class Release(BaseCommand, frozen=True):
    """This device gives up its pupil's name, which stays on the roster."""


class Forget(BaseCommand, frozen=True):
    """Deletes a pupil, who may have left already, from a class and from all its results."""

    player: str


class SetHomework(BaseCommand, frozen=True):
    """Makes the words that a class plays now into homework, which has a link of its own."""


class DeleteHomework(BaseCommand, frozen=True):
    homework: Annotated[str, Meta(max_length=32)]


class DeleteRoom(BaseCommand, frozen=True, tag="erase"):
    """Deletes the room, with all its names and words. All its sockets are then closed."""


class Remove(BaseCommand, frozen=True):
    player: str


class Leave(BaseCommand, frozen=True):
    """Gives up all of this device's seats, and the role of host."""


class Promote(BaseCommand, frozen=True):
    """Makes that player's device the host."""

    player: str


class Lock(BaseCommand, frozen=True):
    """Lets nobody else take a seat, or begin to watch."""

    locked: bool = True


class Reseat(BaseCommand, frozen=True):
    """Moves a seat to the connected device that has this number."""

    player: str
    number: int


class Mute(BaseCommand, frozen=True):
    """Keeps the wrong guesses of that player's device out of the feed."""

    player: str
    muted: bool = True


class Shuffle(BaseCommand, frozen=True):
    pass


class Configure(BaseCommand, frozen=True):
    changes: dict[str, Any]


class Start(BaseCommand, frozen=True):
    """Starts the game, or the rematch."""

    missed: bool = False
    """With only the words that were missed in the last lesson."""


class End(BaseCommand, frozen=True):
    """Back to the lobby."""


class CallLastRound(BaseCommand, frozen=True, tag="wind"):
    """Winds the game up: this round is the last. With `last` false, that is taken back."""

    last: bool = True


class Pause(BaseCommand, frozen=True):
    pass


class Resume(BaseCommand, frozen=True):
    pass


class Play(BaseCommand, frozen=True):
    """An action of the game, about the `moment` that was on the screen."""

    about: int
    do: str
    fields: dict[str, Any]
    table: int | None = None
    """Where a teacher steps in."""
    took: Annotated[float, Meta(ge=0)] | None = None
    """In a race: the seconds from seeing that moment to the tap, by the device's own clock."""


class Ask(BaseCommand, frozen=True):
    """Asks the referee about a clue, and changes nothing. With no word, it is the secret one."""

    clue: str
    word: str | None = None


Command = (
    Join
    | AddBot
    | SkipBotTurn
    | Prompt
    | Rename
    | ChooseFace
    | NameTeam
    | React
    | SetLanguage
    | ChooseCards
    | StepOut
    | DeleteResult
    | SetHatWords
    | Move
    | Place
    | NameClass
    | Enrol
    | Claim
    | Vouch
    | Release
    | Forget
    | SetHomework
    | DeleteHomework
    | DeleteRoom
    | Remove
    | Leave
    | Promote
    | Lock
    | Reseat
    | Mute
    | Shuffle
    | Configure
    | Start
    | End
    | CallLastRound
    | Pause
    | Resume
    | Play
)
Incoming = Hello | Ping | Ask | Command


INCOMING: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
NEW_ROOM = msgspec.json.Decoder(NewRoom)
