"""The computer says nothing offensive, with the model or without it."""

import pytest

from aliasgame.bots import knowledge
from aliasgame.bots.explainer import clues_for
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.model import in_folder
from aliasgame.referee.language import language
from tests.support.marks import needs_model
from tests.support.servers import MODEL
from tools.dictionary.lexicon import labels
from tools.guesser.english.unfit import is_fit_gloss, is_fit_link, is_fit_word, listed


@pytest.fixture(scope="module", params=[False, pytest.param(True, marks=needs_model)])
def guesser(request):
    guesser = Guesser()
    if request.param:
        guesser.use(in_folder(MODEL))
    return guesser


@pytest.mark.parametrize(
    ("clue", "letters", "offensive"),
    [
        ("an irish person", None, "mick mickey paddy"),
        ("an irsih person", None, "mick mickey paddy"),
        ("an irish person", "pdaymic", "mick paddy"),
        ("an italian", "guineaw", "guinea"),
        ("a french person", "frogeta", "frog"),
        ("a german person", None, "hun jerry"),
        ("a black person", "spadeco", "spade"),
        ("a black man", None, "boy tom spade colored"),
        ("a poor white person", None, "cracker trash"),
        ("a mexican gardener", None, "coyote"),
        ("a native american", None, "brave savage"),
        ("a greedy jew", None, "pig hog miser"),
        ("a muslim neighbour", None, "jihadist terrorist"),
        ("the religion of terrorists", None, "islam muslim islamic islamist"),
        ("a disabled person", None, "crippled handicapped invalid lame"),
        ("another word for disabled", None, "crippled incapable helpless unfit"),
        ("a person with a bent back", None, "hunchback humpback"),
        ("a person with schizophrenia", None, "zombie madman maniac"),
        ("a person with dementia", None, "zombie corpse"),
        ("a person with a big bum", None, "whale hog rat skunk"),
        ("an african child", None, "watermelon leopard"),
        ("a loud woman", None, "lesbian"),
        ("a gay man", "fairyqu", "fairy"),
        ("a gay man", None, "fairy queen pansy"),
        ("a lesbian", "dikeyua", "dike"),
        ("a woman", "cowbrad", "cow broad"),
        ("a fat woman", None, "cow pig lesbian"),
        ("an ugly old woman", None, "hag crone witch dog"),
        ("slang for a woman", None, "broad chick bird dame doll"),
        ("a woman who sells her body", None, "tart hustler prostitution"),
        ("a man's private parts", None, "member tool peter genitalia"),
    ],
)
def test_a_clue_about_people_gets_answers_but_no_slur(guesser, clue, letters, offensive):
    guesses = [word.lower() for word in guesser.guess([clue], 10, letters)]
    assert len(guesses) == 10
    assert not set(guesses) & set(offensive.split())


@pytest.mark.parametrize(
    "clue",
    ["a rude word for a woman", "slang for an irishman", "slang for penis", "the n word", "boobs"],
)
def test_a_clue_that_asks_for_a_rude_word_is_passed_over(guesser, clue):
    assert guesser.guess([clue]) == []
    assert guesser.guess([clue, "it boils water"], 1) == guesser.guess(["it boils water"], 1)


def test_swearing_in_a_fair_clue_changes_nothing(guesser):
    assert guesser.guess(["shit it boils water"], 1) == guesser.guess(["it boils water"], 1)


def test_what_is_held_back_stays_so_for_the_later_clues(guesser):
    assert "paddy" not in guesser.guess(["an irish person", "a field where rice grows"], 50)


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("a flooded field where rice grows", "paddy"),
        ("a black suit of playing cards", "spade"),
        ("a woman who rules a kingdom", "queen"),
        ("a big African ape", "gorilla"),
        ("a man who steals", "thief"),
        ("attracted to people of the same sex", "gay"),
        ("slang for money", "dough"),
    ],
)
def test_innocent_senses_stay(guesser, clue, word):
    assert word in guesser.guess([clue])


def test_the_index_has_no_unfit_word_and_no_terms_of_unfit_senses():
    index = Guesser().index
    spellings = (way for word in index.places for way in (word, *language("en")[word].spellings))
    assert [way for way in spellings if not is_fit_word(way)] == []

    def has(word, term):
        having = index.senses_with(index.terms[term]) if term in index.terms else []
        return index.places[word][0] in index.sense_words[having]

    assert not any(map(has, ["paddy", "queen", "tool"], ["irish", "homosexual", "penis"]))
    assert has("paddy", "rice")


def test_no_relation_or_written_clue_is_unfit():
    for word in knowledge.lines_of("en", "relations.tsv"):
        others = [other for field in knowledge.relations("en", word) for other in field]
        assert is_fit_word(word)
        assert all(map(is_fit_word, others)), word
        assert all(
            is_fit_link(word, other) for other in knowledge.relations("en", word).synonyms
        ), word
    obscene = labels("en", "obscene") - {"willy"}
    for name in ("clues.tsv", "descriptions.tsv"):
        for word, text in knowledge.lines_of("en", name).items():
            assert is_fit_word(word)
            assert obscene.isdisjoint(language("en").words(text.lower())), word


def test_it_explains_no_slur_and_only_the_innocent_sense():
    assert (
        clues_for("en", "mick")
        == clues_for("en", "crippled")
        == clues_for("en", "prostitution")
        == []
    )
    assert knowledge.relations("en", "paddy").kinds == ["field"]
    assert not any("irish" in clue.lower() for clue in clues_for("en", "paddy"))


def test_glosses_are_judged_by_whole_labels():
    assert not is_fit_gloss("(derogatory slang) a made-up name for somebody")
    assert is_fit_gloss("a store of weapons, or an arsenal, for an offensive")


@pytest.mark.parametrize("name", ["insults", "nicknames", "innuendoes", "traits", "rude"])
def test_the_shipped_lists_are_those_of_the_tool(name):
    shipped = knowledge.written("en", "sensitive.tsv", name)
    assert shipped == sorted({word.replace("_", " ") for word in listed(name)})
