"""The fonts and texts, which the page's build puts in built/, and fitting words into a space."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from aliasgame.rules.refusal import Refused

BOLD, PLAIN = "bold", "plain"
LINE_HEIGHT = 1.08

_BUILT = Path(__file__).parent / "built"
# In points. Only below the first is a word broken, and only below the second is a text cut.
_SMALLEST_UNBROKEN, _SMALLEST, _STEP = 5.5, 3.5, 0.94


@cache
def load_fonts() -> frozenset[int]:
    """Returns the characters that they have."""
    fonts = [TTFont(name, _BUILT / f"{name}.ttf") for name in (BOLD, PLAIN)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return frozenset(fonts[0].face.charToGlyph).intersection(fonts[1].face.charToGlyph)


@cache
def texts(language: str) -> dict[str, str]:
    found: dict[str, str] = json.loads((_BUILT / f"text-{language}.json").read_bytes())
    return found


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def check_printable(words: Iterable[str]) -> None:
    known = load_fonts()
    lacking = [(word, c) for word in words for c in composed(word) if ord(c) not in known]
    if lacking:
        (word, letter), count = lacking[0], len({word for word, _ in lacking})
        more = f"; {count - 1:,} more can't be printed either" if count > 1 else ""
        message = f"the font has no “{letter}” (U+{ord(letter):04X}), which “{word}” needs{more}"
        raise Refused("no_glyph", message, letter=letter, word=word, n=count)


def fitted(
    text: str, font: str, size: float, width: float, height: float
) -> tuple[list[str], float]:
    """Its lines, and the largest size up to `size` at which they fit."""
    text = composed(text)
    while True:
        lines = _wrapped(text, font, size, width, may_break=size < _SMALLEST_UNBROKEN)
        most = max(1, int(height / (size * LINE_HEIGHT)))
        if len(lines) <= most and all(width_of(line, font, size) <= width for line in lines):
            return lines, size
        if size < _SMALLEST:
            return [*lines[: most - 1], lines[most - 1][:-2] + "…"], size
        size *= _STEP


def width_of(text: str, font: str, size: float) -> float:
    return float(pdfmetrics.stringWidth(text, font, size))


def _wrapped(text: str, font: str, size: float, width: float, may_break: bool) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
            continue
        while may_break and (over := width_of(word, font, size) / width) > 1:
            end = int(len(word) / over)
            while end > 1 and width_of(word[:end], font, size) > width:
                end -= 1
            lines.append(word[:end])
            word = word[end:]
        lines.append(word)
    return lines
