"""The blocking index: it finds the few names of a long list that are worth scoring, without reading the rest."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Indel

from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.matching.units import MOST_PARTS, Floats, Integers, Names, UnitRole, in_latin, runs, standard
from naqhara.engine.text.skeletons import skeleton

_WORDS_SEEN = 1000
"""Skeletons one edit away are tried only until this many words are in view."""
_FEW_WORDS = 20
"""With fewer than this in view, skeletons two edits away are tried too."""
_NAMES_SEEN = 1500
"""The bearers of a query's words are gathered, rarest word first, until there are this many."""
_STEPS = 1000
_NEAR_WORDS = 40
_LEAST_LIKENESS = 0.55
_TIED = 0.06
_SLIGHT = 0.1
"""The weight of a particle or an honorific."""


class Near(NamedTuple):
    """The list's words that resemble one word, by number, and how much."""

    words: Integers
    likeness: Floats


@lru_cache(maxsize=1 << 17)
def outline(word: str) -> str:
    """The key for rough similarity: a word's letters, and its consonants once more so that they count twice."""
    return sound_key(in_latin(word).replace("w", "u")) + skeleton(standard(word))


class Index:
    """Words filed under their consonant skeletons, and names under their words. A look-up's cost is bounded."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self.outlines = np.array(list(map(outline, names.words)), dtype=object)
        filed = defaultdict(list)
        for number, text in enumerate(self.outlines):
            filed[_consonants(text)].append(number)
        self._filed = {key: np.array(words) for key, words in filed.items()}
        self._sounds = sorted(set().union(*filed))
        self._neighbours: dict[str, list[str]] = {}
        order = names.word.argsort(kind="stable")
        self._bearers = np.repeat(np.arange(len(names), dtype=np.int32), names.counts)[order]
        self._starts = names.word[order].searchsorted(np.arange(len(names.words) + 1))
        self._likeness = np.zeros(len(names.words), np.int32)

    def near(self, spellings: Sequence[str], loosely: bool) -> Near:
        """The words most like any of one word's spellings, the likeliest first. `loosely`, a consonant may differ."""
        outlines = list(dict.fromkeys(map(outline, spellings)))
        keys = list(dict.fromkeys(map(_consonants, outlines)))
        seen = {key: self._filed[key] for key in keys if key in self._filed}
        count = sum(map(len, seen.values()))
        once = (edited for key in keys[:3] for edited in self._one_edit_from(key))
        twice = (edited for key in keys[:2] for shorter in _shortened(key) for edited in self._one_edit_from(shorter))
        for edits, enough in ((once, _WORDS_SEEN), (twice, _FEW_WORDS)):
            for key in edits if loosely and count < enough else ():
                if key not in seen and count < _WORDS_SEEN:
                    seen[key] = self._filed[key]
                    count += len(seen[key])
        if not seen:
            return Near(np.zeros(0, np.intp), np.zeros(0, np.float32))
        words = np.concatenate(list(seen.values()))
        theirs = self.outlines[words].tolist()
        alike = process.cdist(outlines, theirs, scorer=Indel.normalized_similarity, dtype=np.float32).max(axis=0)
        best = np.argsort(-alike, kind="stable")[:_NEAR_WORDS]
        best = best[alike[best] >= _LEAST_LIKENESS]
        return Near(words[best], alike[best])

    def names(self, queries: Names, query: int, near: Sequence[Near], count: int) -> tuple[Integers, Floats]:
        """The names that best cover a query, and their rough scores, given what is near each of the queries' words."""
        units = slice(queries.firsts[query], queries.firsts[query] + queries.counts[query])
        found = [near[word] for word in queries.word[units].tolist()]
        size = queries.sizes[query]
        roles = queries.role[units][:size]
        names = self._gathered(found, np.flatnonzero(roles == UnitRole.NAME).tolist())
        if not len(names):
            return names, np.zeros(0)
        spans = list(zip(queries.start[units].tolist(), queries.end[units].tolist(), strict=True))
        # A part says the more, the fewer names have its like.
        bearers = [self._starts[each.words[:1] + 1].sum() - self._starts[each.words[:1]].sum() for each in found[:size]]
        weights = np.where(roles < UnitRole.PARTICLE, 1 / (1 + 0.15 * np.log1p(bearers)), _SLIGHT)
        weights[1:-1] *= 0.7
        covered = weights @ self._covered(size, spans, found, names)
        scores = covered / (weights.sum() + 0.1 * np.maximum(self._names.sizes[names] - size, 0))
        best = np.argsort(-scores, kind="stable")[:count]
        return names[best], scores[best]

    def _gathered(self, near: Sequence[Near], parts: Sequence[int]) -> Integers:
        """The names that have any of the rarer words, and however many have the likest words of the rarest part."""
        words, likeness = map(np.concatenate, zip(*near, strict=True))
        starts = self._starts[words]
        sizes = self._starts[words + 1] - starts
        order = np.argsort(sizes / likeness**16, kind="stable")
        taken = order[: sizes[order].cumsum().searchsorted(_NAMES_SEEN)]
        if len(taken) < len(order):
            firsts = [0, *accumulate(len(each.words) for each in near)]
            tops = (near[at].likeness for at in parts)
            likest = [firsts[at] + np.flatnonzero(top >= top[:1] - _TIED) for at, top in zip(parts, tops, strict=True)]
            taken = np.append(taken, min(likest, key=lambda places: sizes[places].sum(), default=order[:1]))
        names = np.sort(self._bearers[runs(starts[taken], sizes[taken])])
        return np.asarray(names[np.diff(names, prepend=-1) > 0])

    def _covered(
        self, size: int, spans: Sequence[tuple[int, int]], near: Sequence[Near], names: Integers
    ) -> NDArray[np.float64]:
        """[part of the query, name]: the likeness of its nearest word, of which each serves one part only."""
        counts = self._names.counts[names]
        firsts, entries = counts.cumsum() - counts, runs(self._names.firsts[names], counts)
        words, parts = self._names.word[entries].astype(np.intp), self._names.start[entries]
        # Likeness and the part that has it share one number, so that one maximum finds both.
        best = np.zeros((size, len(names)), np.int32)
        for (start, end), found in zip(spans, near, strict=True):
            if len(found.words):
                self._likeness[found.words] = (found.likeness**3 * _STEPS).astype(np.int32) * _STEPS
                nearest = np.maximum.reduceat(self._likeness[words] + parts, firsts)
                self._likeness[found.words] = 0
                for at in range(start, end):
                    np.maximum(best[at], nearest + (at - start) * MOST_PARTS, out=best[at])
        alike, taken = np.divmod(best, _STEPS)
        ranks = alike * MOST_PARTS - np.arange(size)[:, None]
        beaten = ((taken[:, None] == taken) & (ranks[:, None] < ranks)).any(axis=1)
        return np.where(beaten, 0, alike / _STEPS)

    def _one_edit_from(self, key: str) -> list[str]:
        if key not in self._neighbours:
            cuts = [(key[:at], key[at:]) for at in range(len(key) + 1)]
            inserted = [head + sound + tail for head, tail in cuts for sound in self._sounds]
            replaced = [head + sound + tail[1:] for head, tail in cuts[:-1] for sound in self._sounds]
            self._neighbours[key] = list(filter(self._filed.__contains__, _shortened(key) + inserted + replaced))
        return self._neighbours[key]


def _consonants(outline: str) -> str:
    return "".join(filter(str.isupper, outline))


def _shortened(key: str) -> list[str]:
    return [key[:at] + key[at + 1 :] for at in range(len(key))]
