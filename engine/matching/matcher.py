"""Name matching: each query's most similar names in a list, in either script."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from math import exp, log
from typing import NamedTuple

import numpy as np

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.matching.bearers import Bearers
from naqhara.engine.matching.index import Index, Near, likeness, outline
from naqhara.engine.matching.letters import aligned_letters
from naqhara.engine.matching.measures import MEASURES
from naqhara.engine.matching.methods import MODEL, THRESHOLDS
from naqhara.engine.matching.scorers import MeasureScorer, ModelScorer, Pair
from naqhara.engine.matching.units import Name, Unit, in_latin, name_of
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.text.skeletons import skeleton

_BATCH = 500
_EXTRA_NAMES, _EXTRA_FOR_ONE_PART = 10, 25
"""How many more names are scored than are asked for. One part alone has many near neighbours."""
_ROUGH_MARGIN = 0.35
"""A name whose rough score is under this share of the best one's is not scored."""
_LEAST_ROUGH = 0.5
"""Words less alike than this are not paired."""
_LEAST_SCORE = 0.05

# What each difference costs. The score is the weighted geometric mean of the parts' likeness, times these.
_CONFLICT = 0.04
"""The likeness of a part whose place another one takes, and the least that any two have."""
_WEAKEST_SHARE = 0.2
"""Brothers differ in one part of four, so the worst part counts again, by this share."""
_INITIAL = 0.8
_ARTICLE = 0.96
_REORDERED = 0.97
_MISSING = 0.84
"""For each part that one name lacks, to the power of its weight."""
_ONE_IN_COMMON = 0.75
"""Where parts are missing and only one is left to agree."""


class Match(NamedTuple):
    """A name of the list, at each of `places` from 0, and how like the query it is."""

    text: str
    score: float
    places: tuple[int, ...]
    parts: tuple[Pair, ...]
    """Each part of the query with its counterpart. A part that the other name lacks is paired with ""."""

    def letters(self) -> list[list[Pair]]:
        """For each of `parts`, the runs of letters that correspond."""
        return [aligned_letters(*pair) if all(pair) else [pair] for pair in self.parts]


