"""A winding board, on one sheet."""

import math
from collections.abc import Callable

from aliasgame.printing.sheet import (
    GOLD,
    HEIGHT,
    INK,
    NIGHT,
    TINTS,
    WHITE,
    WIDTH,
    Point,
    Sheet,
)
from aliasgame.rules.board import START, Board

_TOP = 14
_PIECES_OF_ROAD = 8


def draw_board(
    sheet: Sheet, title: str, board: Board, rows: int, number_at: Callable[[int], int]
) -> None:
    sheet.heading(title)
    # Rows are straight, and joined by half circles as wide as the gap between them.
    gap = min(48, (HEIGHT - _TOP - 36) / (rows - 1))
    side = 16
    straight = WIDTH - 2 * side - gap
    length = rows * straight + (rows - 1) * math.pi * gap / 2 + gap
    bottom = (HEIGHT + _TOP + (rows - 1) * gap) / 2

    def along(share: float) -> Point:
        run, lap = share * length - gap / 2, straight + math.pi * gap / 2
        row = max(0, min(rows - 1, int(run // lap)))
        x, rise = run - row * lap, 0.0
        if x > straight and row < rows - 1:
            angle = (x - straight) / (gap / 2)
            x, rise = straight + gap / 2 * math.sin(angle), gap / 2 * (1 - math.cos(angle))
        return side + gap / 2 + (straight - x if row % 2 else x), bottom - row * gap - rise

    pieces = board.finish * _PIECES_OF_ROAD
    radius = min(16, 0.43 * length / board.finish)
    sheet.line(
        *(along(n / pieces) for n in range(pieces + 1)), colour="#e2bf85", width=radius * 1.2
    )
    for position in range(board.finish + 1):
        at, number = along(position / board.finish), number_at(position)
        if position in (START, board.finish):
            sheet.circle(at, radius + 2.5, GOLD if position else WHITE, INK, 0.8)
            text = sheet.texts["board.finish" if position else "board.start"]
            sheet.write(text, at, 16, 1.9 * radius)
        elif position in board.dark:
            sheet.circle(at, radius, NIGHT, GOLD, 1)
            sheet.write(str(number), (at[0], at[1] + 3.5), 22, radius, colour=WHITE)
            _draw_mask(sheet, (at[0], at[1] - 4.5))
        else:
            sheet.circle(at, radius, TINTS[number % len(TINTS)], "#b98f52", 0.5)
            sheet.write(str(number), at, 2.5 * radius, 1.6 * radius)


def _draw_mask(sheet: Sheet, at: Point) -> None:
    with sheet.at(at):
        for x in (-2.9, 2.9):
            sheet.circle((x, 0), 3.1, GOLD)
            sheet.circle((x, 0), 1.3, NIGHT)
