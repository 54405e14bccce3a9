"""A small network after the encoder, which brings the descriptions of one word together."""

from typing import NamedTuple

import numpy as np

from aliasgame.bots.guessing.encoder import Floats, unit


class Projection(NamedTuple):
    mean: Floats
    straight: Floats
    inner: Floats
    outer: Floats

    def __call__(self, encoded: Floats) -> Floats:
        centred = encoded - self.mean
        return unit(centred @ self.straight + np.maximum(centred @ self.inner, 0) @ self.outer)
