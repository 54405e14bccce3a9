"""A sheet of cards, with the marks to cut it by."""

from collections.abc import Sequence

from aliasgame.printing.lettering import PLAIN
from aliasgame.printing.sheet import HEIGHT, SOFT_INK, TINTS, WIDTH, Sheet, box
from aliasgame.wordlists.cleaning import ListWord

_ACROSS, _DOWN = 3, 4
A_SHEET = _ACROSS * _DOWN

_WIDTH, _HEIGHT = WIDTH / _ACROSS, HEIGHT / _DOWN
_EDGE, _ROW, _WORDS_AT = 2, 7.2, 10.5
_WORDS_WIDTH = _WIDTH - _WORDS_AT - _EDGE - 1.5
_MARK = 3.5


def draw_cards(sheet: Sheet, cards: Sequence[Sequence[ListWord]]) -> None:
    for place, card in enumerate(cards):
        with sheet.at((place % _ACROSS * _WIDTH, place // _ACROSS * _HEIGHT)):
            _draw_card(sheet, card)
    rows = -(-len(cards) // _ACROSS)
    for x in (n * _WIDTH for n in range(_ACROSS + 1)):
        for y in (n * _HEIGHT for n in range(rows + 1)):
            # Longer round the outside, where a ruler is laid.
            left, right = (_MARK if is_outer else 1 for is_outer in (x == 0, x == WIDTH))
            up, down = (_MARK if is_outer else 1 for is_outer in (y == 0, y == rows * _HEIGHT))
            sheet.line((x - left, y), (x + right, y), width=0.15)
            sheet.line((x, y - up), (x, y + down), width=0.15)


def _draw_card(sheet: Sheet, card: Sequence[ListWord]) -> None:
    sheet.shape(box(_EDGE, _EDGE, _WIDTH - _EDGE, _HEIGHT - _EDGE), None, "#d9bd8c", 0.5)
    for number, entry in enumerate(card, 1):
        y = _HEIGHT / 2 + (number - (len(card) + 1) / 2) * _ROW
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
