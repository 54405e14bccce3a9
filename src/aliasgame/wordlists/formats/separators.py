"""Finds what stands between a line's cells, and splits the lines at it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from aliasgame.wordlists.formats.lines import Line
from aliasgame.wordlists.grid import MOST_COLUMNS, Row, check_size
from aliasgame.wordlists.names import names_a_list, role_of

DELIMITERS = ("\t", "|", ";", ",")
"""Those that programs write, with quotes round a cell that has one. The likeliest is first."""
TYPED = " - "
"""Stands for all the marks that people type between a word and its meaning, and mix."""

_DASH = r"(?:-{1,3}|[\u2012-\u2015\u2212\uff0d]{1,2})"
_ARROW = r"(?:<?[-=]{1,2}>|[→⇒↔➔➜])"
# A line is split at the first of these that it has.
_TYPED_MARKS = tuple(
    map(
        re.compile,
        (
            rf"\t+|\s(?:{_DASH}|=|{_ARROW})\s",
            rf"{_ARROW}|=|[\u2014\u2015]+|(?<!\d)\u2013|(?<=[^\s,]){_DASH}\s|(?<![,;(])\s{_DASH}(?!\s)",
            r"\.{4,}|…{2,}",
            r":\s|\uff1a",
            r"(?<=\S)(?: {2,}|\u3000+)(?=\S)",
        ),
    )
)
# Where a word in Latin letters meets one in another script, with only a space or a bracket between.
_OTHER = "\u0370-\u052f\u0590-\u06ff\u0900-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LATIN = "A-Za-z\u00c0-\u024f"
_SCRIPT_CHANGE = re.compile(
    rf"([^{_OTHER}]*?[{_LATIN}][^{_OTHER}]*?)\s+((?:[a-z]{{1,4}}\.\s*)?[(\uff08]?[{_OTHER}].*)"
    rf"|([^{_LATIN}]*[{_OTHER}][^{_LATIN}]*?)\s+([(\[]?[{_LATIN}].*)"
)
# Chinese with its pinyin, or Japanese with its kana, and then the meaning.
_WITH_A_READING = re.compile(
    r"(\S*[\u3400-\u9fff]\S*) ((?:[a-z']*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]\S* )+|[\u3040-\u30ff]+ )(\S.*)"
)
_BARE_HYPHEN = re.compile(r"(?<=[^\W\d_]{2})-(?=[^\W\d_]{2})")
_OWN_MARK = re.compile(
    r"[!#$%&*+/:;<>@\\^|~§¦]{2,}|\s[/\\>+]\s|[#$%&*+:@\\^~§¦/\uff0c\uff1b\u060c]"
)
_HIDDEN = re.compile(r'"[^"]*"|\([^()]*\)|\[[^\[\]]*\]|<[a-z/][^<>]*>|&\w+;|\*\*|https?://\S+')
_MOST, _MANY, _NEARLY_ALL = 0.6, 0.35, 0.85
_LONGEST_LINE = 2000
_SENTENCE_WORDS = 5


def separator_of(texts: Sequence[str], is_sure: bool = False) -> str | None:
    """`is_sure` says that there is one, however few lines have it."""
    whole = "\n".join(text[:_LONGEST_LINE] for text in texts)
    lines = _HIDDEN.sub("q", whole).split("\n")
    for mark in DELIMITERS:
        if any(is_header(line.strip(" "), mark) for line in texts[:4]):
            return mark
    marks = (*DELIMITERS, *own_marks(lines))
    shares = {mark: sum(mark in line.strip(" ") for line in lines) / len(lines) for mark in marks}
    shares["\t"] = _tab_share(lines)
    if shares["\t"] >= _MOST:
        return "\t"
    own = next((m for m in marks[len(DELIMITERS) :] if shares[m] >= _NEARLY_ALL), None)
    if own and len(own) > 1 and own != " / " and not _follows_a_delimiter(own, lines):
        return own
    typed, best = _typed_share(lines), max(DELIMITERS, key=lambda mark: _fit(mark, lines, shares))
    if shares[best] >= _MOST and (shares[best] > typed + 0.2 or _is_written_out(best, lines)):
        return best
    if typed >= _MOST or (own is None and typed >= _MANY and typed > shares[best]):
        return TYPED
    if own or shares[best] >= _MOST or (is_sure and shares[best] > typed):
        return own or best
    return "\t" if shares["\t"] else TYPED if is_sure and typed else None


def own_marks(lines: Sequence[str]) -> list[str]:
    """Quizlet lets its users choose any, such as ## or /////. The longer, the likelier."""
    found = Counter(mark for line in lines[:50] for mark in _OWN_MARK.findall(line.strip()))
    return sorted((mark for mark, _ in found.most_common(4)), key=len, reverse=True)


def _follows_a_delimiter(mark: str, lines: Sequence[str]) -> bool:
    firsts = [line.partition(mark)[0] for line in lines]
    return any(sum(each in first for first in firsts) > _MOST * len(lines) for each in DELIMITERS)


