import unicodedata
from collections import Counter

from aliasgame.words.deck import LEVELS, deck, words_in_play

WORDS = deck("en").words


def plain(text):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def test_there_are_400_cards_of_8_and_no_spelling_stands_twice():
    assert len(WORDS) == 3200
    spellings = Counter(plain(spelling) for word in WORDS for spelling in word.spellings)
    assert [spelling for spelling, times in spellings.items() if times > 1] == []


def test_the_mix_is_mostly_nouns_with_every_other_kind():
    kinds = Counter(word.kind for word in WORDS)
    assert kinds["noun"] > len(WORDS) / 2
    assert all(kinds[kind] >= 15 for kind in ("verb", "adjective", "person", "place", "colour"))
    assert sum(word.level == "easy" for word in WORDS) >= 800
    assert sum(word.word.count(" ") == 1 and word.word.islower() for word in WORDS) >= 100


def test_no_word_is_another_with_an_inflection():
    words = {word.word for word in WORDS}
    by_accident = {"early", "earring", "herring", "lily", "moped", "scared", "seed"}
    inflected = {
        stem + ending
        for word in words
        for stem in (word, word.removesuffix("e"), word + word[-1])
        for ending in ("ing", "ed", "ly", "ness")
    } | {word + ending for word in words for ending in ("s", "es")}
    assert inflected & words <= by_accident


def test_every_choice_of_one_level_and_one_theme_has_words():
    assert all(words_in_play("en", (lv,), (theme,)) for lv in LEVELS for theme in deck("en").themes)


def test_levels_and_themes_choose_the_words():
    chosen = words_in_play("en", ("easy",), ("animals", "food"))
    assert {"cat", "apple"} <= set(chosen)
    assert not {"platypus", "chair"} & set(chosen)
