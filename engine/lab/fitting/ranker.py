"""Fitting a ranker by maximum likelihood."""

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.proposals.ranking import Floats, Ranker, softmax

_HIDDEN = 16
_STEPS = 500
_RATE = 0.03
_DECAY = (2e-4, 3e-3, 0.0, 3e-3)
"""For each of the ranker's arrays. The hidden layer is held back, so that it adds only what a line cannot."""


def fit(features: Floats, starts: NDArray[np.intp], right: Floats, hidden: int = _HIDDEN) -> Ranker:
    """Full-batch Adam. `right` gives each row the weight of the cases in which it is the right option of its part."""
    chance = np.random.default_rng(0)
    width = features.shape[1]
    shapes = [(width,), (width, hidden), (hidden,), (hidden,)]
    arrays = [chance.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(array) for array in arrays] for _ in range(2))
    right = right / right.sum()
    weights = np.repeat(np.add.reduceat(right, starts), np.diff(starts, append=len(right)))
    linear, inward, bias, output = arrays
    for step in range(1, _STEPS + 1):
        inner = np.tanh(features @ inward + bias)
        error = weights * softmax(features @ linear + inner @ output, starts) - right
        back = error[:, None] * output * (1 - inner**2)
        gradients = [error @ features, features.T @ back, back.sum(axis=0), error @ inner]
        rate = _RATE * min(1, 3 * (1 - step / _STEPS)) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for array, gradient, decay, mean, square in zip(arrays, gradients, _DECAY, means, squares, strict=True):
            gradient += decay * array
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            array -= rate * mean / (np.sqrt(square) + 1e-8)
    return Ranker(*arrays)
