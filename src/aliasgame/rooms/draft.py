"""An entry in the making: a room as it will be once the entry is saved."""

from random import Random

from aliasgame.rooms.apply import after_entry, apply
from aliasgame.rooms.events import Dealt, Entry, Event
from aliasgame.rooms.room import Room


class Draft:
    def __init__(self, room: Room, at: float, random: Random) -> None:
        self.room = room
        self.at = at
        self.random = random
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        self.room = apply(self.room, event, self.at)
        self.events.append(event)

    def finish(self, command: str | None = None) -> tuple[Entry, Room]:
        """Deals a word if a card is blank, so that none is ever saved or seen that way."""
        room, game = self.room, self.room.game
        if game is not None and game.wants_word:
            draw = room.pack.draw(room.settings.words, self.random, game.words_on_table)
            self.add(Dealt(draw.word, draw.reshuffled))
        entry = Entry(self.at, self.events, command)
        return entry, after_entry(self.room, entry)
