"""What can happen in a class, beside all that can in any room."""

from msgspec import field

from aliasgame.rooms.events import BaseEvent, Event


class Placed(BaseEvent, frozen=True):
    player: str
    table: int | None


class NameGiven(BaseEvent, frozen=True):
    """The pupil's name is the teacher's choice, so the pupil can't change it."""

    player: str


class TablesSetOut(BaseEvent, frozen=True, tag="setout"):
    replay_words: tuple[str, ...] = field(name="only", default=())
    revision: dict[str, str] = {}


class ClassNamed(BaseEvent, frozen=True):
    name: str


class NamePicked(BaseEvent, frozen=True):
    """From the roster, on another device."""

    player: str
    device: str


class PickSettled(BaseEvent, frozen=True):
    """The name stays on the new device, or goes back to the old."""

    player: str
    is_right: bool


class Released(BaseEvent, frozen=True):
    player: str


class Forgotten(BaseEvent, frozen=True):
    player: str


class HomeworkSet(BaseEvent, frozen=True):
    id: str
    name: str
    language: str
    words: dict[str, str]


class HomeworkDeleted(BaseEvent, frozen=True):
    id: str


class HandedIn(BaseEvent, frozen=True):
    """One word of a homework, by its place there."""

    id: str
    player: str
    place: int
    missed: bool
    is_elsewhere: bool


class AtTable(BaseEvent, frozen=True):
    table: int
    events: list[Event]


RosterEvent = NamePicked | PickSettled | Released | Forgotten
HomeworkEvent = HomeworkSet | HomeworkDeleted | HandedIn
ClassEvent = (
    Event | Placed | NameGiven | TablesSetOut | AtTable | ClassNamed | RosterEvent | HomeworkEvent
)
