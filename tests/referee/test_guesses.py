import pytest

from aliasgame.referee import Referee

referee = Referee()


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("giraffe", "Giraffe "),
        ("ice cream", "ICE-CREAM!"),
        ("ice cream", "an icecream"),
        ("run", "to run"),
        ("the Alps", "alps"),
        ("colour", "color"),
        ("theater", "theatre"),
        ("watercolour", "water color"),
        ("organise", "organize"),
        ("grey wolf", "the gray wolf"),
        ("café", "cafe"),
        ("cafe", "cafe\u0301"),
        ("São Paulo", "sao paulo"),
        ("Straße", "strasse"),
        ("rock and roll", "rock & roll"),
        ("🐈", " 🐈"),
    ],
)
def test_what_makes_no_difference(word, guess):
    assert referee.is_correct(word, guess)


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("cat", "cats"),
        ("cat", "cat dog"),
        ("cat", "c4t"),
        ("cat", "cät"),
        ("head", "ahead"),
        ("list", "A-list"),
        ("résumé", "resume"),
        ("rose", "rosé"),
        ("four", "for"),
        ("cat", ""),
        ("", ""),
        ("🐈", "🐕"),
    ],
)
def test_what_does(word, guess):
    assert not referee.is_correct(word, guess)


def test_near_guesses():
    near = [
        g for g in ("runner", "run", "runnign", "jog", "running") if referee.is_near("running", g)
    ]
    assert near == ["runner", "run", "runnign"]


@pytest.mark.parametrize(
    ("code", "card", "right", "wrong"),
    [
        ("en", "Albert Einstein", "einstein", "Albert"),
        ("en", "break the ice", "breaking the ice", "ice"),
        ("en", "a frog in your throat", "frog in my throat", "a toad in your throat"),
        ("en", "The Good, the Bad and the Ugly", "good bad and ugly", "the bad and the ugly"),
        ("en", "Toy Story", "the toy story", "toy stories"),
        ("en", "Three Blind Mice", "3 blind mice", "4 blind mice"),
        ("en", "Doctor Who", "dr who", "dr no"),
        ("en", "Mr Bean", "mister bean", "mister"),
        ("en", "on thin ice", "skating on thin ice", "skating on ice"),
        ("en", "Henry VIII", "Henri VIII", "Henry VII"),
        ("de", "den Faden verlieren", "den Faden verloren", "den Kopf verlieren"),
        ("de", "Und täglich grüßt das Murmeltier", "taeglich gruesst das murmeltier", "murmeltier"),
        ("ru", "Двенадцать стульев", "12 стульев", "13 стульев"),
        ("ru", "Мэри Поппинс", "мери поппинс", "мери"),
        ("ru", "делать из мухи слона", "из мухи слона делать", "из мухи слона"),
        ("ru", "Ирония судьбы", "Ирония судьбы, или С лёгким паром", "судьбы ирония"),
        ("it", "bustina di tè", "bustina di te", "bustina"),
    ],
)
def test_names_titles_and_sayings_count_as_people_say_them(code, card, right, wrong):
    referee = Referee(code)
    assert (referee.is_correct(card, right), referee.is_correct(card, wrong)) == (True, False)
