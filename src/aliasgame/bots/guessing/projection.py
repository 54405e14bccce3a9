"""A small network after the encoder, which brings the descriptions of one word together."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from aliasgame.bots.guessing.encoder import Floats, unit


class Projection(NamedTuple):
    mean: Floats
    straight: Floats
    inner: Floats
    outer: Floats

    @classmethod
    def of(cls, arrays: Mapping[str, Any]) -> "Projection":
        return cls(*(arrays[name].astype(np.float32) for name in cls._fields))

    def __call__(self, encoded: Floats) -> Floats:
        centred = encoded - self.mean
        return unit(centred @ self.straight + np.maximum(centred @ self.inner, 0) @ self.outer)
