"""Full names from their parts."""

from collections.abc import Iterable, Sequence

from naqhara.engine.candidates import Candidate, Source

_DOUBT = {Source.PROJECT: 0, Source.GLOSSARY: 1, Source.ATTESTED: 2, Source.RULE: 3, Source.MODEL: 4}
_DECIDED = 0.99
_PREFERRED = 0.8
_LEAST_PLAUSIBLE = 0.001


def assemble(spellings: Sequence[str]) -> str:
    """A full name from its parts' spellings. Arabic attaches its "and" to the next word."""
    return " ".join(filter(None, spellings)).replace(" و ", " و")


def combine(parts: Sequence[Sequence[Candidate]], top: int = 5) -> list[Candidate]:
    """The likeliest full names, given each part's candidates. A name's source is that of its least sure part."""
    best = list(parts[0][:top]) if parts else []
    for candidates in parts[1:]:
        # The i-th start with the j-th ending has i × j combinations that are at least as good.
        best = distinct(
            Candidate(
                assemble((start.text, end.text)),
                start.score * end.score,
                start.source if _DOUBT[start.source] > _DOUBT[end.source] else end.source,
            )
            for rank, start in enumerate(best, 1)
            for end in candidates[: top // rank]
        )[:top]
    return best


def distinct(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Candidates best first, with those that read the same made one."""
    merged: dict[str, Candidate] = {}
    for candidate in candidates:
        if earlier := merged.get(candidate.text):
            source = min(earlier.source, candidate.source, key=_DOUBT.__getitem__)
            candidate = Candidate(candidate.text, earlier.score + candidate.score, source)
        merged[candidate.text] = candidate
    return sorted(merged.values(), key=lambda candidate: -candidate.score)


def after_decisions(decided: Sequence[str], candidates: Iterable[Candidate]) -> list[Candidate]:
    """A project's own spellings, the preferred one first, and then the other candidates."""
    others = (Candidate(text, score * (1 - _DECIDED), source) for text, score, source in candidates)
    return distinct([*shared_out(decided, _DECIDED, Source.PROJECT), *others])


def shared_out(spellings: Sequence[str], total: float, source: Source) -> list[Candidate]:
    """Spellings that are listed without counts. The first gets most of the `total`, and the others split the rest."""
    first, *others = spellings
    rest = [Candidate(text, total * (1 - _PREFERRED) / len(others), source) for text in others]
    return [Candidate(first, total * _PREFERRED if others else total, source), *rest]


def plausible(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Without those guesses of the network that are far less likely than the best."""
    return [c for c in candidates if c.source is not Source.MODEL or c.score >= _LEAST_PLAUSIBLE * candidates[0].score]
