import pytest

from aliasgame.referee.speech import is_among, without_winning_guess


@pytest.mark.parametrize(
    ("language", "word", "said"),
    [
        ("en", "giraffe", "Is it a giraffe?"),
        ("en", "giraffe", "horse, no, giraffe!"),
        ("en", "handbag", "a hand bag, maybe"),
        ("en", "ice cream", "It's ice-cream."),
        ("en", "colour", "Color."),
        ("en", "flour", "Flower."),
        ("en", "knight", "at night"),
        ("en", "gym", "Jim"),
        ("en", "vampire", "Vampyre"),
        ("en", "seven", "It's 7."),
        ("en", "3D printer", "a three D printer"),
        ("en", "sea horse", "see horse"),
        ("de", "Rad", "Ist es ein Rat?"),
        ("de", "Meer", "mehr"),
        ("sv", "hjul", "Jul!"),
        ("es", "vaca", "¿Es una baca?"),
        ("fr", "verre", "Vert."),
        ("fr", "arbre", "C'est l'arbre ?"),
        ("fr", "pomme", "des pommes"),
        ("ru", "луг", "Это лук?"),
        ("ru", "корова", "карова"),
        ("fi", "kissa", "Onko se kissa?"),
    ],
)
def test_the_word_or_its_sound_among_what_was_said(language, word, said):
    assert is_among(language, word, said)


@pytest.mark.parametrize(
    ("language", "word", "said"),
    [
        ("en", "giraffe", "giraffes"),
        ("en", "running", "is it run?"),
        ("en", "bag", "a handbag"),
        ("en", "ice cream", "cream and ice"),
        ("en", "ship", "sheep"),
        ("en", "pull", "pool"),
        ("en", "cat", ""),
        ("en", "🐈", "..."),
        ("fi", "tuli", "tuuli"),
        ("de", "Ofen", "offen"),
        ("es", "perro", "pero"),
        ("fr", "poisson", "poison"),
        ("sv", "glas", "glass"),
        ("ru", "кот", "кит"),
    ],
)
def test_another_form_or_another_sound_is_wrong(language, word, said):
    assert not is_among(language, word, said)


def test_only_a_word_that_comes_last_can_be_the_winning_guess():
    assert without_winning_guess("en", "giraffe", "Long neck. Giraffe! Yes.") == "long neck."
    assert "giraffe" in without_winning_guess("en", "giraffe", "a giraffe has a long neck")
