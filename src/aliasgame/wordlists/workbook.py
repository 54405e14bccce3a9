"""One sheet of an xlsx file: by default, the first that is more than a cover page."""

import io
import zipfile
import zlib
from string import digits
from xml.parsers import expat

from aliasgame.wordlists.grid import Grid, Row, check_size
from aliasgame.wordlists.messages import MAX_UNZIPPED, BadList, Note

_LONGEST_COVER = 5
_MOST_CELLS = 3_000_000
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, RuntimeError, EOFError, ValueError)


def read_workbook(data: bytes, chosen: int | None) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _check(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if chosen is not None and not 1 <= chosen <= len(names):
            raise BadList("list_empty")
        best, number = Grid([]), 0
        for at in range(len(names)) if chosen is None else [chosen - 1]:
            if len(best.rows) >= _LONGEST_COVER:
                break
            if (sheet := book.get_sheet_by_name(names[at], load_merged_cells=False)).start:
                check_size(sheet.height)
                rows = (
                    Row(n, [*map(_text, cells)]) for n, cells in enumerate(sheet.iter_rows(), 1)
                )
                if len(filled := [row for row in rows if any(row.cells)]) > len(best.rows):
                    best, number = Grid(filled), at + 1
    except (CalamineError, *_DAMAGE):
        raise BadList("list_damaged", what="xlsx") from None
    if names[1:] and number:
        best.notes.append(Note("sheet", number, names[number - 1]))
        best.sheets = names
    return best


def _check(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise BadList("list_format", what="zip, docx, ods, apkg")
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNZIPPED:
            raise BadList("list_unzips_too_large")
        # Reading each part also proves that its stated size was true.
        for entry in archive.infolist():
            part = archive.read(entry)
            if b"sheetData" in part and _area(part) > _MOST_CELLS:
                raise BadList("list_unzips_too_large")


def _area(xml: bytes) -> int:
    """A sheet is read as one block, so a stray cell in a far corner would fill the memory."""
    row = column = rows = columns = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, rows, columns
        kind, place = name.rpartition(":")[2], attributes.get("r", "")[:20]
        if kind not in ("row", "c"):
            return
        # With no place of its own, a row or a cell follows the one before.
        letters = place.rstrip(digits)
        row = int(place[len(letters) :] or row + (kind == "row"))
        column = 0 if letters or kind == "row" else column + 1
        for letter in letters.upper():
            column = column * 26 + ord(letter) - ord("A") + 1
        if kind == "c":
            rows, columns = max(rows, row), max(columns, column)

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(xml, True)
    return rows * columns


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
