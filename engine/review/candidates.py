"""The candidate spellings on offer for a part or a row: its decisions first, and then the proposals."""

from collections.abc import Iterable, Sequence

from rapidfuzz.distance import Indel

from naqhara.engine.candidates import Candidate, Fit, Source, leading_spelling, on_offer
from naqhara.engine.project.types import PartItem, Reviewed, RowItem
from naqhara.engine.proposals.assembly import after_decisions, assemble, combine, distinct
from naqhara.engine.proposals.rules import led_by
from naqhara.engine.text.keys import loose_key
from naqhara.engine.text.parts import NameFlag, given_spelling

Item = PartItem | RowItem

TOP = 5
_COMBINATIONS_SEARCHED = 200
_ALIKE = 0.5


def name_of(item: Reviewed) -> str:
    return item.text if isinstance(item, PartItem) else item.name


def parts_of(item: Item) -> Sequence[PartItem]:
    return [item] if isinstance(item, PartItem) else item.parts


def decided_spellings(item: Item) -> tuple[str, ...]:
    """The spellings decided for this very item, preferred first."""
    return item.spellings if isinstance(item, PartItem) else item.own


def glossary_differs(part: PartItem) -> list[str]:
    """The glossary's spellings for these bearers, if they disagree with one another or with the decision."""
    exact = [hit for hit in part.glossary if hit.fit is Fit.EXACT]
    if part.spellings:
        leading = leading_spelling(part.glossary, part.candidates[0].text if part.candidates else None)
        fitting = exact or [hit for hit in part.glossary if hit.spellings[0] == leading]
        return [hit.spellings[0] for hit in fitting if part.spelling not in hit.spellings]
    return [hit.spellings[0] for hit in exact] if len(exact) > 1 else []


def unproposed(item: Item) -> list[int]:
    """The ids of its parts that the model has yet to see."""
    return [part.id for part in parts_of(item) if not part.model]


def candidates_for(item: Item, top: int = TOP) -> list[Candidate]:
    """The project's own spellings, and then the proposals. For a row these combine its parts' candidates.

    A spelling that was confirmed for other bearers comes after the first proposal.
    """
    if isinstance(item, PartItem):
        return _distinct([*item.offers[: item.doubted], *_decided_first(item, item.offers)])[:top]
    firsts = [candidates_for(part)[:1] for part in item.parts]
    # The question that an ambiguous part asks comes before any doubt about the other parts.
    reread = distinct(
        name
        for at, part in enumerate(item.parts)
        if part.ambiguous
        for name in combine([*firsts[:at], _other_reading(part), *firsts[at + 1 :]], 1)
    )
    others = combine([_options(part) for part in item.parts], top)
    proposals = _distinct([*combine(firsts, 1), *reread, *others])
    if NameFlag.BOTH_SCRIPTS in item.flags:
        proposals = led_by(given_spelling(item.name, item.direction), proposals, top)
    return _decided_first(item, proposals)[:top]


def starting_with(row: RowItem, prefix: str) -> list[Candidate]:
    """The combinations of a row's parts that begin as the reviewer has, and then the row with one part mended so."""
    whole = [each for each in candidates_for(row, _COMBINATIONS_SEARCHED) if each.text.startswith(prefix)]
    one_part = [
        each._replace(text=_with_part(row, at, each.text))
        for at, part in enumerate(row.parts)
        for each in _options(part)
        if each.text != part.spelling and each.text.startswith(prefix) and all(other.spelling for other in row.parts)
    ]
    literal = [Candidate(text, 0.0) for text in [mended(row, prefix)] if text]
    return _distinct([*whole, *one_part, *literal])[:TOP]


def mended(item: Item, typed: str) -> str:
    """The full name that a lone typed word stands for: the row, with it in place of the part that is most like it."""
    spellings = [part.spelling for part in parts_of(item)]
    if len(spellings) < 2 or not all(spellings) or " " in typed or item.spelling.startswith(typed):
        return ""
    likeness, at = max((Indel.normalized_similarity(typed, text), at) for at, text in enumerate(spellings))
    is_a_part = 1 > likeness >= max(_ALIKE, Indel.normalized_similarity(typed, item.spelling))
    return _with_part(item, at, typed) if is_a_part else ""


def _with_part(item: Item, at: int, spelling: str) -> str:
    return assemble([spelling if place == at else part.spelling for place, part in enumerate(parts_of(item))])


def part_in_doubt(item: Item) -> PartItem | None:
    """The part whose heatmap says most about this item: an ambiguous one, or else the least certain."""
    return min(parts_of(item), key=_certainty, default=None)


def part_at_issue(row: RowItem, spelling: str) -> PartItem | None:
    """The one part in which a full name's spelling departs from the row's; failing that, the part in doubt."""
    return next((part for part in sorted(row.parts, key=_certainty) if _share(row, part, spelling)), part_in_doubt(row))


def share_of(row: RowItem, part: PartItem, spelling: str) -> str:
    """The piece of a full name's spelling that belongs to one of its parts."""
    used = (each.text for each in candidates_for(part) if f" {each.text} " in f" {spelling} ")
    return _share(row, part, spelling) or next(used, part.spelling)


def _share(row: RowItem, part: PartItem, spelling: str) -> str:
    """What is left of a spelling once the other parts are taken off both ends, if they are there."""
    at = [each.id for each in row.parts].index(part.id)
    before = "".join(f"{each.spelling} " for each in row.parts[:at])
    after = "".join(f" {each.spelling}" for each in row.parts[at + 1 :])
    fits = spelling.startswith(before) and spelling.endswith(after)
    return spelling[len(before) : len(spelling) - len(after)] if fits else ""


def _certainty(part: PartItem) -> tuple[bool, bool, float]:
    return not part.ambiguous, bool(part.spellings), part.candidates[0].score if part.candidates else 1.0


def _other_reading(part: PartItem) -> list[Candidate]:
    return [each for each in candidates_for(part) if loose_key(each.text) != loose_key(part.spelling)][:1]


def _options(part: PartItem) -> list[Candidate]:
    """One bearer of a decided part may still spell it as another of its candidates."""
    if part.spellings and not part.ambiguous:
        ranked = enumerate(_decided_first(part, on_offer(part.candidates, part.glossary, "")), 1)
        return [c._replace(score=1 / rank if c.source is Source.PROJECT else c.score / TOP) for rank, c in ranked]
    return _distinct([*part.offers, *candidates_for(part)])


def _decided_first(item: Item, proposals: Sequence[Candidate]) -> list[Candidate]:
    """In the order of `after_decisions`, but a reviewer sees the proposals in their own order, and undiscounted."""
    proposals = _distinct(proposals)
    if not (decided := decided_spellings(item)):
        return proposals
    shown = {each.text: each for each in proposals} | {text: Candidate(text, 1.0, Source.PROJECT) for text in decided}
    return [shown[each.text] for each in after_decisions(decided, (each._replace(score=0) for each in proposals))]


def _distinct(candidates: Iterable[Candidate]) -> list[Candidate]:
    first: dict[str, Candidate] = {}
    for candidate in candidates:
        first.setdefault(candidate.text, candidate)
    return list(first.values())