def is_header(line: str, separator: str) -> bool:
    cells = [cell.strip(' "') for cell in line.split(separator, MOST_COLUMNS)]
    roles = [role_of(cell) for cell in cells if cell]
    is_named = all(roles) or (any(map(names_a_list, cells)) and sum(map(bool, roles)) > 1)
    return len(roles) > 1 and is_named and not any(map(_TYPED_MARKS[0].search, cells))


def _tab_share(lines: Sequence[str]) -> float:
    """A tab that only indents isn't one."""
    inside = sum("\t" in line.strip() for line in lines)
    return inside and sum("\t" in line for line in lines) / len(lines)


def _typed_share(lines: Sequence[str]) -> float:
    """Of the lines that could be entries. An example sentence under each doesn't count."""
    texts = [line.strip() for line in lines]
    has_mark = [any(mark.search(text) for mark in _TYPED_MARKS) for text in texts]
    entries = sum(
        has or not (line[:1].isspace() or is_sentence(text))
        for has, line, text in zip(has_mark, lines, texts, strict=True)
    )
    changes = sum(bool(_SCRIPT_CHANGE.fullmatch(text[:200])) for text in texts) / len(texts)
    # A hyphen is also how words are spelt, so it counts only where nearly every line has one.
    hyphens = sum(text.count("-") == 1 and bool(_BARE_HYPHEN.search(text)) for text in texts)
    is_likely = changes >= 0.5 or hyphens >= _NEARLY_ALL * max(4, len(texts))
    return max(sum(has_mark) / max(1, entries, len(lines) // 4), _MOST if is_likely else 0)


def is_sentence(text: str) -> bool:
    return text.count(" ") >= _SENTENCE_WORDS or (text.count(" ") > 1 and text[-1] in ".!?")


def _fit(mark: str, lines: Sequence[str], shares: dict[str, float]) -> tuple[bool, bool, float]:
    is_common = shares[mark] >= 0.9 * max(shares[each] for each in DELIMITERS)
    return is_common, is_common and _is_written_out(mark, lines), -DELIMITERS.index(mark)


def _is_written_out(mark: str, lines: Sequence[str]) -> bool:
    """As a program does: as many on each line, and no space after one unless it is a bar."""
    counts = Counter(line.count(mark) for line in lines if mark in line)
    loose = sum(line.partition(mark)[2].startswith(" ") for line in lines) * (mark != "|")
    return bool(counts) and max(counts.values()) >= 0.8 * counts.total() > 2 * loose


def split(lines: Sequence[Line], separator: str) -> list[Row]:
    if separator == TYPED:
        return _as_typed(lines)
    check_size(sum(line.text.count(separator) for line in lines) // MOST_COLUMNS)
    if separator not in DELIMITERS and separator != " ":
        most = _splits_in(line.text.count(separator) for line in lines[:200])
        return [_row(line, line.text.split(separator, most)) for line in lines]
    try:
        return _as_csv(lines, separator)
    except (csv.Error, ValueError):
        # A stray quote would swallow the lines after it.
        return [row for line in lines for row in _alone(line, separator)]


def _splits_in(counts: Iterable[int]) -> int:
    """As many as most lines have. Any more belong to the last cell."""
    found = sorted(filter(None, counts)) or [1]
    return found[len(found) // 4]


def _as_typed(lines: Sequence[Line]) -> list[Row]:
    most = _splits_in(len(_TYPED_MARKS[0].findall(line.text.strip())) for line in lines[:200])
    return [_row(line, _typed_cells(line.text.strip(), most)) for line in lines]


def _typed_cells(text: str, most: int) -> list[str]:
    word, dash, meaning = text.partition(TYPED)
    if dash and most == 1 and word.replace(" ", "").isalpha():
        return [word, meaning]
    # A mark in brackets belongs to a note.
    outside = _HIDDEN.sub(lambda found: "q" * len(found[0]), text[:_LONGEST_LINE])
    for mark in _TYPED_MARKS:
        if found := [each.span() for each in mark.finditer(outside, 1)][:most]:
            edges = [0, *(edge for span in found for edge in span), len(text)]
            return [text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
    if reading := _WITH_A_READING.fullmatch(text[:200]):
        return [reading[1], text[reading.start(3) :], reading[2]]
    if changing := _SCRIPT_CHANGE.fullmatch(text[:200]):
        first = changing[1] or changing[3]
        return [first, text[len(first) :]]
    return _BARE_HYPHEN.split(text) if text.count("-") == 1 and not is_sentence(text) else [text]


def _as_csv(lines: Sequence[Line], separator: str) -> list[Row]:
    texts = (f"{line.text.strip(' ')}\n" for line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=separator != " ", strict=True)
    rows, first = [], 0
    for cells in reader:
        # A quoted cell may run over several lines.
        rows.append(_row(lines[first]._replace(number=lines[reader.line_num - 1].number), cells))
        first = reader.line_num
    return rows


def _alone(line: Line, separator: str) -> list[Row]:
    try:
        return _as_csv([line], separator)
    except (csv.Error, ValueError):
        return [_row(line, line.text.split(separator))]


def _row(line: Line, cells: list[str]) -> Row:
    if line.kind in ("heading", "noise"):
        return Row(line.number, [line.text.strip()], line.kind)
    return Row(line.number, [cell.strip() for cell in cells], line.kind)
