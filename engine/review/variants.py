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

    def suggested(self, spelling: str = "") -> list[PartItem]:
        """The undecided members that very likely take a spelling, by default the first.

        Hamid, which may be two names, is not one. Nor is Zhang, once the spelling is that of Qiang.
        """
        spelling = spelling or "".join(self.spellings[:1])
        return [
            each for each in self.members if not each.spellings and not each.ambiguous and _is_likely(each, spelling)
        ]


def find_groups(project: Project, direction: Direction | None = None) -> list[Group]:
    """The groups that hold an undecided part, those with most rows first. Parts without proposals are left out.

    Latin parts belong together when their decision, or else their first proposal, is the same. Arabic ones do when they
    differ only in hamza, last letter, vowel marks or spacing, and get the same first proposal.
    """
    members = defaultdict(list)
    for part in items.all_parts(project, direction):
        if part.spelling and kind_of(part.key, part.direction) in (Kind.NAME, Kind.ABBREVIATION):
            first = part.candidates[0].text if part.candidates else part.spelling
            key = (
                loose_key(part.spelling) if part.direction is Direction.TO_ARABIC else search_key(f"{part.key} {first}")
            )
            members[key].append(part)
    groups = [_group_of(found) for found in members.values() if len(found) > 1]
    return sorted((group for group in groups if group.open_rows), key=lambda group: -group.open_rows)


def group_with(groups: Iterable[Group], name: str) -> tuple[Group, PartItem] | None:
    """The group that holds the largest item of the part `name`, if any, and that item."""
    found = [(group, part) for group in groups for part in group.members if part.key == key_of(name)]
    return max(found, key=lambda each: each[1].rows, default=None)


def reread(project: Project, group: Group) -> Group:
    """The group with its members' current decisions and proposals. One that was spelt as another name has left it."""
    members, usual = items.parts(project, [member.id for member in group.members]), loose_key(group.spellings[0])
    alike = [each for each in members if each.direction is Direction.TO_LATIN or loose_key(each.spelling) == usual]
    return _group_of(alike or members)


def decide(project: Project, group: Group, parts: Iterable[PartItem], spelling: str) -> Group:
    """Confirm one spelling for some of a group's members, as one step of undo, and return the group as it is then."""
    decisions.decide_items(project, [(part, [spelling]) for part in parts])
    return _group_of(items.parts(project, [member.id for member in group.members]))


def _is_likely(part: PartItem, spelling: str) -> bool:
    """Arabic variants are the same letters, however many Latin spellings share the probability."""
    if part.direction is Direction.TO_LATIN:
        return True
    return any(score >= _LIKELY and loose_key(text) == loose_key(spelling) for text, score, _ in part.offers[:1])


def _group_of(parts: Iterable[PartItem]) -> Group:
    """These parts as one group. A spelling that a person confirmed for any of them comes first."""
    members = sorted(parts, key=lambda member: -member.rows)
    votes: Counter[str] = Counter()
    for member in members:
        votes.update({candidate.text: candidate.score * member.rows for candidate in member.candidates})
    decided = [member.spellings[0] for member in members if member.status is Status.CONFIRMED]
    return Group(members, list(dict.fromkeys([*decided, *(text for text, _ in votes.most_common(5))])))
