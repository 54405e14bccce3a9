"""Rows of words as a file: a workbook, or flash cards for Anki."""

import csv
import io
from collections.abc import Mapping, Sequence
from datetime import date

Rows = Sequence[Sequence[str | int | date]]

_COLUMN_WIDTH = 28


def workbook(header: Sequence[str], rows: Rows) -> bytes:
    return workbook_of({"Sheet1": (header, rows)})


def workbook_of(sheets: Mapping[str, tuple[Sequence[str], Rows]]) -> bytes:
    """A word stays text, even after it is edited: never a formula, a date or a link."""
    # Imported here, so that the server never waits for it.
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        text, bold = book.add_format({"num_format": "@"}), book.add_format({"bold": True})
        dated = book.add_format({"num_format": "yyyy-mm-dd", "align": "left"})
        for name, (header, rows) in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.set_column(0, len(header) - 1, _COLUMN_WIDTH)
            sheet.freeze_panes(1, 0)
            sheet.write_row(0, 0, header, bold)
            for down, row in enumerate(rows, 1):
                for across, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(down, across, cell)
                    elif isinstance(cell, date):
                        sheet.write_datetime(down, across, cell, dated)
                    elif cell:
                        sheet.write_string(down, across, cell, text)
    return file.getvalue()


def flash_cards(header: Sequence[str], rows: Rows) -> bytes:
    """A card's front and back, and perhaps its tag. Anki is told what it would have to guess."""
    file = io.StringIO()
    file.write("#separator:tab\n#html:false\n" + "#tags column:3\n" * (len(header) > 2))
    # Anki would take a tag with a space for two.
    rows = [(*row[:2], *(str(tag).replace(" ", "_") for tag in row[2:])) for row in rows]
    # Quoted, or a word that begins with # would be taken for a comment.
    csv.writer(file, "excel-tab", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    return file.getvalue().encode()
