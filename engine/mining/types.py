"""The sentence pairs that are mined, and the name pairs that are found in them."""

from dataclasses import dataclass
from typing import NamedTuple

LIKELY = 0.5
"""The score from which a pair is taken for part of a person's name."""


class SentencePair(NamedTuple):
    """A sentence with its translation, and its line, row or unit in the file, from 1."""

    number: int
    latin: str
    arabic: str


@dataclass(frozen=True)
class MinedPair:
    """A name part with one of its spellings. No person has confirmed it."""

    name: str
    spelling: str
    count: int
    score: float
    """From 0 to 1: how sure it is that this is a person's name, and that spelling its own."""
    others: tuple[tuple[str, int], ...]
    """The name's other likely spellings in the same text, with their counts."""
    examples: tuple[SentencePair, ...]
    """The surest sentences."""
