"""What is cut out: pawns, colour tokens, dice and discs."""

import math
from collections.abc import Sequence

from aliasgame.printing.sheet import GOLD, INK, WHITE, WIDTH, Point, Sheet, box
from aliasgame.rules.dice.discs import DISCS


def _around(corners: int, radius: float, inner: float | None = None) -> list[Point]:
    """A regular shape or, with an inner radius, a star."""
    radii = [radius] * corners if inner is None else [radius, inner] * corners
    step = 2 * math.pi / len(radii)
    return [(r * math.sin(n * step), -r * math.cos(n * step)) for n, r in enumerate(radii)]


def _mirrored(*half: Point) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


# As on the screen, each colour has a head of its own. That also serves a printer with only black.
_PAWNS = {
    "#cf3a30": _around(32, 11),
    "#2670d2": box(-10, -10, 10, 10),
    "#7cc93f": _mirrored((0, -13), (13, 10)),
    "#fbd130": _around(5, 15, 7),
    "#8b4bc9": _around(4, 13.5),
    "#f68b28": _mirrored((0, -5), (3, -10), (8, -11), (12, -8), (13, -3), (10, 3), (0, 13)),
    "#f58cc0": _mirrored((4, -13), (4, -5), (12, -5), (12, 3), (4, 3), (4, 12)),
    "#35c9c4": _mirrored((0, -13), (6, -3), (13, -11), (10, 11)),
}
_BODY = _mirrored((5, 8), (6, 17), (9, 25), (14, 32), (12, 36), (0, 38))

_FACE, _TAB = 17.5, 4
# A cross, as columns and rows.
_NET = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
# One of each pair of edges that meet: its ends, and the way out.
_TABS = (
    *(((x, 1), (x + 1, 1), (0, -1)) for x in (0, 2, 3)),
    *(((x, 2), (x + 1, 2), (0, 1)) for x in (0, 2, 3)),
    ((4, 1), (4, 2), (1, 0)),
)


def draw_pawns(sheet: Sheet, count: int, top: float) -> None:
    """Each is a strip that folds into a tent."""
    half, side, foot = 11, 28, 13
    for number, (colour, head) in enumerate(list(_PAWNS.items())[:count]):
        with sheet.at((half + number * (WIDTH - 2 * half) / (len(_PAWNS) - 1), top + side + foot)):
            sheet.shape(box(-half, -side - foot, half, side + foot))
            for y in (-side, 0, side):
                sheet.line((-half, y), (half, y), is_fold=True)
            for way in (1, -1):
                with sheet.at((0, way * 8.5), 0.44, upside_down=way < 0):
                    sheet.shape(_BODY, colour, line=0.9)
                    sheet.shape(head, colour, line=0.9)


def draw_tokens(sheet: Sheet, top: float) -> None:
    for number, (colour, head) in enumerate(_PAWNS.items()):
        at = (11 + number * (WIDTH - 22) / (len(_PAWNS) - 1), top + 11)
        sheet.circle(at, 11, colour, INK)
        with sheet.at(at, 0.45):
            sheet.shape(head, WHITE, line=0.7)


def draw_dice(sheet: Sheet, dice: Sequence[str], top: float) -> None:
    """The letter dice, and then the joker."""
    for number, letters in enumerate([*dice, None]):
        with sheet.at((8 + number % 2 * WIDTH / 2, top + number // 2 * (3 * _FACE + 5.5))):
            for (x1, y1), (x2, y2), (dx, dy) in _TABS:
                start, end = (x1 * _FACE, y1 * _FACE), (x2 * _FACE, y2 * _FACE)
                in_x, in_y = (x2 - x1) * _TAB, (y2 - y1) * _TAB
                near = (start[0] + dx * _TAB + in_x, start[1] + dy * _TAB + in_y)
                far = (end[0] + dx * _TAB - in_x, end[1] + dy * _TAB - in_y)
                sheet.shape([start, near, far, end], "#eeeeee", is_closed=False)
            for face, (x, y) in enumerate(_NET):
                with sheet.at(((x + 0.5) * _FACE, (y + 0.5) * _FACE)):
                    _draw_face(sheet, letters and letters[face].upper())
            for x, y in ((1, 0), (1, 2)):
                left, right, near_y = x * _FACE, (x + 1) * _FACE, (1 if y == 0 else 2) * _FACE
                far_y = (0 if y == 0 else 3) * _FACE
                sheet.line(
                    (left, near_y), (left, far_y), (right, far_y), (right, near_y), width=0.3
                )
            sheet.line((0, _FACE), (0, 2 * _FACE), width=0.3)


def _draw_face(sheet: Sheet, letter: str | None) -> None:
    half = _FACE / 2
    sheet.shape(box(-half, -half, half, half), None if letter else GOLD, "#b98f52", 0.2)
    if letter is None:
        sheet.shape(_around(5, 6, 2.6), INK)
        return
    sheet.write(letter, (0, -0.3), 28, _FACE - 3)
    # Or M would be W, and N would be Z.
    sheet.line((-2.5, 6.3), (2.5, 6.3), width=0.5)


def draw_discs(sheet: Sheet, top: float) -> None:
    across, radius = 4, 21
    step = (WIDTH - 2 * radius) / (across - 1)
    for number, disc in enumerate(DISCS):
        at = (radius + number % across * step, top + radius + number // across * (2 * radius + 4))
        sheet.circle(at, radius, "#fbe6f1", INK)
        sheet.circle(at, radius - 2.2, None, "#a83274", 1.4)
        sheet.write(sheet.texts[f"disc.{disc}"], at, 14, 29, 18)
