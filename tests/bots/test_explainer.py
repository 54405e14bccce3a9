from aliasgame.bots import knowledge
from aliasgame.bots.explainer import clues_for, reactions
from aliasgame.words.deck import deck


def test_every_card_has_three_different_clues_that_the_referee_passes():
    for card in deck("en").words:
        written = knowledge.written("clues.tsv", card.word)
        assert len(set(written)) == 3, card
        assert clues_for(card.word) == written, card


def test_other_words_get_their_definition_or_relations_or_nothing():
    assert clues_for("zorblat", "our cat") == ["our cat"]
    assert clues_for("zorblat", "a big zorblat") == clues_for("") == []
    assert "a kind of antelope" in clues_for("wildebeest") + clues_for("impala")
    assert clues_for("color") == clues_for("colour") != []


def test_it_uses_a_freed_part_and_says_when_a_guess_is_close():
    assert reactions("handbag", ["bag"], was_close=True) == ["bag is right"]
    assert reactions("cat", [], was_close=True)[0].startswith("very close")
    assert reactions("cat", [], was_close=False) == reactions("close", [], was_close=True) == []
