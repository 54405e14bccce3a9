"""The ways that people explain. These check that each is understood, and are no measure."""

import json

import pytest

from aliasgame.bots import knowledge
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.model import in_folder
from aliasgame.referee.language import language
from aliasgame.rooms.parts.words import OwnList
from aliasgame.words.deck import deck
from tests.cli.run import aliasgame
from tests.support.marks import needs_model
from tests.support.servers import MODEL

pytestmark = needs_model


@pytest.fixture(scope="module")
def guesser():
    guesser = Guesser()
    guesser.use(in_folder(MODEL))
    return guesser


@pytest.mark.parametrize(
    ("clues", "word", "within"),
    [
        (["the opposite of small"], "big", 2),
        (["you eat soup with it"], "spoon", 1),
        (["capital of France"], "Paris", 1),
        (["salt and …"], "pepper", 1),
        (["___ and butter"], "bread", 1),
        (["not a cat but a"], "dog", 2),
        (["meow"], "cat", 3),
        (["big gray anmial with a turnk"], "elephant", 1),
        (["it plays music", "the tape is right"], "tape recorder", 5),
        (["a fruit", "it is yellow", "monkeys like it"], "banana", 1),
        (["is small thing, I put there my moneys"], "wallet", 6),
        (["a fruit that starts with m"], "mango", 2),
    ],
)
def test_ways_of_explaining(guesser, clues, word, within):
    assert word in guesser.guess(clues, within)


def test_it_never_repeats_a_wrong_guess_and_keeps_to_the_dice(guesser):
    first = guesser.guess(["a small rodent"], 3)
    assert not set(first) & set(guesser.guess(["a small rodent"], wrong=[w.upper() for w in first]))
    assert guesser.guess(["a small rodent"], 1, letters="musetab") == ["mouse"]
    assert guesser.guess(["?!"]) == []


def test_a_rooms_list_is_mixed_in_with_no_preference(guesser):
    own = OwnList("", ("zorblat", "kettle"), {"zorblat": "a purple monster from Mars"})
    assert "zorblat" in guesser.guess(["purple Martian monster"], 2, own=own)
    assert guesser.guess(["it boils water"], own=own) == guesser.guess(["it boils water"])


def test_the_vocabulary_is_wide_and_holds_the_deck_in_under_15_mb(guesser):
    places = guesser.index.places
    ways = ((c.word.lower(), *language("en")[c.word.lower()].spellings) for c in deck("en").words)
    assert [each for each in ways if not any(way in places for way in each)] == []
    assert len(places) >= 20_000
    assert sum(file.stat().st_size for file in (knowledge.FOLDER / "en").iterdir()) < 15_000_000


def test_the_commands_and_playing_with_no_network(tmp_path):
    lines = b'{"clue": "animal that barks"}\n{"clue": "a rodent", "letters": "MUSETAB"}\n'
    status, out, _ = aliasgame("guess", "--top", 3, "--model", MODEL, stdin=lines)
    dog, mouse = (json.loads(line)["guesses"] for line in out.splitlines())
    assert (status, len(dog), dog[0], mouse[0]) == (0, 3, "dog", "mouse")

    offline = {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    status, out, errors = aliasgame("guess", stdin=lines, **offline)
    assert (status, "weaker" in errors) == (0, True)
    assert "dog" in json.loads(out.splitlines()[0])["guesses"]

    status, _, errors = aliasgame("guess", "--model", tmp_path)
    assert (status, "lacks" in errors) == (2, True)
    _, out, _ = aliasgame("explain", stdin=b'{"word": "mouse"}\n{"word": "zorblat"}')
    assert [len(json.loads(line)["clues"]) for line in out.splitlines()] == [3, 0]
