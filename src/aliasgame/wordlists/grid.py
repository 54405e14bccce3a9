"""Any list as rows of cells, and what the user can say about how to read it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from aliasgame.wordlists.messages import MAX_WORDS, BadList, Note

Layout = Literal["lines", "columns", "cells"]
"""Each line is a word; one column has the words; or every cell is a word."""

RowKind = Literal["card", "header", "heading", "noise"]
"""A header names the columns. A heading is a title, or names the group below it."""

SAMPLE = 2000
"""How many rows it takes to see a list's shape."""
MOST_COLUMNS = 30
BREAK = "\u2028"
"""In a cell: a new line that was meant as one, as against text that was wrapped to fit."""

_MOST_ROWS = 4 * MAX_WORDS


class Choices(Struct, frozen=True):
    """What the user says, in place of the reader's guess. Columns count from 1, and 0 is none."""

    words: int | None = None
    meanings: int | None = None
    header: bool | None = None
    layout: Layout | None = None
    encoding: str | None = None
    sheet: int | None = None
    """0 is all of them."""
    groups: int | None = None
    rows: dict[int, RowKind] = {}
    """By their place in the preview's grid, from 0."""


class Row(NamedTuple):
    number: int
    """In the file. A gap in the numbers is a blank line."""
    cells: list[str]
    kind: RowKind | None = None
    """Where the format tells."""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


@dataclass
class Grid:
    rows: list[Row]
    layout: Layout = "columns"
    header: list[str] | None = None
    """The columns' names, where a program wrote the file. All its rows are then records."""
    words: int | None = None
    """The index of the words' column, where the format tells."""
    has_keys: bool = False
    """The first column repeats, once for each thing listed under it."""
    title: str = ""
    sheets: list[str] = field(default_factory=list)
    """All those of its workbook."""
    notes: list[Note] = field(default_factory=list)


def column(rows: Sequence[Row], index: int) -> list[str]:
    return [row.cells[index] if index < len(row.cells) else "" for row in rows]


def width_of(rows: Sequence[Row]) -> int:
    return min(MOST_COLUMNS, max((len(row.cells) for row in rows[:SAMPLE]), default=0))


def check_size(rows: int) -> None:
    """Before the work of finding which are duplicates."""
    if rows > _MOST_ROWS:
        raise BadList("list_too_long")
