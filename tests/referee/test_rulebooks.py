"""Every example of explaining and guessing that the two rulebooks give."""

import pytest

from aliasgame.referee import Referee

referee = Referee()


@pytest.mark.parametrize(
    ("word", "clue", "reason"),
    [
        ("handbag", "a small bag women usually carry", "“bag” is part of “handbag”"),
        ("balloon", "a ball filled with air", "“ball” comes from the same root as “balloon”"),
        ("mouse", "What kind of animal is Mickey Mouse?", "“mouse” is the word itself"),
        ("tape recorder", "the tape is right", "“tape” is part of “tape recorder”"),
        ("dog", "perro", "“perro” is “dog” in another language"),
    ],
)
def test_mistakes(word, clue, reason):
    ruling = referee.judge(word, clue)
    assert (ruling.verdict, ruling.reason) == ("foul", reason)


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("balloon", "a colourful object filled with air"),
        ("big", "the opposite of small"),
        ("mouse", "A type of rodent"),
    ],
)
def test_fair_clues(word, clue):
    ruling = referee.judge(word, clue)
    assert (ruling.verdict, ruling.reason) == ("ok", "")


def test_a_guess_frees_the_part_that_it_has():
    clue = "the tape is right but use another word for player"
    assert referee.judge("tape recorder", clue, ["tape player"]).verdict == "ok"
    assert referee.judge("tape recorder", "a recorder", ["tape player"]).verdict == "foul"
    assert referee.judge("tape recorder", "it can record", ["tape player"]).verdict == "foul"


def test_only_the_exact_word_is_accepted():
    assert not referee.is_correct("Running", "Run")
    assert referee.is_correct("Running", "running")


def test_a_table_may_agree_to_foreign_languages():
    assert referee.judge("dog", "ein Hund", foreign_languages=True).verdict == "ok"
    assert referee.judge("dog", "ein dog", foreign_languages=True).verdict == "foul"
