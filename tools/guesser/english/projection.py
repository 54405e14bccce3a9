"""Trains the projection to bring each description near the others of its own word."""

import numpy as np

from aliasgame.bots.guessing.encoder import Floats, unit
from aliasgame.bots.guessing.projection import Projection

DIMENSIONS, HIDDEN = 176, 512
STEPS, RATE, SHARPNESS, DROPPED = 1500, 2e-3, 24.0, 0.1
# A batch is a few neighbourhoods of words, since those are the ones that get confused.
NEIGHBOURHOODS, NEIGHBOURS, PICKED, TEXTS_A_WORD = 12, 400, 32, 4
# Inputs have length 1, and Adam's steps suit numbers of about 1 each.
SCALE = 15.0


def trained(vectors: Floats, groups: list[list[int]]) -> Projection:
    """`groups` has the rows of each word's texts."""
    random, mean = np.random.default_rng(0), vectors.mean(axis=0)
    centred, groups = vectors - mean, [group for group in groups if len(group) >= 3]
    inner = random.normal(0, 0.02, (len(mean), HIDDEN)).astype(np.float32)
    weights = [_evened(centred, groups), inner, np.zeros((HIDDEN, DIMENSIONS), np.float32)]
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in weights]
    centres = unit(np.stack([centred[group, : len(mean) // 2].sum(axis=0) for group in groups]))
    pool = np.repeat(np.arange(len(groups)), [1 + len(group) // 5 for group in groups])
    for step in range(1, STEPS + 1):
        likeness = (centres[random.choice(pool, NEIGHBOURHOODS)] @ centres.T)[:, pool]
        near = np.argpartition(-likeness, NEIGHBOURS)[:, :NEIGHBOURS]
        words = np.unique(pool[random.permuted(near, axis=1)[:, :PICKED]])
        texts = [random.permutation(groups[word])[:TEXTS_A_WORD] for word in words]
        owners = np.repeat(words, [len(each) for each in texts])
        slopes = _slopes(weights, centred[np.concatenate(texts)], owners, random)
        rate = RATE * min(step / 20, 1 - step / STEPS)
        for each, slope, (first, second), share in zip(
            weights, slopes, moments, (1 / 3, 1, 1), strict=True
        ):
            first += 0.1 * (slope - first)
            second += 0.001 * (slope**2 - second)
            spread = np.sqrt(second / (1 - 0.999**step)) + 1e-8
            each -= share * rate * first / (1 - 0.9**step) / spread
    # As it will be shipped.
    return Projection(*(each.astype(np.float16).astype(np.float32) for each in (mean, *weights)))


def _evened(centred: Floats, groups: list[list[int]]) -> Floats:
    """To start from: the directions that best tell one word's texts from another's."""
    whole = centred[:, : centred.shape[1] // 2]
    strays = np.concatenate([whole[group] - whole[group].mean(axis=0) for group in groups])
    spreads, directions = np.linalg.eigh(np.cov(strays.T))
    evened = directions * (spreads / spreads.mean() + 0.1) ** -0.25
    basis = evened @ np.linalg.eigh(np.cov((whole @ evened).T))[1][:, -DIMENSIONS:]
    return np.vstack([basis, np.zeros_like(basis)]).astype(np.float32)


def _slopes(
    weights: list[Floats], batch: Floats, owners: np.ndarray, random: np.random.Generator
) -> list[Floats]:
    """Of the mean of -log(the share of a text's softmax that falls on its own word)."""

    def mask(shape: tuple[int, ...]) -> Floats:
        return (random.random(shape, np.float32) > DROPPED) / np.float32(1 - DROPPED)

    straight, inner, outer = weights
    x = batch * mask(batch.shape) * SCALE
    gate = mask((len(x), HIDDEN)) * ((hidden := x @ inner) > 0)
    hidden *= gate
    y = x @ straight + hidden @ outer
    z = y / (lengths := np.linalg.norm(y, axis=1, keepdims=True))
    odds = np.exp(SHARPNESS * (z @ z.T))
    np.fill_diagonal(odds, 0)
    own = odds * (owners[:, None] == owners)
    pull = odds / odds.sum(axis=1, keepdims=True) - own / own.sum(axis=1, keepdims=True)
    dz = (pull @ z + pull.T @ z) * (SHARPNESS / len(x))
    dy = (dz - z * (dz * z).sum(axis=1, keepdims=True)) / lengths
    return [x.T @ dy, x.T @ (dy @ outer.T * gate), hidden.T @ dy]
