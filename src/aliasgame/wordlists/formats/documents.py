"""A word processor's tables and paragraphs: docx or odt.

The XML is walked once. python-docx builds objects for it all, and is several times too slow for
the longest lists.
"""

import re
from typing import NamedTuple

from aliasgame.wordlists.formats.archives import Archive, walk
from aliasgame.wordlists.formats.lines import Line, beside_a_table, marked
from aliasgame.wordlists.formats.text import read_lines
from aliasgame.wordlists.grid import BREAK, MOST_COLUMNS, Choices, Grid, Row, check_size

# Word names its styles in the writer's language, and leaves out their accented letters.
_HEADING_STYLE = re.compile(r"(?i)head|titl|titel|titre|t.?tulo|berschrift|otsikko|rubrik")
# Half of Word's tags only say how the text looks. Cutting them out is quicker than walking them.
_LOOKS = re.compile(
    rb"</?w:(?:r|rPr|pPr|tcPr|trPr)(?: [^<>]*)?>|<w:(?:tcW|rFonts|sz|szCs|lang|spacing) [^<>]*/>"
)


class _Tags(NamedTuple):
    row: str
    cell: str
    paragraph: str
    heading: str
    text: str | None
    """The only one whose characters count. With none, all those in a paragraph do."""
    characters: dict[str, str]
    skipped: tuple[str, ...]


_DOCX = _Tags(
    *("w:tr", "w:tc", "w:p", "", "w:t"),
    {"w:tab": "\t", "w:br": "\n", "w:cr": "\n", "w:noBreakHyphen": "-"},
    ("w:tabs", "w:del", "w:moveFrom", "w:rt", "w:drawing", "w:pict", "w:pPrChange"),
)
_ODT = _Tags(
    *("table:table-row", "table:table-cell", "text:p", "text:h", None),
    {"text:tab": "\t", "text:line-break": "\n", "text:s": " "},
    ("text:tracked-changes", "office:annotation", "text:note", "draw:frame", "text:ruby-text"),
)


def read_docx(archive: Archive, choices: Choices) -> Grid:
    return _Document(_DOCX).read(_LOOKS.sub(b"", archive.read("word/document.xml")), choices)


def read_odt(archive: Archive, choices: Choices) -> Grid:
    return _Document(_ODT).read(archive.read("content.xml"), choices)


class _Document:
    def __init__(self, tags: _Tags) -> None:
        self._tags = tags
        self._lines: list[Line] = []
        self._rows: list[Row] = []
        self._number = self._skipping = 0
        self._open_rows: list[list[str]] = []
        """More than one where a table is inside another."""
        self._pieces: list[str] = []
        self._is_text = self._is_heading = False
        self._span = 1

    def read(self, xml: bytes, choices: Choices) -> Grid:
        walk(xml, self._start, self._end, self._characters)
        if not self._rows:
            return read_lines(self._lines, choices)
        written = [line for line in self._lines if line.text.strip()]
        if sum(beside_a_table(line).kind != "noise" for line in written) > len(self._rows):
            grid = read_lines(self._lines, choices)
        else:
            grid = Grid(list(map(beside_a_table, written)))
        grid.rows = sorted([*grid.rows, *self._rows], key=lambda row: row.number)
        return grid

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tags = self._tags
        if self._skipping or name in tags.skipped:
            self._skipping += 1
        elif name == tags.text:
            self._is_text = True
        elif name in (tags.paragraph, tags.heading):
            self._pieces, self._is_text = [], tags.text is None
            self._is_heading = name == tags.heading
            self._note_style(attributes.get("text:style-name"))
        elif name == tags.cell and self._open_rows:
            self._open_rows[-1].append("")
            self._span = int(attributes.get("table:number-columns-spanned", 1))
        elif name == tags.row:
            self._open_rows.append([])
        elif name in tags.characters:
            self._pieces.append(tags.characters[name])
        elif name == "w:gridSpan":
            self._span = int(attributes.get("w:val", 1))
        elif name == "w:pStyle":
            self._note_style(attributes.get("w:val"))

    def _note_style(self, style: str | None) -> None:
        if style and _HEADING_STYLE.search(style[:60]):
            self._is_heading = True

    def _characters(self, text: str) -> None:
        if self._is_text and not self._skipping:
            self._pieces.append(text)

    def _end(self, name: str) -> None:
        tags = self._tags
        if self._skipping:
            self._skipping -= 1
        elif name == tags.text:
            self._is_text = False
        elif name in (tags.paragraph, tags.heading):
            self._is_text = False
            self._add_paragraph("".join(self._pieces))
        elif name == tags.cell and self._open_rows and self._span > 1:
            self._open_rows[-1] += [""] * min(self._span - 1, MOST_COLUMNS)
        elif name == tags.row:
            cells = self._open_rows.pop()
            # A cell that is merged across the whole table.
            is_across = 1 < self._span == len(cells)
            self._rows.append(Row(self._next(), cells, "heading" if is_across else None))

    def _add_paragraph(self, text: str) -> None:
        if self._open_rows and (cells := self._open_rows[-1]):
            if text := text.strip().replace("\n", BREAK):
                cells[-1] = f"{cells[-1]}{BREAK}{text}" if cells[-1] else text
            return
        for part in text.split("\n"):
            line = Line(self._next(), part, "heading" if self._is_heading else None)
            self._lines.append(marked(line))

    def _next(self) -> int:
        self._number += 1
        check_size(self._number // 2)
        return self._number
