import pytest
from hypothesis import given
from hypothesis import strategies as st

from aliasgame.rooms.players.names import MAX_NAME, unique_name
from aliasgame.rules.refusal import Refused


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t Lee\n", "Ann Lee"),
        ("<b>Bo</b>", "<b>Bo</b>"),
        ("👩‍👩‍👧", "👩‍👩‍👧"),
        ("مريم", "مريم"),
        ("\u202eEve\x00", "Eve"),
        ("Zoe\u0308", "Zoë"),
        ("Sam", "Sam 3"),
        ("s\u200dAM", "s\u200dAM 3"),
    ],
)
def test_a_name_is_kept_as_typed_but_tidy_and_unlike_the_others(typed, name):
    assert unique_name(typed, ["Sam", "Sam 2"]) == name


@pytest.mark.parametrize("typed", ["", "  ", "\u200b\u200d", "\u3164", "\u0301"])
def test_a_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(Refused, match="at least one letter"):
        unique_name(typed, [])


def test_a_long_name_is_refused():
    with pytest.raises(Refused, match=str(MAX_NAME)):
        unique_name("x" * (MAX_NAME + 1), [])


@given(st.text(max_size=8))
def test_the_same_text_never_gives_the_same_name_twice(text):
    first = unique_name("A" + text, [])
    assert unique_name("A" + text, [first]) == f"{first} 2"
