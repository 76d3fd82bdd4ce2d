"""Reading parts and rows as they stand now, a page at a time or as a stream."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import RowResult, Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store.resolution import joined, read_pins, untabbed
from naqhara.engine.project.store.row_index import AMBIGUOUS, CODE, IN_QUEUE
from naqhara.engine.project.types import DECIDED, DOUBTFUL_MATCH, SEVERITY, PartItem, RowItem
from naqhara.engine.proposals.assembly import assemble
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import part_of

AMONG = "IN (SELECT value FROM json_each(?))"
"""Follows a column in a query whose parameter is a JSON list."""

_BATCH = 2000
_PARTS = f"""SELECT id, key, name, direction, rows + rows_elsewhere, country, status, spellings, reviewer, pins,
    {AMBIGUOUS}, skipped, flagged, note, candidates, model, ambiguous, latest FROM parts"""
_OWN = "o.status, o.spellings, o.reviewer, r.doubt > coalesce(o.head, 0)"
_ROWS = "rows r JOIN lists l ON l.id = r.list LEFT JOIN own o ON o.key = r.uid AND o.direction = l.direction"


class Contribution(NamedTuple):
    """The spelling, status and reviewer that a part gives to each row that holds it."""

    spelling: str
    severity: int
    reviewer: str


def parts(project: Project, ids: Iterable[int]) -> list[PartItem]:
    """The parts with these ids, in their order, but for any that are gone."""
    ids = list(ids)
    with project.reading() as db:
        found = {line[0]: _part(line) for line in db.conn.execute(f"{_PARTS} WHERE id {AMONG}", [json.dumps(ids)])}
    return [found[part] for part in ids if part in found]


def find_part(project: Project, text: str, direction: Direction = Direction.TO_ARABIC) -> PartItem | None:
    """The part with this key, or that this text would be."""
    with project.reading() as db:
        query = f"{_PARTS} WHERE key IN (?1, ?2) AND direction = ?3 ORDER BY key != ?1"
        found = db.conn.execute(query, (clean(text), part_of(text, direction).key, direction)).fetchone()
        return _part(found) if found else None


def all_parts(project: Project, direction: Direction | None = None) -> Iterator[PartItem]:
    """Every part of the queue, in order of first appearance."""
    with project.reading() as db:
        query = f"SELECT id FROM parts WHERE {IN_QUEUE} AND direction = coalesce(?, direction) ORDER BY id"
        ids = [part for (part,) in db.conn.execute(query, [direction])]
    for start in range(0, len(ids), _BATCH):
        yield from parts(project, ids[start : start + _BATCH])


def rows(project: Project, ids: Iterable[int]) -> list[RowItem]:
    """The rows with these ids, in their order, but for any that are gone."""
    ids = list(ids)
    query = f"""SELECT r.id, r.list, r.number, r.name, r.identity, r.country, l.direction, r.parts, r.flags, o.flagged,
        o.note, o.skipped, o.latest, {_OWN} FROM {_ROWS} WHERE r.id {AMONG}"""
    with project.reading() as db:
        lines = db.conn.execute(query, [json.dumps(ids)]).fetchall()
        held = parts(project, {int(part) for line in lines for part in line[7].split()})
    by_id = {str(part.id): part for part in held}
    given = {
        key: _contribution(part.spelling, part.status, part.ambiguous, part.reviewer) for key, part in by_id.items()
    }
    found = {line[0]: _row(line, by_id, given) for line in lines}
    return [found[row] for row in ids if row in found]


def find_rows(project: Project, name: str) -> list[RowItem]:
    """The rows with this name, whatever its case and accents. This reads every row."""
    with project.reading() as db:
        found = db.conn.execute("SELECT id FROM rows WHERE name_key = ?", [search_key(name)])
        return rows(project, [row for (row,) in found])


def examples(project: Project, part_id: int, limit: int = 5) -> list[RowItem]:
    """Some of the first rows that hold a part, each with another name."""
    with project.reading():
        return rows(project, example_ids(project, part_id, limit))


def example_ids(project: Project, part_id: int, limit: int = 5) -> list[int]:
    with project.reading() as db:
        found = db.conn.execute("SELECT examples FROM parts WHERE id = ?", [part_id]).fetchone()
        query = f"SELECT min(id) FROM rows WHERE id {AMONG} GROUP BY name_key ORDER BY 1 LIMIT ?"
        ids = json.dumps([int(row) for row in found[0].split()] if found else [])
        return [row for (row,) in db.conn.execute(query, (ids, limit))]


def all_rows(project: Project, list_id: int, progress: Progress = unwatched) -> Iterator[RowItem]:
    """A list's rows in the sheet's order. Others can save between its batches."""
    for batch in _batches(project, list_id, progress):
        yield from _whole(rows(project, batch), batch)


def outcomes(project: Project, list_id: int, progress: Progress = unwatched) -> Iterator[RowResult]:
    """The spelling, status and reviewer to export for each row of a list, in its order."""
    return (outcome for outcome, *_ in outcomes_with(project, list_id, "", progress))


def outcomes_with(project: Project, list_id: int, columns: str, progress: Progress) -> Iterator[tuple[Any, ...]]:
    """Each row's outcome, followed by further `columns` of the row `r` and of its own state `o`, after a comma."""
    query = f"SELECT r.number, r.parts, {_OWN}{columns} FROM {_ROWS} WHERE r.id BETWEEN ? AND ? ORDER BY r.id"
    given: dict[str, Contribution] = {}
    for batch in _batches(project, list_id, progress):
        with project.reading() as db:
            lines = _whole(db.conn.execute(query, (batch[0], batch[-1])).fetchall(), batch)
            given |= _contributions(db, {part for line in lines for part in line[1].split() if part not in given})
        for line in lines:
            state = row_state([given[part] for part in line[1].split()], *line[2:6])
            yield (RowResult(line[0], *state), *line[6:])


