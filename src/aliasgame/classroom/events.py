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


class AtTable(BaseEvent, frozen=True):
    table: int
    events: list[Event]


ClassEvent = Event | Placed | NameGiven | TablesSetOut | AtTable
