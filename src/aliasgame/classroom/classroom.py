"""A class and its tables at one moment."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from aliasgame.rooms.results.word_counts import Counts, counted, summed
from aliasgame.rooms.room import Room
from aliasgame.rules.interface import Lap


class Table(Room, frozen=True):
    tally: Counts = {}
    """Of the words whose marks can no longer be changed."""

    @property
    def allows_stand_ins(self) -> bool:
        return False

    @property
    def records_words(self) -> bool:
        return True

    @property
    def word_counts(self) -> Counts:
        return counted(self.tally, self.game_begun.laps())

    def with_settled(self, laps: Sequence[Lap]) -> Self:
        return replace(super().with_settled(laps), tally=counted(self.tally, laps))

    def without_leavers(self) -> Self:
        """The hat is the whole class's, so a table keeps the words of those who aren't at it."""
        return self


class Classroom(Room, frozen=True):
    tables: tuple[Table, ...] = ()
    """There are none in the lobby."""
    last_tally: Counts = {}
    """Of the last game, to play its hardest words again."""
    cards_held: dict[str, int] = {}
    """By pupil, in earlier games, so that those who have had the fewest explain first."""
    given_names: dict[str, str] = {}
    """Those that the teacher gave. They are by device, so that a new seat doesn't undo it."""
    shows_scores: bool = False
    """The teacher has just stopped the tables, and changed nothing since."""

    @property
    def is_in_lobby(self) -> bool:
        return not self.tables

    @property
    def has_tables_playing(self) -> bool:
        return any(table.is_playing for table in self.tables)

    @property
    def is_last_round(self) -> bool:
        return any(table.is_last_round for table in self.tables)

    @property
    def allows_stand_ins(self) -> bool:
        return False

    @property
    def deadline(self) -> float | None:
        return min(filter(None, (table.deadline for table in self.tables)), default=None)

    @property
    def word_counts(self) -> Counts:
        """Of the game at the tables, or else the last one."""
        return summed(t.word_counts for t in self.tables) if self.tables else self.last_tally

    def benched(self) -> set[str]:
        return set()

    def table_of(self, device: str | None) -> int | None:
        if not self.tables:
            return None
        return next((player.table for player in self.players if player.device == device), None)

    def as_seen_by(self, device: str | None) -> Room:
        number = self.table_of(device)
        return self if number is None else self.tables[number - 1]

    def sharing_words_with(self, table: Table) -> Table:
        words = self.words
        return table.with_words(own=words.own, hat=words.hat, avoid=words.avoid)
