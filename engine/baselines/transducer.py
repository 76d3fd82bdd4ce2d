"""An n-gram model over (source symbol, target run) units, and the search for a word's likeliest spellings."""

import unicodedata
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.alignment import align, learn_table
from naqhara.engine.baselines.arrays import Arrays
from naqhara.engine.candidates import Candidate
from naqhara.engine.errors import NaqharaError
from naqhara.engine.ngrams import END, FIRST_STATE, START, Floats, Integers, Ngrams, Reader
from naqhara.engine.progress import Progress, unwatched

Unit = tuple[str, str]
Pairs = Sequence[tuple[str, str]]

_BEAM = 24
_BATCH = 2048


def aligned(pairs: Sequence[tuple[Sequence[str], str]], progress: Progress = unwatched) -> list[list[Unit]]:
    """Each pair as units. Pairs that need a very unlikely unit, as translations do, are left out."""
    spread = np.quantile([len(target) / len(source) for source, target in pairs] or [1], 0.95)
    longest = int(spread) + 1 if spread > 1 else 2
    table = learn_table(pairs, longest, floor=3e-4)
    sequences = []
    for done, (source, target) in enumerate(pairs):
        if done % 1000 == 0:
            progress(done, len(pairs))
        if alignment := align(source, target, table, longest):
            sequences.append(list(zip(source, alignment.runs, strict=True)))
    if not sequences:
        raise NaqharaError("There are no pairs to learn from whose two sides can be aligned.")
    return sequences


def readable(word: Sequence[str], known: Container[str]) -> Iterator[str]:
    """The word's symbols. One that is not known gives way to its known pieces, such as a letter without its accent."""
    for symbol in word:
        if symbol in known:
            yield symbol
        else:
            yield from (piece for piece in unicodedata.normalize("NFKD", symbol) if piece in known)


def ranked(weights: Mapping[str, float], top: int) -> list[Candidate]:
    """The heaviest spellings, each scored by its share of all the weight."""
    total = sum(weights.values())
    heaviest = sorted(weights.items(), key=itemgetter(1), reverse=True)
    return [Candidate(text, weight / total) for text, weight in heaviest if text.strip()][:top]


class Transducer:
    """A joint-sequence model with one source symbol to a unit."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self._reader = Reader(Ngrams(*(_widened(arrays[field]) for field in Ngrams._fields)))
        self._runs: list[str] = arrays["runs"].tolist()
        self._options: dict[str, range] = {}
        for symbol, group in groupby(enumerate(arrays["symbols"].tolist()), itemgetter(1)):
            tokens = [token for token, _ in group]
            self._options[symbol] = range(tokens[0], tokens[-1] + 1)

    @classmethod
    def train(cls, pairs: Pairs, progress: Progress = unwatched, order: int = 7) -> Self:
        """Align the pairs and learn from them."""
        return cls.estimate(aligned(pairs, progress), order)

    @classmethod
    def estimate(cls, sequences: Sequence[Sequence[Unit]], order: int) -> Self:
        """Learn from aligned pairs, looking at `order` units at a time."""
        units = [("", "")] * (START + 1) + sorted({unit for sequence in sequences for unit in sequence})
        tokens = {unit: token for token, unit in enumerate(units)}
        model = Ngrams.estimate([[tokens[unit] for unit in sequence] for sequence in sequences], order)
        symbols, runs = map(np.array, zip(*units, strict=True))
        return cls({"symbols": symbols, "runs": runs, **model._asdict()})

    def spell(self, words: Sequence[Sequence[str]], top: int = 5) -> list[list[Candidate]]:
        """For each word, its likeliest spellings with their alignments' probabilities summed."""
        known = [list(readable(word, self._options)) for word in words]
        order = sorted(range(len(words)), key=lambda index: len(known[index]))
        results: list[list[Candidate]] = [[] for _ in words]
        for _, group in groupby(order, lambda index: len(known[index])):
            alike = list(group)
            for start in range(0, len(alike), _BATCH):
                batch = alike[start : start + _BATCH]
                paths, scores = self._search([known[index] for index in batch], max(_BEAM, 2 * top))
                chances = np.exp(scores - scores.max(axis=1, keepdims=True))
                for index, beams, weights in zip(batch, paths.tolist(), chances.tolist(), strict=True):
                    results[index] = ranked(self._spellings(beams, weights), top)
        return results

    def _search(self, words: Sequence[Sequence[str]], width: int) -> tuple[Integers, Floats]:
        """Beam search over words of one length: tokens as [word, beam, symbol], log probabilities as [word, beam]."""
        states = np.full((len(words), width), FIRST_STATE)
        scores = np.full(states.shape, -np.inf, dtype=np.float32)
        scores[:, 0] = 0
        paths = np.zeros((*states.shape, len(words[0])), dtype=np.int64)
        for position, column in enumerate(map(np.array, zip(*words, strict=True))):
            for symbol in np.unique(column):
                rows, options = np.flatnonzero(column == symbol), self._options[symbol]
                logp, after = self._reader.advance(states[rows].ravel(), options)
                totals = (scores[rows].reshape(-1, 1) + logp).reshape(len(rows), -1)
                best = np.argpartition(totals, -width, axis=1)[:, -width:]
                scores[rows] = np.take_along_axis(totals, best, axis=1)
                states[rows] = np.take_along_axis(after.reshape(totals.shape), best, axis=1)
                paths[rows] = paths[rows[:, None], best // len(options)]
                paths[rows, :, position] = options.start + best % len(options)
        ending, _ = self._reader.advance(states.ravel(), range(END, END + 1))
        return paths, scores + ending.reshape(states.shape)

    def _spellings(self, beams: list[list[int]], weights: list[float]) -> dict[str, float]:
        spellings: dict[str, float] = defaultdict(float)
        for tokens, weight in zip(beams, weights, strict=True):
            if weight:
                spellings["".join([self._runs[token] for token in tokens])] += weight
        return spellings


def _widened(values: NDArray[Any]) -> NDArray[Any]:
    return values.astype(np.float32 if values.dtype.kind == "f" else np.int64, copy=False)
