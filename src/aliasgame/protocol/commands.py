"""What a device sends."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from aliasgame.protocol.settings import MAX_PLAYERS, MAX_TABLES, Cards, Colour, Strength
from aliasgame.words.packs.entries import Entry
from aliasgame.words.packs.messages import MAX_WORD

MAX_MESSAGE_BYTES = 4096
MAX_NESTING = 8
MAX_IN_HAT = 20
MAX_SEEN = 2500


class NewRoom(Struct, forbid_unknown_fields=True):
    """The body of POST /api/rooms."""

    settings: dict[str, Any] = {}
    players: Annotated[tuple[str, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """Names to seat on the host's device."""
    bots: Annotated[tuple[Strength, ...], Meta(max_length=MAX_PLAYERS)] = ()
    """Computer players to seat after them."""
    start: bool = False


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(_Message, frozen=True):
    """The first message on a socket."""

    token: str | None = None


class Ping(_Message, frozen=True):
    pass


class _Command(_Message, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=32)]


class Join(_Command, frozen=True):
    """Seats a player on this device, by default in the smallest team."""

    name: str
    team: Colour | None = None
    language: str | None = None


class AddBot(_Command, frozen=True):
    strength: Strength = "medium"
    team: Colour | None = None


class Forward(_Command, frozen=True):
    """Skips to the end of a turn that only computers play."""


class Rename(_Command, frozen=True):
    player: str
    name: str


class Speak(_Command, frozen=True):
    """Sets the language that a player guesses in, in a lesson."""

    player: str
    language: str


class Ease(_Command, frozen=True):
    """Gives one player easier cards to explain, or the room's own again."""

    player: str
    cards: Cards | None


class Hat(_Command, frozen=True):
    """Replaces all that a player has put in the hat."""

    player: str
    words: Annotated[tuple[str, ...], Meta(max_length=MAX_IN_HAT)]


class Move(_Command, frozen=True):
    player: str
    team: Colour


class Place(_Command, frozen=True):
    """Seats a pupil at a table of the class, or at none."""

    player: str
    table: Annotated[int, Meta(ge=1, le=MAX_TABLES)] | None


class Erase(_Command, frozen=True):
    """Deletes a class, with all its names and words. Its answer is the socket's closing."""


class Remove(_Command, frozen=True):
    player: str


class Leave(_Command, frozen=True):
    """Gives up all of this device's seats, and the role of host."""


class Promote(_Command, frozen=True):
    """Makes that player's device the host."""

    player: str


class Lock(_Command, frozen=True):
    """Lets nobody else take a seat."""

    locked: bool = True


class Reseat(_Command, frozen=True):
    """Moves a seat to the connected device that has this number."""

    player: str
    number: int


class Mute(_Command, frozen=True):
    """Keeps the wrong guesses of that player's device out of the feed."""

    player: str
    muted: bool = True


class Shuffle(_Command, frozen=True):
    pass


class Configure(_Command, frozen=True):
    changes: dict[str, Any]


class Start(_Command, frozen=True):
    """Starts the game, or the rematch."""

    missed: bool = False
    """With only the words that were missed in the last lesson."""


class End(_Command, frozen=True):
    """Back to the lobby."""


class Wind(_Command, frozen=True):
    """Winds the game up: this round is the last."""


class Pause(_Command, frozen=True):
    pass


class Resume(_Command, frozen=True):
    pass


class Play(_Command, frozen=True):
    """An action of the game, about the `moment` that was on the screen."""

    about: int
    do: str
    fields: dict[str, Any]
    table: int | None = None
    """Where a teacher steps in."""


class Ask(_Command, frozen=True):
    """Asks the referee about a clue, and changes nothing. With no word, it is the secret one."""

    clue: str
    word: str | None = None


Command = (
    Join
    | AddBot
    | Forward
    | Rename
    | Speak
    | Ease
    | Hat
    | Move
    | Place
    | Erase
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
    | Wind
    | Pause
    | Resume
    | Play
)
Incoming = Hello | Ping | Ask | Command


class KeptList(Struct, forbid_unknown_fields=True):
    """The body of PUT /api/rooms/CODE/list. With no words, it takes the room's list away."""

    name: str
    words: list[Entry]


class UseList(_Command, frozen=True):
    name: str
    words: list[Entry]


class Avoid(_Command, frozen=True):
    """The words that the host's device has seen in other rooms, the latest last."""

    words: tuple[str, ...]


class Hurry(_Command, frozen=True):
    """A computer player puts the room's clock forward, in a turn that only computers play."""

    to: float


class Topic(Struct, frozen=True):
    """What a speaker was talking about as they began a phrase."""

    do: Literal["clue", "guess", "flag"]
    by: str
    language: str
    word: str
    since: int
    """The moment at which the word came into play."""


class Say(_Command, frozen=True):
    """What the server has heard from a device's microphone."""

    topic: Topic
    text: str


Upload = UseList | Avoid | Hurry | Say
"""Commands that don't come by socket."""


INCOMING: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
NEW_ROOM = msgspec.json.Decoder(NewRoom)
KEPT_LIST = msgspec.json.Decoder(KeptList)
SEEN: msgspec.json.Decoder[tuple[str, ...]] = msgspec.json.Decoder(
    Annotated[tuple[Annotated[str, Meta(max_length=MAX_WORD)], ...], Meta(max_length=MAX_SEEN)]
)
