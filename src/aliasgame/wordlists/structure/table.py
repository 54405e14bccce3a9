"""A grid as it was understood: what each row is, and what each column holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from aliasgame.wordlists.grid import Choices, Grid, Row, RowKind, check_size
from aliasgame.wordlists.messages import MAX_WORD, BadList, Note
from aliasgame.wordlists.names import names_a_unit, role_of
from aliasgame.wordlists.structure import blocks, markup
from aliasgame.wordlists.structure.columns import Columns, choose
from aliasgame.wordlists.structure.reshaping import a_card_a_row
from aliasgame.wordlists.structure.rows import kinds_of, with_top


@dataclass
class Table:
    rows: list[Row]
    kinds: list[RowKind]
    header: list[str]
    columns: Columns
    notes: list[Note]

    @property
    def title(self) -> str:
        """The first heading, if it stands over all the cards."""
        first = self.kinds.index("card")
        above = [
            row
            for row, kind in zip(self.rows, self.kinds[:first], strict=False)
            if kind == "heading"
        ]
        is_a_group = len(above) == 1 and "heading" in self.kinds[first:]
        return _name(above[0]) if above and not is_a_group else ""

    def groups(self) -> Iterator[tuple[str, ...]]:
        """Each row's: from the groups' column, or else from the heading above it."""
        index, current = self.columns.groups, tuple[str, ...]()
        label = "" if index is None else "".join(self.header[index : index + 1])
        are_tags = label.casefold().startswith("tag")
        for row, kind in zip(self.rows, self.kinds, strict=True):
            if kind == "heading" and (index is None or row.cell(index)):
                current = (_name(row),)
            elif kind == "card" and index is not None and (cell := row.cell(index)):
                names = (
                    cell.replace(",", " ").replace(";", " ").split()
                    if are_tags
                    else cell.split("::")[-1:]
                )
                current = tuple(f"{label} {n}".strip() if n.isdecimal() else n for n in names)
            elif kind == "card" and are_tags:
                current = ()
            yield current


def understand(grid: Grid, choices: Choices) -> Table:
    for row in grid.rows:
        row.cells[:] = map(markup.plain, row.cells)
    rows, notes = [row for row in grid.rows if any(row.cells)], []
    if "cells" in (choices.layout, grid.layout):
        rows = _a_row_each(rows if grid.layout == "cells" else with_top(rows, choices.header))
    elif grid.header is None:
        rows = rows if choices.layout == "lines" else a_card_a_row(rows)
        if choices.layout is None and (found := blocks.blocks_in(_without_titles(rows))):
            rows, notes = blocks.stacked(_with_titles(rows), found), [Note("blocks", len(found))]
        rows = with_top(rows, choices.header)
    for at, kind in choices.rows.items():
        if 0 <= at < len(rows):
            rows[at] = rows[at]._replace(kind=kind)
    header = grid.header or next((row.cells for row in rows if row.kind == "header"), [])
    cards = [row for row in rows if row.kind in (None, "card")]
    if not cards or (len(cards) == 1 < cards[0].filled and not header and _is_a_header(cards[0])):
        raise BadList("list_empty")
    columns = choose(grid, cards, header, choices)
    if grid.header is None:
        kinds = kinds_of(rows, columns, header)
    else:
        kinds = [row.kind or "card" for row in rows]
    if "card" not in kinds:
        raise BadList("list_prose" if "noise" in kinds else "list_empty")
    return Table(rows, kinds, header, columns, notes)


def _a_row_each(rows: Sequence[Row]) -> list[Row]:
    check_size(sum(row.filled for row in rows))
    return [
        Row(row.number, [cell], row.kind or "card")
        for row in rows
        for cell in ([row.text] if row.kind not in (None, "card") else row.cells)
        if cell
    ]


def _with_titles(rows: list[Row]) -> list[Row]:
    """A lone cell over all the blocks belongs to none of them."""
    wide = next((at for at, row in enumerate(rows) if row.filled > 1), 0)
    return [*(row._replace(kind=row.kind or "heading") for row in rows[:wide]), *rows[wide:]]


def _without_titles(rows: list[Row]) -> list[Row]:
    return [row for row in _with_titles(rows) if row.kind != "heading"]


def _is_a_header(row: Row) -> bool:
    return all(role_of(cell) and not names_a_unit(cell) for cell in row.cells if cell)


def _name(heading: Row) -> str:
    return " ".join(heading.text.split()).rstrip(":")[:MAX_WORD].strip()
