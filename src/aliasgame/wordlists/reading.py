"""Reads a user's list: bytes, to a grid, to what it means, to words. No guess goes untold."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from aliasgame.wordlists.cleaning import Cards, Cell, ListWord
from aliasgame.wordlists.formats.any_file import grid_of
from aliasgame.wordlists.grid import SAMPLE, Choices, Grid, RowKind, column, width_of
from aliasgame.wordlists.messages import MAX_BYTES, MAX_GROUPS, MAX_WORD, BadList, Note, about
from aliasgame.wordlists.plausibility import check_it_is_a_list
from aliasgame.wordlists.structure.table import Table, understand
from aliasgame.words.tidy import tidy

UNCHOSEN = Choices()

_LONGEST_SHOWN = 120
_DOUBTS = ("long_words", "no_word", "no_meaning", "long_meanings")


class Column(Struct, frozen=True):
    number: int
    name: str


class ShownRow(Struct, frozen=True):
    place: int
    """In the grid, from 0."""
    line: int
    """In the file."""
    cells: list[str]
    """One for each of the reading's columns."""
    kind: RowKind
    card: int | None
    """The index of the word that it became."""
    doubt: str | None
    """The code of a note that is about it."""


class Reading(Struct, frozen=True):
    words: list[ListWord]
    notes: list[Note]
    title: str
    columns: list[Column]
    """Those that aren't empty."""
    rows: list[ShownRow]
    """The first 2,000, and some later ones that are in doubt."""
    sheets: list[str]
    chosen: Choices
    """How it was read, whether the user or the reader chose."""


def read_list(data: bytes, choices: Choices = UNCHOSEN) -> Reading:
    """Raises `BadList`."""
    if len(data) > MAX_BYTES:
        raise BadList("list_too_large")
    grid = grid_of(data, choices)
    table = understand(grid, choices)
    cells = _cells(table)
    check_it_is_a_list(cells)
    cards = Cards(cells)
    if not cards.words:
        raise BadList("list_empty")
    if table.columns.meanings is not None:
        blank = (row for row, at in cards.of_row.items() if not cards.words[at].meaning)
        cards.rows_with["no_meaning"] += blank
    columns = _columns(table)
    words, meanings, groups, _ = (0 if index is None else index + 1 for index in table.columns)
    layout = "cells" if choices.layout == "cells" else grid.layout
    chosen = Choices(words, meanings, "header" in table.kinds, layout, groups=groups)
    notes = [
        *grid.notes,
        *_notes_on_columns(grid, table, columns),
        *_notes_on_rows(grid, table, cards),
    ]
    title = tidy((grid.title or table.title)[:MAX_WORD])
    rows = _shown(table, cards, columns)
    return Reading(cards.words, notes, title, columns, rows, grid.sheets, chosen)


def _cells(table: Table) -> list[Cell]:
    words, meanings, _, reading = table.columns
    typed = column(table.rows, words)
    if reading is not None:
        typed = [word or row.cell(reading) for word, row in zip(typed, table.rows, strict=True)]
    meant = [""] * len(typed) if meanings is None else column(table.rows, meanings)
    every = map(Cell, range(len(typed)), typed, meant, table.groups())
    cells = [cell for cell, kind in zip(every, table.kinds, strict=True) if kind == "card"]
    # One group that has every word divides nothing, and hundreds can't be ticked.
    kinds = Counter(cell.groups for cell in cells)
    if len(kinds) == 1 or len({name for names in kinds for name in names}) > MAX_GROUPS:
        return [cell._replace(groups=()) for cell in cells] if any(kinds) else cells
    return cells


def _columns(table: Table) -> list[Column]:
    rows, header = table.rows[:SAMPLE], table.header
    return [
        Column(index + 1, tidy("".join(header[index : index + 1])[:MAX_WORD]))
        for index in range(max(width_of(rows), *(1 + (each or 0) for each in table.columns)))
        if index in table.columns or any(column(rows, index))
    ]


def _notes_on_columns(grid: Grid, table: Table, columns: list[Column]) -> list[Note]:
    words, meanings, groups, _ = table.columns
    notes = table.notes
    if columns[1:] and not grid.has_keys:
        notes.append(Note("columns", words + 1))
        notes += [] if meanings is None else [Note("meanings", meanings + 1)]
        notes += [] if groups is None else [Note("group_column", groups + 1)]
        unused = [each for each in columns if each.number - 1 not in (words, meanings, groups)]
        notes += about("unused", [each.name or str(each.number) for each in unused])
    return notes


def _notes_on_rows(grid: Grid, table: Table, cards: Cards) -> list[Note]:
    def texts(kind: RowKind) -> list[str]:
        return [row.text for row, its in zip(table.rows, table.kinds, strict=True) if its == kind]

    notes = about("comments", texts("noise")) + about("headings", texts("heading"))
    notes += [replace(note, n=0) for note in about("header", texts("header")[:1])]
    notes += [Note("numbers")] if cards.counts else []
    # Where the words are keys, each stands on several rows of the grid.
    repeats = grid.has_keys and table.columns.words == 0
    for code in ("brackets", *_DOUBTS, "duplicates"):
        rows = (table.rows[at] for at in cards.rows_with[code])
        found = [row.cell(table.columns.words) or row.text for row in rows]
        if not (repeats and code == "duplicates"):
            notes += about(code, list(dict.fromkeys(found)) if repeats else found)
    return notes


def _shown(table: Table, cards: Cards, columns: list[Column]) -> list[ShownRow]:
    doubts = {at: code for code in reversed(_DOUBTS) for at in cards.rows_with[code]}
    later = sorted(at for at in doubts if at >= SAMPLE)[: SAMPLE // 10]
    return [
        ShownRow(
            at,
            table.rows[at].number,
            [tidy(table.rows[at].cell(each.number - 1)[:_LONGEST_SHOWN]) for each in columns],
            table.kinds[at],
            cards.of_row.get(at),
            doubts.get(at),
        )
        for at in (*range(min(SAMPLE, len(table.rows))), *later)
    ]
