"""How much a spelling looks like a Latin name, by a letter n-gram model."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase

import numpy as np

from naqhara.engine.ngrams import END, FIRST_STATE, START, Floats, Ngrams, Reader
from naqhara.engine.text.cleaning import Translation
from naqhara.engine.text.keys import fold

_ORDER = 6
_TOKENS = {letter: chr(token) for token, letter in enumerate(ascii_lowercase, START + 1)}
_ENCODED = Translation(lambda character: "".join(_TOKENS.get(letter, "") for letter in fold(character)))


class NamePrior:
    """A letter n-gram model of names, which ignores accents and apostrophes."""

    def __init__(self, names: Iterable[str]) -> None:
        words = {_encoded(name) for name in (ascii_lowercase, *names)}
        self._reader = Reader(Ngrams.estimate(list(words), _ORDER))

    def logps(self, texts: Sequence[str]) -> Floats:
        """The logarithm of each text's probability, as a run of independent words."""
        split = [text.split() for text in texts]
        words = [_encoded(word) for words in split for word in words]
        lengths = np.fromiter(map(len, words), np.int64)
        tokens = np.frombuffer(b"".join(word + bytes([END]) for word in words), np.uint8)
        starts = np.cumsum(lengths + 1) - lengths - 1
        states, totals = np.full(len(words), FIRST_STATE), np.zeros(len(words))
        for step in range(lengths.max(initial=-1) + 1):
            rows = np.flatnonzero(lengths >= step)
            logps, after = self._reader.advance(states[rows], range(START + 1 + len(_TOKENS)))
            chosen = np.arange(len(rows)), tokens[starts[rows] + step]
            totals[rows] += logps[chosen]
            states[rows] = after[chosen]
        owners = np.repeat(np.arange(len(texts)), list(map(len, split)))
        return np.bincount(owners, totals, len(texts)).astype(np.float32)


def _encoded(word: str) -> bytes:
    return word.translate(_ENCODED).encode()
