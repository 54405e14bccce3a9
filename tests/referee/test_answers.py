"""A list's answers are marked as a teacher would mark them."""

import pytest

from aliasgame.referee import Referee
from aliasgame.referee.answers import answers_in, meanings_in


@pytest.mark.parametrize(
    ("cell", "right", "wrong"),
    [
        ("to catch/take a bus", "take a bus|catch a bus|to take a bus", "catch|to catch|a bus"),
        ("to miss / lose the train", "miss the train|lose the train", "miss"),
        ("to ride a bike/horse", "ride a horse|ride a bike", "horse"),
        ("make/do homework", "make homework|do homework", "make"),
        ("to look at/for", "look for|look at", "for|look"),
        ("to leave/go away", "leave|go away", "away"),
        ("to go/to walk", "go|walk", "to|go walk"),
        ("look for/search", "search|look for", "look"),
        ("sofa / couch/settee", "sofa|couch|settee", "sofa couch"),
        ("der/die Lehrer/in", "Lehrerin|Lehrer|die Lehrerin|der Lehrer", "der|in|die|der Lehrerin"),
        ("der Schüler/-in", "Schülerin|Schüler", "in"),
        ("Lehrer(in)", "Lehrerin|Lehrer", "in"),
        ("el/la profesor/a", "profesora|el profesor", "a|el"),
        ("alto/a", "alto|alta", "a"),
        ("acteur/trice", "acteur|actrice", "trice"),
        ("heureux/se", "heureuse", "se"),
        ("sportif/ve", "sportive", "ve"),
        ("новый/ая", "новая|новый", "ая"),
        ("in/on", "in|on", "at"),
        ("km/h", "km/h", "km|h"),
        ("1/2", "1/2", "1|2"),
        ("(sich) waschen", "waschen|sich waschen", "sich"),
        ("to wait (for sb.)", "wait|wait for|to wait for sb", "for"),
        ("bank (river, lake)", "bank", "river|lake"),
        ("colo(u)r", "color|colour", "u"),
        ("dog, hound; to follow", "dog|hound|follow", "dog hound"),
        ("Hund, der", "Hund|der Hund", "der"),
        ("der Hund, -e", "Hund", "e"),
        ("a, an", "a|an", "the"),
        (
            "someone who, when it is late, stays up",
            "someone who when it is late stays up",
            "someone who",
        ),
        ("alto, -a", "alto|alta", "a"),
        ("sportif(ve)", "sportif|sportive", "ve"),
        ("inglés/esa", "inglés|inglesa", "esa"),
        ("nächste(r, s)", "nächste|nächster|nächstes", "r"),
        ("Schüler*in", "Schüler|Schülerin", "in"),
        ("Hund m", "Hund", "m"),
        ("flat BrE / apartment AmE", "flat|apartment", "BrE"),
        ("sich freuen auf + Akk.", "sich freuen auf", "Akk"),
        ("to look after sb", "look after|look after someone", "someone"),
        ("to do one's best", "do your best|do one's best", "best"),
        ("помогать кому-л.", "помогать", "кому"),
        ("Yes, please.", "yes please", "yes|please"),
        ("l'eau (f.)", "eau|l'eau", "f"),
        ("hus (ett)", "hus|ett hus", "ett"),
        ("an|rufen", "anrufen", "an|rufen"),
        ("1. bank 2. bench", "bank|bench", "1"),
        ("die young", "die young", "young"),
        ("كِتَابٌ", "كتاب|كِتَابٌ|كِتاب", "كتب"),
        ("שָׁלוֹם", "שלום", "שלם"),
        ("молоко́", "молоко|молоко́", "молок"),
        ("мо́й", "мой", "моя"),
    ],
)
def test_what_is_right_and_what_is_not(cell, right, wrong):
    referee, guesses = Referee("en"), [*right.split("|"), *wrong.split("|")]
    marked = [g for g in guesses if any(referee.is_correct(each, g) for each in answers_in(cell))]
    assert marked == right.split("|")


def test_meanings_are_shown_as_they_were_written():
    assert meanings_in("to catch/take a bus; der/die Lehrer/in, (sich) waschen") == (
        *("to catch/take a bus", "der/die Lehrer/in", "(sich) waschen"),
    )


def test_a_cell_of_endless_choices_has_few_answers():
    assert len(answers_in(" ".join(["aaa/bbb (c)"] * 16))) < 200
