"""Text: a word a line, words along a line, CSV and its kin, and flash cards' exports."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from aliasgame.wordlists.grid import SAMPLE, Choices, Grid, Row, check_size
from aliasgame.wordlists.headers import names_a_list, role_of
from aliasgame.wordlists.messages import BadList, Note, about

NumberedLine = tuple[int, str]

# The likelier to be meant as one, the earlier.
_SEPARATORS = ("\t", "|", " = ", "=", " - ", " \u2013 ", " \u2014 ", ";", ",", ": ", "  ")
_ALONG_A_LINE = ("\t", ";", ",", "|", "\u3001", "\uff0c", "\uff1b", "\u060c", " / ", " · ")
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_DIRECTIVE = re.compile(r"#(separator|html|columns|[a-z]+ column):(.*)|(sep)=(.)", re.IGNORECASE)
_BULLET = re.compile(r"[-*+\u2013\u2014]\s+(\[[ xX]\]\s*)?|\[[ xX]\]\s*|[•◦▪‣·●○■☐\uf0b7]\s*")
_NUMBER = re.compile(r"\(?\d{1,6}(?:[.):](?:\s+|(?=[^\W\d])|$)|\s[-\u2013]\s)")
_HEADING = re.compile(r"[^,;\t]{1,80}:|\[[^\]]{2,80}\]|={2,}[^=]+=*|-{2,}[^-]+-{2,}")
_RULE = re.compile(r"[-=_*|:+ ]{3,}|```\w*")
_QUOTED = re.compile(r'"[^"]*"')
_MOST, _MANY = 0.6, 0.25
_WIDEST_TABLE = 12


def read_text(text: str, choices: Choices) -> Grid:
    every = text.splitlines()
    check_size(len(every) // 2)
    told = {
        (m[1] or m[3]).lower(): m[2] or m[4] for s in every[:12] if (m := _DIRECTIVE.fullmatch(s))
    }
    lines, notes = _content([(n, line) for n, line in enumerate(every, 1) if line.strip()])
    if not lines:
        raise BadList("list_empty")
    given = told.get("separator") or told.get("sep")
    if choices.layout == "lines":
        sheet = Grid([Row(n, [line.strip()]) for n, line in lines], "lines")
    elif given:
        sheet = _exported(lines, _NAMED.get(given.lower(), given), told)
    elif len(lines) == 1 or (len(lines) == 2 and not any(s in lines[0][1] for s in _ALONG_A_LINE)):
        sheet = _one_line(lines)
    else:
        sheet = _many_lines(lines, choices)
    sheet.notes[:0] = notes
    return sheet


def _content(lines: list[NumberedLine]) -> tuple[list[NumberedLine], list[Note]]:
    """Without comments, headings, bullets and numbering."""
    kept, comments, headings = [], [], []
    for number, line in lines:
        bare = line.strip()
        if _DIRECTIVE.fullmatch(bare) or _RULE.fullmatch(bare):
            continue
        if bare.startswith(("#", "//")) and not bare.startswith(("#,", "#;", "#\t")):
            comments.append(bare)
        elif _HEADING.fullmatch(bare):
            headings.append(bare)
        else:
            kept.append((number, line))
    marked = [bool(_BULLET.match(s := line.strip()) or _NUMBER.match(s)) for _, line in kept]
    # "1. FC Köln" is numbered only among others that are.
    if sum(marked) >= max(2, len(kept) / 2):
        first = marked.index(True)
        headings += (line.strip() for _, line in kept[:first])
        kept = [(n, _without(_NUMBER, _without(_BULLET, line.strip()))) for n, line in kept[first:]]
    else:
        kept = [(number, _without(_BULLET, line)) for number, line in kept]
    return kept, about("comments", comments) + about("headings", headings)


def _without(start: re.Pattern[str], line: str) -> str:
    return line[match.end() :] if (match := start.match(line)) else line


def _exported(lines: list[NumberedLine], separator: str, told: dict[str, str]) -> Grid:
    """Anki says which columns are its own."""
    own = {
        int(n) - 1
        for name, n in told.items()
        if name.endswith(" column") and n.isdecimal() and len(n) < 4
    }

    def fields(cells: list[str]) -> list[str]:
        return [cell for index, cell in enumerate(cells) if index not in own]

    rows = [Row(n, fields(cells)) for n, cells in _split(lines, separator)]
    header = fields(told["columns"].split(separator)) if "columns" in told else []
    return Grid(rows, header=header if "separator" in told else None)


def _one_line(lines: list[NumberedLine]) -> Grid:
    *titles, (number, line) = lines
    unquoted = _QUOTED.sub("", line.strip())
    counts = {mark: unquoted.count(mark) for mark in _ALONG_A_LINE}
    separator = max(counts, key=counts.__getitem__)
    check_size(counts[separator])
    notes = about("headings", [title for _, title in titles])
    # Quizlet can put semicolons between the cards, and something else inside each.
    cards = [(n, card) for n, card in enumerate(line.split(";"), 1) if card.strip()]
    for inner in _SEPARATORS:
        if cards[1:] and inner != ";" and all(inner in card.strip() for _, card in cards):
            return Grid([Row(n, card.split(inner, 1)) for n, card in cards], notes=notes)
    if not counts[separator]:
        check_size(line.count(" "))
        if titles or len(line.split()) <= _WIDEST_TABLE or not line.replace(" ", "").isalpha():
            return Grid([Row(n, [each.strip()]) for n, each in lines], "lines")
        separator = " "
    rows = list(_split([(number, line)], separator))
    return Grid(rows, "cells", notes=[*notes, Note("all_cells", what=separator)])


def _many_lines(lines: list[NumberedLine], choices: Choices) -> Grid:
    whole = _QUOTED.sub("q", "\n".join(line[:2000] for _, line in lines[:SAMPLE]))
    sample = [line.strip(" ") for line in whole.split("\n")]
    shares = {mark: sum(mark in line for line in sample) / len(sample) for mark in _SEPARATORS}
    shares["\t"] = 1.0 if any("\t" in line.strip() for line in sample) else 0.0
    headed = (mark for mark in "\t;,|" if any(_is_header(line, mark) for line in sample[:4]))
    best = max(shares.values())
    separator = next(headed, None) or next(m for m, share in shares.items() if share >= 0.9 * best)
    is_told = choices.layout is not None and best > 0
    if shares[separator] < _MOST and not is_told and not _is_header(sample[0], separator):
        split = [line for _, line in lines if separator in line] if best >= _MANY else []
        rows = [Row(number, [line.strip()]) for number, line in lines]
        return Grid(rows, "lines", notes=about("whole_lines", split, separator.strip()))
    check_size(sum(line.count(separator) for _, line in lines) // _WIDEST_TABLE)
    rows = list(_split(lines, separator))
    if separator not in ",;" or any(_is_header(line, separator) for line in sample[:4]):
        return Grid(rows)
    if choices.layout is None and _are_all_words(rows[:SAMPLE]):
        return Grid(rows, "cells", notes=[Note("all_cells", what=separator)])
    if not _is_even(rows[:SAMPLE]) and choices.layout != "cells":
        # The marks past the first belong to a definition.
        rows = [
            Row(n, [cells[0], f"{separator} ".join(filter(None, cells[1:]))]) for n, cells in rows
        ]
    return Grid(rows)


def _is_header(line: str, separator: str) -> bool:
    roles = [role_of(cell) for cell in line.split(separator, _WIDEST_TABLE)]
    has_name = any(names_a_list(cell.strip()) for cell in line.split(separator, _WIDEST_TABLE))
    return len(roles) > 1 and (all(roles) or (has_name and sum(map(bool, roles)) > 1))


def _is_even(rows: list[Row]) -> bool:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return not widths or max(widths.values()) >= 0.8 * widths.total()


def _are_all_words(rows: list[Row]) -> bool:
    """As against a table, whose rows are of one modest width."""
    widths = sorted(sum(map(bool, row.cells)) for row in rows)
    later = [cell for row in rows for cell in row.cells[1:] if cell]
    is_wordy = sum(cell.count(" ") for cell in later) > 0.8 * len(later)
    has_numbers = sum(not any(map(str.isalpha, cell)) for cell in later) > 0.2 * len(later)
    if is_wordy or has_numbers or not later:
        return False
    is_wrapped = all(not row.cells[-1] for row in rows[:-1]) and rows[-1].cells[-1] != ""
    typical = widths[len(widths) // 2]
    return typical > _WIDEST_TABLE or (typical > 2 and (is_wrapped or not _is_even(rows)))


def _split(lines: list[NumberedLine], separator: str) -> Iterator[Row]:
    if len(separator) > 1:
        rows = [
            Row(n, line.strip().split(separator, -1 if len(lines) == 1 else 1)) for n, line in lines
        ]
    else:
        try:
            rows = _as_csv(lines, separator)
        except (csv.Error, ValueError):
            # A stray quote would swallow the lines after it.
            rows = [row for line in lines for row in _alone(line, separator)]
    # In place, since a second copy of a long list's rows would be its peak of memory.
    for row in rows:
        row.cells[:] = [cell.strip() for cell in row.cells]
        yield row


def _as_csv(lines: list[NumberedLine], separator: str) -> list[Row]:
    texts = (f"{line.strip(' ')}\n" for _, line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    return [Row(lines[reader.line_num - 1][0], cells) for cells in reader if cells]


def _alone(line: NumberedLine, separator: str) -> list[Row]:
    try:
        return _as_csv([line], separator)
    except (csv.Error, ValueError):
        return [Row(line[0], line[1].split(separator))]
