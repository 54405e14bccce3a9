"""What has happened in a room. These are saved as they stand: see docs/architecture.md."""

from typing import Any

from msgspec import Struct

from aliasgame.protocol.settings import Cards, Colour, Settings
from aliasgame.protocol.views import PauseCause
from aliasgame.rooms.room import OwnList, Player


class _Event(Struct, frozen=True, tag=str.lower):
    pass


class Hosted(_Event, frozen=True):
    host: str
    owner: str


class Reclaimed(_Event, frozen=True):
    """The holder of the room's key has made this device its host."""

    device: str


class Configured(_Event, frozen=True):
    settings: Settings


class Planned(_Event, frozen=True):
    """For the next turn."""

    settings: Settings | None


class Wound(_Event, frozen=True):
    """The last round has been called, or taken back."""

    is_called: bool = True


class Eased(_Event, frozen=True):
    player: str
    cards: Cards | None


class Joined(_Event, frozen=True):
    player: Player


class Renamed(_Event, frozen=True):
    player: str
    name: str
    by_teacher: bool = False


class NameHeld(_Event, frozen=True):
    """It was given by an explainer's device, and is shown once the turn is over."""

    player: str
    name: str


class Moved(_Event, frozen=True):
    """The player goes to the end of that team's list."""

    player: str
    team: Colour


class Left(_Event, frozen=True):
    player: str


class SteppedOut(_Event, frozen=True):
    player: str
    is_out: bool


class Absent(_Event, frozen=True):
    """All the players' devices that have now been gone for a while."""

    devices: frozenset[str]


class Discarded(_Event, frozen=True):
    game: int


class Reseated(_Event, frozen=True):
    player: str
    device: str


class Locked(_Event, frozen=True):
    locked: bool
    watchers: frozenset[str] = frozenset()


class Muted(_Event, frozen=True):
    device: str
    muted: bool


class Spoke(_Event, frozen=True):
    player: str
    language: str


class Hatted(_Event, frozen=True):
    player: str
    words: tuple[str, ...]


class Listed(_Event, frozen=True):
    own: OwnList


class Avoided(_Event, frozen=True):
    words: tuple[str, ...]


class Started(_Event, frozen=True):
    only: tuple[str, ...] = ()
    last: tuple[str, ...] = ()
    """Those who go to the back of their team's queue, in this order."""


class Ended(_Event, frozen=True):
    pass


class Paused(_Event, frozen=True):
    by: str | None
    cause: PauseCause = "asked"
    since: float | None = None
    """When the clock stopped, if that was before the entry was made."""


class Resumed(_Event, frozen=True):
    pass


class Forwarded(_Event, frozen=True):
    pass


class Hurried(_Event, frozen=True):
    seconds: float


class Played(_Event, frozen=True):
    do: str
    fields: dict[str, Any]


class Dealt(_Event, frozen=True):
    word: str
    reshuffled: tuple[str, ...] = ()


class Rolled(_Event, frozen=True):
    letters: str
    disc: str | None
    best: tuple[str, ...]


class Expired(_Event, frozen=True):
    pass


class Placed(_Event, frozen=True):
    player: str
    table: int | None


class SetOut(_Event, frozen=True):
    """A class's tables are made."""

    only: tuple[str, ...] = ()


class AtTable(_Event, frozen=True):
    table: int
    events: list["Event"]


Event = (
    Hosted
    | Reclaimed
    | Configured
    | Planned
    | Wound
    | Eased
    | Joined
    | Renamed
    | NameHeld
    | Moved
    | Left
    | SteppedOut
    | Absent
    | Discarded
    | Reseated
    | Locked
    | Muted
    | Spoke
    | Hatted
    | Listed
    | Avoided
    | Started
    | Ended
    | Paused
    | Resumed
    | Forwarded
    | Hurried
    | Played
    | Dealt
    | Rolled
    | Expired
    | Placed
    | SetOut
    | AtTable
)


class Entry(Struct, frozen=True):
    """All that one command or deadline caused. It is saved whole or not at all."""

    at: float
    events: list[Event]
    command: str | None = None
