"""Reading parts and rows as they stand now, a page at a time or as a stream."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Candidate, Direction, Source, read_hits
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import RowResult, Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import bearers, settings
from naqhara.engine.project.store.indexes.row_index import AMBIGUOUS, CODE, IN_QUEUE, UNREAD, row_status
from naqhara.engine.project.store.resolution import joined, read_pins, untabbed
from naqhara.engine.project.types import DOUBTFUL_MATCH, DOUBTFUL_READING, SEVERITY, BearerGroup, PartItem, RowItem
from naqhara.engine.proposals.assembly import assemble
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import part_of

AMONG = "IN (SELECT value FROM json_each(?))"
"""Follows a column in a query whose parameter is a JSON list."""

_BATCH = 2000
_KEPT_PARTS = 4096
_FLAGGED = "flagged"
_PARTS = f"""SELECT id, key, name, direction, item, bearers, status, spellings, reviewer, pins, {AMBIGUOUS}, skipped,
    flagged, note, candidates, model, ambiguous, language, precedent, objection, glossary,
    rows + rows_elsewhere, latest
    FROM parts WHERE id {AMONG}"""
_READINGS = f"""SELECT key, direction,
    group_concat(printf('%d %d %s %d %d %d', item, id, bearers, rows + rows_elsewhere, latest, queued), ',')
    FROM parts WHERE key {AMONG} GROUP BY key, direction"""
_OWN = f"""o.status, o.spellings, o.reviewer, r.doubt > coalesce(o.head, 0), r.look, o.flagged, o.follows, o.objection,
    {UNREAD}"""
_ROWS = "rows r JOIN lists l ON l.id = r.list LEFT JOIN own o ON o.key = r.uid AND o.direction = l.direction"


class Contribution(NamedTuple):
    """The spelling, status and reviewer that a part gives to each row that holds it."""

    spelling: str
    severity: int
    reviewer: str
    objection: str | None
    """If it is flagged, its name and why."""
    key: str
    note: str
    """Its name and every note on it, if it has any."""


class _Gathered(NamedTuple):
    """What the readings of one item have in common."""

    bearers: tuple[BearerGroup, ...]
    rows: int
    seen: int
    others: tuple[int, ...]


def parts(project: Project, ids: Iterable[int]) -> list[PartItem]:
    """The parts with these ids, in their order, but for any that are gone."""
    ids = list(ids)
    with project.reading() as db:
        lines = db.conn.execute(_PARTS, [json.dumps(ids)]).fetchall()
        known = _known_items(project, db)
        if keys := {line[1] for line in lines if (line[1], line[3]) not in known}:
            read = db.conn.execute(_READINGS, [json.dumps(list(keys))])
            known.update(((key, direction), _gathered(text)) for key, direction, text in read)
        gathered = [known[line[1], line[3]][line[4]] for line in lines]
    found = {line[0]: _part(line, item) for line, item in zip(lines, gathered, strict=True)}
    return [found[part] for part in ids if part in found]


def _known_items(project: Project, db: Database) -> dict[tuple[str, str], dict[int, _Gathered]]:
    """The items of the parts that were read lately and have not changed since, by key and direction.

    A common part has hundreds of readings, and is read again at every key press.
    """
    if project.has_written:
        return {}
    layout, revision = settings.get(project, "layout", 0), settings.get(project, "revision", 0)
    known: dict[tuple[str, str], dict[int, _Gathered]]
    then, since, known = project.cache.get("items", (None, 0, {}))
    if then != layout or len(known) > _KEPT_PARTS:
        known = {}
    elif since != revision:
        query = f"SELECT key, direction FROM parts WHERE revision > {since:d} AND revision > 0"
        for changed in db.conn.execute(query):
            known.pop(changed, None)
    project.cache["items"] = layout, revision, known
    return known


def _readings(db: Database, ids: Iterable[str]) -> Iterator[PartItem]:
    """Readings by themselves. Those that share their items may be hundreds, and a row has no need of them."""
    for line in db.conn.execute(_PARTS, [f"[{','.join(ids)}]"]):
        country, languages = bearers.origin_of(tag := line[5])
        count, latest = line[-2:]
        yield _part(line, _Gathered((BearerGroup(line[0], tag, country, languages, count),), count, latest, ()))


def find_parts(project: Project, text: str, direction: Direction = Direction.TO_ARABIC) -> list[PartItem]:
    """The items of the part with this key, or that this text would be, those with most rows first."""
    query = """SELECT item FROM parts WHERE key = ? AND direction = ? AND (rows + rows_elsewhere OR spellings != '')
        GROUP BY item ORDER BY max(queued) DESC, sum(rows) DESC, min(bearers)"""
    with project.reading() as db:
        for key in (clean(text), part_of(text, direction).key):
            if found := [item for (item,) in db.conn.execute(query, (key, direction))]:
                return parts(project, found)
    return []


def find_part(project: Project, text: str, direction: Direction = Direction.TO_ARABIC) -> PartItem | None:
    """The largest of `find_parts`."""
    return next(iter(find_parts(project, text, direction)), None)


def all_parts(project: Project, direction: Direction | None = None) -> Iterator[PartItem]:
    """Every item of the queue, in order of first appearance."""
    with project.reading() as db:
        query = f"""SELECT id FROM parts WHERE {IN_QUEUE} AND direction = coalesce(?, direction)
            ORDER BY (SELECT min(id) FROM parts o WHERE o.key = parts.key), queued DESC, bearers"""
        ids = [part for (part,) in db.conn.execute(query, [direction])]
    for start in range(0, len(ids), _BATCH):
        yield from parts(project, ids[start : start + _BATCH])


def rows(project: Project, ids: Iterable[int]) -> list[RowItem]:
    """The rows with these ids, in their order, but for any that are gone."""
    ids = list(ids)
    query = f"""SELECT r.id, r.list, r.number, r.name, r.identity, r.country, l.direction, r.parts, r.flags,
        o.note, o.skipped, o.latest, {_OWN}, r.cell FROM {_ROWS} WHERE r.id {AMONG}"""
    with project.reading() as db:
        lines = db.conn.execute(query, [json.dumps(ids)]).fetchall()
        by_id = {str(part.id): part for part in _readings(db, {part for line in lines for part in line[7].split()})}
    given = {
        key: _contribution(
            part.spelling,
            part.status,
            part.ambiguous,
            part.reviewer,
            part.flagged,
            part.text,
            part.objection,
            part.key,
            part.note,
        )
        for key, part in by_id.items()
    }
    found = {line[0]: _row(line, by_id, given) for line in lines}
    return [found[row] for row in ids if row in found]


def find_rows(project: Project, name: str) -> list[RowItem]:
    """The rows with this name, whatever its case and accents. This reads every row."""
    with project.reading() as db:
        found = db.conn.execute("SELECT id FROM rows WHERE name_key = ?", [search_key(name)])
        return rows(project, [row for (row,) in found])


def corrected_rows(project: Project, list_id: int) -> list[int]:
    """The ids of a list's rows whose names are not what their cells hold."""
    query = "SELECT id FROM rows INDEXED BY rows_corrected WHERE cell IS NOT NULL AND cell != name AND list = ?"
    with project.reading() as db:
        return [row for (row,) in db.conn.execute(query, [list_id])]


