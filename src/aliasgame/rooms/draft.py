"""An entry in the making: a room as it will be once the entry is saved."""

from random import Random

from aliasgame.rooms.apply import after_entry, apply
from aliasgame.rooms.dealer import supply
from aliasgame.rooms.events import Configured, Entry, Event, Expired, Paused, Planned, Wound
from aliasgame.rooms.limits import Limits
from aliasgame.rooms.room import Room


class Draft:
    def __init__(self, room: Room, at: float, random: Random, limits: Limits) -> None:
        self.room = room
        self.at = at
        self.random = random
        self.limits = limits
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        self.room = apply(self.room, event, self.at)
        self.events.append(event)

    def expire(self) -> None:
        """Lets every deadline that has passed take effect, in order."""
        while (deadline := self.room.deadline) is not None and deadline <= self.at:
            self.add(Expired())
            self._supply()
            if self.room.game is not None and self.room.game.is_deserted:
                self.add(Paused(None, "deserted", since=deadline))

    def finish(self, command: str | None = None) -> tuple[Entry, Room]:
        self._supply()
        entry = Entry(self.at, self.events, command)
        return entry, after_entry(self.room, entry)

    def _supply(self) -> None:
        """So that a blank card or an empty bowl is never saved or seen."""
        self._keep_to_plans()
        if (event := supply(self.room, self.random)) is not None:
            self.add(event)

    def _keep_to_plans(self) -> None:
        room, game = self.room, self.room.game
        if room.next_settings is not None and (game is None or game.is_between_turns):
            self.add(Configured(room.next_settings))
            self.add(Planned(None))
        minutes = room.settings.minutes
        if minutes and room.is_playing and room.table.should_end(room.clock(self.at), 60 * minutes):
            self.add(Wound())
