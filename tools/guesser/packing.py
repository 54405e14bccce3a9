"""Vectors and texts as they are shipped."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats


def packed(vectors: Floats, step: float) -> dict[str, Any]:
    """For `PackedVectors`. `step` is in standard deviations. A longer one compresses better."""
    steps = step * vectors.std(axis=0)
    return {"steps": steps, "vectors": in_four_bits(vectors, steps)}


def in_four_bits(vectors: Floats, steps: Floats) -> Any:
    high, low = np.hsplit(np.clip(np.floor(vectors / steps) + 8, 0, 15).astype(np.uint8), 2)
    return high << 4 | low


def joined(lines: Iterable[str]) -> Any:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)
