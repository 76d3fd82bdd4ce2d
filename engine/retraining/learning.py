"""Fitting a usage to gold: the weights that rank the shipped spellings and their rewrites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from rapidfuzz.distance import Levenshtein

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.proposals.ranking import softmax
from naqhara.engine.proposals.request import Ask
from naqhara.engine.proposals.slots import Runs, edited, slots_of
from naqhara.engine.proposals.usage import (
    EVERYONE,
    Blend,
    Option,
    Usage,
    population_of,
    shipped_options,
    terms,
    traits,
    unoffered,
    with_rewrites,
)
from naqhara.engine.retraining.rewrites import Correction, induce

_SPREAD = {"plain": 0.8, "surrounded": 0.1, "written": 0.1}
"""The variance of the weights of each kind of feature, before any gold is seen."""
_BLEND_SPREAD = Blend(shipped=0.03, learned=0.03, rewritten=0.3, none=0.3)
_STEPS = 80
_LEAST_WEIGHT = 0.005


class Solved(NamedTuple):
    """A part of the gold beside what the shipped model makes of it."""

    ask: Ask
    population: str
    group: str
    """As for a `Correction`."""
    right: Sequence[str]
    """Its spellings as the network writes them, the preferred one first."""
    runs: Runs
    """The slots of the preferred one."""
    shipped: Sequence[Option]
    none: float
    """The logarithm of the shipped probability that no candidate is right."""

    @classmethod
    def of(cls, ask: Ask, right: Sequence[str], ranked: Sequence[Candidate], direction: Direction) -> Self:
        shipped = shipped_options(ask.key, ranked, direction)
        runs = edited(ask.key, shipped[0].runs, right[0], direction)
        # Arabic letters say too little of a name's language for that to show where a list is from.
        group = ask.country or ask.languages[0] * (direction is Direction.TO_ARABIC)
        return cls(ask, population_of(ask, direction), group, right, runs, shipped, unoffered(ranked))


class _Features(NamedTuple):
    """A sparse table with a row for each option."""

    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    values: NDArray[np.float64] | float


def fit_usage(gold: Sequence[Solved], direction: Direction) -> Usage:
    """The usage under which the gold is likeliest."""
    rewrites = induce(
        Correction(case.population, case.group, slots_of(case.ask.key, direction), case.shipped[0].runs, case.runs)
        for case in gold
    )
    rows: list[list[str]] = []
    starts, scores, right = [], [], []
    for case in gold:
        slots = slots_of(case.ask.key, direction)
        options = with_rewrites(slots, case.shipped, [rewrites.get(each, {}) for each in (EVERYONE, case.population)])
        own = traits(slots, options)
        # A spelling that no option is still shows which of them come nearest.
        edits = [Levenshtein.distance(option.text, case.right[0]) for option in options]
        nearest = [distance == min(edits) for distance in edits]
        starts.append(len(rows))
        common = set(own[0]).intersection(*own[1:])
        rows += [[trait for trait in each if trait not in common] for each in own]
        scores += [option.logp + option.odds for option in options]
        right += nearest
    owners = np.repeat([case.population for case in gold], np.diff(starts, append=len(rows))).tolist()
    columns: defaultdict[tuple[str, str], int] = defaultdict(count().__next__)
    table = [[columns[owner, trait] for trait in row] for owner, row in zip(owners, rows, strict=True)]
    spread = [_SPREAD[_kind(trait)] for _, trait in columns]
    at = np.repeat(np.arange(len(table)), list(map(len, table))), np.fromiter(chain(*table), np.intp)
    fitted = _most_probable(_Features(*at, 1.0), starts, scores, right, spread) if spread else np.zeros(0)
    weights: dict[str, dict[str, float]] = {EVERYONE: {}} | {case.population: {} for case in gold}
    for (scope, trait), weight in zip(columns, fitted.tolist(), strict=True):
        if abs(weight) > _LEAST_WEIGHT:
            weights[scope][trait] = round(weight, 3)
    return Usage(direction, rewrites, weights)


def fit_blend(held_out: Iterable[tuple[Usage, Solved]]) -> Blend:
    """The blend under which parts are likeliest, each scored by a usage that did not learn from it."""
    rows: list[tuple[float, ...]] = []
    starts, right = [], []
    for usage, case in held_out:
        options, learned = usage.scored(case.ask, case.shipped)
        hits = [option.text in case.right for option in options]
        starts.append(len(rows))
        rows += terms(options, learned, case.none)
        right += [not any(hits), *hits]
    if not rows:
        return Blend()
    table = np.array(rows)
    at, columns = np.indices(table.shape).reshape(2, -1)
    moved = _most_probable(_Features(at, columns, table.ravel()), starts, table @ Blend(), right, _BLEND_SPREAD)
    return Blend(*np.add(Blend(), moved).round(3).tolist())


def _kind(trait: str) -> str:
    if ">" not in trait:
        return "written"
    return "surrounded" if "[" in trait and not (trait.startswith("[") and trait[2:4] == "]>") else "plain"


def _most_probable(
    features: _Features, starts: ArrayLike, scores: ArrayLike, right: ArrayLike, spread: ArrayLike
) -> NDArray[np.float64]:
    """The weights that a softmax over each part's options adds to their `scores`, by Adam under a normal prior."""
    (rows, columns, values), first, base, variance = features, *map(np.asarray, (starts, scores, spread))
    weights: NDArray[np.float64] = np.zeros(len(variance))
    mean, square = np.zeros((2, len(variance)))
    for step in range(1, _STEPS + 1):
        now = (base + np.bincount(rows, weights[columns] * values, len(base))).astype(np.float32)
        error = softmax(now, first) - softmax(np.where(right, now, np.float32(-1e4)), first)
        gradient = np.bincount(columns, error[rows] * values, len(weights)) + weights / variance
        mean += 0.2 * (gradient - mean)
        square += 0.05 * (gradient**2 - square)
        rate = 0.25 * np.sqrt(variance) * (1 - step / (_STEPS + 1)) * (1 - 0.95**step) ** 0.5 / (1 - 0.8**step)
        weights -= rate * mean / (np.sqrt(square) + 0.05)
    return weights
