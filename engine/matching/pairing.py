"""Pairing the parts of two names, for many pairs of names at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from naqhara.engine.matching.index import outline
from naqhara.engine.matching.units import Floats, Integers, Names, UnitRole, in_latin, runs
from naqhara.engine.text.skeletons import skeleton

INITIAL_LIKENESS = 0.8

_LEAST_ROUGH = 0.45
"""Words less alike than this are not paired."""
_LEAST_FUSED = 0.7
_UNIT_PAIRS_AT_ONCE = 100_000


class Links(NamedTuple):
    """The units that correspond, by the number of their pair of names, and within it in the query's order."""

    pair: Integers
    ours: Integers
    theirs: Integers
    rough: Floats

    def where(self, chosen: np.ndarray) -> "Links":
        """Those that a mask or some places choose."""
        return Links(*(column[chosen] for column in self))


class Comparison(NamedTuple):
    """Pairs of names, in the order of their queries, with the units that correspond in each."""

    queries: Names
    listed: Names
    query: Integers
    name: Integers
    links: Links

    def initials(self) -> np.ndarray:
        """For each link, whether either side is an initial."""
        ours, theirs = self.queries.role[self.links.ours], self.listed.role[self.links.theirs]
        return np.asarray((ours == UnitRole.INITIAL) | (theirs == UnitRole.INITIAL))

    def descents(self) -> Integers:
        """For each pair of names, how often the list's parts go back while the query's go on."""
        pair, places = self.links.pair, self.listed.start[self.links.theirs]
        return np.bincount(pair[1:][(np.diff(pair) == 0) & (np.diff(places) < 0)], minlength=len(self.query))

    def is_rotated(self) -> np.ndarray:
        """For each pair of names, whether one starts with what the other ends in, and they are otherwise in order."""
        pair, places = self.links.pair, self.listed.start[self.links.theirs]
        firsts, lasts = np.diff(pair, prepend=-1) > 0, np.diff(pair, append=len(self.query)) > 0
        wrapped = np.bincount(pair[firsts], places[lasts] < places[firsts], len(self.query)) > 0
        return np.asarray(wrapped & (self.descents() == 1))

    def keeping(self, kept: np.ndarray) -> "Comparison":
        """With only some of the links, and without the pairs of names that are then left with none."""
        links = self.links.where(kept)
        pairs, numbers = np.unique(links.pair, return_inverse=True)
        return self._replace(query=self.query[pairs], name=self.name[pairs], links=links._replace(pair=numbers))

    def words(self) -> tuple[list[tuple[str, str]], Integers]:
        """The distinct pairs of linked words, and for each link the place of its pair."""
        ours, theirs, places = _distinct(self.queries, self.listed, self.links.ours, self.links.theirs)
        numbers = zip(ours.tolist(), theirs.tolist(), strict=True)
        return [(self.queries.words[one], self.listed.words[other]) for one, other in numbers], places


