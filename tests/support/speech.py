"""Synthetic speech and other sounds, for tests and benchmarks."""

import io
import shutil
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from aliasgame.protocol.voice import VOICE_RATE
from tests.support.servers import SPEECH

PIPER = "rhasspy/piper-voices"
PIPER_VOICES = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "john": "en/en_US/john/medium/en_US-john-medium.onnx",
    "cori": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}

needs_speech = pytest.mark.skipif(
    not (SPEECH.exists() and shutil.which("espeak-ng")),
    reason="it needs espeak-ng on PATH, and the speech models that `make test-all` downloads",
)


@cache
def _piper(file):
    from piper import PiperVoice

    return PiperVoice.load(file)


def piper(text, file=SPEECH / "voice.onnx", is_steady=True):
    """A steady voice says it the same way every time."""
    from piper import SynthesisConfig

    how = SynthesisConfig(noise_scale=0, noise_w_scale=0) if is_steady else None
    parts = list(_piper(Path(file)).synthesize(text, how))
    sound = np.concatenate([part.audio_float_array for part in parts])
    return soxr.resample(0.6 * sound, parts[0].sample_rate, VOICE_RATE)


def espeak(text, language="en"):
    command = ["espeak-ng", "-v", {"en": "en-us"}.get(language, language), "-s", "150", "--stdout"]
    wav = subprocess.run([*command, text], capture_output=True, check=True).stdout
    sound, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    return soxr.resample(sound, rate, VOICE_RATE)


def silence(seconds):
    return np.zeros(round(seconds * VOICE_RATE), np.float32)


def spaced(*sounds, pause=0.8):
    return np.concatenate([silence(0.3), *(p for s in sounds for p in (s, silence(pause)))])


def noise(seconds, colour=0, seed=0):
    """White at colour 0, pink at 1 and brown at 2."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=round(seconds * VOICE_RATE)))
    sound = np.fft.irfft(spectrum / np.arange(1, len(spectrum) + 1) ** (colour / 2))
    return (0.5 * sound / np.abs(sound).max()).astype(np.float32)


def music(seconds, seed=0):
    """A tune with vibrato, over chords and a drum."""
    random, beat = np.random.default_rng(seed), np.arange(int(VOICE_RATE * 0.4)) / VOICE_RATE
    brightness, beats = random.uniform(0.7, 2), []

    def note(step, fading, vibrato=0.0):
        phase = 2 * np.pi * 220 * 2 ** (step / 12) * (beat + vibrato * np.sin(35 * beat))
        tone = sum(np.sin(n * phase) / n**brightness for n in range(1, 9))
        return tone * np.exp(-fading * beat) * np.minimum(1, 60 * beat)

    for _ in range(round(seconds / 0.4)):
        root = random.choice([-12, -7, -5])
        drum = random.normal(size=len(beat)) * np.exp(-40 * beat)
        chord = sum(note(root + step, 5) for step in (0, 4, 7)) / 3
        beats.append(note(random.choice([0, 2, 4, 5, 7, 9, 12]), 1, 0.0005) + chord + drum)
    sound = np.concatenate(beats)
    return (0.5 * sound / np.abs(sound).max()).astype(np.float32)


def save(path, sound, rate=VOICE_RATE, channels=1, **how):
    sound = soxr.resample(sound, VOICE_RATE, rate)
    soundfile.write(path, np.tile(sound[:, None], channels), rate, **how)
    return path
