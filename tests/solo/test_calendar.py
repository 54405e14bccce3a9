from datetime import date, timedelta

import pytest

from aliasgame.bots import knowledge
from aliasgame.solo.calendar import levels, words_of
from aliasgame.words.deck import IN_FULL, deck

NEW_YEAR = date(2027, 1, 1)


def test_a_date_keeps_its_words_for_good():
    assert words_of("en", NEW_YEAR) == [
        "whisper",
        "shoulder",
        "life jacket",
        "apartment",
        "common sense",
        "toast",
        "firefighter",
        "Greece",
        "candlestick",
        "appetiser",
    ]
    assert words_of("ru", date(2031, 7, 19)) == [
        "пещера",
        "лекарство",
        "гипс",
        "мудрый",
        "шут",
        "делиться",
        "ронять",
        "ветряк",
        "шок",
        "феникс",
    ]


@pytest.mark.parametrize("code", IN_FULL)
def test_every_word_is_a_card_with_clues_and_half_a_year_repeats_few(code):
    words = [word for level in levels(code) for word in level]
    assert set(words) <= deck(code).by_word.keys() & knowledge.lines_of(code, "clues.tsv").keys()
    days = [words_of(code, NEW_YEAR + timedelta(n)) for n in range(0, 180, 6)]
    assert {len(set(day)) for day in days} == {10}
    assert len({word for day in days for word in day}) > 280


def test_a_word_that_is_left_out_gives_its_place_to_one_of_its_level():
    usual, (easy, _, hard) = words_of("en", NEW_YEAR), levels("en")
    words = words_of("en", NEW_YEAR, without={usual[0], usual[1], usual[9]})
    assert words[2:9] == usual[2:9]
    assert len({*words, *usual}) == 13
    assert [words[0] in easy, words[1] in easy, words[9] in hard] == [True] * 3
    assert words_of("en", NEW_YEAR, without=easy) == usual
