"""Rows that hold a list in some other shape than a card each, made into that shape."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from aliasgame.wordlists.grid import BREAK, SAMPLE, Row, check_size
from aliasgame.wordlists.names import are_themes

_DASH = re.compile(r" [-=\u2013\u2014] ")
_NEW_LINE = re.compile(rf"[\n{BREAK}]")
_IN_BRACKETS = re.compile(r"([^()]+) \(([^()\d]+)\)")
_NEARLY_ALL = 0.8


def a_card_a_row(rows: list[Row]) -> list[Row]:
    plain = [row for row in rows[:SAMPLE] if not row.kind]
    for reshaped in (_closed_up, _from_cells, _from_lines, _from_themes, _from_brackets):
        if plain and (found := reshaped(rows, plain)):
            check_size(len(found))
            return found
    return rows


def _closed_up(rows: Sequence[Row], sample: Sequence[Row]) -> list[Row] | None:
    """People line a second column up with as many tabs as each word needs."""
    pairs = [row for row in sample if row.filled > 1]
    if not all(row.filled == 2 and row.cells[0] and row.cells[-1] for row in pairs):
        return None
    if len({len(row.cells) for row in pairs}) < 2:
        return None
    return [row._replace(cells=list(filter(None, row.cells))) for row in rows]


def _from_cells(rows: Sequence[Row], sample: Sequence[Row]) -> list[Row] | None:
    """Each cell has a word, a dash and its meaning."""
    cells = [cell for row in sample for cell in row.cells if cell]
    if len(cells) < 4 or sum(bool(_DASH.search(cell)) for cell in cells) < _NEARLY_ALL * len(cells):
        return None
    if all(row.filled == 1 for row in sample) and not any(row.cells[1:] for row in sample):
        return None
    return [
        row._replace(cells=[cell] if row.kind else _DASH.split(cell, 1))
        for row in rows
        for cell in ([row.text] if row.kind else filter(None, row.cells))
    ]


def _from_lines(rows: Sequence[Row], sample: Sequence[Row]) -> list[Row] | None:
    """One cell has all the words, a line each, and the next has all their meanings."""
    counts = {len(_NEW_LINE.findall(cell)) for cell in sample[-1].cells if cell}
    if len(sample) > 2 or len(counts) > 1 or min(counts) < 2:
        return None
    return [
        row._replace(cells=list(cells))
        for row in rows
        for cells in zip_longest(*map(_NEW_LINE.split, row.cells), fillvalue="")
    ]


def _from_themes(rows: Sequence[Row], sample: Sequence[Row]) -> list[Row] | None:
    """As in "Animals: cat, dog, hen"."""
    are_lists = all(len(row.cells) == 2 and row.cells[1].count(",") > 1 for row in sample)
    if not (are_lists and are_themes([row.cells[0] for row in sample])):
        return None
    found = []
    for row in rows:
        found.append(Row(row.number, row.cells[:1], row.kind or "heading"))
        found += (
            Row(row.number, [word.strip()], "card")
            for word in row.cell(1).split(",")
            if word.strip()
        )
    return found


def _from_brackets(rows: Sequence[Row], sample: Sequence[Row]) -> list[Row] | None:
    """Every word has a different thing in brackets after it, so that is no note."""
    found = (_IN_BRACKETS.fullmatch(row.text[:300]) for row in sample if row.filled == 1)
    if len({each[2] for each in found if each and len(each[2]) > 2}) < max(
        4, _NEARLY_ALL * len(sample)
    ):
        return None
    pairs = ((row, _IN_BRACKETS.fullmatch(row.text[:300])) for row in rows)
    return [
        row._replace(cells=list(each.groups())) if each and not row.kind else row
        for row, each in pairs
    ]
