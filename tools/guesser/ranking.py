"""Fits the features' weights, on descriptions that aren't in the index.

Those of practice.tsv are worded too much like the index's, so Wiktionary's glosses, which people
wrote, are added.
"""

from pathlib import Path

import numpy as np

from aliasgame.bots.guessing.features import features
from aliasgame.bots.guessing.guesser import Guesser
from aliasgame.bots.terms import terms_of
from tools.guesser.sources import glosses_kept_back

RIVALS, STEPS = 600, 15
SHRINKING = 0.3


def practice() -> list[list[str]]:
    lines = (Path(__file__).parent / "practice.tsv").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def fitted(guesser: Guesser) -> np.ndarray:
    """By softmax regression, with Newton's method."""
    index, cases = guesser.index, []
    for word, clue in [*practice(), *glosses_kept_back().items()]:
        terms = terms_of(clue)
        found = features(index, guesser.vectors_of([clue]), terms)
        rough = found[0] + found[1] + found[5] / 2 + found[10] / 2 + found[12]
        # The guesser marks down the clue's own words by a rule.
        rough[[index.places[term] for term in terms if term in index.places]] = -9
        rivals, answer = np.argpartition(-rough, RIVALS)[:RIVALS], index.places.get(word.lower())
        # An answer far behind its rivals would teach that a poor match is a good sign.
        if answer in rivals:
            cases.append(found[:, [answer, *rivals[rivals != answer]]].T)
    return _regressed(np.array(cases, np.float64))


def _regressed(x: np.ndarray) -> np.ndarray:
    """`x` is by case, word and feature, and each case's first word is its answer."""

    def odds_of(weights: np.ndarray) -> np.ndarray:
        scores = x @ weights
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def cost(weights: np.ndarray) -> float:
        return SHRINKING / 2 * weights @ weights - np.log(odds_of(weights)[:, 0] + 1e-300).sum()

    weights = np.zeros(x.shape[2])
    for _ in range(STEPS):
        odds = odds_of(weights)
        centred = x - np.einsum("cr,crf->cf", odds, x)[:, None]
        flat = centred.reshape(-1, len(weights))
        curvature = flat.T @ (flat * odds.reshape(-1, 1)) + SHRINKING * np.eye(len(weights))
        step = np.linalg.solve(curvature, centred[:, 0].sum(axis=0) - SHRINKING * weights)
        # A whole step can overshoot.
        weights = min((weights + step / 4**n for n in range(5)), key=cost)
    return weights.astype(np.float32)
