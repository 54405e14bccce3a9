"""An entry in the making for a class, which may hold events of any of its tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from aliasgame.classroom.apply import apply
from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.events import AtTable, ClassEvent
from aliasgame.rooms.draft import Draft
from aliasgame.rooms.events import Ended

_BETWEEN_LESSONS = 6 * 3600


class ClassDraft(Draft):
    room: Classroom

    def add(self, event: ClassEvent) -> None:
        self.room = apply(self.room, event, self.at)
        self.events.append(event)

    @contextmanager
    def at_table(self, number: int) -> Iterator[Draft]:
        """A draft of one table. What is added to it is added to this one."""
        tables = self.room.tables
        draft = Draft(tables[number - 1], self.at, self.random, self.limits, neighbours=tables)
        yield draft
        draft.follow_up()
        if draft.events:
            self.add(AtTable(number, draft.events))

    def expire(self) -> None:
        room = self.room
        # So that next week's lesson begins in the lobby. A game that was cut short waits.
        is_over = (room.tables or room.shows_scores) and not room.has_tables_playing
        if is_over and self.at - room.saved_at > _BETWEEN_LESSONS:
            self.add(Ended())
        for number, table in enumerate(self.room.tables, 1):
            if table.deadline is not None and table.deadline <= self.at:
                with self.at_table(number) as draft:
                    draft.expire()

    def follow_up(self) -> None:
        for number, table in enumerate(self.room.tables, 1):
            if table.game_begun.needs:
                with self.at_table(number):
                    pass
        super().follow_up()