def examples(project: Project, part: PartItem, limit: int = 5) -> list[RowItem]:
    """Some of the first rows that an item covers, each with another name, and of as many readings as may be."""
    with project.reading():
        return rows(project, example_ids(project, part, limit))


def example_ids(project: Project, part: PartItem, limit: int = 5) -> list[int]:
    with project.reading() as db:
        query = f"SELECT examples FROM parts WHERE id {AMONG} AND rows > 0 ORDER BY rows DESC, bearers LIMIT ?"
        found = db.conn.execute(query, (json.dumps([group.id for group in part.bearers]), limit))
        in_turn = chain.from_iterable(zip_longest(*(first.split() for (first,) in found)))
        query = """SELECT value, min(j.key) FROM json_each(?) j CROSS JOIN rows ON rows.id = value
            GROUP BY name_key ORDER BY 2 LIMIT ?"""
        return sorted(row for row, _ in db.conn.execute(query, (f"[{','.join(filter(None, in_turn))}]", limit)))


def all_rows(project: Project, list_id: int, progress: Progress = unwatched) -> Iterator[RowItem]:
    """A list's rows in the sheet's order. Others can save between its batches."""
    for batch in _batches(project, list_id, progress):
        yield from _whole(rows(project, batch), batch)


def outcomes(project: Project, list_id: int, progress: Progress = unwatched) -> Iterator[RowResult]:
    """The spelling, status, reviewer and any flag's note to export for each row of a list, in its order."""
    return (outcome for outcome, *_ in outcomes_with(project, list_id, "", progress))


def outcomes_with(project: Project, list_id: int, columns: str, progress: Progress) -> Iterator[tuple[Any, ...]]:
    """Each row's outcome, its parts' contributions, and further `columns` of the row `r` and of its own state `o`.

    The `columns` begin with a comma.
    """
    query = f"SELECT r.number, r.parts, {_OWN}{columns} FROM {_ROWS} WHERE r.id BETWEEN ? AND ? ORDER BY r.id"
    given: dict[str, Contribution] = {}
    for batch in _batches(project, list_id, progress):
        with project.reading() as db:
            lines = _whole(db.conn.execute(query, (batch[0], batch[-1])).fetchall(), batch)
            given |= _contributions(db, {part for line in lines for part in line[1].split() if part not in given})
        for line in lines:
            held = [given[part] for part in line[1].split()]
            yield (RowResult(line[0], *row_state(held, line[2:11])), held, *line[11:])


