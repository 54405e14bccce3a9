"""Which rows are titles, headers, sections and cards."""

import re
from collections.abc import Sequence
from itertools import pairwise

from aliasgame.wordlists.grid import MOST_COLUMNS, SAMPLE, Row, RowKind
from aliasgame.wordlists.messages import MAX_WORD
from aliasgame.wordlists.names import are_themes, is_a_title, names_a_unit, role_of, sure_role
from aliasgame.wordlists.structure.columns import Columns
from aliasgame.wordlists.structure.profiles import (
    Profile,
    is_sentence,
    is_word,
    profiles_of,
    script_of,
)

_MOST_TITLES = 8
_IDENTIFIER = re.compile(r"[a-z]+(?:_[a-z\d]+)+|[a-z]+(?:[A-Z][a-z]+)+|(?i:col(?:umn)?|field) ?\d")
_FOOTER = re.compile(
    r"(?i)(?:total|sum|summe|gesamt|yhteensä|totalt|итого|всего)\b[\W\d]*\d\D{0,10}"
)


def with_top(rows: list[Row], has_header: bool | None) -> list[Row]:
    """Marks the titles and the header that stand over the first card."""
    places = [at for at, row in enumerate(rows[:SAMPLE]) if row.kind in (None, "header")]
    plain, marks = [rows[at] for at in places], dict[int, RowKind]()
    if has_header is False:
        marks = {0: "card"} if plain else {}
    elif plain and plain[0].kind is None:
        titles, header = _top(plain)
        marks = dict.fromkeys(range(titles), "heading")
        # Told of a header where there is a title, it is the title that was meant.
        if header or (has_header and not titles):
            marks[titles] = "header"
        # It may be there twice, once for a program and once for people.
        again = plain[titles + 1 : titles + 2]
        if header and again and again[0].filled > 2 and all(map(role_of, again[0].cells)):
            marks[titles + 1] = "header"
    for index, kind in marks.items():
        rows[places[index]] = plain[index]._replace(kind=kind)
    return rows


