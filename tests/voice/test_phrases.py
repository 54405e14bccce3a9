import numpy as np
import pytest

from aliasgame.protocol.voice import VOICE_RATE
from aliasgame.voice.phrases import PhraseFinder, phrases_in
from tests.support.speech import espeak, music, needs_speech, noise, silence, spaced

pytestmark = pytest.mark.full


def test_silence_noise_and_music_have_none():
    for sound in (silence(3), noise(3), noise(3, 1), noise(3, 2), music(5, 1), music(5, 2)):
        assert phrases_in(sound) == []


@needs_speech
def test_a_phrase_is_about_what_it_began_with_however_the_sound_is_cut_up():
    sound, finder = spaced(espeak("is it a giraffe"), espeak("or a horse")), PhraseFinder()
    pieces = [(sound[at : at + 777], at > VOICE_RATE) for at in range(0, len(sound), 777)]
    found = [phrase for piece in pieces for phrase in finder.add(*piece)]
    assert [phrase.about for phrase in found] == [False, True]
    assert all(map(np.array_equal, [phrase.sound for phrase in found], phrases_in(sound)))


@needs_speech
def test_a_phrase_is_known_before_its_pause_is_over():
    sound, finder, likely = spaced(espeak("is it a giraffe")), PhraseFinder(), []
    for at in range(0, len(sound), 512):
        if ended := finder.add(sound[at : at + 512], None):
            break
        likely.append(finder.likely)
    assert likely[-5] is ended[0]
    assert finder.likely is None


@needs_speech
def test_talk_with_no_pause_is_cut_to_fit_the_model_and_none_is_lost():
    talk = espeak("it has a long neck and it eats leaves and " * 8)
    lengths = [len(phrase) / VOICE_RATE for phrase in phrases_in(talk)]
    assert max(lengths) < 9 < len(talk) / VOICE_RATE - 0.5 < sum(lengths)
