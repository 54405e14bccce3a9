"""The index's vectors as they are shipped."""

from typing import Any

import numpy as np

from aliasgame.bots.guessing.encoder import Floats

# The step, in standard deviations, at which 16 even levels fit a normal distribution best.
STEP = 0.335


def packed(projected: Floats, sense_vectors: Any, counts: Any) -> dict[str, Any]:
    steps = STEP * projected.std(axis=0)
    return {
        "steps": steps,
        "vectors": in_four_bits(projected, steps),
        "centre_lengths": centre_lengths(projected, sense_vectors, counts),
    }


def in_four_bits(projected: Floats, steps: Floats) -> Any:
    high, low = np.hsplit(np.clip(np.floor(projected / steps) + 8, 0, 15).astype(np.uint8), 2)
    return high << 4 | low


def centre_lengths(projected: Floats, sense_vectors: Any, counts: Any) -> Any:
    starts = np.cumsum(counts, dtype=np.int64) - counts
    centres = np.add.reduceat(projected[sense_vectors], starts) + projected[: len(counts)]
    return np.linalg.norm(centres, axis=1).astype(np.float16)
