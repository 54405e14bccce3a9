"""One sheet of an xlsx file: by default, the first that is more than a cover page."""

import io
import re
import zipfile
import zlib

from aliasgame.words.packs.messages import MAX_UNZIPPED, BadList, Note
from aliasgame.words.packs.sheet import Row, Sheet, check_size

_LONGEST_COVER = 5
_MOST_CELLS = 3_000_000
_TAG = re.compile(rb"""<(?:\w{1,9}:)?(row|c)\b(?:[^<>]{0,300}?\sr=["']([A-Za-z]*)(\d{1,9}))?""")


def read_workbook(data: bytes, chosen: int | None) -> Sheet:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _check(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if chosen is not None and not 1 <= chosen <= len(names):
            raise BadList("list_empty")
        best, number = Sheet([]), 0
        for at in range(len(names)) if chosen is None else [chosen - 1]:
            if (
                len(best.rows) < _LONGEST_COVER
                and (sheet := book.get_sheet_by_name(names[at])).start
            ):
                check_size(sheet.height)
                rows = (
                    Row(n, [*map(_text, cells)]) for n, cells in enumerate(sheet.iter_rows(), 1)
                )
                if len(filled := [row for row in rows if any(row.cells)]) > len(best.rows):
                    best, number = Sheet(filled), at + 1
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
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
            if _area(archive.read(entry)) > _MOST_CELLS:
                raise BadList("list_unzips_too_large")


def _area(xml: bytes) -> int:
    """A sheet is read as one block, so a stray cell in a far corner would fill the memory."""
    row = column = rows = columns = 0
    for tag in _TAG.finditer(xml):
        kind, letters, number = tag.groups()
        row = int(number) if number else row + (kind == b"row")
        if kind == b"row":
            column = 0
            continue
        column = 0 if letters else column + 1
        for letter in (letters or b"").upper()[:9]:
            column = column * 26 + letter - ord("A") + 1
        rows, columns = max(rows, row), max(columns, column)
    return rows * columns


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
