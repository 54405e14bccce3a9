"""Tells a file's format by its content, since a pasted list has no name and a name can be wrong."""

from aliasgame.wordlists.formats import anki, documents, workbook
from aliasgame.wordlists.formats.archives import opened
from aliasgame.wordlists.formats.decoding import decode
from aliasgame.wordlists.formats.json_lists import is_json, read_json
from aliasgame.wordlists.formats.text import read_text
from aliasgame.wordlists.grid import Choices, Grid
from aliasgame.wordlists.messages import BadList

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_packed(data: bytes) -> bool:
    """A small file may then hold a large list."""
    return data.startswith((_ZIP, _OLD_OFFICE))


def grid_of(data: bytes, choices: Choices) -> Grid:
    if data.startswith(_ZIP):
        return _unzipped(data, choices)
    if data.startswith(_OLD_OFFICE):
        return workbook.read_xls(data, choices.sheet)
    text, notes = decode(data, choices.encoding)
    grid = read_json(text, choices) if is_json(text) else read_text(text, choices)
    grid.notes[:0] = notes
    return grid


def _unzipped(data: bytes, choices: Choices) -> Grid:
    with opened(data) as archive:
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return workbook.read_xlsx(data, archive, choices.sheet)
        if "word/document.xml" in names:
            return documents.read_docx(archive, choices)
        if collection := next((name for name in anki.COLLECTIONS if name in names), None):
            return anki.read_package(archive, collection)
        kind = archive.read("mimetype") if "mimetype" in names else b""
        if b"opendocument.spreadsheet" in kind:
            return workbook.read_ods(data, archive, choices.sheet)
        if b"opendocument.text" in kind:
            return documents.read_odt(archive, choices)
    raise BadList("list_format", what="zip")
