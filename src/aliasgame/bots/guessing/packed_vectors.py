"""Unit vectors of four bits a number. They stay packed, at an eighth of their size as floats."""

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

    def likeness_to(self, vectors: Floats, first: int | None = None) -> Floats:
        """A row for each of those, with its cosine to each of these, or of the first so many."""
        weights = vectors * self._steps
        chunks = [[levels @ row for row in weights] for levels in self._chunks(first)]
        likeness: Floats = np.hstack(chunks) / self._lengths[:first]
        return likeness

    def _chunks(self, first: int | None = None) -> Iterator[Floats]:
        rows = self._packed[:first]
        for start in range(0, len(rows), _CHUNK):
            yield _levels(rows[start : start + _CHUNK])


def _levels(packed: Any) -> Floats:
    levels: Floats = np.concatenate([packed >> 4, packed & 15], axis=-1).astype(np.float32)
    levels -= _MIDDLE
    return levels
