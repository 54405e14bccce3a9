"""A small network that turns each word's features into its score, which is a logit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from aliasgame.bots.guessing.encoder import Floats

# The rest are far behind, and a phone has no fast way to multiply matrices.
RIVALS = 400


class Ranker(NamedTuple):
    rough: Floats
    """A weight for each feature, which picks the rivals."""
    hidden: Floats
    offsets: Floats
    output: Floats

    @classmethod
    def of(cls, arrays: Mapping[str, Any]) -> "Ranker":
        return cls(*(arrays[f"ranker_{name}"] for name in cls._fields))

    def __call__(self, features: Floats) -> Floats:
        """`features` has a row for each of them, and a column for each word."""
        scores: Floats = self.rough @ features
        rivals = np.argsort(-scores)[:RIVALS]
        better = np.maximum(features[:, rivals].T @ self.hidden + self.offsets, 0) @ self.output
        scores[rivals] += better - better.mean()
        return scores
