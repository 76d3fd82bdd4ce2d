"""Candidate spellings, and the interface that every transliteration system shares."""

import json
from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple, Protocol


class Direction(StrEnum):
    """The script that a list is spelled into."""

    TO_ARABIC = "arabic"
    TO_LATIN = "latin"


class Source(StrEnum):
    """Where a candidate came from."""

    PROJECT = "project"
    GLOSSARY = "glossary"
    ATTESTED = "attested"
    MODEL = "model"
    RULE = "rule"


class Candidate(NamedTuple):
    """A spelling, with the probability that it is the right one."""

    text: str
    score: float
    source: Source = Source.MODEL


class Fit(IntEnum):
    """How well a glossary's entry fits the bearers of a name, best first."""

    EXACT = 0
    """It was approved for their nationality and language, or for anyone."""
    ALIKE = 1
    """It was approved for others who, as far as is known, say the name the same way."""
    OTHER = 2


class GlossaryHit(NamedTuple):
    """A glossary's entry for a name, as it bears on one reading."""

    spellings: Sequence[str]
    fit: Fit
    offered: Sequence[str] = ()
    """What the model proposed first to those who approved it."""
    reviewer: str = ""
    note: str = ""
    source: str = ""
    countries: Sequence[str] = ()


def write_hits(hits: Sequence[GlossaryHit]) -> str:
    """Hits as a project caches them."""
    return json.dumps(hits, ensure_ascii=False) if hits else ""


def read_hits(text: str) -> tuple[GlossaryHit, ...]:
    return tuple(GlossaryHit(hit[0], Fit(hit[1]), *hit[2:]) for hit in json.loads(text)) if text else ()


def leading_spelling(hits: Sequence[GlossaryHit], proposal: str | None, precedent: str = "") -> str:
    """The spelling that goes before a part's first proposal, if any does.

    That is the glossary's for these very bearers, or the project's `precedent`, or else the glossary's for others who
    had the same proposal or say the name alike.
    """
    if hits and hits[0].fit is Fit.EXACT:
        return hits[0].spellings[0]
    agreeing = (hit for hit in hits if proposal == hit.spellings[0] or proposal in hit.offered)
    alike = (hit for hit in hits if hit.fit is Fit.ALIKE)
    return precedent or next((hit.spellings[0] for hit in (*agreeing, *alike)), "")


def on_offer(candidates: Sequence[Candidate], hits: Sequence[GlossaryHit], precedent: str) -> tuple[Candidate, ...]:
    """A part's leading spelling or first proposal, then the glossary's spellings, and then the other proposals."""
    leading = leading_spelling(hits, candidates[0].text if candidates else None, precedent)
    first = Candidate(leading, 1.0, Source.PROJECT) if leading else next(iter(candidates), None)
    if first is None:
        return ()
    approved = [text for hit in hits for text in (hit.spellings[:1] if hit.fit else hit.spellings)]
    offers = {first.text: first._replace(source=Source.GLOSSARY) if first.text in approved else first}
    for each in (*(Candidate(text, first.score / 2, Source.GLOSSARY) for text in approved), *candidates):
        offers.setdefault(each.text, each)
    return tuple(offers.values())


class System(Protocol):
    """Anything that spells single words: the network or a baseline."""

    def spell(self, words: Sequence[str], top: int = 5) -> list[list[Candidate]]:
        """For each lower-case word, at most `top` distinct spellings, best first."""
