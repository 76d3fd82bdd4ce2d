"""Candidate search: for each query, the names of a list that are worth scoring, with their parts paired."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product

import numpy as np

from naqhara.engine.matching.index import Index, Near
from naqhara.engine.matching.pairing import Comparison, compare
from naqhara.engine.matching.units import Names, is_arabic
from naqhara.engine.progress import Progress, unwatched

Speller = Callable[[Sequence[str]], list[list[str]]]

_EXTRA_NAMES, _EXTRA_FOR_ONE_PART = 7, 25
"""How many more names are scored than are asked for. One part alone has many near neighbours."""
_ROUGH_MARGIN = 0.35
"""A name whose rough score is under this share of the best one's is not scored."""
_BETWEEN_REPORTS = 250
_REGIONAL = str.maketrans("gvق", "qwغ")
"""From Morocco to Iran, ق is said and written as g or gh. Persians and Turks say و as v."""


class Search:
    """A list's names and their index. `spell` gives words' spellings in the other script, under which it also looks."""

    def __init__(self, texts: Sequence[str], spell: Speller | None, progress: Progress = unwatched) -> None:
        self.names = Names(texts, progress)
        self._index = Index(self.names)
        self._spell = spell
        self._scripts = set(map(is_arabic, self.names.words))
        self._near: dict[str, Near] = {}

    def compare(self, texts: Sequence[str], top: int, progress: Progress = unwatched) -> Comparison:
        """Each text's name and aliases, beside enough of the list's names to choose the `top` from."""
        queries = Names(texts)
        whole = {queries.words[word] for word in queries.word[queries.end - queries.start == 1].tolist()}
        spellings = self._spellings(queries, [word for word in queries.words if word in whole])
        near = []
        for word in queries.words:
            if word not in whole:
                near.append(self._index.near(spellings[word], loosely=False))
                continue
            if word not in self._near:
                self._near[word] = self._index.near(spellings[word], loosely=True)
            near.append(self._near[word])
        found = []
        for query, size in enumerate(queries.sizes.tolist()):
            count = top + (_EXTRA_NAMES if size > 1 else _EXTRA_FOR_ONE_PART)
            names, rough = self._index.names(queries, query, near, count)
            found.append(names[rough >= _ROUGH_MARGIN * rough[:1]])
            if not query % _BETWEEN_REPORTS:
                progress(int(queries.owners[query]), len(texts))
        asked = np.repeat(np.arange(len(found)), list(map(len, found)))
        listed = np.concatenate([asked[:0], *found])
        return compare(queries, self.names, asked, listed, [spellings[w] for w in queries.words], self._index.outlines)

    def _spellings(self, queries: Names, words: Sequence[str]) -> dict[str, list[str]]:
        """Each unit's text, followed by its spellings in the other script if the list has names in that."""
        spellings = {word: [word] for word in words}
        if self._spell:
            asked = [word for word in words if (not is_arabic(word)) in self._scripts]
            for word, found in zip(asked, self._spell(asked), strict=True):
                spellings[word] += found
            for word in words:
                spellings[word].append(word.replace("gh", "g").translate(_REGIONAL))
        for name in range(len(queries)):
            for one, other in pairwise(queries.parts(name)):
                if one + other not in spellings:
                    halves = product(spellings[one][1:3], spellings[other][1:3])
                    spellings[one + other] = [one + other, *map("".join, halves)]
        return spellings
