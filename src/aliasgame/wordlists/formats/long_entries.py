"""Text in which one entry takes several lines."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from aliasgame.wordlists.formats.lines import Line
from aliasgame.wordlists.grid import BREAK, MOST_COLUMNS, SAMPLE, Grid, Row
from aliasgame.wordlists.messages import BadList

_LABELLED = re.compile(r"\s*:?([^\W\d][\w ]{0,24}):(?:\s+(.*))?")
_FEWEST_ENTRIES = 3
_MOST_LINES = 4


def as_paragraphs(lines: Sequence[Line]) -> list[Row] | None:
    """A word, then its meaning on the next line, and then a blank one."""
    plain = [line for line in lines if not line.kind]
    blocks = _blocks(plain[:SAMPLE])
    sizes = Counter(map(len, blocks))
    is_longer = sum(len(block[-1].text) > 2 * len(block[0].text) for block in blocks)
    fitting = sum(sizes[n] for n in range(2, _MOST_LINES + 1)) if is_longer > len(blocks) / 2 else 0
    if len(blocks) < _FEWEST_ENTRIES or max(sizes[2], fitting) < 0.8 * len(blocks):
        return None
    rows = [Row(b[0].number, [line.text.strip() for line in b]) for b in _blocks(plain)]
    rows += (Row(line.number, [line.text], line.kind) for line in lines if line.kind)
    return sorted(rows, key=lambda row: row.number)


def as_outline(lines: Sequence[Line]) -> list[Row] | None:
    """Under each line are indented ones: a word's few meanings, or a group's many words."""
    is_under = [line.text[0].isspace() for line in lines if not line.kind][:SAMPLE]
    tops, parents = is_under.count(False), sum(b > a for a, b in pairwise(is_under))
    if parents < max(2, 0.8 * tops):
        return None
    are_groups, rows = len(is_under) > _MOST_LINES * tops * 0.75, list[Row]()
    for number, text, kind in lines:
        if kind or not text[0].isspace():
            rows.append(Row(number, [text.strip()], kind or ("heading" if are_groups else None)))
        elif are_groups or not rows or rows[-1].kind:
            rows.append(Row(number, [text.strip()]))
        else:
            rows[-1].cells[1:] = [BREAK.join([*rows[-1].cells[1:], text.strip()])]
    return rows


def _blocks(lines: Sequence[Line]) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or blocks[-1][-1].number < line.number - 1:
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def as_records(lines: Sequence[Line]) -> Grid | None:
    """The same few labels again and again, as in "word: perro" and "meaning: dog"."""
    labels = Counter(f[1] for line in lines[:SAMPLE] if (f := _LABELLED.fullmatch(line.text)))
    usual = [label for label, count in labels.items() if count >= max(2, labels.total() / 40)]
    if len(usual) < 2 or sum(map(labels.__getitem__, usual)) < 0.4 * len(lines[:SAMPLE]):
        return None
    if sum(not _LABELLED.fullmatch(line.text) and not line.kind for line in lines) > len(lines) / 4:
        raise BadList("list_format", what="YAML")
    names, rows, above = ["", *usual[: MOST_COLUMNS - 1]], list[Row](), ""
    for line in lines:
        found = _LABELLED.fullmatch(line.text)
        if line.kind == "heading" and line.text not in labels:
            above = line.text
        elif found and found[1] in names:
            at = names.index(found[1])
            if not rows or rows[-1].cells[at] or above != rows[-1].cells[0]:
                rows.append(Row(line.number, [above, *[""] * (len(names) - 1)]))
            rows[-1].cells[at] = (found[2] or "").strip("\"' ")
    return Grid(rows, header=names)


def with_continuations(rows: list[Row], lines: Sequence[Line]) -> list[Row]:
    """Joins to its entry a line that goes on with the meaning."""
    indents = {n: len(text) - len(text.lstrip(" ")) for n, text, _ in lines if text[0] == " "}
    paragraphs, joined = _are_paragraphs(rows[:SAMPLE]), list[Row]()
    is_flat = sum(row.filled > 1 and row.number not in indents for row in rows) > len(rows) / 3
    last, nested = 0, -1
    for row in rows:
        entry = joined[-1] if joined and row.number == last + 1 and not row.kind else None
        last = row.number
        is_under = entry and indents.get(row.number, 0) > indents.get(entry.number, 0) + 1
        if entry and entry.kind == "heading" and is_under and is_flat:
            # Among flat entries, "word:" over indented lines is a word with several meanings.
            joined[-1] = Row(entry.number, [entry.cells[0], row.cells[-1]])
            nested = entry.number
        elif entry and is_under and entry.number == nested:
            entry.cells[-1] += BREAK + row.cells[-1]
        elif entry and not entry.kind and row.filled == 1 and (is_under or paragraphs):
            more = row.text
            if len(entry.cells) == 1:
                entry.cells.append(more)
            else:
                entry.cells[-1] += BREAK + more
        else:
            joined.append(row)
    return joined


def _are_paragraphs(rows: Sequence[Row]) -> bool:
    """Blank lines stand between the entries, so only the line after one begins an entry."""
    plain = [row for row in rows if not row.kind]
    pairs = [(a.number < b.number - 1, b.filled > 1) for a, b in pairwise(plain)]
    starts = sum(is_apart and is_entry for is_apart, is_entry in pairs)
    return starts >= 2 and sum(a == b for a, b in pairs) >= 0.8 * len(pairs)
