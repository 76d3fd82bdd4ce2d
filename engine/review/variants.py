"""The parts of a project that are spellings of one name, so that they can be decided together."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.types import PartItem
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import Kind, key_of, kind_of

_LIKELY = 0.6


class Group(NamedTuple):
    """Variants, those in most rows first, and the spellings that they might share, best first."""

    members: list[PartItem]
    spellings: list[str]

    @property
    def open_rows(self) -> int:
        """The rows whose part is still to be decided."""
        return sum(member.rows for member in self.members if not member.spellings)

    def suggested(self) -> list[PartItem]:
        """The undecided members that very likely take the first spelling. Hamid, which may be two names, is not one."""
        return [
            member for member in self.members if not member.spellings and not member.ambiguous and _is_likely(member)
        ]


def find_groups(project: Project, direction: Direction | None = None) -> list[Group]:
    """The groups that hold an undecided part, those with most rows first. Parts without proposals are left out.

    Latin parts belong together when their first proposal is the same. Arabic ones do when they differ only in hamza,
    last letter, vowel marks or spacing, and get the same first proposal.
    """
    members = defaultdict(list)
    for part in items.all_parts(project, direction):
        if part.spelling and kind_of(part.key, part.direction) in (Kind.NAME, Kind.ABBREVIATION):
            first = part.candidates[0].text if part.candidates else part.spelling
            key = loose_key(first) if part.direction is Direction.TO_ARABIC else search_key(f"{part.key} {first}")
            members[key].append(part)
    groups = [_group_of(found) for found in members.values() if len(found) > 1]
    return sorted((group for group in groups if group.open_rows), key=lambda group: -group.open_rows)


def likely_variants(groups: Iterable[Group], name: str) -> tuple[Group, list[PartItem]] | None:
    """The group that holds the part `name`, if any, and the members to decide: that part and the suggested ones."""
    key = key_of(name)
    for group in groups:
        if any(part.key == key for part in group.members):
            suggested = group.suggested()
            return group, [part for part in group.members if part.key == key or part in suggested]
    return None


def reread(project: Project, group: Group) -> Group:
    """The group with its members' current decisions and proposals."""
    return _group_of(items.parts(project, [member.id for member in group.members]))


def decide(project: Project, group: Group, parts: Iterable[PartItem], spelling: str) -> Group:
    """Confirm one spelling for some of a group's members, as one step of undo, and return the group as it is then."""
    decisions.decide_parts(project, {part.id: [spelling] for part in parts})
    return reread(project, group)


def _is_likely(part: PartItem) -> bool:
    """Arabic variants are the same letters, however many Latin spellings share the probability."""
    return part.direction is Direction.TO_LATIN or any(score >= _LIKELY for _, score, _ in part.candidates)


def _group_of(parts: Iterable[PartItem]) -> Group:
    """These parts as one group. A spelling that a person confirmed for any of them comes first."""
    members = sorted(parts, key=lambda member: -member.rows)
    votes: Counter[str] = Counter()
    for member in members:
        votes.update({candidate.text: candidate.score * member.rows for candidate in member.candidates})
    decided = [member.spellings[0] for member in members if member.status is Status.CONFIRMED]
    return Group(members, list(dict.fromkeys([*decided, *(text for text, _ in votes.most_common(5))])))
