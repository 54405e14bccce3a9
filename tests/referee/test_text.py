import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from aliasgame.referee import Referee
from aliasgame.referee.text import is_one_slip_apart, normalise, without_accents, words_of
from aliasgame.words.deck import deck

referee = Referee()
anything = st.text(st.characters(exclude_categories=()), max_size=60)
awkward = st.text("catCAT .-'*_4@!(\u0301\u200b\x00\nßİ\u0441ﬁ½🇨", max_size=30)
texts = anything | awkward
cards = st.sampled_from([card.word for card in deck("en").words])


@given(texts)
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)


@given(texts, st.sampled_from(["NFC", "NFD"]))
def test_the_normal_form_makes_no_difference(text, form):
    assert normalise(unicodedata.normalize(form, text)) == normalise(text)


@given(texts)
def test_words_keep_every_letter_and_digit_in_order(text):
    normal = normalise(text)
    words = words_of(normal)
    assert list(filter(str.isalnum, "".join(words))) == list(filter(str.isalnum, normal))
    assert words_of(" ".join(words)) == words


@given(texts)
def test_taking_accents_off_twice_changes_nothing(text):
    bare = without_accents(normalise(text))
    assert without_accents(bare) == bare


@given(st.text("ab", max_size=5), st.text("ab", max_size=5))
def test_a_slip_is_one_edit(one, other):
    cuts = [(one[:i], one[i:]) for i in range(len(one) + 1)]
    edits = {a + c + b[skip:] for a, b in cuts for c in ("", "a", "b") for skip in (0, 1)}
    edits |= {a + b[1] + b[0] + b[2:] for a, b in cuts if b[1:]}
    assert is_one_slip_apart(one, other) == (other in edits - {one})


@given(texts | cards, texts, texts)
def test_any_text_gets_an_answer(word, clue, guess):
    ruling = referee.judge(word, clue, [guess])
    assert bool(ruling.reason) == (ruling.verdict != "ok")
    assert not (referee.is_correct(word, guess) and referee.is_near(word, guess))


@given(cards, texts, texts)
def test_no_text_around_the_word_hides_it(word, before, after):
    assert referee.judge(word, f"{before} {word.upper()} {after}").verdict == "foul"
