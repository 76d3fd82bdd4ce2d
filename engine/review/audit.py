"""Auditing a whole project or list: the spelling checks, and consistency between its names."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import decisions, items, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets.approved_column import aligned
from naqhara.engine.project.store import settings
from naqhara.engine.project.store.indexes import row_index
from naqhara.engine.project.types import DECIDED, PartItem, RowItem, Selection, Target
from naqhara.engine.proposals.ambiguity import is_ambiguous
from naqhara.engine.review.restyling import Restyler
from naqhara.engine.text.arabic.checks import Finding, check, fixed
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import split_name
from naqhara.engine.text.style import Style

_KEPT = "kept_spellings"
_BATCH = 2000
_SPELLED = DECIDED | {Status.ASSEMBLED}


class SpellingQuery(NamedTuple):
    """A finding about one spelling of a part or a row."""

    name: str
    spelling: str
    finding: Finding
    row: int = 0
    """The row's number in its sheet; 0 for a part."""
    rows: int = 1
    target: Target | None = None
    keys: tuple[str, ...] = ()
    """Of the part, or of the row's parts."""
    ambiguous: tuple[str, ...] = ()
    """Those of a row's keys that may stand for several names, and so have no one spelling."""
    parts: tuple[PartItem, ...] = ()
    """In a project, the part or the row's parts."""
    country: str = ""
    """A row's. Its parts are compared with those of the same nationality."""

    def is_like(self, other: "SpellingQuery") -> bool:
        """Whether keeping the one keeps the other."""
        return (self.name, self.spelling, self.finding.kind) == (other.name, other.spelling, other.finding.kind)

    @property
    def mark(self) -> str:
        """What is remembered when a reviewer keeps the spelling. It outlives a deleted list, and so is no name."""
        return blake2b(f"{self.finding.kind}\0{self.name}\0{self.spelling}".encode(), digest_size=8).hexdigest()


_INCONSISTENT = Finding("inconsistent", 0, 0)
"""Also the placeholder of a spelling that has yet to be checked."""


def audit_project(project: Project, progress: Progress = unwatched) -> list[SpellingQuery]:
    """The queries about all that has been decided, those that touch most rows first."""
    style, own = settings.style(project), _own_rows(project, progress)
    queries: list[SpellingQuery] = []
    for direction in Direction:
        parts = [part for part in items.all_parts(project, direction) if part.status in _SPELLED]
        spelled = [_about(part)._replace(spelling=spelling) for part in parts for spelling in part.spellings]
        found = _twins(parts)
        for done, query in enumerate(spelled):
            progress(done, len(spelled))
            found += _checked(query, direction, style)
        for part in parts:
            waiting = Selection(direction, statuses=frozenset(Status) - DECIDED, readings=(part.id,))
            if part.ambiguous and (unseen := len(queue.row_ids(project, waiting))):
                found.append(_about(part)._replace(finding=Finding("ambiguous", 0, 0), rows=unseen))
        found += _audited(own[direction], direction, style, progress)
        queries += [*_in_former_style(project, [*spelled, *own[direction]], direction, found), *found]
    return sorted(_not_kept(project, queries), key=lambda query: -query.rows)


def audit_list(names: NameList, style: Style, progress: Progress = unwatched) -> list[SpellingQuery]:
    """The queries about a list's Arabic, whether that is its spelling column or its names themselves."""
    rows = [row for row in names.rows(progress) if row.name]
    if names.layout.direction == Direction.TO_LATIN:
        arabic = (SpellingQuery(row.spelling, row.name, _INCONSISTENT, row.number) for row in rows)
        return [found for query in arabic for found in _checked(query, Direction.TO_ARABIC, style)]
    spelled = []
    for row in rows:
        keys = tuple(part.key for part in split_name(row.name).parts)
        ambiguous = tuple(filter(is_ambiguous, keys))
        if keys or row.spelling:
            query = SpellingQuery(row.name, row.spelling, _INCONSISTENT, row.number, keys=keys, ambiguous=ambiguous)
            spelled.append(query._replace(country=row.country))
    return list(_audited(spelled, Direction.TO_ARABIC, style, progress))


def apply_fix(project: Project, query: SpellingQuery) -> list[SpellingQuery]:
    """Decide the query's part or row again with the fix, as one step of undo. Gives the queries about the result."""
    target, fix = query.target, query.finding.fix
    assert target is not None
    assert fix is not None
    with project.writing():
        found = items.parts(project, [target.id]) if target.kind == "part" else items.rows(project, [target.id])
        now = [each for item in found for each in (item.spellings if isinstance(item, PartItem) else item.own)]
        if query.spelling not in now or found[0].status == Status.CONFLICT:
            raise NaqharaError("The spelling of {} has changed since it was checked. Check again.", query.name)
        decisions.decide(project, replace(target, seen=None), [fix if each == query.spelling else each for each in now])
        return _not_kept(project, _checked(query._replace(spelling=fix), found[0].direction, settings.style(project)))


def keep(project: Project, query: SpellingQuery, kept: bool = True) -> None:
    """Never raise this query again, since a person's documented spelling overrides every rule; or take that back."""
    with project.writing():
        others = [mark for mark in settings.get(project, _KEPT, []) if mark != query.mark]
        settings.put(project, _KEPT, [*others, query.mark] if kept else others)