class Matcher:
    """A list, indexed once, in which names of either script are looked up."""

    def __init__(
        self,
        names: Sequence[str],
        method: str = MODEL,
        device: str = "auto",
        progress: Progress = unwatched,
        lexicon: Lexicon | None = None,
    ) -> None:
        if method not in THRESHOLDS:
            raise NaqharaError("There is no method called {}. They are: {}.", method, ", ".join(THRESHOLDS))
        self._bearers = Bearers(lexicon or shipped_lexicon())
        self._places: dict[str, list[int]] = {}
        for place, text in enumerate(names):
            self._places.setdefault(text, []).append(place)
        self._texts = list(self._places)
        self._names: list[Name] = []
        for start in range(0, len(self._texts), 10 * _BATCH):
            self._names += (name_of(text, self._bearers) for text in self._texts[start : start + 10 * _BATCH])
            progress(len(self._names), len(self._texts))
        self._index = Index(self._names)
        self._scorer = ModelScorer(self._bearers, device) if method == MODEL else MeasureScorer(MEASURES[method])

    def match(self, queries: Sequence[str], top: int = 5, progress: Progress = unwatched) -> list[list[Match]]:
        """Each query's nearest names, best first. Those with next to nothing in common with it are left out."""
        distinct = list(dict.fromkeys(queries))
        found: dict[str, list[Match]] = {}
        near: dict[str, Near] = {}
        scores: dict[Pair, float] = {}
        for start in range(0, len(distinct), _BATCH):
            batch = {text: name_of(text, self._bearers) for text in distinct[start : start + _BATCH]}
            spellings = self._spellings(list(batch.values()))
            near |= {word: self._index.near(texts) for word, texts in spellings.items() if word not in near}
            paired = {text: list(self._paired(query, spellings, near, top)) for text, query in batch.items()}
            pairs = {(a.text, b.text): None for links in paired.values() for _, units in links for a, b in units}
            new = [pair for pair in pairs if pair not in scores]
            scores |= dict(zip(new, self._scorer.likeness(new), strict=True))
            for text, links in paired.items():
                matches = (self._scored(batch[text], number, units, scores) for number, units in links)
                kept = [match for match in matches if match.score >= _LEAST_SCORE]
                found[text] = sorted(kept, key=lambda match: (-match.score, match.text != text))[:top]
            progress(len(found), len(distinct))
        return [found[text] for text in queries]

    def _spellings(self, queries: Sequence[Name]) -> dict[str, list[str]]:
        """Each unit's text, followed by its spellings in the other script."""
        words = list({unit.text: None for query in queries for unit in query.units() if unit.end - unit.start == 1})
        spellings = {word: [word, *found] for word, found in zip(words, self._scorer.spellings(words), strict=True)}
        for query in queries:
            for text, start, end, _ in query.units():
                if text not in spellings:
                    halves = (spellings[part][1:3] for part in query.parts[start:end])
                    spellings[text] = [text, *map("".join, product(*halves))]
        return spellings

    def _paired(
        self, query: Name, spellings: dict[str, list[str]], near: dict[str, Near], top: int
    ) -> Iterator[tuple[int, list[tuple[Unit, Unit]]]]:
        """The names worth scoring, each with the units that correspond."""
        ours = query.units()
        count = top + (_EXTRA_NAMES if len(query.parts) > 1 else _EXTRA_FOR_ONE_PART)
        rough = self._index.names(query, [near[unit.text] for unit in ours], count) if ours else []
        numbers = [number for number, score in rough if score >= _ROUGH_MARGIN * rough[0][1]]
        if not numbers:
            return
        theirs = [self._names[number].units() for number in numbers]
        texts = [text for unit in ours for text in spellings[unit.text]]
        alike = likeness(texts, [outline(unit.text) for units in theirs for unit in units])
        alike = np.maximum.reduceat(alike, [0, *accumulate(len(spellings[unit.text]) for unit in ours[:-1])])
        for number, units, end in zip(numbers, theirs, accumulate(map(len, theirs)), strict=True):
            yield number, _pair_off(ours, units, alike[:, end - len(units) : end].tolist())

    def _scored(self, query: Name, number: int, units: list[tuple[Unit, Unit]], scores: dict[Pair, float]) -> Match:
        name, text = self._names[number], self._texts[number]
        costs, total = [], 0.0
        # Initials alone say little.
        initial = _INITIAL if any("." not in ours.text + theirs.text for ours, theirs in units) else _INITIAL / 3
        parts = []
        left = [dict(enumerate(query.weights)), dict(enumerate(name.weights))]
        for ours, theirs in units:
            spans = range(ours.start, ours.end), range(theirs.start, theirs.end)
            weight = sum(side.pop(at) for side, span in zip(left, spans, strict=True) for at in span) / 2
            alike = max(scores[ours.text, theirs.text], initial * _is_initial(ours.text, theirs.text))
            alike *= _ARTICLE if ours.trimmed != theirs.trimmed else 1
            costs.append(-weight * log(_CONFLICT + (1 - _CONFLICT) * alike))
            total += weight
            parts.append(
                (" ".join(query.parts[ours.start : ours.end]), " ".join(name.parts[theirs.start : theirs.end]))
            )
        fewer, more = sorted(sum(side.values()) for side in left)
        conflict = -log(_CONFLICT)
        mean, weakest = (sum(costs) + fewer * conflict) / (total + fewer), max([*costs, min(fewer, 1) * conflict])
        score = exp(-(1 - _WEAKEST_SHARE) * mean - _WEAKEST_SHARE * weakest) * _MISSING ** (more - fewer)
        if len(units) == 1 and more > 0.25:
            score *= _ONE_IN_COMMON
        if (order := [theirs.start for _, theirs in units]) != sorted(order):
            score *= _REORDERED
        parts += [(query.parts[at], "") for at in left[0]] + [("", name.parts[at]) for at in left[1]]
        return Match(text, score, tuple(self._places[text]), tuple(parts))


def _pair_off(ours: list[Unit], theirs: list[Unit], alike: list[list[float]]) -> list[tuple[Unit, Unit]]:
    """The likest units first, each part once. Of equals, untouched parts in the same place win."""
    options = []
    for one, row in zip(ours, alike, strict=True):
        for other, rough in zip(theirs, row, strict=True):
            if _is_initial(one.text, other.text):
                rough = max(rough, _INITIAL)
            fused = one.end - one.start + other.end - other.start - 2
            if rough >= _LEAST_ROUGH and fused < 2:
                doubt = 0.03 * (one.trimmed + other.trimmed + fused) + 0.005 * abs(one.start - other.start)
                options.append((doubt - rough, one, other))
    pairs: list[tuple[Unit, Unit]] = []
    for _, one, other in sorted(options):
        if not any(_overlap(one, taken) or _overlap(other, partner) for taken, partner in pairs):
            pairs.append((one, other))
    return sorted(pairs, key=lambda pair: pair[0].start)


def _overlap(one: Unit, other: Unit) -> bool:
    return one.start < other.end and other.start < one.end


def _is_initial(one: str, other: str) -> bool:
    """Whether one is an initial with which the other can start."""
    if one[-1] != "." and other[-1] != ".":
        return False
    return skeleton(one)[:1] == skeleton(other)[:1] != "" or in_latin(one)[:1] == in_latin(other)[:1]
