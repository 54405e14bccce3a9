"""An entry in the making for a class, which may hold events of any of its tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from aliasgame.classroom.apply import apply
from aliasgame.classroom.classroom import Classroom
from aliasgame.classroom.events import AtTable, ClassEvent
from aliasgame.rooms.draft import Draft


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
