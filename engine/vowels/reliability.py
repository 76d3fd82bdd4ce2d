"""The learned filter that sets doubtful words aside: logistic regression on what the ranking found."""

from collections.abc import Sequence
from functools import cache
from math import exp, log
from typing import NamedTuple

import numpy as np

from naqhara.engine.resources import data_table
from naqhara.engine.vowels.marks import NONE
from naqhara.engine.vowels.ranking import MarkedWord, Ranked

ACCURACY = 0.969
"""What Arbabi et al. reached on the names that their filter let through. Ours is set to reach it on the dev names."""

_RIDGE = 1.0


class Filter(NamedTuple):
    """A weight for each of `features`, and the reliability below which a word is set aside."""

    weights: dict[str, float]
    threshold: float

    def reliability(self, word: MarkedWord, readings: Sequence[Ranked]) -> float:
        """The probability that the first reading is right. A word that can be read in one way only is certain."""
        if len(readings) == 1:
            return 1.0
        found = features(word, readings)
        return 1 / (1 + exp(-sum(self.weights[name] * value for name, value in found.items())))


@cache
def shipped_filter() -> Filter:
    """The filter that `naqhara-cli learn reliability` wrote."""
    return Filter(**data_table("vowels/reliability.json"))


def features(word: MarkedWord, readings: Sequence[Ranked]) -> dict[str, float]:
    """The filter's features: the evidence for or against a word's first reading."""
    first = readings[0]
    doubt = max(1 - first.chance, 1e-3)
    return {
        "bias": 1.0,
        "log odds": log(first.chance / doubt),
        "entropy": -sum(reading.chance * log(reading.chance) for reading in readings if reading.chance > 0),
        "pattern in use": first.analysis.in_use,
        "short vowels": sum(
            kind.lower() != NONE and following not in "اوية"
            for kind, following in zip(first.classes, word.bare[1:], strict=False)
        ),
        "letters": len(word.bare) / 4,
        "heard in Latin": bool(word.heard),
    }


def learn_filter(examples: Sequence[dict[str, float]], right: Sequence[bool]) -> Filter:
    """Fit the weights by Newton's method, and take the lowest threshold above which `ACCURACY` is reached."""
    inputs, targets = np.array([list(found.values()) for found in examples], dtype=float), np.array(right, dtype=float)
    weights = np.zeros(inputs.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (targets - chances) - _RIDGE * weights)
    order = np.argsort(-chances)
    enough = np.flatnonzero(targets[order].cumsum() >= ACCURACY * np.arange(1, len(order) + 1))
    threshold = float(chances[order[enough[-1]]]) if len(enough) else 1.0
    return Filter(dict(zip(examples[0], weights.round(4).tolist(), strict=True)), round(threshold, 4))
