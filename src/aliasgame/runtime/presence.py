"""Which devices are at a room, on this server and on others, and so who is away or host."""

from collections.abc import Callable

from aliasgame.rooms.players.seats import stand_in
from aliasgame.rooms.room import Room

HOST_GRACE_SECONDS = 10.0
AWAY_SECONDS = 30.0
# Phones fall asleep while a teacher talks.
LATELY_SECONDS = 20 * 60.0

Listener = Callable[[], None]
"""Told that the room has something new to show. It must not block."""


class Presence:
    __slots__ = (
        "_elsewhere",
        "_gone",
        "_gone_as_of",
        "_host",
        "_host_left",
        "_seen",
        "devices",
        "listeners",
    )

    def __init__(self, elsewhere: frozenset[str]) -> None:
        self.listeners: dict[str, list[Listener]] = {}
        """Those on this server."""
        self.devices = self._elsewhere = elsewhere
        self._host = ""
        self._host_left: float | None = None
        self._gone: dict[str, float] = {}
        self._gone_as_of: object = None
        self._seen: dict[str, float | None] = {}
        """When each device went, or None while it is here."""

    def add(self, device: str, listener: Listener) -> None:
        self.listeners.setdefault(device, []).append(listener)
        self.set_elsewhere(self._elsewhere)

    def remove(self, device: str, listener: Listener) -> bool:
        """Returns whether that was the device's last socket here."""
        self.listeners[device].remove(listener)
        if self.listeners[device]:
            return False
        del self.listeners[device]
        self.set_elsewhere(self._elsewhere)
        return True

    def tell(self) -> None:
        for listeners in self.listeners.values():
            for listener in listeners:
                listener()

    def set_elsewhere(self, devices: frozenset[str]) -> bool:
        """Returns whether anyone has come or gone."""
        before, self._elsewhere = self.devices, devices
        self.devices = devices.union(self.listeners)
        return self.devices != before

    def lately(self, room: Room, now: float) -> frozenset[str]:
        """The devices that are here, and players' that have just gone. Ask after every change."""
        seen = self._seen | dict.fromkeys(self.devices)
        went = {
            player.device: now if (at := seen[player.device]) is None else at
            for player in room.players
            if player.device in seen and player.device not in self.devices
        }
        self._seen = dict.fromkeys(self.devices)
        self._seen |= {device: at for device, at in went.items() if now - at < LATELY_SECONDS}
        return frozenset(self._seen)

    def next_host(self, room: Room, now: float) -> tuple[str, float] | None:
        """The device that should take over as host, and from when. Ask after every change."""
        if not room.allows_stand_ins:
            return None
        if room.host in self.devices:
            self._host_left = None
        elif self._host_left is None or room.host != self._host:
            self._host_left = now
        self._host = room.host
        # Its own server alone hands the role to a device, so that two can't hand it to and fro.
        if room.access.owner in self.devices:
            is_due = room.host != room.access.owner and room.access.owner in self.listeners
            return (room.access.owner, 0.0) if is_due else None
        if self._host_left is None:
            return None
        heir = stand_in(room, self.devices)
        if heir is None or heir not in self.listeners:
            return None
        return heir, self._host_left + HOST_GRACE_SECONDS

    def next_absent(self, room: Room, now: float) -> tuple[frozenset[str], float] | None:
        """What `room.roster.absent` should become, and from when. Ask after every change."""
        # When the network fails for all, or all take a break, nobody is keeping anyone waiting.
        is_waiting = bool(self.listeners) and room.pause is None
        if (as_of := (room.players, self.devices, is_waiting)) != self._gone_as_of:
            people = {p.device for p in room.players if not p.bot} if is_waiting else set()
            self._gone = {each: self._gone.get(each, now) for each in people - self.devices}
            self._gone_as_of = as_of
        if not (self._gone or room.roster.absent):
            return None
        # Its own server alone brings a device back, so that two can't disagree for ever.
        if not room.roster.absent.isdisjoint(self.listeners):
            return room.roster.absent.difference(self.listeners), 0.0
        left = {each: since for each, since in self._gone.items() if each not in room.roster.absent}
        if not left:
            return None
        due = max(now, min(left.values()) + AWAY_SECONDS)
        overdue = {each for each, since in left.items() if since + AWAY_SECONDS <= due}
        return frozenset(
            each for each in self._gone if each in overdue or each in room.roster.absent
        ), due
