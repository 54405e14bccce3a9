"""A sheet of cards, with the marks to cut it by."""

from collections.abc import Sequence

from aliasgame.printing.lettering import PLAIN
from aliasgame.printing.sheet import HEIGHT, SOFT_INK, TINTS, WIDTH, Sheet, box
from aliasgame.wordlists.cleaning import ListWord

_ACROSS = 3
_WIDTH = WIDTH / _ACROSS
_EDGE, _ROW, _WORDS_AT = 2, 7.2, 10.5
_WORDS_WIDTH = _WIDTH - _WORDS_AT - _EDGE - 1.5
_MARK = 3.5


def on_a_sheet(card: Sequence[ListWord]) -> int:
    """How many like it. A card of one word is half as high."""
    return _ACROSS * (8 if len(card) == 1 else 4)


def draw_cards(sheet: Sheet, cards: Sequence[Sequence[ListWord]]) -> None:
    height = HEIGHT * _ACROSS / on_a_sheet(cards[0])
    for place, card in enumerate(cards):
        with sheet.at((place % _ACROSS * _WIDTH, place // _ACROSS * height)):
            sheet.shape(box(_EDGE, _EDGE, _WIDTH - _EDGE, height - _EDGE), None, "#d9bd8c", 0.5)
            (_draw_word if len(card) == 1 else _draw_words)(sheet, card, height)
    rows = -(-len(cards) // _ACROSS)
    for x in (n * _WIDTH for n in range(_ACROSS + 1)):
        for y in (n * height for n in range(rows + 1)):
            # Longer round the outside, where a ruler is laid.
            left, right = (_MARK if is_outer else 1 for is_outer in (x == 0, x == WIDTH))
            up, down = (_MARK if is_outer else 1 for is_outer in (y == 0, y == rows * height))
            sheet.line((x - left, y), (x + right, y), width=0.15)
            sheet.line((x, y - up), (x, y + down), width=0.15)


def _draw_word(sheet: Sheet, card: Sequence[ListWord], height: float) -> None:
    (entry,), middle, width = card, _WIDTH / 2, _WIDTH - 4 * _EDGE
    if not entry.meaning:
        sheet.write(entry.word, (middle, height / 2), 20, width, height - 4 * _EDGE)
        return
    sheet.write(entry.word, (middle, height * 0.38), 18, width, height * 0.45)
    at = (middle, height * 0.76)
    sheet.write(entry.meaning, at, 10, width, height * 0.27, font=PLAIN, colour=SOFT_INK)


def _draw_words(sheet: Sheet, card: Sequence[ListWord], height: float) -> None:
    for number, entry in enumerate(card, 1):
        y = height / 2 + (number - (len(card) + 1) / 2) * _ROW
        sheet.circle((6.3, y), 2.6, TINTS[number % len(TINTS)])
        sheet.write(str(number), (6.3, y), 9, 5)
        if not entry.meaning:
            sheet.write(entry.word, (_WORDS_AT, y), 12, _WORDS_WIDTH, _ROW - 0.6, centred=False)
            continue
        sheet.write(entry.word, (_WORDS_AT, y - 1.6), 10, _WORDS_WIDTH, 3.8, centred=False)
        at = (_WORDS_AT, y + 1.9)
        sheet.write(
            entry.meaning, at, 7, _WORDS_WIDTH, 3.2, font=PLAIN, colour=SOFT_INK, centred=False
        )
