"""Name features: how well two names' parts agree, how rare they are, and what each name has that the other lacks."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.matching.bearers import BearerCounts
from naqhara.engine.matching.likeness import Side, name_likeness
from naqhara.engine.matching.pairing import Comparison
from naqhara.engine.matching.units import Floats, Integers, Names, UnitRole, is_arabic, standard, stem
from naqhara.engine.text.keys import search_key

_LEXICON_PEOPLE = 80_000
"""About how many people the lexicon's counts are of."""
_LEXICON_SAY = 3000
"""In telling how rare a part is, the lexicon counts as a list of this many names."""
_SELDOM = 0.005


class Difference(IntEnum):
    """What sets two names apart, beside spelling and order. Each two lists have their own habits in this."""

    NONE = 0
    QUERY_LACKS_MIDDLE = 1
    LIST_LACKS_MIDDLE = 2
    QUERY_LACKS_LAST = 3
    LIST_LACKS_LAST = 4
    QUERY_LACKS_FIRST = 5
    LIST_LACKS_FIRST = 6
    CONFLICT = 7


PATTERNS = 2 * len(Difference)
"""Each difference, in the same order and then reordered."""


class Described(NamedTuple):
    """For each pair of names: its features, its pattern of difference, and its likeness."""

    features: Floats
    patterns: Integers
    likeness: Floats


class Frequencies:
    """How many of a list's names have each of its words as a part, whatever the article and the hamza."""

    def __init__(self, names: Names) -> None:
        keys = np.unique([search_key(stem(standard(word))) for word in names.words], return_inverse=True)[1]
        parts = (names.end - names.start == 1) & (names.trimmed == 0)
        self.size = len(names)
        self.anywhere = np.bincount(keys[names.word[parts]], minlength=len(keys))[keys]

    def surprisal(self, others: Floats, bearers: Floats) -> Floats:
        """In nats, of a part that so many other names of the list have, and so many bearers in the lexicon."""
        expected = (bearers + 0.3) * _LEXICON_SAY / _LEXICON_PEOPLE
        return np.asarray(np.log((self.size + _LEXICON_SAY) / (others + expected)))


def describe(
    comparison: Comparison, odds: Floats, frequencies: Frequencies, bearers: BearerCounts, optional: Mapping[str, float]
) -> Described:
    """`odds` are the log odds, for each link, that its two words are one name. `optional` is the model's."""
    queries, listed, query, _, links = comparison
    count, initials, chance = len(query), comparison.initials(), 1 / (1 + np.exp(-odds))
    sides = Side.both(comparison, bearers)
    likeness = name_likeness(comparison, sides, np.sqrt(chance))

    def total(values: NDArray[np.generic]) -> Floats:
        return np.asarray(np.bincount(links.pair, values.astype(np.float64), count))

    others = np.maximum(frequencies.anywhere[listed.word[links.theirs]] - 1, 0)
    borne = np.zeros((2, len(odds)))
    for side, counts in zip(sides, borne, strict=True):
        alone = (side.link >= 0) & (np.bincount(side.link.ravel() + 1)[side.link + 1] == 1)
        counts[side.link[alone]] = side.bearers[alone]
    least_known, known = np.sort(borne, axis=0)
    fused = (queries.end - queries.start)[links.ours] + listed.end[links.theirs] - listed.start[links.theirs] > 2
    slight = (queries.role[links.ours] == UnitRole.PARTICLE) | (listed.role[links.theirs] == UnitRole.PARTICLE)
    counted = ~initials & ~slight
    rarity = frequencies.surprisal(others, known) * counted / 4
    doubt = -np.log(chance) * counted

    ours, theirs = (
        _Leftovers.of(
            side, np.append(doubt, 0), np.append(rarity, 0), side.each(lambda word: optional.get(search_key(word), 0))
        )
        for side in sides
    )
    more = ours.count > theirs.count
    longer, shorter = (np.where(flag, np.array(ours), np.array(theirs)) for flag in (more, ~more))
    descents = comparison.descents()
    patterns = _differences(ours, theirs) + len(Difference) * (descents > 0)
    worst, rarest = np.zeros((2, count))
    np.maximum.at(worst, links.pair, doubt)
    np.maximum.at(rarest, links.pair, rarity * chance)
    weakest = (doubt == worst[links.pair]) & counted
    scripts = [side.each(is_arabic)[:, 0] > 0 for side in sides]
    columns = [
        np.ones(count),
        np.full(count, np.log(frequencies.size + 1) / 2 - 4),
        np.log(likeness + 0.01),
        np.minimum(total(counted), 4) - 2,
        total(counted) == 1,
        np.minimum(total(rarity), 8) - 3,
        np.minimum(total(rarity * chance), 8) - 3,
        np.minimum(total(rarity * ~weakest), 6) - 2,
        total(rarity * weakest) / np.maximum(total(weakest), 1) - 1,
        rarest - 1,
        np.minimum(total(doubt), 12) / 2,
        worst / 2,
        np.log(worst + 0.02) / 2,
        total(links.rough * weakest) / np.maximum(total(weakest), 1) * 4 - 3,
        total(np.log1p(least_known) * weakest) / np.maximum(total(weakest), 1) / 2,
        np.minimum(total(initials), 3),
        np.minimum(total(fused), 2),
        np.minimum(total(fused * doubt), 6) / 2,
        np.minimum(total(queries.trimmed[links.ours] != listed.trimmed[links.theirs]), 2),
        descents > 0,
        comparison.is_rotated(),
        scripts[0] & scripts[1],
        ~scripts[0] & ~scripts[1],
        np.where(more, scripts[0], scripts[1]) & (longer[0] > 0),
        *longer,
        *shorter,
        *(np.arange(len(Difference))[:, None] == patterns % len(Difference)),
    ]
    return Described(np.stack(columns, axis=1, dtype=np.float32), patterns, likeness)


