"""Scorers for pairs of names: the fitted model's probability, or the likeness by a string measure."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from naqhara.engine.matching.bearers import BearerCounts
from naqhara.engine.matching.features import Described, Frequencies, describe
from naqhara.engine.matching.likeness import Side, name_likeness
from naqhara.engine.matching.measures import Measure
from naqhara.engine.matching.pairing import Comparison
from naqhara.engine.matching.probability import HOPELESS, MatchModel
from naqhara.engine.matching.units import Floats, Integers, Names, standard, stem
from naqhara.engine.matching.words import Pair, WordEvidence
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.skeletons import skeleton

_MOST_REMEMBERED = 500_000


class Scored(NamedTuple):
    """Pairs of names, without the links that proved hopeless, and each one's score and likeness."""

    comparison: Comparison
    scores: Floats
    likeness: Floats


class _WordScores:
    """The scores of linked words. Each two are scored once."""

    def __init__(self, score: Callable[[Sequence[Pair], Floats], Floats]) -> None:
        self._score = score
        self._known: dict[Pair, float] = {}

    def of(self, comparison: Comparison) -> Floats:
        pairs, places = comparison.words()
        rough = np.zeros(len(pairs), np.float32)
        rough[places] = comparison.links.rough
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        new = [at for at, pair in enumerate(pairs) if pair not in self._known]
        asked = [pairs[at] for at in new]
        self._known.update(zip(asked, self._score(asked, rough[new]).tolist(), strict=True))
        return np.array([self._known[pair] for pair in pairs])[places]


class MeasureScorer:
    """The likeness of names whose words are compared by a string measure alone."""

    def __init__(self, measure: Measure, bearers: BearerCounts) -> None:
        self._bearers = bearers
        self._words = _WordScores(lambda pairs, _: np.array([measure(*pair) for pair in pairs]))

    def score(self, comparison: Comparison, itself: bool) -> Scored:
        likeness = name_likeness(comparison, Side.both(comparison, self._bearers), self._words.of(comparison))
        return Scored(comparison, likeness, likeness)


class ModelScorer:
    """The probability that a name of the list is the one that is looked for."""

    def __init__(self, model: MatchModel, evidence: WordEvidence, listed: Names) -> None:
        self._model, self._bearers = model, evidence.bearers
        self._frequencies = Frequencies(listed)
        self._words = _WordScores(lambda pairs, rough: model.word_odds(evidence, pairs, rough))

    def describe(self, comparison: Comparison) -> tuple[Comparison, Described]:
        """The pairs of names that have a part in common, and their features."""
        odds = np.where(comparison.initials(), 0, self._words.of(comparison))
        comparison = comparison.keeping(kept := odds > HOPELESS)
        return comparison, describe(comparison, odds[kept], self._frequencies, self._bearers, self._model.optional)

    def score(self, comparison: Comparison, itself: bool) -> Scored:
        """The very same name scores 1. In a list that is compared with `itself`, that is no rival to a duplicate."""
        comparison, described = self.describe(comparison)
        queries, listed, query, name, _ = comparison
        odds, patterns = self._model.name_odds(described), described.patterns
        same = np.equal(*_numbered(search_key, (queries, query), (listed, name)))
        same &= np.bincount(comparison.links.pair, ~comparison.initials(), len(query)) > 0
        (sounds,) = _numbered(lambda part: skeleton(stem(standard(part))), (listed, name))
        twins = np.unique(query * len(query) + sounds, return_inverse=True)[1]
        scores, rest = np.ones(len(query)), ~(same & itself)
        scores[rest] = self._model.probabilities(odds[rest], patterns[rest], query[rest], twins[rest])
        return Scored(comparison, np.where(same, 1, scores), described.likeness)


def _numbered(key: Callable[[str], str], *sides: tuple[Names, Integers]) -> list[Integers]:
    """For each side's names, a number that those share whose parts have the same keys."""
    numbers: dict[str, int] = {}
    found = []
    for names, chosen in sides:
        distinct, places = np.unique(chosen, return_inverse=True)
        keys = ("".join(map(key, names.parts(name))) for name in distinct.tolist())
        found.append(np.array([numbers.setdefault(text, len(numbers)) for text in keys], np.intp)[places])
    return found
