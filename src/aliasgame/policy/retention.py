"""How long a room is kept, and what its host's list of rooms says of it."""

from operator import attrgetter

from aliasgame.classroom.classroom import Classroom
from aliasgame.formats import codec
from aliasgame.policy.limits import Limits
from aliasgame.protocol.hosts import RoomSummary
from aliasgame.rooms.room import Room

_EMPTY_DAYS = 30
_HOUR, _DAY = 3600, 86_400
_NAMES_SHOWN = 4
_SUMMED_UP = attrgetter("roster.players", "settings", "words.own")


def is_worth_keeping(room: Room) -> bool:
    """Whether it holds a game, people's own words or a class's pupils."""
    has_words = room.words.own.words or any(room.words.hat.values())
    return bool(
        room.game is not None or has_words or (isinstance(room, Classroom) and room.players)
    )


def seconds_kept(limits: Limits) -> int:
    """After its last move, for a room that expires at all."""
    return _DAY * (limits.keep_days or _EMPTY_DAYS)


def expiry(limits: Limits, used_at: float, is_kept: bool) -> int | None:
    """When a room will be deleted. It is to the hour, so that it isn't news at every move."""
    if is_kept and limits.keep_days is None:
        return None
    return int(used_at // _HOUR) * _HOUR + seconds_kept(limits)


def summary_of(room: Room, before: Room | None = None) -> bytes | None:
    """None if it is as it was `before`."""
    if before is not None and _SUMMED_UP(room) == _SUMMED_UP(before):
        return None
    names = tuple(player.name for player in room.by_arrival()[:_NAMES_SHOWN])
    return codec.write(
        RoomSummary(
            room.settings.game,
            isinstance(room, Classroom),
            len(room.players),
            names,
            room.words.own.name,
        )
    )