def row_state(held: Sequence[Contribution], columns: Sequence[Any]) -> tuple[str, Status, str, str]:
    """A row's spelling, status, reviewer and flags' notes. Its own spelling always wins over those of its parts."""
    own_status, own, reviewer, doubtful, altered, flagged, follows, objection, unread = columns
    spellings, severities, reviewers, objections, _, _ = zip(*held, strict=True) if held else [()] * 6
    notes = [objection or _FLAGGED] * bool(flagged) + [each for each in objections if each]
    status = row_status(
        SEVERITY[max(severities)] if held else Status.NO_NAME,
        Status[own_status] if own else Status.UNREVIEWED,
        altered, bool(doubtful or unread or notes), bool(follows),
    )  # fmt: skip
    if not own:
        reviewer = "" if status in (Status.UNREVIEWED, Status.NO_NAME) else _everyone(reviewers)
    spelling = own.partition("\t")[0] if own else assemble(spellings) if all(spellings) else ""
    return spelling, status, reviewer, joined(notes, "; ") if notes else ""


def _gathered(readings: str) -> dict[int, _Gathered]:
    """A part's items, by id."""
    groups, seen, queued = defaultdict[int, list[BearerGroup]](list), defaultdict[int, int](int), {}
    for item, reading, tag, count, latest, listed in (each.split() for each in readings.split(",")):
        country, languages = bearers.origin_of(tag)
        groups[int(item)].append(BearerGroup(int(reading), tag, country, languages, int(count)))
        seen[int(item)] = max(seen[int(item)], int(latest))
        if int(listed):
            queued[int(item)] = (-int(listed), tag)
    in_queue = sorted(queued, key=queued.__getitem__)
    return {
        item: _Gathered(
            tuple(sorted(each, key=lambda group: (-group.rows, group.tag))),
            sum(group.rows for group in each),
            seen[item],
            tuple(other for other in in_queue if other != item),
        )
        for item, each in groups.items()
    }


@lru_cache(maxsize=_KEPT_PARTS)
def _candidates(cached: str | None) -> tuple[Candidate, ...]:
    return tuple(Candidate(text, score, Source(source)) for text, score, source in json.loads(cached or "[]"))


def _part(line: Sequence[Any], item: _Gathered) -> PartItem:
    part, key, name, direction, item_id, tag, status, spellings, reviewer, pins = line[:10]
    ambiguous, skipped, flagged, note, cached, model, marked, language, precedent, objection = line[10:20]
    candidates, (country, languages) = _candidates(cached), bearers.origin_of(tag)
    return PartItem(
        part, key, name, Direction(direction), item.rows, country, Status[status], untabbed(spellings),
        reviewer, read_pins(pins), bool(ambiguous), bool(skipped), bool(flagged), note, candidates, model or "", marked,
        item.seen, languages, language, item.bearers, precedent, item.others, objection, item_id,
        read_hits(line[20]),
    )  # fmt: skip


def _row(line: Sequence[Any], by_id: Mapping[str, PartItem], given: Mapping[str, Contribution]) -> RowItem:
    row, list_id, number, name, identity, country, direction, held, flags, note, skipped, seen = line[:12]
    own, doubtful, flagged, unread, cell = untabbed(line[13]), line[15], line[17], *line[20:]
    spelling, status, reviewer, _ = row_state([given[part] for part in held.split()], line[12:21])
    return RowItem(
        row, list_id, number, name, identity, country, Direction(direction),
        tuple(by_id[part] for part in held.split()), spelling, status, reviewer, own,
        (*flags.split(), *[DOUBTFUL_MATCH] * doubtful, *[DOUBTFUL_READING] * unread), bool(flagged), note or "",
        bool(skipped), seen or 0, cell,
    )  # fmt: skip


def _contribution(
    spelling: str,
    status: Status,
    ambiguous: bool,
    reviewer: str,
    flagged: bool,
    name: str,
    objection: str,
    key: str,
    note: str,
) -> Contribution:
    severity = max(CODE[status], CODE[Status.ASSEMBLED] if ambiguous else 0)
    return Contribution(
        spelling,
        severity,
        reviewer,
        f"{name}: {objection or _FLAGGED}" if flagged else None,
        key,
        note and f"{name}: {note}",
    )


def _contributions(db: Database, ids: Iterable[str]) -> dict[str, Contribution]:
    query = f"""SELECT id, coalesce(nullif(spellings, ''), nullif(precedent, ''), proposal, ''), status, {AMBIGUOUS},
        reviewer, flagged, name, objection, key, note FROM parts WHERE id {AMONG}"""
    return {
        str(part): _contribution(spellings.partition("\t")[0], Status[status], *rest)
        for part, spellings, status, *rest in db.conn.execute(query, [f"[{','.join(ids)}]"])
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


def list_changed() -> NaqharaError:
    return NaqharaError("The list was replaced or deleted in another window meanwhile. Try again.")


def _whole(found: list[Any], batch: range) -> list[Any]:
    if len(found) != len(batch):
        raise list_changed()
    return found
