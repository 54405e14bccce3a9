"""Text: a word a line, words along a line, CSV and its kin, Markdown, and flash cards' exports."""

import re
from collections import Counter
from collections.abc import Sequence

from aliasgame.wordlists.formats import long_entries, separators
from aliasgame.wordlists.formats.lines import (
    Line,
    beside_a_table,
    marked,
    with_units,
    without_bold,
    without_bullets,
    without_rules,
)
from aliasgame.wordlists.formats.separators import TYPED, is_header, separator_of, split
from aliasgame.wordlists.grid import SAMPLE, Choices, Grid, Row, check_size
from aliasgame.wordlists.messages import BadList, Note, about

_ALONG_A_LINE = ("\t", ";", ",", "|", "\u3001", "\uff0c", "\uff1b", "\u060c", " / ", " · ")
_IN_A_CARD = ("\t", " - ", " \u2013 ", " \u2014 ", "=", ":", ",", "|")
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_DIRECTIVE = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|[a-z]+ column):(.*)|(sep)=(.)", re.IGNORECASE
)
_FRONT_MATTER = re.compile(r"---\r?\n(?:[a-z_-]+:.*\n){1,12}---\r?\n(?=\s*\S)")
_YAML = re.compile(r"^ {0,20}(?:- \{ ?\w+: |(?:- )?\w+: [|>]-?\r?$)", re.MULTILINE)
_PROGRAM = re.compile(r"^ {0,20}(?:def \w+\(|class \w+[:(]\S*$|from [\w.]+ import )", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')
_WIDEST_TABLE = 12


def read_text(text: str, choices: Choices) -> Grid:
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    if _YAML.findall(text[:20_000])[1:]:
        raise BadList("list_format", what="YAML")
    if _PROGRAM.findall(text[:20_000])[2:]:
        raise BadList("list_prose")
    every = text.splitlines()
    check_size(len(every) // 2)
    found = {at: m for at, line in enumerate(every[:12]) if (m := _DIRECTIVE.fullmatch(line))}
    told = {(m[1] or m[3]).lower(): m[2] or m[4] for m in found.values()}
    lines = [Line(at + 1, line) for at, line in enumerate(every) if at not in found]
    if "separator" in told and choices.layout != "lines":
        return _exported([line for line in lines if line.text.strip()], told)
    return read_lines(list(map(marked, lines)), choices, told.get("sep"))


def read_lines(lines: Sequence[Line], choices: Choices, separator: str | None = None) -> Grid:
    lines = without_rules([line for line in lines if line.text.strip()])
    lines = without_bold(without_bullets(lines))
    if choices.layout is None and (grid := long_entries.as_records(lines)):
        return grid
    lines = with_units(lines)
    plain = [line for line in lines if line.kind in (None, "header")]
    if not plain:
        raise BadList("list_empty")
    if choices.layout == "lines":
        return _whole(lines)
    if separator:
        return Grid(split(lines, separator))
    if any(line.kind == "header" for line in plain):
        return _markdown(lines)
    if rows := _cards_along_a_line(plain):
        return Grid([*_whole([line for line in lines if line.kind]).rows, *rows])
    if len(plain) == 1 or (len(plain) == 2 and not separator_of([plain[0].text])):
        return _one_line(lines, plain[-1])
    return _many_lines(lines, [line.text for line in plain[:SAMPLE]], choices)


def _whole(lines: Sequence[Line]) -> Grid:
    return Grid([Row(number, [text.strip()], kind) for number, text, kind in lines], "lines")


def _exported(lines: list[Line], told: dict[str, str]) -> Grid:
    """Anki says what its separator is, and which columns are its own."""
    separator = _NAMED.get(told["separator"].lower(), told["separator"]) or "\t"
    rows = split([line for line in lines if not line.text.startswith("#")], separator)
    names = dict(enumerate(told["columns"].split(separator), 1)) if "columns" in told else {}
    for name, number in told.items():
        if name.endswith(" column") and number.isdecimal() and len(number) < 3:
            names[int(number)] = name.removesuffix(" column").replace("notetype", "note type")
    header = [names.get(number, "") for number in range(1, max(names, default=0) + 1)]
    return Grid(rows, header=header, title=told.get("deck", ""))


def _markdown(lines: Sequence[Line]) -> Grid:
    rows = []
    for number, text, kind in lines:
        if "|" in text and kind in (None, "header"):
            cells = re.split(r"(?<!\\)\|", text.strip().removeprefix("|").removesuffix("|"))
            rows.append(Row(number, [cell.strip().replace("\\|", "|") for cell in cells], kind))
        else:
            rows.append(beside_a_table(Line(number, text, kind)))
    return Grid(rows)


def _cards_along_a_line(lines: Sequence[Line]) -> list[Row] | None:
    """Quizlet can put one mark between the cards, and another inside each."""
    text = "\n".join(line.text for line in lines).strip()
    own = [mark for mark in separators.own_marks([text[:SAMPLE]]) if len(mark.strip()) > 1]
    for inner in (*own, *_IN_A_CARD):
        if (count := text.count(inner)) < 2 * len(lines):
            continue
        check_size(count // _WIDEST_TABLE)
        first, *middle, last = text.split(inner)
        for outer in (mark for mark in (*own, ";", "|", ",") if mark not in inner):
            # Either mark may also stand inside a meaning.
            is_between = sum(outer in piece for piece in middle) >= 0.8 * len(middle)
            parts = text.removesuffix(outer).split(outer)
            is_within = (
                parts[2:]
                and not lines[1:]
                and all(re.search(rf"{re.escape(inner)}\S", each) for each in parts)
            )
            if outer in first or not (is_between or is_within):
                continue
            cards = [[first, ""]]
            for piece in middle:
                # Any earlier mark belongs to the meaning.
                meaning, _, word = piece.rpartition(outer) if outer in piece else (piece, "", "")
                cards[-1][1] += meaning if word else meaning + inner
                cards += [[word, ""]] if word else []
            cards[-1][1] += last.removesuffix(outer)
            return [Row(n, [cell.strip() for cell in card]) for n, card in enumerate(cards, 1)]
    return None


def _one_line(lines: Sequence[Line], line: Line) -> Grid:
    unquoted = _QUOTED.sub("", line.text.strip())
    counts = {mark: unquoted.count(mark) for mark in _ALONG_A_LINE}
    separator = max(counts, key=counts.__getitem__)
    check_size(counts[separator])
    if is_header(line.text, separator):
        return Grid(split(lines, separator))
    if counts[separator] < 3 and any(mark in unquoted for mark in _IN_A_CARD[1:5]):
        return Grid(split(lines, TYPED))
    if not counts[separator]:
        check_size(unquoted.count(" "))
        if (
            lines[1:]
            or unquoted.count(" ") < _WIDEST_TABLE
            or not "".join(unquoted.split()).isalpha()
        ):
            return _whole(lines)
        separator = " "
    rows = [
        Row(n, [text.strip()], kind or "heading") for n, text, kind in lines if n != line.number
    ]
    is_quoted = separator in separators.DELIMITERS
    rows += (
        split([line], separator) if is_quoted else [Row(line.number, line.text.split(separator))]
    )
    return Grid(rows, "cells", notes=[Note("all_cells", what=separator)])


def _many_lines(lines: Sequence[Line], sample: list[str], choices: Choices) -> Grid:
    separator = separator_of(sample, is_sure=choices.layout is not None)
    if separator is None:
        entries = long_entries.as_outline(lines) or long_entries.as_paragraphs(lines)
        if entries and choices.layout is None:
            return Grid(entries)
        grid, mark = _whole(lines), separator_of(sample, is_sure=True)
        kept = [line.text for line in lines if mark and mark in line.text and not line.kind]
        if mark and len(kept) >= len(lines) / 4:
            grid.notes += about("whole_lines", kept, mark.strip())
        return grid
    rows = split(lines, separator)
    if separator not in ",;":
        return Grid(long_entries.with_continuations(rows, lines))
    if any(is_header(line, separator) for line in sample[:4]) or choices.layout == "cells":
        return Grid(rows)
    plain = [row for row in rows[:SAMPLE] if not row.kind]
    if choices.layout is None and _are_all_words(plain):
        return Grid(rows, "cells", notes=[Note("all_cells", what=separator)])
    widths = Counter(len(row.cells) for row in plain if len(row.cells) > 1)
    if widths and max(widths.values()) < 0.8 * widths.total():
        # The marks past those that every line has belong to a definition.
        last = min(widths) - 1
        for cells in (row.cells for row in rows if row.cells[last:]):
            cells[last:] = [f"{separator} ".join(filter(None, cells[last:]))]
    return Grid(rows)


def _are_all_words(rows: Sequence[Row]) -> bool:
    """As against a table, whose rows are of one modest width."""
    widths = sorted(row.filled for row in rows)
    later = [cell for row in rows for cell in row.cells[1:] if cell]
    is_wordy = sum(cell.count(" ") for cell in later) > 0.8 * len(later)
    has_numbers = sum(not any(map(str.isalpha, cell)) for cell in later) > 0.2 * len(later)
    if is_wordy or has_numbers or len(set(later)) <= 0.8 * len(later):
        return False
    is_wrapped = all(not row.cells[-1] for row in rows[:-1]) and rows[-1].cells[-1] != ""
    lengths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    is_even, typical = max(lengths.values()) >= 0.8 * lengths.total(), widths[len(widths) // 2]
    return typical > _WIDEST_TABLE or (typical > 2 and (is_wrapped or not is_even))