def compare(
    queries: Names,
    listed: Names,
    query: Integers,
    name: Integers,
    spellings: Sequence[Sequence[str]],
    outlines: np.ndarray,
) -> Comparison:
    """Pair the likest units first, each part once. Of equals, untouched parts in the same place win.

    `spellings` are those of each of the queries' words, and `outlines` those of the list's words.
    """
    counts = queries.counts[query] * listed.counts[name]
    chunks = []
    for pairs in np.split(np.arange(len(query)), np.flatnonzero(np.diff(counts.cumsum() // _UNIT_PAIRS_AT_ONCE)) + 1):
        pair = np.repeat(pairs, counts[pairs])
        ours, theirs = np.divmod(runs(np.zeros_like(pairs), counts[pairs]), listed.counts[name[pair]])
        ours, theirs = ours + queries.firsts[query[pair]], theirs + listed.firsts[name[pair]]
        options = _options(queries, listed, pair, ours, theirs, spellings, outlines)
        chunks.append(options.where(_greedily(options, queries, listed, len(query))))
    links = Links(*map(np.concatenate, zip(*chunks, strict=True)))
    return Comparison(queries, listed, query, name, links).keeping(np.lexsort((queries.start[links.ours], links.pair)))


def _options(
    queries: Names,
    listed: Names,
    pair: Integers,
    ours: Integers,
    theirs: Integers,
    spellings: Sequence[Sequence[str]],
    outlines: np.ndarray,
) -> Links:
    """Of each two units, those that may correspond: the likest first, within each pair of names."""
    fused = (queries.end - queries.start)[ours] + listed.end[theirs] - listed.start[theirs] - 2
    pair, ours, theirs, fused = (column[fused < 2] for column in (pair, ours, theirs, fused))
    rough = _rough(queries, listed, ours, theirs, spellings, outlines)
    for at in np.flatnonzero((queries.role[ours] == UnitRole.INITIAL) | (listed.role[theirs] == UnitRole.INITIAL)):
        words = queries.words[queries.word[ours[at]]], listed.words[listed.word[theirs[at]]]
        rough[at] = INITIAL_LIKENESS * (not fused[at] and _start_alike(*words))
    apart = np.abs(queries.start[ours] - listed.start[theirs])
    doubt = 0.03 * (queries.trimmed[ours] + listed.trimmed[theirs] + fused) + 0.005 * apart - rough
    hopeful = np.flatnonzero(rough >= np.where(fused, _LEAST_FUSED, _LEAST_ROUGH))
    return Links(pair, ours, theirs, rough).where(hopeful[np.lexsort((doubt[hopeful], pair[hopeful]))])


def _greedily(options: Links, queries: Names, listed: Names, count: int) -> Integers:
    """The places of the options that are taken. In each round, every pair of names takes its best free one."""
    covers = _covers(queries, options.ours) << 32 | _covers(listed, options.theirs)
    used, free = np.zeros(count, np.int64), np.arange(len(covers))
    taken = [free[:0]]
    while len(free):
        taken.append(best := free[np.diff(options.pair[free], prepend=-1) > 0])
        used[options.pair[best]] |= covers[best]
        free = free[used[options.pair[free]] & covers[free] == 0]
    return np.concatenate(taken)


def _covers(names: Names, units: Integers) -> Integers:
    """A bit for each part that a unit covers."""
    return np.asarray((1 << names.end[units].astype(np.int64)) - (1 << names.start[units].astype(np.int64)))


def _distinct(queries: Names, listed: Names, ours: Integers, theirs: Integers) -> tuple[Integers, Integers, Integers]:
    size = max(len(listed.words), 1)
    keys, places = np.unique(queries.word[ours].astype(np.int64) * size + listed.word[theirs], return_inverse=True)
    return keys // size, keys % size, places


def _rough(
    queries: Names,
    listed: Names,
    ours: Integers,
    theirs: Integers,
    spellings: Sequence[Sequence[str]],
    outlines: np.ndarray,
) -> Floats:
    """How like each of the list's words is to the nearest spelling of the query's, worked out once for each two."""
    if not len(ours):
        return np.zeros(0, np.float32)
    ours, theirs, places = _distinct(queries, listed, ours, theirs)
    asked, ours = np.unique(ours, return_inverse=True)
    own = [dict.fromkeys(map(outline, spellings[word])) for word in asked.tolist()]
    sizes = np.array(list(map(len, own)))
    flat, counts = np.array([text for texts in own for text in texts], dtype=object), sizes[ours]
    one, other = flat[runs((sizes.cumsum() - sizes)[ours], counts)], np.repeat(outlines[theirs], counts)
    alike = process.cpdist(one.tolist(), other.tolist(), scorer=Indel.normalized_similarity, dtype=np.float32)
    return np.asarray(np.maximum.reduceat(alike, counts.cumsum() - counts)[places])


def _start_alike(one: str, other: str) -> bool:
    return skeleton(one)[:1] == skeleton(other)[:1] != "" or in_latin(one)[:1] == in_latin(other)[:1]
