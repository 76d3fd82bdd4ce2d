"""Inter-annotator agreement, on the parts that reviewers decided without seeing each other's answers.

The unit is the item of review, so a decision that fills a thousand rows counts once. The categories are the preferred
spellings themselves, compared exactly or style-blind.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import combinations
from typing import NamedTuple

from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.resolution import Content, LogEntry, Subject, ancestors, concerning, heads
from naqhara.engine.project.types import How
from naqhara.engine.text.keys import loose_key

_STYLE_LETTERS = str.maketrans({"غ": "ج", "ڨ": "ج", "گ": "ج", "پ": "ب", "ڤ": "ف", "چ": "تش", "-": ""})


class PairAgreement(NamedTuple):
    """A kappa is None where it is undefined, since both used one and the same category throughout."""

    first: str
    second: str
    parts: int
    exact: float
    style_blind: float
    kappa: float | None
    style_blind_kappa: float | None
    verdict_kappa: float | None
    """Over two categories, the first candidate accepted or not, where both were offered the same one."""


class Agreement(NamedTuple):
    parts: int
    """The overlap: the parts with two or more independent opinions."""
    pairs: list[PairAgreement]
    alpha: float | None
    style_blind_alpha: float | None


def agreement(project: Project) -> Agreement:
    with project.reading() as db:
        query = """SELECT direction, key FROM decisions WHERE kind = 'part' AND action = 'decide'
            GROUP BY key, direction HAVING count(DISTINCT reviewer) > 1"""
        found: list[dict[str, Content]] = []
        for direction, key in db.conn.execute(query).fetchall():
            entries = decision_log.entries_of(db, Subject("part", direction, key))
            tags = db.conn.execute("SELECT bearers FROM parts WHERE key = ? AND direction = ?", (key, direction))
            # Readings that the same decisions cover are one unit.
            by_reading = (_independent(concerning(entries, tag)) for (tag,) in tags)
            found += {frozenset(unit.items()): unit for unit in by_reading}.values()
    units = [unit for unit in found if len(unit) > 1]
    reviewers = sorted({reviewer for unit in units for reviewer in unit})
    pairs = [
        _pair(first, second, both)
        for first, second in combinations(reviewers, 2)
        if (both := [(unit[first], unit[second]) for unit in units if first in unit and second in unit])
    ]
    exact = [[said.preferred for said in unit.values()] for unit in units]
    blind = [list(map(style_blind, spellings)) for spellings in exact]
    return Agreement(len(units), pairs, krippendorff_alpha(exact), krippendorff_alpha(blind))


def style_blind(spelling: str) -> str:
    """A spelling without what a house style chooses: hamza, final forms, spacing, hard g, extended letters, case."""
    return loose_key(spelling).translate(_STYLE_LETTERS).casefold()


def cohen_kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    size = len(pairs)
    firsts, seconds = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    by_chance = sum(count * seconds[category] for category, count in firsts.items())
    agreed = sum(first == second for first, second in pairs)
    return (agreed * size - by_chance) / (size**2 - by_chance) if by_chance < size**2 else None


def krippendorff_alpha(units: Sequence[Sequence[Hashable]]) -> float | None:
    """For nominal categories. A unit holds the values that it was given, by any number of reviewers."""

    def differing_pairs(values: Sequence[Hashable]) -> int:
        return len(values) ** 2 - sum(count**2 for count in Counter(values).values())

    pairable = [unit for unit in units if len(unit) > 1]
    values = [value for unit in pairable for value in unit]
    observed = sum(differing_pairs(unit) / (len(unit) - 1) for unit in pairable)
    expected = differing_pairs(values)
    return 1 - observed * (len(values) - 1) / expected if expected else None


def _independent(entries: Sequence[LogEntry]) -> dict[str, Content]:
    """Each reviewer's last word before they saw anyone else's. Settling a conflict therefore changes no figure."""

    def is_opinion(said: Content) -> bool:
        return said.action == "decide" and How(said.how).by_person

    def is_blind(entry: LogEntry) -> bool:
        seen = ancestors(entries, [entry])
        others = (each.content for each in entries if each.uid in seen)
        return not any(is_opinion(said) and said.reviewer != entry.content.reviewer for said in others)

    standing = heads([entry._replace(undone=entry.undone or not is_blind(entry)) for entry in entries])
    meant = (entry.content for entry in standing if not entry.doubted)
    return {said.reviewer: said for said in meant if is_opinion(said) and not said.copied}


def _pair(first: str, second: str, both: Sequence[tuple[Content, Content]]) -> PairAgreement:
    def compared(category: Callable[[Content], Hashable]) -> tuple[float, float | None]:
        pairs = [(category(one), category(other)) for one, other in both]
        return sum(one == other for one, other in pairs) / len(pairs), cohen_kappa(pairs)

    exact, kappa = compared(lambda said: said.preferred)
    blind, blind_kappa = compared(lambda said: style_blind(said.preferred))
    verdicts = [(one.rank == 1, other.rank == 1) for one, other in both if one.offered and one.offered == other.offered]
    return PairAgreement(first, second, len(both), exact, blind, kappa, blind_kappa, cohen_kappa(verdicts))
