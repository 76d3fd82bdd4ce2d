"""An n-gram model of numbered tokens, kept in flat arrays so that it trains and answers in bulk."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]

END, START = 0, 1
"""The reserved tokens. Others are numbered from two."""

FIRST_STATE = START + 1
"""The state of a sequence that has only begun."""


class Ngrams(NamedTuple):
    """A trie of n-grams with interpolated, modified Kneser-Ney probabilities. Node 0 is the empty history."""

    tokens: Integers
    """Each node's last token. Nodes are sorted by parent, then by token."""
    parents: Integers
    suffixes: Integers
    """The node of the same n-gram without its first token."""
    logp: Floats
    backoff: Floats

    @classmethod
    def estimate(cls, sequences: Sequence[Sequence[int]], order: int) -> Self:
        """Learn from sequences that between them hold every token up to the largest."""
        tokens, parents, suffixes, counts, levels = _count(sequences, order)
        # Below the top order, an n-gram counts once for each token seen before it, unless it opens the sequence.
        preceded = np.bincount(suffixes, minlength=len(tokens))
        counts = np.where(preceded > 0, preceded, counts)
        counts[FIRST_STATE] = 0
        chance, spare = np.ones(len(tokens)), np.ones(len(tokens))
        chance[0] = 1 / tokens.max()
        for level in levels:
            seen, histories = counts[level], parents[level]
            discounts = _discounts(seen)[np.minimum(seen, 3)]
            totals = np.bincount(histories, seen)[histories]
            spare[histories] = np.bincount(histories, discounts)[histories] / totals
            chance[level] = (seen - discounts) / totals + spare[histories] * chance[suffixes[level]]
        return cls(tokens, parents, suffixes, np.log(chance).astype(np.float32), np.log(spare).astype(np.float32))


class Reader:
    """Follows many sequences through a model at once."""

    def __init__(self, model: Ngrams) -> None:
        self._model = model
        self._size = int(model.tokens.max()) + 1
        self._keys = model.parents * self._size + model.tokens
        self._keys[0] = -1
        # A node that nothing extends predicts as its suffix does. Skipping it lets more beams share a state.
        extended = np.bincount(model.parents, minlength=len(model.tokens)) > 0
        self._states = np.arange(len(model.tokens))
        while (bare := ~extended[self._states]).any():
            self._states[bare] = model.suffixes[self._states[bare]]

    def advance(self, states: Integers, options: range) -> tuple[Floats, Integers]:
        """The log probability of each of the tokens in `options` and the state after it, both as [state, option]."""
        distinct, places = np.unique(states, return_inverse=True)
        logp = np.zeros((len(distinct), len(options)), dtype=np.float32)
        after = np.zeros(logp.shape, dtype=np.int64)
        if (deep := distinct > 0).any():
            logp[deep], after[deep] = self.advance(self._model.suffixes[distinct[deep]], options)
            logp += self._model.backoff[distinct, None]
        first, last = np.searchsorted(self._keys, distinct * self._size + [[options.start], [options.stop]])
        rows = np.repeat(np.arange(len(distinct)), last - first)
        nodes = np.arange(len(rows)) + (last - np.cumsum(last - first))[rows]
        columns = self._model.tokens[nodes] - options.start
        logp[rows, columns], after[rows, columns] = self._model.logp[nodes], self._states[nodes]
        return logp[places], after[places]


def _count(
    sequences: Sequence[Sequence[int]], order: int
) -> tuple[Integers, Integers, Integers, Integers, list[slice]]:
    """The trie's tokens, parents, suffixes and counts, and the nodes of each order."""
    text = np.fromiter(chain.from_iterable((START, *sequence, END) for sequence in sequences), dtype=np.int64)
    size = int(text.max()) + 1
    columns = [np.zeros((4, 1), dtype=np.int64)]
    levels: list[slice] = []
    ends, nodes, total = np.arange(len(text)), np.zeros(len(text), dtype=np.int64), 1
    while len(levels) < order and len(ends):
        keys, examples, numbers, counts = np.unique(nodes[ends - 1] * size + text[ends], True, True, True)
        columns.append(np.stack([keys % size, keys // size, nodes[ends[examples]], counts]))
        levels.append(slice(total, total + len(keys)))
        nodes[ends] = numbers + total
        total += len(keys)
        ends = ends[text[ends] != END] + 1
    tokens, parents, suffixes, counts = np.concatenate(columns, axis=1)
    return tokens, parents, suffixes, counts, levels


def _discounts(counts: Integers) -> NDArray[np.float64]:
    """What to take off a count of none, one, two, and more: Chen and Goodman's estimates."""
    rare = np.bincount(np.minimum(counts, 5), minlength=5)[1:5] + 1
    times = np.arange(1, 4)
    estimates = times - (times + 1) * rare[0] / (rare[0] + 2 * rare[1]) * rare[1:] / rare[:-1]
    return np.concatenate([[0], np.clip(estimates, 0.1, times - 0.01)])
