"""A room is a party or a class, from its opening. The layers above ask here what serves it."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any, NamedTuple

from aliasgame.classroom import results
from aliasgame.classroom.apply import apply as apply_in_class
from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.decide import decide as decide_in_class
from aliasgame.classroom.draft import ClassDraft
from aliasgame.classroom.views import ClassViews
from aliasgame.protocol import commands as c
from aliasgame.protocol.views import TableView
from aliasgame.rooms.apply import apply
from aliasgame.rooms.configure import configure
from aliasgame.rooms.decide import AnyCommand, decide
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.events import HostSet
from aliasgame.rooms.limits import RoomLimits
from aliasgame.rooms.results import kept
from aliasgame.rooms.results.records import GameResult
from aliasgame.rooms.room import Room
from aliasgame.rooms.views.updates import Views


class RoomKind(NamedTuple):
    state: type[Room]
    draft: type[Draft]
    views: type[Views]
    apply: Callable[[Any, Any, float], Room]
    decide: Callable[[Any, str, AnyCommand, Collection[str]], None]
    results_known_to: Callable[[Any, str | None], Sequence[GameResult]]
    scores_of: Callable[[GameResult], tuple[TableView, ...]]


PARTY = RoomKind(Room, Draft, Views, apply, decide, kept.known_to, lambda _: ())
CLASS = RoomKind(
    Classroom,
    ClassDraft,
    ClassViews,
    apply_in_class,
    decide_in_class,
    results.known_to,
    results.scores_of,
)


def kind_of(room: Room) -> RoomKind:
    return CLASS if isinstance(room, Classroom) else PARTY


def kind_with(table_size: object) -> RoomKind:
    """By that setting."""
    return PARTY if table_size is None else CLASS


def open_room(
    request: c.NewRoom, device: str, at: float, random: Random, limits: RoomLimits
) -> Draft:
    """A new room's first entry."""
    kind = kind_with(request.settings.get("table_size"))
    draft = kind.draft(kind.state(), at, random, limits)
    draft.add(HostSet(device, device))
    configure(draft, request.settings)
    commands: list[AnyCommand] = [c.Join("", name) for name in request.players]
    commands += [c.AddBot("", strength) for strength in request.bots]
    for command in [*commands, c.Start("")] if request.start else commands:
        kind.decide(draft, device, command, ())
    return draft
