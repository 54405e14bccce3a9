from types import SimpleNamespace

import pytest

from aliasgame.policy.codes import new_code, read_code


def test_codes_have_no_vowel_digit_or_look_alike():
    drawn = [new_code() for _ in range(2000)]
    assert not set("".join(drawn)) & set("AEIOUYLQ0123456789")
    assert all(read_code(code) == code for code in drawn)
    assert len(set(drawn)) > 1990


@pytest.mark.parametrize("rude", ["BFCKBB", "SHTBBB", "BBBKKK", "BCNTBB", "WTFBBB", "BNGRBB"])
def test_a_code_that_reads_as_rude_is_drawn_again(rude):
    letters = iter(rude + "B" + "BRDGMDT")
    assert new_code(SimpleNamespace(choice=lambda _: next(letters))) == "BRDGMDT"


@pytest.mark.parametrize("typed", ["brd gmdt", " BRD-GMDT ", "b r d g m d t", "brd\u00a0gmdt."])
def test_case_spaces_and_punctuation_make_no_difference(typed):
    assert read_code(typed) == "BRDGMDT"


@pytest.mark.parametrize("typed", ["", "BRDGMD", "BRDGMDBB", "BRDGMOT", "favicon.ico"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None
