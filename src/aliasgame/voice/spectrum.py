"""Sound as Whisper takes it: the loudness of each band of pitch, a hundred times a second."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from aliasgame.protocol.voice import VOICE_RATE

Sound = NDArray[np.float32]
"""One channel at `VOICE_RATE`, from -1 to 1."""

_WINDOW, _HOP = 400, 160
# Slaney's mel scale is even up to 1,000 Hz, which is 15 mels, and logarithmic above.
_KNEE_HZ, _KNEE_MELS, _STEP = 1000, 15, np.log(6.4) / 27


def log_mel(sound: Sound, bands: int, seconds: int) -> NDArray[np.float32]:
    """With silence after it, up to so many seconds."""
    padded = np.pad(sound, (_WINDOW // 2, _WINDOW))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    # Not a matrix product, whose threads would spin beside the model's.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(bands), power), 1e-10))
    missing = max(0, seconds * VOICE_RATE // _HOP - len(frames))
    levels = np.pad(levels, ((0, 0), (0, missing)), constant_values=-10)
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


@cache
def _filters(bands: int) -> NDArray[np.float64]:
    mels = np.linspace(0, _KNEE_MELS + np.log(VOICE_RATE / 2 / _KNEE_HZ) / _STEP, bands + 2)
    edges = _KNEE_HZ * np.where(
        mels < _KNEE_MELS, mels / _KNEE_MELS, np.exp(_STEP * (mels - _KNEE_MELS))
    )
    pitches = np.fft.rfftfreq(_WINDOW, 1 / VOICE_RATE)
    triangles = (edges[n : n + 3] for n in range(bands))
    return np.array([np.interp(pitches, t, [0, 2 / (t[2] - t[0]), 0]) for t in triangles])
