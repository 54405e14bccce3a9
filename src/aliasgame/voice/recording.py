"""Reads a WAV file, whatever its rate, depth and channels."""

import re
from pathlib import Path

import numpy as np
import soundfile
import soxr

from aliasgame.protocol.voice import VOICE_RATE
from aliasgame.voice.spectrum import Sound

MOST_MINUTES = 5

_RATES, _MOST_CHANNELS = range(4_000, 384_001), 16
# A program that writes to a pipe can't know the length, and gives one of about 2 or 4 GB.
_UNKNOWN_LENGTH = 0x7F00_0000
_LONGEST_HEADER = 8192
_LOUD_ENOUGH, _MOST_GAIN = 0.5, 50


class BadRecording(Exception):
    pass


def read(path: Path) -> Sound:
    try:
        with path.open("rb") as opened, soundfile.SoundFile(opened) as file:
            _check(file, path.stat().st_size)
            stream = soxr.ResampleStream(file.samplerate, VOICE_RATE, file.channels)
            blocks = [np.zeros((0, file.channels), np.float32)]
            while len(block := file.read(file.samplerate, "float32", always_2d=True)):
                blocks.append(stream.resample_chunk(block))
            blocks.append(stream.resample_chunk(blocks[0], last=True))
    except OSError as error:
        raise BadRecording(error.strerror or str(error)) from None
    except soundfile.LibsndfileError as error:
        raise BadRecording(f"it is damaged, or isn't a WAV file ({error.error_string})") from None
    channels = np.concatenate(blocks)
    if not np.isfinite(channels).all():
        raise BadRecording("it is damaged: some of its samples aren't numbers")
    return _in_one(channels) if len(channels) else np.zeros(0, np.float32)


def _check(file: soundfile.SoundFile, size: int) -> None:
    if file.samplerate not in _RATES or file.channels > _MOST_CHANNELS:
        raise BadRecording(
            f"it has {file.channels} channels at {file.samplerate:,} Hz; there can be up to"
            f" {_MOST_CHANNELS}, at {_RATES[0]:,} to {_RATES[-1]:,} Hz"
        )
    if (seconds := file.frames / file.samplerate) > 60 * MOST_MINUTES:
        raise BadRecording(f"it is too long: {seconds:,.0f} s, and the most is {MOST_MINUTES} min")
    if not file.frames and size > _LONGEST_HEADER:
        raise BadRecording("it is damaged: it was never finished, and says that it has no sound")
    # libsndfile reads what there is of a cut file, and says so only in its notes.
    short = re.search(r"^data : (\d+) \(should be (\d+)\)", file.extra_info, re.MULTILINE)
    if short and int(short[2]) + 1 < int(short[1]) < _UNKNOWN_LENGTH:
        raise BadRecording(f"it is damaged: cut short at {short[2]} of {short[1]} bytes of sound")


def _in_one(channels: Sound) -> Sound:
    channels = channels - channels.mean(axis=0)
    mixed, loudest = channels.mean(axis=1), channels[:, channels.std(axis=0).argmax()]
    # Microphones that are wired in opposite ways cancel out.
    sound = mixed if mixed.std() > loudest.std() / 2 else loudest
    gain = min(_MOST_GAIN, _LOUD_ENOUGH / (np.abs(sound).max() or 1))
    return np.asarray(sound * gain, np.float32)