def row_state(
    held: Sequence[Contribution], own_status: str | None, own: str | None, own_reviewer: str, doubtful: bool
) -> tuple[str, Status, str]:
    """A row's spelling, status and reviewer. Its own spelling always wins over those of its parts."""
    if own and own_status:
        spelling, status, reviewer = own.partition("\t")[0], Status[own_status], own_reviewer
    elif held:
        spellings, severities, reviewers = zip(*held, strict=True)
        spelling, status = assemble(spellings) if all(spellings) else "", SEVERITY[max(severities)]
        reviewer = "" if status is Status.UNREVIEWED else _everyone(reviewers)
    else:
        spelling, status, reviewer = "", Status.NO_NAME, ""
    return spelling, Status.ASSEMBLED if doubtful and status in DECIDED else status, reviewer


class Decided(Mapping[str, Sequence[str]]):
    """The spellings of each part that has any, read from the file at every look-up."""

    def __init__(self, project: Project, direction: Direction) -> None:
        self._project = project
        self._direction = direction

    def __getitem__(self, key: str) -> Sequence[str]:
        with self._project.reading() as db:
            query = "SELECT spellings FROM parts WHERE key = ? AND direction = ? AND spellings != ''"
            if found := db.conn.execute(query, (key, self._direction)).fetchone():
                return untabbed(found[0])
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        with self._project.reading() as db:
            query = "SELECT key FROM parts WHERE direction = ? AND spellings != ''"
            return iter([key for (key,) in db.conn.execute(query, [self._direction])])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return True


def _part(line: Sequence[Any]) -> PartItem:
    part, key, name, direction, count, country, status, spellings, reviewer, pins = line[:10]
    ambiguous, skipped, flagged, note, cached, model, marked, seen = line[10:]
    candidates = tuple(Candidate(text, score, Source(source)) for text, score, source in json.loads(cached or "[]"))
    return PartItem(
        part, key, name, Direction(direction), count, country, Status[status], untabbed(spellings), reviewer,
        read_pins(pins), bool(ambiguous), bool(skipped), bool(flagged), note, candidates, model or "", marked, seen,
    )  # fmt: skip


def _row(line: Sequence[Any], by_id: Mapping[str, PartItem], given: Mapping[str, Contribution]) -> RowItem:
    row, list_id, number, name, identity, country, direction, held, flags, flagged, note, skipped, seen = line[:13]
    own, doubtful = untabbed(line[14]), line[16]
    spelling, status, reviewer = row_state([given[part] for part in held.split()], *line[13:])
    return RowItem(
        row, list_id, number, name, identity, country, Direction(direction),
        tuple(by_id[part] for part in held.split()), spelling, status, reviewer, own,
        (*flags.split(), *[DOUBTFUL_MATCH] * doubtful), bool(flagged), note or "", bool(skipped), seen or 0,
    )  # fmt: skip


def _contribution(spelling: str, status: Status, ambiguous: bool, reviewer: str) -> Contribution:
    return Contribution(spelling, max(CODE[status], CODE[Status.ASSEMBLED] if ambiguous else 0), reviewer)


def _contributions(db: Database, ids: Iterable[str]) -> dict[str, Contribution]:
    query = f"SELECT id, spellings, proposal, status, {AMBIGUOUS}, reviewer FROM parts WHERE id {AMONG}"
    return {
        str(part): _contribution(spellings.partition("\t")[0] or proposal or "", Status[status], ambiguous, reviewer)
        for part, spellings, proposal, status, ambiguous, reviewer in db.conn.execute(query, [f"[{','.join(ids)}]"])
    }


def _everyone(reviewers: Sequence[str]) -> str:
    if len(distinct := set(reviewers)) == 1:
        return reviewers[0]
    return joined(sorted(name for names in distinct for name in names.split(", ")))


def _batches(project: Project, list_id: int, progress: Progress) -> Iterator[range]:
    ids = lists.find(project, list_id).row_ids
    for start in range(0, len(ids), _BATCH):
        progress(start, len(ids))
        yield ids[start : start + _BATCH]
    progress(len(ids), len(ids))


def _whole(found: list[Any], batch: range) -> list[Any]:
    if len(found) != len(batch):
        raise NaqharaError("The list was replaced or deleted in another window meanwhile. Try again.")
    return found
