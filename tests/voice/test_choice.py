from aliasgame.voice import choice
from aliasgame.voice.choice import Candidate


def found(*scored, silence=0.1):
    return [Candidate(text, score, 2, silence) for text, score in scored]


def test_a_real_word_beats_a_slightly_likelier_sound_but_not_a_far_likelier_word():
    assert choice.word(found(("Ethaning.", -1), ("Evening.", -2)), "en") == "Evening"
    assert choice.word(found(("sane", -0.1), ("sail", -5)), "en") == "sane"


def test_an_unsure_answer_to_likely_silence_is_none():
    assert choice.word(found(("you", -6), silence=0.9), "en") == ""
    assert choice.sentence(found(("...", -0.1))) == ""


def test_a_loop_is_said_once():
    assert choice.sentence(found(("It flies. It flies. It flies. It", -1))) == "It flies"
    assert choice.sentence(found(("very, very tall", -1))) == "very, very tall"
