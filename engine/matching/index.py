"""The blocking index: it finds the few names of a long list that are worth scoring, without reading the rest."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Indel

from naqhara.engine.lexicon.sound_key import sound_key
from naqhara.engine.matching.units import MOST_PARTS, Name, in_latin, standard
from naqhara.engine.text.skeletons import skeleton

_WORDS_SEEN = 1500
"""Skeletons one edit away are tried only until this many words are in view."""
_FEW_WORDS = 20
"""With fewer than this in view, skeletons two edits away are tried too."""
_NAMES_SEEN = 4000
"""The bearers of a query's words are gathered, rarest word first, until there are this many."""
_STEPS = 1000
_NEAR_WORDS = 40
_LEAST_LIKENESS = 0.55


class Near(NamedTuple):
    """The list's words that resemble one word, by number, and how much."""

    words: NDArray[np.intp]
    likeness: NDArray[np.float32]


@lru_cache(maxsize=1 << 17)
def outline(word: str) -> str:
    """The key for rough similarity: a word's letters, and its consonants once more so that they count twice."""
    return sound_key(in_latin(word).replace("w", "u")) + skeleton(standard(word))


def likeness(spellings: Sequence[str], outlines: Sequence[str]) -> NDArray[np.float32]:
    """[spelling, outline]: a rough measure from 0 to 1, which costs a few nanoseconds a pair."""
    found = process.cdist(list(map(outline, spellings)), outlines, scorer=Indel.normalized_similarity, dtype=np.float32)
    return np.asarray(found)


class Index:
    """Words filed under their consonant skeletons, and names under their words. A look-up's cost is bounded."""

    def __init__(self, names: Sequence[Name]) -> None:
        numbers: dict[str, int] = {}
        # One entry for each unit of each name: its word's number, and the first part that it covers.
        entries, counts = array("i"), []
        for name in names:
            units = name.units()
            counts.append(len(units))
            for text, start, _, _ in units:
                entries.extend((numbers.setdefault(text, len(numbers)), start))
        self._outlines = np.array(list(map(outline, numbers)), dtype=object)
        filed = defaultdict(list)
        for number, text in enumerate(self._outlines):
            filed[_consonants(text)].append(number)
        self._filed = {key: np.array(words) for key, words in filed.items()}
        self._sounds = sorted(set().union(*filed))

        self._words, self._parts = np.array(entries, np.int32).reshape(-1, 2).T.copy()
        self._counts = np.array(counts, np.intp)
        self._firsts = self._counts.cumsum() - self._counts
        self._sizes = np.array([sum(name.weights) for name in names], np.float32)
        order = self._words.argsort(kind="stable")
        self._bearers = np.repeat(np.arange(len(names), dtype=np.int32), self._counts)[order]
        self._starts = self._words[order].searchsorted(np.arange(len(numbers) + 1))
        self._likeness = np.zeros(len(numbers), np.int32)

    def near(self, spellings: Sequence[str]) -> Near:
        """The words most like any of one word's spellings, of which the likeliest come first."""
        keys = list(dict.fromkeys(_consonants(outline(spelling)) for spelling in spellings))
        seen = {key: self._filed[key] for key in keys if key in self._filed}
        count = sum(map(len, seen.values()))
        once = (edited for key in keys[:3] for edited in self._edits(key))
        twice = (edited for key in keys[:2] for shorter in _shortened(key) for edited in self._edits(shorter))
        for edits, enough in ((once, _WORDS_SEEN), (twice, _FEW_WORDS)):
            for key in filter(self._filed.__contains__, edits if count < enough else ()):
                if key not in seen and count < _WORDS_SEEN:
                    seen[key] = self._filed[key]
                    count += len(seen[key])
        if not seen:
            return Near(np.zeros(0, np.intp), np.zeros(0, np.float32))
        words = np.concatenate(list(seen.values()))
        alike = likeness(spellings, self._outlines[words].tolist()).max(axis=0)
        best = np.argsort(-alike, kind="stable")[:_NEAR_WORDS]
        best = best[alike[best] >= _LEAST_LIKENESS]
        return Near(words[best], alike[best])

    def names(self, query: Name, near: Sequence[Near], count: int) -> list[tuple[int, float]]:
        """The names that best cover a query, each with a rough score, given what is near each of the query's units."""
        words = np.concatenate([found.words for found in near])
        if not len(words):
            return []
        starts, ends = self._starts[words], self._starts[words + 1]
        order = np.argsort((ends - starts) / np.concatenate([found.likeness for found in near]) ** 16, kind="stable")
        order = order[: (ends - starts)[order].cumsum().searchsorted(_NAMES_SEEN) + 1]
        names = np.unique(np.concatenate([self._bearers[starts[at] : ends[at]] for at in order]))

        size = sum(query.weights)
        covered = np.array(query.weights) @ self._covered(query, near, names)
        scores = covered / (size + 0.2 * np.maximum(self._sizes[names] - size, 0))
        best = np.argsort(-scores, kind="stable")[:count]
        return list(zip(names[best].tolist(), scores[best].tolist(), strict=True))

    def _covered(self, query: Name, near: Sequence[Near], names: NDArray[np.int32]) -> NDArray[np.float64]:
        """[part of the query, name]: the likeness of its nearest word, of which each serves one part only."""
        counts = self._counts[names]
        firsts = counts.cumsum() - counts
        entries = np.repeat(self._firsts[names] - firsts, counts) + np.arange(counts.sum())
        words, parts = self._words[entries], self._parts[entries]
        # Likeness and the part that has it share one number, so that one maximum finds both.
        best = np.zeros((len(query.parts), len(names)), np.int32)
        for unit, found in zip(query.units(), near, strict=True):
            self._likeness[found.words] = (found.likeness**3 * _STEPS).astype(np.int32) * _STEPS
            nearest = np.maximum.reduceat(self._likeness[words] + parts, firsts)
            self._likeness[found.words] = 0
            for at in range(unit.start, unit.end):
                np.maximum(best[at], nearest + (at - unit.start) * MOST_PARTS, out=best[at])
        alike, taken = np.divmod(best, _STEPS)
        for at in range(len(best)):
            alike[at] *= ~((taken == taken[at]) & (alike >= alike[at]) & (np.arange(len(best)) != at)[:, None]).any(
                axis=0
            )
        return alike / _STEPS

    def _edits(self, key: str) -> list[str]:
        cuts = [(key[:at], key[at:]) for at in range(len(key) + 1)]
        inserted = [head + sound + tail for head, tail in cuts for sound in self._sounds]
        replaced = [head + sound + tail[1:] for head, tail in cuts[:-1] for sound in self._sounds]
        return _shortened(key) + inserted + replaced


def _consonants(outline: str) -> str:
    return "".join(filter(str.isupper, outline))


def _shortened(key: str) -> list[str]:
    return [key[:at] + key[at + 1 :] for at in range(len(key))]
