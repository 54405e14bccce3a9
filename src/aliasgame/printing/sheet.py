"""A sheet of paper to draw on, measured in millimetres from the top left of its printable part."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO

from reportlab.lib.colors import HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from aliasgame.printing import lettering
from aliasgame.printing.lettering import BOLD, LINE_HEIGHT, PLAIN
from aliasgame.printing.order import Paper

# What A4 and Letter share, less a printer's margins, so that both give the same pieces.
WIDTH, HEIGHT = 186, 252

INK, SOFT_INK, WHITE, GOLD, NIGHT = "#33200f", "#654a2e", "#ffffff", "#f5b431", "#2c2140"
TINTS = ("#fff4b8", "#ffd9a0", "#ffc2b4", "#bfe3f5")
"""A number has the same one on the board and on a card."""

Point = tuple[float, float]

_PAPERS = {"a4": A4, "letter": LETTER}
_CAPITAL_HEIGHT = 0.7


class Sheet:
    def __init__(self, file: BinaryIO, paper: Paper, language: str) -> None:
        lettering.load_fonts()
        self.texts = lettering.texts(language)
        self._size = _PAPERS[paper]
        # Or every page would name Helvetica, which isn't embedded.
        font: Any = PLAIN
        self._canvas = Canvas(file, self._size, initialFontName=font, lang=language)
        self._canvas.setTitle(self.texts["name"])
        self._canvas.setAuthor("aliasgame")
        self._canvas.setViewerPreference("PrintScaling", "None")

    @contextmanager
    def page(self, footer: str) -> Iterator[None]:
        width, height = self._size
        self._canvas.translate((width - WIDTH * mm) / 2, (height + HEIGHT * mm) / 2)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)
        yield
        self.write(footer, (WIDTH / 2, HEIGHT + 6.5), 7, WIDTH, font=PLAIN, colour=SOFT_INK)
        self._canvas.showPage()

    def finish(self) -> None:
        self._canvas.save()

    @contextmanager
    def at(self, origin: Point, scale: float = 1, upside_down: bool = False) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(origin[0] * mm, -origin[1] * mm)
        self._canvas.scale(*[-scale if upside_down else scale] * 2)
        yield
        self._canvas.restoreState()

    def write(
        self,
        text: str,
        at: Point,
        points: float,
        width: float,
        height: float = 0,
        *,
        font: str = BOLD,
        colour: str = INK,
        centred: bool = True,
    ) -> None:
        """About the middle of its height, and smaller if it must be."""
        lines, size = lettering.fitted(text, font, points, width * mm, height * mm)
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(HexColor(colour))
        top = -at[1] * mm + size * ((len(lines) - 1) * LINE_HEIGHT - _CAPITAL_HEIGHT) / 2
        draw = self._canvas.drawCentredString if centred else self._canvas.drawString
        for number, line in enumerate(lines):
            draw(at[0] * mm, top - number * size * LINE_HEIGHT, line)

    def circle(
        self, at: Point, radius: float, fill: str | None, edge: str | None = None, line: float = 0.3
    ) -> None:
        self._ink(fill, edge, line)
        self._canvas.circle(at[0] * mm, -at[1] * mm, radius * mm, bool(edge), bool(fill))

    def shape(
        self,
        points: Sequence[Point],
        fill: str | None = None,
        edge: str | None = INK,
        line: float = 0.3,
        *,
        is_closed: bool = True,
        is_fold: bool = False,
    ) -> None:
        self._ink(fill, edge, line)
        path = self._canvas.beginPath()
        for number, (x, y) in enumerate(points):
            (path.lineTo if number else path.moveTo)(x * mm, -y * mm)
        if is_closed:
            path.close()
        self._canvas.setDash([2, 3] if is_fold else [])
        self._canvas.drawPath(path, bool(edge), bool(fill))
        self._canvas.setDash([])

    def line(
        self, *points: Point, colour: str = INK, width: float = 0.2, is_fold: bool = False
    ) -> None:
        self.shape(points, None, colour, width, is_closed=False, is_fold=is_fold)

    def heading(self, text: str, hint: str = "") -> None:
        self.write(text, (0, 4), 20, WIDTH, centred=False)
        self.write(hint, (0, 13), 10, WIDTH, 8, font=PLAIN, colour=SOFT_INK, centred=False)

    def _ink(self, fill: str | None, edge: str | None, line: float) -> None:
        if fill:
            self._canvas.setFillColor(HexColor(fill))
        if edge:
            self._canvas.setStrokeColor(HexColor(edge))
            self._canvas.setLineWidth(line * mm)


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]
