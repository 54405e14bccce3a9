import struct

import numpy as np
import pytest
import soundfile

from aliasgame.protocol.voice import VOICE_RATE
from aliasgame.voice.recording import BadRecording, read
from tests.support.speech import save, silence

TONE = (0.5 * np.sin(2 * np.pi * 440 * np.arange(VOICE_RATE) / VOICE_RATE)).astype(np.float32)


def is_the_tone(sound):
    return (
        abs(len(sound) - VOICE_RATE) < 5 and np.abs(sound[200:15000] - TONE[200:15000]).max() < 0.08
    )


@pytest.mark.parametrize(
    ("rate", "channels", "how"),
    [
        (8000, 1, {"subtype": "PCM_U8"}),
        (8000, 1, {"subtype": "ULAW"}),
        (22050, 1, {"subtype": "PCM_16"}),
        (44100, 2, {"subtype": "PCM_24"}),
        (48000, 6, {"subtype": "FLOAT", "format": "WAVEX"}),
        (96000, 2, {"subtype": "PCM_32", "format": "RF64"}),
    ],
)
def test_every_usual_wav_is_the_same_sound(tmp_path, rate, channels, how):
    assert is_the_tone(read(save(tmp_path / "é.wav", TONE, rate, channels, **how)))


@pytest.mark.parametrize("other", [0, -1])
def test_a_dead_or_reversed_channel_and_a_quiet_one(tmp_path, other):
    soundfile.write(tmp_path / "a.wav", np.stack([TONE, other * TONE], axis=1) / 20, VOICE_RATE)
    assert is_the_tone(read(tmp_path / "a.wav"))


@pytest.mark.parametrize("length", [0x7FFFF000, 0xFFFFFFFF])
def test_one_that_was_written_to_a_pipe_has_no_true_length(tmp_path, length):
    file = save(tmp_path / "a.wav", TONE)
    data, size = file.read_bytes(), struct.pack("<I", length)
    file.write_bytes(data[:4] + size + data[8:40] + size + data[44:])
    assert is_the_tone(read(file))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "isn't a WAV"),
        (lambda data: b"giraffe\n" * 99, "isn't a WAV"),
        (lambda data: data[:30], "damaged"),
        (lambda data: data[:9000], "cut short"),
        (lambda data: data[:40] + bytes(4) + data[44:], "never finished"),
        (lambda data: data[:24] + struct.pack("<I", 7) + data[28:], "at 7 Hz"),
    ],
)
def test_a_damaged_one_is_refused_with_the_cause(tmp_path, spoil, cause):
    file = save(tmp_path / "a.wav", TONE)
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(BadRecording, match=cause):
        read(file)


def test_so_is_one_that_is_too_long_or_not_numbers_or_missing(tmp_path):
    with pytest.raises(BadRecording, match="too long: 301 s, and the most is 5 min"):
        read(save(tmp_path / "a.wav", silence(301), 8000))
    soundfile.write(tmp_path / "a.wav", [0, np.nan, 0] * 999, VOICE_RATE, "FLOAT")
    with pytest.raises(BadRecording, match="aren't numbers"):
        read(tmp_path / "a.wav")
    with pytest.raises(BadRecording, match="No such file"):
        read(tmp_path / "b.wav")
    assert len(read(save(tmp_path / "a.wav", silence(0)))) == 0
