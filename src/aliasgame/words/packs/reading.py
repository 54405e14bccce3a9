"""Reads a user's list: bytes, to rows, to the right column, to words. No guess goes untold."""

import gc
import html
import re

from msgspec import Struct

from aliasgame.words.packs import columns
from aliasgame.words.packs.decoding import decode
from aliasgame.words.packs.entries import Cell, Entry, playable
from aliasgame.words.packs.json_lists import is_json, read_json
from aliasgame.words.packs.messages import MAX_BYTES, MAX_WORD, BadList, Note
from aliasgame.words.packs.sheet import Choices, Sheet, check_size
from aliasgame.words.packs.text_lists import read_text
from aliasgame.words.packs.workbook import read_workbook

UNCHOSEN = Choices()

_TAG = re.compile(r"<(/?)(br|div|p|b|i|u|em|strong|span|font|img)\b[^<>]{0,500}>", re.IGNORECASE)


class Column(Struct, frozen=True):
    number: int
    name: str
    example: str


class Reading(Struct, frozen=True):
    words: list[Entry]
    notes: list[Note]
    columns: list[Column]
    sheets: list[str]
    chosen: Choices
    """How it was read, whether the user or the reader chose."""


def read_list(data: bytes, choices: Choices = UNCHOSEN) -> Reading:
    """Raises `BadList`."""
    if len(data) > MAX_BYTES:
        raise BadList("list_too_large")
    # Rows have no cycles, and each search for some would stop a server's every thread for 100 ms.
    if was_collecting := gc.isenabled():
        gc.disable()
    try:
        return _read(_sheet(data, choices), choices)
    finally:
        if was_collecting:
            gc.enable()


def _read(sheet: Sheet, choices: Choices) -> Reading:
    for row in sheet.rows:
        row.cells[:] = map(_without_html, row.cells)
    sheet.rows = [row for row in sheet.rows if any(row.cells)]
    layout = "cells" if choices.layout == "cells" else sheet.layout
    has_header = (layout != "cells" or sheet.layout != "cells") and columns.take_header(
        sheet, choices
    )
    if not sheet.rows or columns.is_only_a_header(sheet):
        raise BadList("list_empty")
    if layout == "cells":
        check_size(sum(sum(map(bool, row.cells)) for row in sheet.rows))
        entries, notes = playable(
            [Cell(n, cell) for n, cells in sheet.rows for cell in cells if cell]
        )
        return Reading(
            entries,
            sheet.notes + notes,
            [],
            sheet.sheets,
            Choices(header=has_header, layout=layout),
        )

    found = _columns(sheet)
    words, meanings = columns.choose(sheet, choices)
    if found[1:] and not sheet.has_keys:
        sheet.notes.append(Note("columns", words + 1))
    if meanings is not None:
        sheet.notes.append(Note("meanings", meanings + 1))
    numbers = (row.number for row in sheet.rows)
    typed = columns.column(sheet.rows, words)
    meant = [""] * len(typed) if meanings is None else columns.column(sheet.rows, meanings)
    cells = list(map(Cell, numbers, typed, meant))
    entries, notes = playable(cells, repeats_count=not (sheet.has_keys and words == 0))
    chosen = Choices(words + 1, 0 if meanings is None else meanings + 1, has_header, layout)
    return Reading(entries, sheet.notes + notes, found, sheet.sheets, chosen)


def _sheet(data: bytes, choices: Choices) -> Sheet:
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data, choices.sheet)
    text, notes = decode(data, choices.encoding)
    sheet = read_json(text, choices) if is_json(text) else read_text(text, choices)
    sheet.notes[:0] = notes
    return sheet


def _columns(sheet: Sheet) -> list[Column]:
    """Those that aren't empty."""
    found = []
    for index in range(columns.width_of(sheet.rows)):
        name = "".join((sheet.header or [])[index : index + 1]).strip()
        if example := next(filter(None, columns.column(sheet.rows, index)), ""):
            found.append(Column(index + 1, name[:MAX_WORD], example[:MAX_WORD]))
    return found


def _without_html(cell: str) -> str:
    """Flash cards often have some."""
    if "<" in cell:
        cell = _TAG.sub(lambda tag: " " if tag[2].lower() in ("br", "div", "p") else "", cell)
    return (html.unescape(cell) if "&" in cell and ";" in cell else cell).strip()
