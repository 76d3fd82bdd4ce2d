"""Name matching: each query's likeliest names in a list, in either script."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

import numpy as np

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lexicon.lexicon import Lexicon, shipped_lexicon
from naqhara.engine.matching.bearers import BearerCounts
from naqhara.engine.matching.letters import aligned_letters
from naqhara.engine.matching.measures import MEASURES
from naqhara.engine.matching.methods import MODEL, THRESHOLDS
from naqhara.engine.matching.probability import MatchModel, shipped_model
from naqhara.engine.matching.scorers import MeasureScorer, ModelScorer, Scored
from naqhara.engine.matching.search import Search
from naqhara.engine.matching.words import Pair, WordEvidence
from naqhara.engine.progress import Progress, unwatched

_CANDIDATES_AT_ONCE = 40_000
"""Queries go in equal blocks with about this many candidates, so that memory stays flat."""
_LEAST_LIKENESS = 0.05


class Match(NamedTuple):
    """A name of the list, at each of `places` from 0, and its score for the query."""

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
        model: MatchModel | None = None,
    ) -> None:
        if method not in THRESHOLDS:
            raise NaqharaError("There is no method called {}. They are: {}.", method, ", ".join(THRESHOLDS))
        places: dict[str, list[int]] = {}
        for place, text in enumerate(names):
            places.setdefault(text, []).append(place)
        self._places = {text: tuple(found) for text, found in places.items()}
        self._texts = list(places)
        evidence = WordEvidence(BearerCounts(lexicon or shipped_lexicon()), device)
        self._search = Search(self._texts, evidence.spellings if method == MODEL else None, progress)
        self._scorer = (
            ModelScorer(model or shipped_model(), evidence, self._search.names)
            if method == MODEL
            else MeasureScorer(MEASURES[method], evidence.bearers)
        )

    def match(self, queries: Sequence[str], top: int = 5, progress: Progress = unwatched) -> list[list[Match]]:
        """Each query's likeliest names, best first. Those with next to nothing in common with it are left out.

        Give a list's names in one call: the model learns from them how this list differs from the other.
        """
        distinct = list(dict.fromkeys(queries))
        itself = len(distinct) == len(self._texts) and all(text in self._places for text in distinct)
        found: dict[str, list[Match]] = {text: [] for text in distinct}
        blocks = ceil(len(distinct) * (max(top, 5) + 7) / _CANDIDATES_AT_ONCE)
        done = 0
        for block in range(blocks):
            texts = distinct[block::blocks]
            comparison = self._search.compare(texts, max(top, 5), lambda at, _: progress(done + at, len(distinct)))
            if len(comparison.query):
                self._collect(self._scorer.score(comparison, itself), texts, top, found)
            progress(done := done + len(texts), len(distinct))
        return [found[text] for text in queries]

    def _collect(self, scored: Scored, texts: Sequence[str], top: int, found: dict[str, list[Match]]) -> None:
        """Add each text's best matches to `found`. Of a name and its aliases, the best counts."""
        comparison, scores, likeness = scored
        queries, listed, query, name, links = comparison
        asked = [texts[owner] for owner in queries.owners[query].tolist()]
        named = [self._texts[owner] for owner in listed.owners[name].tolist()]
        bounds = list(pairwise(links.pair.searchsorted(np.arange(len(query) + 1)).tolist()))
        spans = np.stack(
            [queries.start[links.ours], queries.end[links.ours], listed.start[links.theirs], listed.end[links.theirs]],
            1,
        )
        order = np.lexsort((np.array(list(map(str.__ne__, asked, named))), -scores))
        for at in order[np.maximum(likeness, scores)[order] >= _LEAST_LIKENESS].tolist():
            matches, text = found[asked[at]], named[at]
            if len(matches) < top and all(match.text != text for match in matches):
                parts = _parts(queries.parts(query[at]), listed.parts(name[at]), spans[slice(*bounds[at])].tolist())
                matches.append(Match(text, float(scores[at]), self._places[text], parts))


def _parts(ours: list[str], theirs: list[str], spans: list[list[int]]) -> tuple[Pair, ...]:
    paired = []
    for start, end, other_start, other_end in spans:
        paired.append((" ".join(ours[start:end]), " ".join(theirs[other_start:other_end])))
        ours[start:end], theirs[other_start:other_end] = [""] * (end - start), [""] * (other_end - other_start)
    return (*paired, *((part, "") for part in ours if part), *(("", part) for part in theirs if part))