def _top(rows: Sequence[Row]) -> tuple[int, bool]:
    """How many titles there are, and whether a header follows them."""
    widths = sorted(row.filled for row in rows)
    usual = widths[len(widths) // 2]
    for at, (row, below) in enumerate(pairwise(rows[: _MOST_TITLES + 1])):
        if _is_named(row) and not all(map(_is_named, rows[at + 1 : at + 3])):
            return at, True
        is_apart = row.number + 1 < below.number
        is_like_a_title = is_apart or is_a_title(row.text) or (" " in row.text and usual == 1 > at)
        if not (row.filled < usual or is_like_a_title or re.search(r"\D \d|:$|: ", row.text)):
            break
    titles = 0
    while titles < min(_MOST_TITLES, len(rows) - 1) and _is_a_title(rows, titles, usual):
        titles += 1
    if usual > 1 and _stands_out(rows[titles], rows[titles + 1 :]):
        return titles, True
    # A title over a header that only its looks give away.
    if usual > 1 == rows[titles].filled and rows[2:] and _stands_out(rows[1], rows[2:]):
        return 1, True
    return titles, False


def _is_named(row: Row) -> bool:
    cells = [cell for cell in row.cells[:MOST_COLUMNS] if cell]
    if len(cells) == 1:
        return sure_role(cells[0]) in ("words", "meanings")
    if any(map(names_a_unit, cells)) or not all(is_word(c) or role_of(c) for c in cells[:2]):
        return False
    roles = [role for role in map(role_of, cells) if role]
    has_a_side = bool(set(roles) - {"other", "groups"}) or len(roles) > 2
    is_mostly_known = len(roles) > 1 and len(roles) >= len(cells) / 2 and has_a_side
    return is_mostly_known or (any(map(sure_role, cells[:3])) and not any(map(is_sentence, cells)))


def _is_a_title(rows: Sequence[Row], at: int, usual: int) -> bool:
    row, below = rows[at], rows[at + 1 :]
    is_unbroken = len(below) > 2 and below[-1].number - below[0].number < len(below) * 1.3
    is_apart = row.number + 1 < below[0].number and is_unbroken
    if usual == 1:
        are_single = sum(" " in each.text for each in below) < len(below) / 4
        return is_a_title(row.text) or (is_apart and are_single and " " in row.text)
    if row.filled > 1:
        first = next(filter(None, row.cells))
        is_usual = sum(names_a_unit(each.text) for each in below[:20]) > 0
        is_a_label = first.endswith(":") and not below[-1].cell(0).endswith(":")
        return (
            is_a_label
            or (names_a_unit(first) and not is_usual)
            or (is_apart and row.filled < usual)
        )
    # A first card may lack its meaning, if others do or it is written as they are.
    others = [each for each in below[1:] if each.filled == 1]
    is_like_cards = row.text.islower() and " " not in row.text
    is_common = len(others) > len(below) / 4 and not _looks_like_a_heading(row.text, below)
    return is_apart or is_a_title(row.text) or not (is_like_cards or is_common)


def _stands_out(row: Row, body: Sequence[Row]) -> bool:
    """A header whose names are unknown is still unlike the cells below it."""
    if len(body) < 3 or row.filled < 2 or any(map(is_sentence, filter(None, row.cells))):
        return False
    under = profiles_of([each for each in body if each.filled > 1] or body)
    pairs = [
        (cell, each)
        for cell, each in zip(row.cells, under, strict=False)
        if cell and each.filled[1:]
    ]
    if any(_is_unlike(cell, profile) for cell, profile in pairs):
        return True
    cased = [
        (cell, each) for cell, each in pairs if each.share(lambda c: c.lower() != c.upper()) > 0.5
    ]
    over_lower = [
        cell[0].isupper() and p.share(lambda c: not c[0].isupper()) == 1 for cell, p in cased
    ]
    over_mixed = [cell.isupper() and each.share(str.isupper) < 0.2 for cell, each in cased]
    is_known = any(role_of(cell) for cell, _ in pairs) and all(c[0].isupper() for c, _ in cased)
    return bool(cased[1:]) and (
        all(over_lower) or all(over_mixed) or (is_known and any(over_lower))
    )


def _is_unlike(cell: str, below: Profile) -> bool:
    if is_word(cell) and below.share(is_word) == 0 and any(map(str.isalpha, cell)):
        return True
    is_foreign = script_of(cell) == "LATIN" and below.share(lambda c: script_of(c) == "LATIN") == 0
    is_a_name = bool(_IDENTIFIER.fullmatch(cell)) and below.share(_IDENTIFIER.fullmatch) < 0.1
    return is_a_name or (is_foreign and below.variety > 0)


def _looks_like_a_heading(text: str, cards: Sequence[Row]) -> bool:
    firsts = [next(filter(None, row.cells)) for row in cards[:50] if row.filled > 1] or [""]
    if text.isupper() and len(text) > 3:
        return sum(map(str.isupper, firsts)) < len(firsts) / 4
    return text[0].isupper() and sum(first[:1].isupper() for first in firsts) < len(firsts) / 8


def kinds_of(rows: Sequence[Row], columns: Columns, header: Sequence[str]) -> list[RowKind]:
    """For every row, now that the columns are known."""
    plain = [row for row in rows[:SAMPLE] if not row.kind]
    pairs = [row for row in plain if row.filled > 1]
    is_table = columns.meanings is not None and len(pairs) > len(plain) / 3
    gaps = sum(a.number + 1 < b.number for a, b in pairwise(plain))
    is_spaced, names = gaps > len(plain) / 2, [name.casefold() for name in header if name]
    has_sentences = (
        sum(is_sentence(row.cell(columns.words) or " ") for row in pairs) > len(pairs) / 4
    )
    # Where a count follows every word, "week 12" is one more.
    has_units = sum(row.cell(columns.words)[-1:].isdecimal() for row in plain) < 0.6 * len(plain)
    capitals = [row.text for row in plain if row.text.isupper()]
    has_capital_headings = not pairs and are_themes(capitals) and len(capitals) < len(plain) / 3

    def kind_of(at: int, row: Row) -> RowKind:
        word, filled = row.cell(columns.words), row.filled
        if filled == len(names) > 1 and [cell.casefold() for cell in row.cells if cell] == names:
            return "header"
        if has_units and names_a_unit(word) and (filled < 3 or not is_table):
            return "heading"
        if at == len(rows) - 1 and _FOOTER.fullmatch(row.text[:60]):
            return "noise"
        if has_capital_headings and word.isupper():
            return "heading"
        if filled > 1 or (word and not is_table):
            return "card"
        text = row.text
        if len(text) > MAX_WORD or (is_sentence(text) and not has_sentences):
            return "noise"
        if at + 1 == len(rows) or not is_word(text):
            return "card"
        if not word:
            # Before the words it names a group. After them, it is a meaning that has lost its word.
            return "heading" if any(row.cells[: columns.words]) or names_a_unit(text) else "card"
        is_apart = not is_spaced and rows[at - 1].number + 1 < row.number
        is_over_a_header = rows[at + 1].kind == "header" or bool(names and _is_named(rows[at + 1]))
        is_heading = (
            is_apart or is_over_a_header or text[-1] == ":" or _looks_like_a_heading(text, pairs)
        )
        return "heading" if is_heading else "card"

    return [row.kind or kind_of(at, row) for at, row in enumerate(rows)]
