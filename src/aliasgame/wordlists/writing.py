"""Rows of words as a file: a workbook, or flash cards for Anki."""

import csv
import io
from collections.abc import Sequence

Rows = Sequence[Sequence[str | int]]

_COLUMN_WIDTH = 28


def workbook(header: Sequence[str], rows: Rows) -> bytes:
    """A word stays text, even after it is edited: never a formula, a date or a link."""
    # Imported here, so that the server never waits for it.
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, text = book.add_worksheet(), book.add_format({"num_format": "@"})
        sheet.set_column(0, len(header) - 1, _COLUMN_WIDTH)
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, header, book.add_format({"bold": True}))
        for down, row in enumerate(rows, 1):
            for across, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(down, across, cell)
                elif cell:
                    sheet.write_string(down, across, cell, text)
    return file.getvalue()


def flash_cards(header: Sequence[str], rows: Rows) -> bytes:
    """A card's front and back, and perhaps its tag. Anki is told what it would have to guess."""
    file = io.StringIO()
    file.write("#separator:tab\n#html:false\n" + "#tags column:3\n" * (len(header) > 2))
    # Quoted, or a word that begins with # would be taken for a comment.
    csv.writer(file, "excel-tab", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
    return file.getvalue().encode()
