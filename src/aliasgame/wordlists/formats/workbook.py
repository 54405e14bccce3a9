"""A spreadsheet: xlsx, xls or ods. By default, the first sheet that is more than a cover page."""

import io
from string import digits

from aliasgame.wordlists.formats.archives import Archive, walk
from aliasgame.wordlists.grid import MOST_COLUMNS, Grid, Row, check_size
from aliasgame.wordlists.messages import MAX_UNZIPPED, BadList, Note
from aliasgame.wordlists.names import are_themes, names_a_unit

_LONGEST_COVER = 5
# A sheet is read as one block, so a stray value in a far corner would fill the memory.
_MOST_CELLS = 3_000_000


def read_xlsx(data: bytes, archive: Archive, sheet: int | None) -> Grid:
    # Reading each part also proves that its stated size was true.
    for part in map(archive.read, archive.infolist()):
        if b"sheetData" in part and _xlsx_area(part) > _MOST_CELLS:
            raise BadList("list_unzips_too_large")
    return _read(data, "xlsx", sheet)


def read_ods(data: bytes, archive: Archive, sheet: int | None) -> Grid:
    if _ods_area(archive.read("content.xml")) > _MOST_CELLS:
        raise BadList("list_unzips_too_large")
    return _read(data, "ods", sheet)


def read_xls(data: bytes, sheet: int | None) -> Grid:
    if "WordDocument".encode("utf-16-le") in data:
        raise BadList("list_format", what="doc")
    return _read(data, "xls", sheet)


def _read(data: bytes, kind: str, chosen: int | None) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    def rows_of(name: str) -> list[Row]:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        check_size(sheet.height)
        every = enumerate(sheet.iter_rows() if sheet.start else (), 1)
        rows = (Row(n, [*map(_text, cells[:MOST_COLUMNS])]) for n, cells in every if any(cells))
        return [row for row in rows if any(row.cells)]

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if chosen is None and names[1:] and (all(map(names_a_unit, names)) or are_themes(names)):
            chosen = 0
        if chosen is not None and not 0 <= chosen <= len(names):
            raise BadList("list_empty")
        rows: list[Row] = []
        if chosen == 0:
            for name in names:
                rows += [Row(0, [name], "heading"), *rows_of(name)]
                check_size(len(rows))
            return Grid(rows, sheets=names, notes=[Note("all_sheets")])
        for number in [chosen] if chosen else range(1, len(names) + 1):
            if len(rows) < _LONGEST_COVER and len(found := rows_of(names[number - 1])) > len(rows):
                rows, chosen = found, number
    except BaseException as error:
        # A panic in calamine's Rust isn't an Exception, and its class can't be imported.
        if isinstance(error, CalamineError) or type(error).__name__ == "PanicException":
            raise BadList("list_damaged", what=kind) from None
        raise
    if names[1:] and chosen:
        return Grid(rows, sheets=names, notes=[Note("sheet", chosen, names[chosen - 1])])
    return Grid(rows)


def _xlsx_area(xml: bytes) -> int:
    """Of the cells that have a value. An empty one with a format isn't read."""
    row = rows = columns = after = 0
    placed = ""

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal row, rows, columns, after, placed
        kind = name.rpartition(":")[2]
        # With no place of its own, a row or a cell follows the one before.
        if kind == "row":
            row, placed, after = int(attributes.get("r", row + 1)), "", 0
        elif kind == "c":
            placed, after = (attributes["r"][:20], 0) if "r" in attributes else (placed, after + 1)
        elif kind in ("v", "is"):
            letters, across = placed.rstrip(digits), 0
            for letter in letters.upper():
                across = across * 26 + ord(letter) - ord("A") + 1
            rows = max(rows, int(placed[len(letters) :] or row))
            columns = max(columns, across + after)

    walk(xml, start)
    return rows * columns


def _ods_area(xml: bytes) -> int:
    """Of all its sheets, which are read at once. Rows, cells and spaces may be repeated."""
    row = across = rows = columns = area = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal row, across, rows, columns, area
        if name in ("table:table-cell", "table:covered-table-cell"):
            across += abs(int(attributes.get("table:number-columns-repeated", 1)))
            if "office:value-type" in attributes or "table:formula" in attributes:
                rows, columns = row, max(columns, across)
        elif name == "table:table-row":
            row, across = row + abs(int(attributes.get("table:number-rows-repeated", 1))), 0
        elif name == "table:table":
            area, row, rows, columns = area + rows * columns, 0, 0, 0
        elif name == "text:s":
            area += abs(int(attributes.get("text:c", 1))) * _MOST_CELLS // MAX_UNZIPPED

    walk(xml, start)
    return area + rows * columns


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()
