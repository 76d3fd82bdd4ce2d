"""Measures of ranked spellings against one or more references.

ACC, mean F-score, MRR and MAP follow the NEWS shared task. Throughout, `references[i]` holds the right spellings of
name `i` and `candidates[i]` a system's spellings, best first.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Levenshtein

Spellings = Sequence[Sequence[str]]


class Interval(NamedTuple):
    """A mean difference with its 95% confidence interval."""

    mean: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


class Calibration(NamedTuple):
    """The expected calibration error, and each occupied bin's mean confidence and accuracy."""

    error: float
    points: list[tuple[float, float]]


def measure(references: Spellings, candidates: Spellings) -> dict[str, float]:
    """Every measure as a share. The n-best word error rate is one less `acc`, `top2` or `top3`."""
    found = ranks(references, candidates)
    firsts = [(right, offered[0] if offered else "") for right, offered in zip(references, candidates, strict=True)]
    return {
        "acc": within(found, 1),
        "top2": within(found, 2),
        "top3": within(found, 3),
        "top5": within(found, 5),
        "f": fmean(_f_score(right, first) for right, first in firsts),
        "mrr": fmean(1 / rank if rank else 0 for rank in found),
        "map": fmean(map(_average_precision, references, candidates)),
        "cer": _character_error_rate(firsts),
    }


def ranks(references: Spellings, candidates: Spellings) -> list[int]:
    """For each name, the place of its first right candidate, counted from one, or zero if there is none."""
    return [
        next((place for place, text in enumerate(offered, 1) if text in right), 0)
        for right, offered in zip(references, candidates, strict=True)
    ]


def within(found: Sequence[int], top: int) -> float:
    """The share of names whose rank is `top` or better."""
    return fmean(0 < rank <= top for rank in found)


def paired_bootstrap(first: Sequence[float], second: Sequence[float], samples: int = 10_000) -> Interval:
    """How far `first` exceeds `second` on average, both being per-name values for the same names."""
    differences = np.asarray(first, dtype=float) - np.asarray(second, dtype=float)
    # Resampling names is one multinomial draw over the distinct differences, which are few.
    values, counts = np.unique(differences, return_counts=True)
    size = len(differences)
    means = np.random.default_rng(0).multinomial(size, counts / size, samples) @ values / size
    low, high = np.quantile(means, [0.025, 0.975])
    return Interval(float(differences.mean()), float(low), float(high))


def wilson_interval(count: int, size: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the usual one, it does not shrink to nothing when the count is zero."""
    if not size:
        return 0.0, 1.0
    z = 1.959964
    centre, reach = count + z**2 / 2, z * sqrt(count * (size - count) / size + z**2 / 4)
    return max((centre - reach) / (size + z**2), 0.0), min((centre + reach) / (size + z**2), 1.0)


def calibration(confidences: Sequence[float], hits: Sequence[bool], bins: int = 10) -> Calibration:
    """How far stated probabilities are from the share that proved right, over bins of equal width."""
    stated, right = np.asarray(confidences, dtype=float), np.asarray(hits, dtype=float)
    places = np.minimum((stated * bins).astype(int), bins - 1)
    occupied, sizes = np.unique(places, return_counts=True)
    points = [(float(stated[places == place].mean()), float(right[places == place].mean())) for place in occupied]
    return Calibration(float(np.average([abs(claimed - met) for claimed, met in points], weights=sizes)), points)


def _f_score(references: Sequence[str], candidate: str) -> float:
    # Precision and recall are the longest common subsequence over each length, so F is the Indel similarity.
    nearest = min(references, key=lambda reference: Indel.distance(reference, candidate))
    return Indel.normalized_similarity(nearest, candidate)


def _average_precision(references: Sequence[str], candidates: Sequence[str]) -> float:
    right = set(references)
    return fmean(len(right.intersection(candidates[:cut])) / cut for cut in range(1, len(right) + 1))


def _character_error_rate(firsts: Sequence[tuple[Sequence[str], str]]) -> float:
    nearest = [min((Levenshtein.distance(text, first), len(text)) for text in right) for right, first in firsts]
    return sum(edits for edits, _ in nearest) / sum(length for _, length in nearest)