def _not_kept(project: Project, queries: Iterable[SpellingQuery]) -> list[SpellingQuery]:
    kept = set(settings.get(project, _KEPT, []))
    return [query for query in queries if query.mark not in kept]


def _about(part: PartItem) -> SpellingQuery:
    return SpellingQuery(part.text, part.spelling, _INCONSISTENT, 0, part.rows, part.target, (part.key,), (), (part,))


def _own_rows(project: Project, progress: Progress) -> dict[Direction, list[SpellingQuery]]:
    """The rows with a spelling of their own that nobody disputes."""
    now = row_index.take(project)
    ids = now.holdings.ids[row_index.with_status(now.own["status"], _SPELLED)].tolist()
    spelled: dict[Direction, list[SpellingQuery]] = {direction: [] for direction in Direction}
    for start in range(0, len(ids), _BATCH):
        progress(start, len(ids))
        for row in items.rows(project, ids[start : start + _BATCH]):
            if not _follows_its_part(row):
                keys = tuple(part.key for part in row.parts)
                query = SpellingQuery(row.name, row.spelling, _INCONSISTENT, row.number, 1, row.target, keys)
                ambiguous = tuple(part.key for part in row.parts if part.ambiguous)
                spelled[row.direction].append(query._replace(ambiguous=ambiguous, parts=row.parts, country=row.country))
    return spelled


def _follows_its_part(row: RowItem) -> bool:
    """Such a row is queried, and fixed, as its part."""
    return len(row.parts) == 1 and row.own == row.parts[0].spellings


def _checked(query: SpellingQuery, direction: Direction, style: Style) -> Iterator[SpellingQuery]:
    if direction == Direction.TO_ARABIC:
        yield from (query._replace(finding=found) for found in check(query.spelling, query.name, style))


def _in_former_style(
    project: Project, spelled: Sequence[SpellingQuery], direction: Direction, known: Iterable[SpellingQuery]
) -> Iterator[SpellingQuery]:
    """The spellings that a change of house style has left behind, unless another query has the same fix."""
    fixes = {(query.target, query.finding.fix) for query in known}
    restyled = Restyler(project, direction).restyled([(query.parts, query.spelling) for query in spelled])
    for query, fix in zip(spelled, restyled, strict=True):
        if fix != query.spelling and (query.target, fix) not in fixes:
            yield query._replace(finding=Finding("former_style", 0, len(query.spelling), fix))


def _twins(parts: Iterable[PartItem]) -> list[SpellingQuery]:
    """Al Mansoori and Almansoori are reviewed apart, and are one name where their bearers are alike."""
    groups: defaultdict[tuple[str, str], list[PartItem]] = defaultdict(list)
    for part in parts:
        if not part.ambiguous and not part.key.endswith("."):
            for country in part.countries:
                groups[search_key(part.key), country].append(part)
    queries = {}
    for group in groups.values():
        usual = max(group, key=lambda part: part.rows)
        for part in group:
            if not any(part.spelling in each.spellings for each in group if each.key == usual.key):
                finding = Finding("inconsistent", 0, len(part.spelling), usual.spelling)
                queries[part.id] = _about(part)._replace(finding=finding)
    return list(queries.values())


def _audited(
    rows: Sequence[SpellingQuery],
    direction: Direction,
    style: Style,
    progress: Progress,
) -> Iterator[SpellingQuery]:
    """Each row's findings, and its parts that depart from the decided spelling or else from the commonest."""
    pieces = []
    for done, row in enumerate(rows):
        progress(done, 2 * len(rows))
        pieces.append(_pieces(row, direction))
    usage: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row, pairs in zip(rows, pieces, strict=True):
        for key, piece in pairs:
            usage[key, row.country][piece] += 1
    for done, (row, pairs) in enumerate(zip(rows, pieces, strict=True), len(rows)):
        progress(done, 2 * len(rows))
        queries = list(_checked(row, direction, style))
        yield from queries
        text, start = row.spelling, 0
        accepted = {part.key: part.spellings for part in row.parts if part.status in _SPELLED}
        for key, piece in pairs:
            start = text.find(piece, start)
            usual = accepted.get(key) or (_commonest(usage[key, row.country], key, direction, style),)
            fix = text[:start] + usual[0] + text[start + len(piece) :]
            departs = start >= 0 and piece not in usual and not _is_slip_for(usual[0], piece, key, direction, style)
            if departs and all(query.finding.fix != fix for query in queries):
                yield row._replace(finding=Finding("inconsistent", start, start + len(piece), fix))
            start = max(start, 0) + len(piece)


def _is_slip_for(usual: str, piece: str, key: str, direction: Direction, style: Style) -> bool:
    """Then it is the usual spelling that is queried, and not the right one."""
    return direction == Direction.TO_ARABIC and fixed(usual, key, style) == piece


def _pieces(row: SpellingQuery, direction: Direction) -> list[tuple[str, str]]:
    if not row.keys or not row.spelling:
        return []
    found = zip(row.keys, aligned(row.keys, row.spelling, direction), strict=True)
    return [(key, piece) for key, piece in found if piece and key not in row.ambiguous]


def _commonest(usage: Counter[str], key: str, direction: Direction, style: Style) -> str:
    """A slip does not become the standard by being frequent."""
    if len(usage) == 1 or direction == Direction.TO_LATIN:
        return usage.most_common(1)[0][0]
    return max(usage, key=lambda piece: (not check(piece, key, style), usage[piece]))
