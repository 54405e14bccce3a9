"""Blocks that stand side by side go one under another."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from aliasgame.wordlists.grid import SAMPLE, Row, column, width_of
from aliasgame.wordlists.names import are_themes, names_a_unit, role_of
from aliasgame.wordlists.structure.profiles import Profile, is_word, profiles_of

Block = list[int | None]
"""Its columns' indexes. None stands for one that only other blocks have."""

_TOP = 6


def blocks_in(rows: Sequence[Row]) -> list[Block]:
    """None at all, unless there are several."""
    plain = [row for row in rows[:SAMPLE] if row.kind in (None, "header")]
    if width_of(plain) < 2:
        return []
    found = profiles_of(plain)
    spans = _under_headers(plain, found) or _between_gaps(found) or _alternating(plain, found)
    if not spans:
        return _topics(plain, found)
    width = max(map(len, spans))
    return [[*[None] * (width - len(span)), *span] for span in spans]


def stacked(rows: Sequence[Row], blocks: Sequence[Block]) -> list[Row]:
    """Each run of rows under a heading that spans the page is stacked by itself."""
    result: list[Row] = []
    are_topics = len(blocks[0]) == 1 and _has_topics(rows, blocks)
    for is_plain, run in groupby(rows, lambda row: row.kind in (None, "header")):
        part = list(run)
        for block in blocks if is_plain else ():
            cut = [r._replace(cells=["" if i is None else r.cell(i) for i in block]) for r in part]
            cut = [row for row in cut if any(row.cells)]
            result += [cut[0]._replace(kind="heading"), *cut[1:]] if cut and are_topics else cut
        result += () if is_plain else part
    return result


def _under_headers(rows: Sequence[Row], found: Sequence[Profile]) -> list[list[int]]:
    """The same header, again further to the right."""
    for row in rows[:_TOP]:
        names = [cell.casefold() for cell in row.cells[: len(found)] if cell]
        size = len(set(names))
        if size < len(names) and names == names[:size] * (len(names) // size):
            if not (size > 1 or role_of(names[0]) == "words"):
                continue
            places = [index for index, cell in enumerate(row.cells[: len(found)]) if cell]
            ends = [-1, *places[size - 1 :: size]]
            return [[i for i in range(a + 1, b + 1) if found[i].filled] for a, b in pairwise(ends)]
    return []


def _between_gaps(found: Sequence[Profile]) -> list[list[int]]:
    """A gap is a column that is empty, or that numbers the block after it."""
    runs = groupby(range(len(found)), lambda index: found[index].share(is_word) > 0.3)
    spans = [list(span) for is_filled, span in runs if is_filled]
    if (
        len(spans) < 2
        or min(map(len, spans)) < 2
        or max(map(len, spans)) > min(map(len, spans)) + 1
    ):
        return []
    first = spans[0][::-1]
    are_alike = all(
        _are_alike(found[a], found[b])
        for span in spans[1:]
        for a, b in zip(first[:2], span[::-1], strict=False)
    )
    return spans if are_alike else []


def _alternating(rows: Sequence[Row], found: Sequence[Profile]) -> list[list[int]]:
    """Pairs with no gap between them, told by their scripts, their capitals or their lengths."""
    if len(found) < 4 or len(found) % 2 or sum(bool(role_of(c)) for c in rows[0].cells) > 1:
        return []
    spans = [[index, index + 1] for index in range(0, len(found), 2)]
    if not all(_are_alike(found[index % 2], found[index]) for index in range(2, len(found))):
        return []

    def has_capitals(profile: Profile) -> bool:
        return profile.share(lambda cell: not cell.islower()) > 0.6

    def is_a_pair(word: Profile, meaning: Profile) -> bool:
        ends_early = word.fill == meaning.fill and not word.cells[-1] and word.fill >= 0.5
        differ = word.script != meaning.script or has_capitals(word) != has_capitals(meaning)
        return differ or (ends_early and found[0].fill == 1)

    # A plural beside each word, and beside each translation, alternates too.
    are_forms = found[2].share_beside(found[0], lambda a, b: a.split()[-1][0] == b.split()[-1][0])
    return spans if are_forms < 0.6 and is_a_pair(found[-2], found[-1]) else []


def _are_alike(one: Profile, other: Profile) -> bool:
    short, long = sorted((one.length, other.length))
    are_words = all(each.variety > 0.6 * len(each.filled) for each in (one, other))
    is_same_kind = one.script == other.script and one.has_sentences == other.has_sentences
    return are_words and is_same_kind and long <= 2 * short + 1


def _topics(rows: Sequence[Row], found: Sequence[Profile]) -> list[Block]:
    """A column of words for each topic. Unlike a table's, they end at different rows."""
    used = [index for index, profile in enumerate(found) if profile.filled]
    if len(used) < 2 or not all(_are_alike(found[used[0]], found[index]) for index in used):
        return []
    tops, blocks = [rows[0].cell(index) for index in used], list[Block]([i] for i in used)
    are_named = all(map(names_a_unit, tops)) or are_themes(tops)
    if are_named and not any(role_of(cell) == "language" for cell in rows[1].cells):
        return blocks
    filled = [list(map(bool, column(rows, index))) for index in used]
    are_solid = all(cells == sorted(cells, reverse=True) for cells in filled)
    lengths = list(map(sum, filled))
    is_ragged = len(set(lengths)) > 2 or max(lengths) > lengths[0] + 1
    is_named = any(role_of(top) not in (None, "groups") for top in tops)
    return blocks if are_solid and is_ragged and min(lengths) > 2 and not is_named else []


def _has_topics(rows: Sequence[Row], blocks: Sequence[Block]) -> bool:
    """Whether each column's first cell names it: it is a unit, or has a capital that few have."""
    top, *body = (row for row in rows[:SAMPLE] if row.kind in (None, "header"))
    words = [cell for row in body for cell in row.cells if cell]
    are_lower = sum(cell[0].isupper() for cell in words) < len(words) / 2
    names = [top.cell(index or 0) for (index,) in blocks]
    is_named = (
        are_themes(names)
        or all(map(names_a_unit, names))
        or (are_lower and all(n[:1].isupper() for n in names))
    )
    return is_named or top.kind == "header"
