"""A glossary's entries, as they bear on names that are in no project."""

from collections.abc import Sequence

from naqhara.engine.candidates import Candidate, Fit, Source, leading_spelling
from naqhara.engine.glossary.entries import Entry, hits_for
from naqhara.engine.project.store import bearers
from naqhara.engine.proposals.assembly import distinct, shared_out
from naqhara.engine.proposals.request import Ask

_APPROVED = 0.99


def with_glossary(entries: Sequence[Entry], ask: Ask, candidates: list[Candidate], decided: bool) -> list[Candidate]:
    """A name's candidates with the glossary's spellings: first where they fit, and else after the first.

    What a project has `decided` for such bearers stays first.
    """
    hits = hits_for(entries, bearers.tag_of(ask))
    first = candidates[0] if candidates else Candidate("", 0)
    precedent = first.text if first.source is Source.PROJECT else ""
    leading = precedent if decided and precedent else leading_spelling(hits, first.text, precedent)
    if leading and leading != precedent:
        led = [hit for hit in hits if hit.fit is Fit.EXACT] or [hit for hit in hits if hit.spellings[0] == leading]
        spellings = list(dict.fromkeys(text for hit in led for text in hit.spellings))
        rest = (each._replace(score=each.score * (1 - _APPROVED)) for each in candidates)
        candidates = distinct([*shared_out(spellings, _APPROVED, Source.GLOSSARY), *rest])
        candidates = [each._replace(source=Source.GLOSSARY) if each.text in spellings else each for each in candidates]
    if not candidates:
        return candidates
    sure = [each for each in candidates[1:] if each.source in (Source.PROJECT, Source.GLOSSARY)]
    first, others = candidates[0], [each for each in candidates[1:] if each not in sure]
    # Another reading's spelling is worth seeing next, though it says little of how likely it is for these bearers.
    score = max([min(first.score / 2, 1 - first.score), *(each.score for each in others)])
    approved = [Candidate(hit.spellings[0], min(score, (first, *sure)[-1].score), Source.GLOSSARY) for hit in hits]
    if first.source is not Source.PROJECT and first.text in (each.text for each in approved):
        first = first._replace(source=Source.GLOSSARY)
    offers: dict[str, Candidate] = {}
    for each in (first, *sure, *approved, *others):
        offers.setdefault(each.text, each)
    total = max(sum(each.score for each in offers.values()), 1)
    return distinct(each._replace(score=each.score / total) for each in offers.values())
