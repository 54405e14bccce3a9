"""What a line's own marks say of it: comments, headings, rules, bullets and numbering."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from aliasgame.wordlists.grid import SAMPLE, Row, RowKind
from aliasgame.wordlists.names import names_a_unit

_BULLET = re.compile(r"[-*+\u2013\u2014]\s+(\[[ xX]\]\s*)?|\[[ xX]\]\s*|[•◦▪‣·●○■☐➢\uf0b7]\s*")
_NUMBER = re.compile(r"\(?\d{1,6}(?:[.):、](?:\s+|(?=[^\W\d])|$)|\s[-\u2013]\s)")
_HEADING = re.compile(
    r"#{1,6} +(.+?)[ #]*|([^,;\t]{1,80}):|\[([^\]]{2,80})\]|【(.{1,80})】"
    r"|[=*_\u2014-]{2,} *([^=*_\u2014-]{1,80}?) *[=*_\u2014-]{2,}:?|={2,} *([^=]{1,80})"
)
_RULE = re.compile(r"[-=_*|:+~# \u2014\u2500]{3,}|```\w*")
_TO_FILL_IN = re.compile(r"[^\W\d_][\w ]{0,20}:\s*[_.…]{3,}")
_A_PAIR = re.compile(r"(?:[-*•] )?([^A-Z\s].{0,40}?|.{1,40}?(?= =)) [-=\u2013\u2014] (.{1,60})")
_BOLD = re.compile(r"(?<![\w*])\*\*([^*]{1,200})\*\*")
_COMMENT = re.compile(r"#(?![,;\t|])|//|<!--|> ")
_LONGEST_HEADING = 60


class Line(NamedTuple):
    number: int
    text: str
    kind: RowKind | None = None


def marked(line: Line) -> Line:
    """With the kind that its marks give it, and without them."""
    bare = line.text.strip()
    if ":" in bare and _TO_FILL_IN.match(bare):
        return Line(line.number, bare, "noise")
    if line.kind or not bare or (bare[0].isalnum() and bare[-1] != ":"):
        return line
    if len(bare) <= 2 * _LONGEST_HEADING and (found := _HEADING.fullmatch(bare)):
        name = next(filter(None, found.groups()))
        if name.strip("-=_* ") and len(name) <= _LONGEST_HEADING and "\t" not in name:
            return Line(line.number, name, "heading")
    is_noise = _COMMENT.match(bare) or _RULE.fullmatch(bare)
    return Line(line.number, bare, "noise") if is_noise else line


def beside_a_table(line: Line) -> Row:
    """What is written round a table is one more pair, or else a heading or a remark."""
    text = line.text.strip()
    if not (line.kind or names_a_unit(text)) and (pair := _A_PAIR.fullmatch(text)):
        return Row(line.number, list(pair.groups()))
    is_a_remark = len(text) > _LONGEST_HEADING or (" " in text and text[-1] in ".!")
    return Row(line.number, [text], line.kind or ("noise" if is_a_remark else "heading"))


def without_bold(lines: list[Line]) -> list[Line]:
    """Markdown's stars may go round the separator too, as in "**dog:** Hund"."""
    return [
        line._replace(text=_BOLD.sub(r"\1", line.text)) if "**" in line.text else line
        for line in lines
    ]


def without_rules(lines: Sequence[Line]) -> list[Line]:
    """A rule under a line makes it a table's header, or else a heading."""
    kept: list[Line] = []
    for line in lines:
        if not (line.kind and _RULE.fullmatch(line.text)):
            kept.append(line)
        elif kept and (above := kept[-1]).number == line.number - 1 and not above.kind:
            is_first = len(kept) == 1 or kept[-2].number < above.number - 1
            if "|" in above.text and "|" in line.text:
                kept[-1] = above._replace(kind="header")
            elif is_first and len(line.text) >= len(above.text) - 1 and line.text[0] in "=-":
                kept[-1] = above._replace(kind="heading")
    return kept


def without_bullets(lines: list[Line]) -> list[Line]:
    """Among lines with bullets or numbers, one that has none and begins a block is a heading."""
    plain = [line.text.strip() for line in lines[:SAMPLE] if not line.kind]
    has_mark = sum(bool(_BULLET.match(text) or _NUMBER.match(text)) for text in plain)
    # "1. FC Köln" is numbered only among others that are.
    if has_mark < max(2, len(plain) / 3):
        return [
            line._replace(text=line.text[found.end() :])
            if (found := _BULLET.match(line.text))
            else line
            for line in lines
        ]
    bare = [_without(_NUMBER, _without(_BULLET, line.text.strip())) for line in lines]
    is_item = [len(text) < len(line.text.strip()) for text, line in zip(bare, lines, strict=True)]
    first, result = is_item.index(True), []
    for at, (line, text) in enumerate(zip(lines, bare, strict=True)):
        indent = line.text[: len(line.text) - len(line.text.lstrip())]
        is_apart = at < first or lines[at - 1].number < line.number - 1
        is_over_items = at < first or is_item[at + 1 : at + 2] == [True]
        if not (line.kind or is_item[at]) and is_apart and is_over_items:
            result.append(Line(line.number, text, "heading"))
        elif text:
            result.append(Line(line.number, indent.replace("\t", "  ") + text, line.kind))
    return result


def with_units(lines: list[Line]) -> list[Line]:
    """ "Unit 2: Food" is a heading, unless most lines name their unit or end in a count."""
    numbered = (names_a_unit(line.text) or line.text[-1].isdecimal() for line in lines[:50])
    if sum(numbered) > 0.6 * len(lines[:50]):
        return lines
    return [
        line._replace(kind="heading")
        if not line.kind and names_a_unit(line.text) and not re.search(r"[\t;,|]", line.text)
        else line
        for line in lines
    ]


def _without(start: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := start.match(text)) else text
