"""Which rows are a title and a header, and which columns have the words and their meanings."""

import re
from collections.abc import Sequence

from aliasgame.wordlists.grid import SAMPLE, Choices, Grid, Row
from aliasgame.wordlists.headers import names_a_list, role_of
from aliasgame.wordlists.messages import MAX_WORD, BadList, Note, about

MOST_COLUMNS = 30

_MOST_TITLES = 5
_NOT_A_WORD = re.compile(r"[\W\d_]*|[A-Za-z]{0,4}[-_]?\d+|[\da-f-]{20,}|https?://\S+")


def column(rows: Sequence[Row], index: int) -> list[str]:
    return [row.cells[index] if index < len(row.cells) else "" for row in rows]


def width_of(rows: Sequence[Row]) -> int:
    return min(MOST_COLUMNS, max((len(row.cells) for row in rows[:SAMPLE]), default=0))


def take_header(sheet: Grid, choices: Choices) -> bool:
    """Moves the header, if there is one, out of the rows, and drops any title above it."""
    if sheet.header is not None or choices.header is False or not sheet.rows:
        return False
    rows, titles = sheet.rows, 0
    is_table = sum(_filled(row) > 1 for row in rows[:SAMPLE]) > len(rows[:SAMPLE]) / 2
    for at, row in enumerate(rows[: min(_MOST_TITLES, len(rows) - 1)]):
        is_wide = _filled(row) > 1
        is_apart = row.number + 1 < rows[at + 1].number
        if (choices.header and is_wide == is_table) or _is_header(row, rows[at + 1 : SAMPLE], at):
            sheet.header, sheet.rows = row.cells, rows[at + 1 :]
            sheet.notes += about("headings", [_line(title) for title in rows[:at]])
            sheet.notes.append(Note("header", examples=(_line(row)[:MAX_WORD],)))
            return True
        if is_wide or not (is_table or " " in _line(row)):
            break
        titles = (
            at + 1
            if is_apart and _is_unbroken(rows[at + 1 : SAMPLE]) and (is_table or _is_titled(rows))
            else titles
        )
    sheet.rows = rows[titles:]
    sheet.notes += about("headings", [_line(title) for title in rows[:titles]])
    return False


def is_only_a_header(sheet: Grid) -> bool:
    cells = sheet.rows[0].cells
    return (
        not sheet.rows[1:] and sheet.header is None and len(cells) > 1 and all(map(role_of, cells))
    )


def choose(sheet: Grid, choices: Choices) -> tuple[int, int | None]:
    """The indexes of the words' column and the meanings'."""
    rows, width = sheet.rows[:SAMPLE], width_of(sheet.rows)
    for chosen in (choices.words, choices.meanings or None):
        if chosen is not None and not 1 <= chosen <= width:
            raise BadList("list_column", chosen)
    names = (sheet.header or [])[:width]
    roles = [role_of(name) for name in names] + [None] * (width - len(names))
    variety = [len(_words_in(column(rows, index))) for index in range(width)]
    # A column of levels or themes repeats itself.
    varied = [i for i in range(width) if variety[i] > max(variety) * 0.6 and roles[i] != "other"]
    short = [i for i in varied if _median_length(column(rows, i)) <= MAX_WORD / 2]
    named = [i for i in range(width) if roles[i] == "words" and variety[i]]
    unnamed = [i for i in short if roles[i] != "meanings"]
    guess = [*named, *unnamed, *varied, max(range(width), key=variety.__getitem__)][0]
    words = choices.words - 1 if choices.words else guess if sheet.words is None else sheet.words
    if choices.meanings is not None:
        return words, choices.meanings - 1 if choices.meanings else None
    others = [i for i in range(width) if i != words and roles[i] != "other" and variety[i]]
    meanings = [i for i in others if roles[i] in ("meanings", "language")]
    rest = [
        i
        for i in others
        if i in varied
        or (
            i > words
            and _median_length(column(rows, i)) > 2
            and variety[i] > 0.8 * sum(map(bool, column(rows, i)))
        )
    ]
    if not meanings and len(rest) == 1 and not sheet.has_keys:
        meanings = rest
    return words, meanings[0] if meanings else None


def _is_header(row: Row, body: Sequence[Row], titles: int) -> bool:
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 1:
        return names_a_list(cells[0]) and titles <= 2
    roles = [role_of(cell) for cell in cells[:MOST_COLUMNS]]
    known = sum(map(bool, roles))
    if (
        known == len(roles)
        or (known > 1 and known >= len(roles) / 2)
        or any(map(names_a_list, cells[:2]))
    ):
        return True
    below = [[c for c in column(body, i) if c] for i in range(min(len(row.cells), MOST_COLUMNS))]
    pairs = [
        (cell, under) for cell, under in zip(row.cells, below, strict=False) if cell and under[1:]
    ]
    over_numbers = any(_words_in([cell]) and not _words_in(under) for cell, under in pairs)
    over_lower_case = len(body) > _MOST_TITLES and all(
        cell[0].isupper() and all(each[0].islower() for each in under) for cell, under in pairs
    )
    return over_numbers or (bool(pairs) and over_lower_case)


def _is_titled(rows: Sequence[Row]) -> bool:
    """A first line of several words, over a list of mostly single ones."""
    return sum(" " in _line(row) for row in rows[1:SAMPLE]) < len(rows[1:SAMPLE]) / 4


def _is_unbroken(rows: Sequence[Row]) -> bool:
    return len(rows) > 2 and rows[-1].number - rows[0].number < len(rows) * 1.3


def _words_in(cells: Sequence[str]) -> set[str]:
    return {cell.casefold() for cell in cells if not _NOT_A_WORD.fullmatch(cell[:200])}


def _median_length(cells: Sequence[str]) -> int:
    lengths = sorted(len(cell) for cell in cells if cell) or [0]
    return lengths[len(lengths) // 2]


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _line(row: Row) -> str:
    return ", ".join(filter(None, row.cells))
