"""An entry in the making: a room as it will be once the entry is saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from aliasgame.rooms import naming
from aliasgame.rooms.apply import after_entry, apply
from aliasgame.rooms.dealer import supply
from aliasgame.rooms.events import (
    AtTable,
    Configured,
    Entry,
    Event,
    Expired,
    Paused,
    Planned,
    Wound,
)
from aliasgame.rooms.limits import Limits
from aliasgame.rooms.room import Room


class Draft:
    def __init__(self, room: Room, at: float, random: Random, limits: Limits) -> None:
        self.room = room
        self.at = at
        self.random = random
        self.limits = limits
        self.events: list[Event] = []
        self._neighbours: tuple[Room, ...] = ()

    def add(self, event: Event) -> None:
        self.room = apply(self.room, event, self.at)
        self.events.append(event)

    def expire(self) -> None:
        """Lets every deadline that has passed take effect, in order."""
        for number, table in enumerate(self.room.tables, 1):
            if table.deadline is not None and table.deadline <= self.at:
                with self.at_table(number) as draft:
                    draft.expire()
        while (deadline := self.room.deadline) is not None and deadline <= self.at:
            self.add(Expired())
            self._supply()
            if self.room.game is not None and self.room.game.is_deserted:
                self.add(Paused(None, "deserted", since=deadline))

    @contextmanager
    def at_table(self, number: int) -> Iterator["Draft"]:
        """A draft of one table of a class. What is added to it is added to this one."""
        draft = Draft(self.room.tables[number - 1], self.at, self.random, self.limits)
        draft._neighbours = self.room.tables
        yield draft
        draft._supply()
        if draft.events:
            self.add(AtTable(number, draft.events))

    def finish(self, command: str | None = None) -> tuple[Entry, Room]:
        self._supply()
        entry = Entry(self.at, self.events, command)
        return entry, after_entry(self.room, entry)

    def _supply(self) -> None:
        """So that a blank card or an empty bowl is never saved or seen."""
        self._keep_to_plans()
        for number, table in enumerate(self.room.tables, 1):
            if table.game_begun.needs:
                with self.at_table(number):
                    pass
        while renamed := naming.released(self.room, self.limits.name_length):
            self.add(renamed)
        if (event := supply(self.room, self.random, self._neighbours)) is not None:
            self.add(event)

    def use_planned_settings(self) -> None:
        room, settings = self.room, self.room.next_settings
        if settings is None:
            return
        if room.is_playing:
            # A pawn may have passed the new Finish since it was asked for.
            finish = room.game_begun.with_rules(settings.house_rules).finish
            settings = settings.with_finish(finish)
        self.add(Configured(settings))
        self.add(Planned(None))

    def _keep_to_plans(self) -> None:
        room, game = self.room, self.room.game
        # A win can be undone, so a finished game keeps the settings that it was played by.
        if game is None or (game.is_between_turns and not game.is_over):
            self.use_planned_settings()
        minutes = room.settings.minutes
        if not (minutes and room.is_playing) or room.plays_on:
            return
        if room.game_begun.should_end(room.clock(self.at), 60 * minutes):
            self.add(Wound())
