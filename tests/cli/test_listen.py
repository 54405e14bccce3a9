import numpy as np
import pytest

from aliasgame.referee.speech import plain
from tests.cli.run import aliasgame
from tests.support.servers import SPEECH
from tests.support.speech import espeak, music, needs_speech, noise, piper, save, silence, spaced

pytestmark = pytest.mark.full


def listen(*arguments, model=SPEECH, **environment):
    return aliasgame("listen", *arguments, "--voice-model", model, **environment)


@needs_speech
def test_it_prints_a_phrase_a_line_and_nothing_for_the_music_between(tmp_path):
    sound = spaced(piper("A tall animal with a long neck."), music(2), piper("Elephant."))
    status, out, errors = listen(save(tmp_path / "a.wav", sound, 44100, 2))
    assert (status, errors) == (0, "")
    assert [*map(plain, out.splitlines())] == ["a tall animal with a long neck", "elephant"]


@needs_speech
def test_another_language_in_any_locale(tmp_path):
    file = save(tmp_path / "a.wav", spaced(espeak("это очень большое животное", "ru")))
    assert "очень" in listen(file, "--lang", "ru", LC_ALL="C")[1].lower()


def test_with_no_speech_it_prints_nothing(tmp_path):
    file = save(tmp_path / "a.wav", np.concatenate([silence(2), noise(2)]))
    assert listen(file, model="no/such", HF_HUB_OFFLINE="1") == (0, "", "")


@needs_speech
@pytest.mark.parametrize(
    ("arguments", "model", "cause"),
    [
        (["--lang", "xx"], SPEECH, "there is no deck 'xx'"),
        ([], "small", "neither a folder nor a model's name"),
        ([], "docs", "lacks config.json"),
        ([], "no/such", "no/such couldn't be downloaded"),
    ],
)
def test_wrong_flags_name_the_cause(tmp_path, arguments, model, cause):
    file = save(tmp_path / "a.wav", spaced(espeak("hello there")))
    status, out, errors = listen(file, *arguments, model=model, HF_HUB_OFFLINE="1")
    assert (status, out) == (2, "")
    assert cause in errors
    assert "Traceback" not in errors


def test_a_damaged_file_is_named():
    status, _, errors = aliasgame("listen", "README.md")
    assert status == 2
    assert "README.md can't be heard: it is damaged, or isn't a WAV file" in errors
