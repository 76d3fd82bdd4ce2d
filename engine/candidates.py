"""Candidate spellings, and the interface that every transliteration system shares."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol


class Direction(StrEnum):
    """The script that a list is spelled into."""

    TO_ARABIC = "arabic"
    TO_LATIN = "latin"


class Source(StrEnum):
    """Where a candidate came from."""

    PROJECT = "project"
    ATTESTED = "attested"
    MODEL = "model"
    RULE = "rule"


class Candidate(NamedTuple):
    """A spelling, with the probability that it is the right one."""

    text: str
    score: float
    source: Source = Source.MODEL


class System(Protocol):
    """Anything that spells single words: the network or a baseline."""

    def spell(self, words: Sequence[str], top: int = 5) -> list[list[Candidate]]:
        """For each lower-case word, at most `top` distinct spellings, best first."""
