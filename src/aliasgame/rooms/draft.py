"""An entry in the making, and the room as it will be once that entry is saved."""

from collections.abc import Sequence
from random import Random
from typing import Any

from aliasgame.rooms import events as e
from aliasgame.rooms.apply import after_entry, apply
from aliasgame.rooms.dealing.dealer import supply
from aliasgame.rooms.limits import RoomLimits
from aliasgame.rooms.players import renaming
from aliasgame.rooms.room import Room


class Draft:
    def __init__(
        self,
        room: Room,
        at: float,
        random: Random,
        limits: RoomLimits,
        neighbours: Sequence[Room] = (),
    ) -> None:
        """`neighbours` are the rooms whose players can overhear this one's."""
        self.room, self.at, self.random, self.limits = room, at, random, limits
        self.events: list[Any] = []
        self._neighbours = neighbours

    def add(self, event: e.Event) -> None:
        self.room = apply(self.room, event, self.at)
        self.events.append(event)

    def expire(self) -> None:
        """Lets every deadline that has passed take effect, in order."""
        while (deadline := self.room.deadline) is not None and deadline <= self.at:
            self.add(e.Expired())
            self.follow_up()
            if self.room.game is not None and self.room.game.is_deserted:
                self.add(e.Paused(None, "deserted", since=deadline))

    def follow_up(self) -> None:
        """Adds what follows by itself, so that a blank card or an empty bowl is never saved."""
        self._keep_to_plans()
        while renamed := renaming.released(self.room, self.limits.name_length):
            self.add(renamed)
        if (event := supply(self.room, self.random, self._neighbours)) is not None:
            self.add(event)

    def finish(self, command: str | None = None) -> tuple[e.Entry[Any], Room]:
        self.follow_up()
        entry = e.Entry(self.at, self.events, command)
        return entry, after_entry(self.room, entry)

    def use_planned_settings(self) -> None:
        room, settings = self.room, self.room.next_settings
        if settings is None:
            return
        if room.is_playing:
            # A pawn may have passed the new Finish since it was asked for.
            finish = room.game_begun.with_rules(settings.house_rules).finish
            settings = settings.with_finish(finish)
        self.add(e.Configured(settings))
        self.add(e.SettingsPlanned(None))

    def _keep_to_plans(self) -> None:
        room, game = self.room, self.room.game
        # A win can be undone, so a finished game keeps the settings that it was played by.
        if game is None or (game.is_between_turns and not game.is_over):
            self.use_planned_settings()
        minutes = room.settings.minutes
        if not (minutes and room.is_playing) or room.timing.plays_on:
            return
        if room.game_begun.should_end(room.clock(self.at), 60 * minutes):
            self.add(e.LastRoundCalled())
