"""Reads a user's list: bytes, to rows, to the right column, to words. No guess goes untold."""

import html
import re

from msgspec import Struct

from aliasgame.wordlists import columns
from aliasgame.wordlists.cleaning import Cell, ListWord, playable
from aliasgame.wordlists.decoding import decode
from aliasgame.wordlists.grid import Choices, Grid, check_size
from aliasgame.wordlists.json_lists import is_json, read_json
from aliasgame.wordlists.messages import MAX_BYTES, MAX_WORD, BadList, Note
from aliasgame.wordlists.text_lists import read_text
from aliasgame.wordlists.workbook import read_workbook

UNCHOSEN = Choices()

_TAG = re.compile(r"<(/?)(br|div|p|b|i|u|em|strong|span|font|img)\b[^<>]{0,500}>", re.IGNORECASE)


class Column(Struct, frozen=True):
    number: int
    name: str
    example: str


class Reading(Struct, frozen=True):
    words: list[ListWord]
    notes: list[Note]
    columns: list[Column]
    sheets: list[str]
    chosen: Choices
    """How it was read, whether the user or the reader chose."""


def read_list(data: bytes, choices: Choices = UNCHOSEN) -> Reading:
    """Raises `BadList`."""
    if len(data) > MAX_BYTES:
        raise BadList("list_too_large")
    return _read(_grid(data, choices), choices)


def _read(grid: Grid, choices: Choices) -> Reading:
    for row in grid.rows:
        row.cells[:] = map(_without_html, row.cells)
    grid.rows = [row for row in grid.rows if any(row.cells)]
    layout = "cells" if choices.layout == "cells" else grid.layout
    has_header = (layout != "cells" or grid.layout != "cells") and columns.take_header(
        grid, choices
    )
    if not grid.rows or columns.is_only_a_header(grid):
        raise BadList("list_empty")
    if layout == "cells":
        check_size(sum(sum(map(bool, row.cells)) for row in grid.rows))
        entries, notes = playable(
            [Cell(n, cell) for n, cells in grid.rows for cell in cells if cell]
        )
        return Reading(
            entries,
            grid.notes + notes,
            [],
            grid.sheets,
            Choices(header=has_header, layout=layout),
        )

    found = _columns(grid)
    words, meanings = columns.choose(grid, choices)
    if found[1:] and not grid.has_keys:
        grid.notes.append(Note("columns", words + 1))
    if meanings is not None:
        grid.notes.append(Note("meanings", meanings + 1))
    numbers = (row.number for row in grid.rows)
    typed = columns.column(grid.rows, words)
    meant = [""] * len(typed) if meanings is None else columns.column(grid.rows, meanings)
    cells = list(map(Cell, numbers, typed, meant))
    entries, notes = playable(cells, repeats_count=not (grid.has_keys and words == 0))
    chosen = Choices(words + 1, 0 if meanings is None else meanings + 1, has_header, layout)
    return Reading(entries, grid.notes + notes, found, grid.sheets, chosen)


def _grid(data: bytes, choices: Choices) -> Grid:
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data, choices.sheet)
    text, notes = decode(data, choices.encoding)
    grid = read_json(text, choices) if is_json(text) else read_text(text, choices)
    grid.notes[:0] = notes
    return grid


def _columns(grid: Grid) -> list[Column]:
    """Those that aren't empty."""
    found = []
    for index in range(columns.width_of(grid.rows)):
        name = "".join((grid.header or [])[index : index + 1]).strip()
        if example := next(filter(None, columns.column(grid.rows, index)), ""):
            found.append(Column(index + 1, name[:MAX_WORD], example[:MAX_WORD]))
    return found


def _without_html(cell: str) -> str:
    """Flash cards often have some."""
    if "<" in cell:
        cell = _TAG.sub(lambda tag: " " if tag[2].lower() in ("br", "div", "p") else "", cell)
    return (html.unescape(cell) if "&" in cell and ";" in cell else cell).strip()