class _Leftovers(NamedTuple):
    """What one side's names have that the other's lack, and how their ends agree, for each pair of names."""

    count: Floats  # type: ignore[assignment]
    first: Floats
    last: Floats
    middle: Floats
    initials: Floats
    particles: Floats
    honorific: Floats
    parent: Floats
    """The first part in common follows a particle, as a father's name does."""
    first_rarity: Floats
    last_rarity: Floats
    middle_rarity: Floats
    first_needed: Floats
    """High for a part that is hardly ever left out, and low for one such as Syed."""
    last_needed: Floats
    first_doubt: Floats
    last_doubt: Floats
    first_shared_rarity: Floats
    last_shared_rarity: Floats

    @classmethod
    def of(cls, side: Side, doubt: Floats, rarity: Floats, optional: Floats) -> "_Leftovers":
        rows, places = np.arange(len(side.link))[:, None], np.arange(side.link.shape[1])
        linked, left = (side.link >= 0) & side.main, (side.link < 0) & side.main
        first, last = linked.argmax(axis=1)[:, None], places[-1] - linked[:, ::-1].argmax(axis=1)[:, None]
        spans = left & (places < first), left & (places > last), left & (places > first) & (places < last)
        rare = np.log(_LEXICON_PEOPLE / (side.bearers + 1)) / 4 * (side.role != UnitRole.INITIAL)
        ends = side.link[rows, first][:, 0], side.link[rows, last][:, 0]
        columns = (
            np.minimum(left.sum(axis=1), 3),
            *(np.minimum(span.sum(axis=1), 2) for span in spans),
            (left & (side.role == UnitRole.INITIAL)).any(axis=1),
            ((side.link < 0) & (side.role == UnitRole.PARTICLE)).any(axis=1),
            ((side.link < 0) & (side.role == UnitRole.HONORIFIC)).any(axis=1),
            ((side.role == UnitRole.PARTICLE) & (places < first)).any(axis=1),
            *((rare * span).max(axis=1) for span in spans),
            *((-np.log(optional + _SELDOM) / 2 * span).max(axis=1) for span in spans[:2]),
            *(doubt[end] / 2 for end in ends),
            *(rarity[end] - 1 for end in ends),
        )
        return cls._make(columns)


def _differences(ours: _Leftovers, theirs: _Leftovers) -> Integers:
    kinds = {
        Difference.CONFLICT: (ours.count > 0) & (theirs.count > 0),
        Difference.LIST_LACKS_FIRST: ours.first > 0,
        Difference.QUERY_LACKS_FIRST: theirs.first > 0,
        Difference.LIST_LACKS_LAST: ours.last > 0,
        Difference.QUERY_LACKS_LAST: theirs.last > 0,
        Difference.LIST_LACKS_MIDDLE: ours.count > 0,
        Difference.QUERY_LACKS_MIDDLE: theirs.count > 0,
    }
    return np.select(list(kinds.values()), list(map(int, kinds)), Difference.NONE)
