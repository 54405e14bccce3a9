"""How long a room is kept, and what its host's list of rooms says of it."""

from msgspec.structs import replace

from aliasgame.classroom.classroom import Classroom
from aliasgame.formats import codec
from aliasgame.policy.limits import Limits
from aliasgame.protocol.hosts import RoomSummary
from aliasgame.rooms.room import Room

_EMPTY_DAYS = 30
_HOUR, _DAY = 3600, 86_400
_NAMES_SHOWN = 4


def is_worth_keeping(room: Room) -> bool:
    """Whether it holds a game, people's own words or a class."""
    has_words = room.words.own.words or any(room.words.hat.values())
    is_a_class = isinstance(room, Classroom) and (room.players or room.name or room.results.games)
    return bool(room.game is not None or has_words or is_a_class)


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
    if before is not None and _summed_up(room) == _summed_up(before):
        return None
    summary = RoomSummary(room.settings.game, False, len(room.players), (), room.words.own.name)
    if isinstance(room, Classroom):
        pupils, games = sum(not each.bot for each in room.players), len(room.results.games)
        return codec.write(
            replace(summary, is_class=True, players=pupils, name=room.name, games=games)
        )
    names = tuple(player.name for player in room.by_arrival()[:_NAMES_SHOWN])
    return codec.write(replace(summary, names=names))


def _summed_up(room: Room) -> object:
    name = room.name if isinstance(room, Classroom) else ""
    return room.roster.players, room.settings, room.words.own, room.results, name
