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
        others = (each._replace(score=each.score * (1 - _APPROVED)) for each in candidates)
        candidates = distinct([*shared_out(spellings, _APPROVED, Source.GLOSSARY), *others])
        candidates = [each._replace(source=Source.GLOSSARY) if each.text in spellings else each for each in candidates]
    if not candidates:
        return candidates
    own = {each.text: each for each in candidates}
    # Another reading's spelling is worth seeing, but says little of how likely it is for these bearers.
    score = min(candidates[0].score / 2, max(1 - candidates[0].score, 0))
    for text in (hit.spellings[0] for hit in hits):
        if text not in own or own[text].source not in (Source.PROJECT, Source.GLOSSARY):
            own[text] = Candidate(text, max(score, own[text].score if text in own else 0), Source.GLOSSARY)
    total = max(sum(each.score for each in own.values()), 1)
    return distinct(each._replace(score=each.score / total) for each in own.values())
