"""Name likeness: the weighted geometric mean of the likeness of two names' parts, less a cost for each difference."""

from collections.abc import Callable
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.matching.bearers import BearerCounts
from naqhara.engine.matching.pairing import INITIAL_LIKENESS, Comparison
from naqhara.engine.matching.units import Floats, Integers, Names, UnitRole

_OUTER_WEIGHT, _MIDDLE_WEIGHT, _SLIGHT_WEIGHT = 1.0, 0.6, 0.1
_CONFLICT = 0.04
"""The likeness of a part whose place another one takes, and the least that any two have."""
_WEAKEST_SHARE = 0.2
"""Brothers differ in one part of four, so the worst part counts again, by this share."""
_ARTICLE = 0.96
_REORDERED = 0.97
_MISSING = 0.84
"""For each part that one name lacks, to the power of its weight."""
_ONE_IN_COMMON = 0.75
"""Where parts are missing and only one is left to agree."""


class Side(NamedTuple):
    """The parts of the queries, or of the list's names, in arrays of [pair of names, place]."""

    words: list[str]
    word: Integers
    """Each part's place among `words`."""
    role: Integers
    """-1 past the end of a name."""
    link: Integers
    """The link that covers each part, or -1."""
    bearers: Floats

    @classmethod
    def both(cls, comparison: Comparison, bearers: BearerCounts) -> tuple[Self, Self]:
        """The queries' side and the list's."""
        queries, listed, query, name, links = comparison
        width = max(queries.sizes.max(initial=1), listed.sizes[name].max(initial=1))
        return (
            cls._of(queries, query, links.pair, links.ours, width, bearers),
            cls._of(listed, name, links.pair, links.theirs, width, bearers),
        )

    @classmethod
    def _of(
        cls, names: Names, numbers: Integers, pair: Integers, linked: Integers, width: int, bearers: BearerCounts
    ) -> Self:
        present = np.arange(width) < names.sizes[numbers, None]
        units = np.where(present, names.firsts[numbers, None] + np.arange(width), 0)
        link = np.full(units.shape, -1)
        link[pair, names.start[linked]] = link[pair, names.end[linked] - 1] = np.arange(len(pair))
        words, places = np.unique(names.word[units], return_inverse=True)
        texts = [names.words[word] for word in words.tolist()]
        counts = np.array(list(map(bearers.of, texts)), np.float32)
        return cls(texts, places, np.where(present, names.role[units], -1), link, counts[places])

    def each(self, value: Callable[[str], float]) -> Floats:
        """A value for each part, from its word."""
        return np.array(list(map(value, self.words)), np.float32)[self.word]

    @property
    def main(self) -> NDArray[np.bool_]:
        """The names and initials, as against particles and honorifics."""
        return (self.role >= 0) & (self.role < UnitRole.PARTICLE)

    def weights(self) -> Floats:
        """How much each part says about who is meant: the first, the last and the rare say most."""
        places = np.arange(self.role.shape[1])
        inner = (places > 0) & (places < (self.role >= 0).sum(axis=1, keepdims=True) - 1)
        weights = np.where(inner, _MIDDLE_WEIGHT, _OUTER_WEIGHT) / (1 + 0.15 * np.log1p(self.bearers / 10))
        return np.where(self.main, weights, _SLIGHT_WEIGHT * (self.role >= 0))


def name_likeness(comparison: Comparison, sides: tuple[Side, Side], alike: Floats) -> Floats:
    """From 0 to 1 for each pair of names, given how alike the words of each link are."""
    queries, listed, query, _, links = comparison
    count, initials = len(query), comparison.initials()
    # Initials alone say little.
    spelled = np.bincount(links.pair, ~initials, count)[links.pair] > 0
    alike = np.where(initials, INITIAL_LIKENESS / np.where(spelled, 1, 3), alike)
    alike = alike * np.where(queries.trimmed[links.ours] != listed.trimmed[links.theirs], _ARTICLE, 1)
    weight, left = np.zeros(len(alike)), []
    for side in sides:
        weights, linked = side.weights(), side.link >= 0
        weight += np.bincount(side.link[linked], weights[linked], len(alike)) / 2
        left.append((weights * ~linked).sum(axis=1))
    fewer, more = np.sort(left, axis=0)
    costs, conflict = -weight * np.log(_CONFLICT + (1 - _CONFLICT) * alike), -np.log(_CONFLICT)
    mean = (np.bincount(links.pair, costs, count) + fewer * conflict) / (np.bincount(links.pair, weight, count) + fewer)
    np.maximum.at(weakest := np.minimum(fewer, 1) * conflict, links.pair, costs)
    score = np.exp(-(1 - _WEAKEST_SHARE) * mean - _WEAKEST_SHARE * weakest) * _MISSING ** (more - fewer)
    score *= np.where((np.bincount(links.pair, minlength=count) == 1) & (more > 0.25), _ONE_IN_COMMON, 1)
    return np.asarray(score * np.where(comparison.descents() > 0, _REORDERED, 1))
