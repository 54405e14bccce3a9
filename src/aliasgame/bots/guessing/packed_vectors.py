"""Unit vectors of four bits a number, which stay packed: as floats they would take 90 MB."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats, unit

_MIDDLE = 7.5
# So many rows, unpacked, stay in the processor's cache.
_CHUNK = 1024


class PackedVectors:
    def __init__(self, packed: Any, steps: Floats) -> None:
        """Each byte has a number of a row's first half, and one of its second."""
        self._packed, self._steps, self.width = packed, steps, len(steps)
        lengths = [np.sqrt(np.square(levels) @ np.square(steps)) for levels in self._chunks()]
        self._lengths = np.concatenate(lengths)

    def __getitem__(self, rows: Any) -> Floats:
        return unit(_levels(self._packed[rows]) * self._steps)

    def likeness_to(self, vectors: Floats) -> Floats:
        """A row for each of those, with its cosine to each of these."""
        weights = vectors * self._steps
        chunks = [[levels @ row for row in weights] for levels in self._chunks()]
        likeness: Floats = np.hstack(chunks) / self._lengths
        return likeness

    def _chunks(self) -> Iterator[Floats]:
        for start in range(0, len(self._packed), _CHUNK):
            yield _levels(self._packed[start : start + _CHUNK])


def _levels(packed: Any) -> Floats:
    levels: Floats = np.concatenate([packed >> 4, packed & 15], axis=-1).astype(np.float32)
    levels -= _MIDDLE
    return levels
