"""Any list, as rows of cells."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from aliasgame.wordlists.messages import MAX_WORDS, BadList, Note

Layout = Literal["lines", "columns", "cells"]
"""Each line is a word; one column has the words; or every cell is a word."""

SAMPLE = 2000
"""How many rows it takes to see a list's shape."""

_MOST_ROWS = 4 * MAX_WORDS


class Choices(Struct, frozen=True):
    """What the user says, in place of the reader's guess. Columns count from 1."""

    words: int | None = None
    meanings: int | None = None
    """0 is none."""
    header: bool | None = None
    layout: Layout | None = None
    encoding: str | None = None
    sheet: int | None = None


class Row(NamedTuple):
    number: int
    cells: list[str]


@dataclass
class Grid:
    rows: list[Row]
    layout: Layout = "columns"
    header: list[str] | None = None
    """The columns' names, where the format gives them. Otherwise they may be among the rows."""
    words: int | None = None
    """The index of the words' column, where the format tells."""
    has_keys: bool = False
    """The first column repeats, once for each thing listed under it."""
    sheets: list[str] = field(default_factory=list)
    """All those of its workbook."""
    notes: list[Note] = field(default_factory=list)


def check_size(rows: int) -> None:
    """Before the work of finding which are duplicates."""
    if rows > _MOST_ROWS:
        raise BadList("list_too_long")
