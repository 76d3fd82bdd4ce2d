"""The queue of parts, rows or questions, and the counts that show progress.

A queue is a snapshot of ids. Deciding changes none of it, so nothing moves under the cursor, and the next item or any
page costs the same however long the list is.
"""

import json
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import conflicts, items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import asked
from naqhara.engine.project.store.indexes import question_index, row_index, search
from naqhara.engine.project.store.indexes.row_index import AMBIGUOUS, CODE, IN_QUEUE, Mask, RowIndex, with_status
from naqhara.engine.project.types import (
    DECIDED,
    DOUBTFUL_MATCH,
    DOUBTFUL_READING,
    NO_MATCH,
    QUESTION_KINDS,
    Order,
    Reviewed,
    Selection,
    TargetKind,
)
from naqhara.engine.text.keys import search_key

OPEN = frozenset({Status.UNREVIEWED, Status.CONFLICT, Status.ASSEMBLED})
"""The statuses that wait for a reviewer."""

_MARKS = {"flagged": "flagged", "skipped": "skipped", "ambiguous": AMBIGUOUS}
_WAITING = "status NOT IN ('UNREVIEWED', 'CONFLICT', 'ASSEMBLED'), skipped"
_FIRST_SEEN = "(SELECT min(id) FROM parts o WHERE o.key = parts.key)"
_ORDERS = {
    # Doubt can triple a part's weight, but a sure part in many rows still finishes more rows than a rare one.
    Order.IMPACT: f"{_WAITING}, max(queued * (1.5 - coalesce(confidence, 0.5))) OVER part DESC, {_FIRST_SEEN}",
    Order.FILE: f"(SELECT min(CAST(examples AS INTEGER)) FROM parts o WHERE o.key = parts.key AND rows), {_FIRST_SEEN}",
    Order.ALPHABETICAL: "name_key, key",
}
_NEARBY = 8
_QUESTION = np.dtype([("id", "i8"), ("status", "i1"), ("skipped", "?"), ("flagged", "?")])


class Counts(NamedTuple):
    """From `parts` to `silver` these count items. `conflicts`, `skipped` and `flagged` count rows' own too."""

    rows: int
    parts: int
    decided: int
    confirmed: int
    bulk: int
    silver: int
    conflicts: int
    skipped: int
    flagged: int
    rows_covered: int
    """The rows that need nothing more."""
    rows_to_check: int
    """The rows whose parts are decided, but that need a look."""


def part_ids(project: Project, selection: Selection) -> list[int]:
    """The selected items in order, a part's side by side. Those that only resemble the search come last."""
    conditions, values = _conditions(selection)
    conditions += [IN_QUEUE, f"status {items.AMONG}"]
    values.append(json.dumps([status.name for status in selection.statuses]))
    if selection.flag in (*_MARKS, "any"):
        conditions.append(_MARKS.get(selection.flag) or f"({' OR '.join(_MARKS.values())})")
    with project.reading() as db:
        query = f"""SELECT id FROM parts WHERE {" AND ".join(conditions)}
            WINDOW part AS (PARTITION BY key, {_WAITING}) ORDER BY {_ORDERS[selection.order]}, queued DESC, bearers"""
        ids = [part for (part,) in db.conn.execute(query, values)]
    by_row_flag = selection.flag not in ("", "any", *_MARKS)
    if selection.list_id is not None or by_row_flag:
        now = row_index.take(project)
        rows = _in_list(project, now, selection)
        if by_row_flag:
            rows &= _with_flag(project, now, selection.flag)
        held = set(now.parts["item"][list(now.holdings.parts_in(rows))].tolist())
        ids = [part for part in ids if part in held]
    if not selection.search.strip():
        return ids
    with project.reading() as db:
        exact = search.parts_holding(db, selection.search, selection.direction)
        like = search.parts_like(db, selection.search, selection.direction) - exact
    return [part for found in (exact, like) for part in ids if part in found]


def row_ids(project: Project, selection: Selection) -> list[int]:
    """The selected rows in order. Those that only resemble the search come after those that hold it."""
    now = row_index.take(project)
    holdings = now.holdings
    chosen = _in_list(project, now, selection) & with_status(now.row_statuses, selection.statuses)
    if selection.flag:
        chosen &= _with_flag(project, now, selection.flag)
    conditions, values = _conditions(selection)
    if len(conditions) > 1:
        with project.reading() as db:
            parts = [
                part for (part,) in db.conn.execute(f"SELECT id FROM parts WHERE {' AND '.join(conditions)}", values)
            ]
        chosen &= holdings.holding(parts)
    tiers = [chosen]
    if selection.search.strip():
        exact, like = search.rows_found(project, holdings, selection.search, selection.direction)
        tiers = [chosen & exact, chosen & like & ~exact]
    found: list[list[int]] = [holdings.ids[tier].tolist() for tier in tiers]
    if selection.order is Order.ALPHABETICAL:
        found = [_alphabetical(project, ids) for ids in found]
    return list(chain.from_iterable(found))


def question_ids(project: Project, kind: TargetKind, selection: Selection) -> list[int]:
    """The selected questions in order. By impact, that is the doubtful ones first, and those in most rows foremost."""
    conditions, values = [asked.of_kind(project, kind, selection.other_id), f"status {items.AMONG}"], list[object]()
    values.append(json.dumps([status.name for status in selection.statuses]))
    if selection.flag:
        conditions.append(selection.flag if selection.flag in ("flagged", "skipped") else "doubts != ''")
    if tuple(selection.confidence) != (0, 1):
        conditions.append("confidence BETWEEN ? AND ?")
        values += selection.confidence
    by_impact = (
        "doubts = '', list != 0, max(sum(rows)) OVER part DESC, min(min(confidence)) OVER part, key, sum(rows) DESC"
    )
    if kind == "match":
        by_impact = f"first = '{NO_MATCH}', doubts = '', iif(first = '{NO_MATCH}', -confidence, confidence)"
    order = {Order.IMPACT: f"{_WAITING}, {by_impact}", Order.FILE: "list, min(place)", Order.ALPHABETICAL: "name"}
    query = f"""SELECT min(id), name, evidence FROM questions WHERE {" AND ".join(conditions)}
        GROUP BY {question_index.ITEM} WINDOW part AS (PARTITION BY key, {_WAITING}, doubts = '')
        ORDER BY {order[selection.order]}, min(id)"""
    with project.reading() as db:
        found = db.conn.execute(query, values).fetchall()
    wanted = search_key(selection.search)
    return [each for each, *texts in found if not wanted or any(wanted in search_key(text) for text in texts)]


def ids_of(project: Project, kind: TargetKind, selection: Selection) -> list[int]:
    """The queue of any kind."""
    if kind in QUESTION_KINDS:
        return question_ids(project, kind, selection)
    return part_ids(project, selection) if kind == "part" else row_ids(project, selection)


def read(project: Project, kind: TargetKind, ids: Sequence[int]) -> Sequence[Reviewed]:
    """Entries of a queue as they stand now, but for any that are gone."""
    if kind in QUESTION_KINDS:
        return asked.questions(project, ids)
    return items.parts(project, ids) if kind == "part" else items.rows(project, ids)


def next_open(project: Project, ids: Sequence[int], start: int, kind: TargetKind = "part") -> int | None:
    """The index of the first item from `start` on, and then from the top, that waits. Deferred ones come last."""
    nearby = ids[start : start + _NEARBY]
    for some in (nearby[:1], nearby[1:]):
        for item in read(project, kind, some):
            if item.status in OPEN and not item.deferred:
                return start + nearby.index(item.id)
    if kind in QUESTION_KINDS:
        with project.reading() as db:
            query = "SELECT id, status, skipped, flagged FROM questions"
            lines = [(each, CODE[Status[status]], *marks) for each, status, *marks in db.conn.execute(query)]
        table = np.array(lines, _QUESTION)
        known, statuses, skipped, flagged = (table[field] for field in ("id", "status", "skipped", "flagged"))
    elif kind == "part":
        now = row_index.take(project)
        known = np.flatnonzero(now.parts["in_queue"])
        statuses, skipped, flagged = (now.parts[field][known] for field in ("status", "skipped", "flagged"))
    else:
        now = row_index.take(project)
        known, statuses, skipped, flagged = now.holdings.ids, now.row_statuses, now.own["skipped"], now.flagged
        flagged = flagged | (now.own["unread"] & (now.own["status"] != CODE[Status.UNREVIEWED]))
    deferred = skipped | (flagged & (statuses == CODE[Status.ASSEMBLED]))
    waiting, wanted = with_status(statuses, OPEN), np.asarray(ids, np.int64)
    for choice in (waiting & ~deferred, waiting):
        if len(places := np.flatnonzero(np.isin(wanted, known[choice]))):
            return int(places[np.searchsorted(places, start) % len(places)])
    return None


def counts(project: Project, direction: Direction | None = None) -> Counts:
    with project.reading() as db:
        now = row_index.take(project)
        disputes = conflicts.count(db, direction)
    parts, own, statuses = now.parts.compress(now.parts["in_queue"]), now.own, now.row_statuses
    if direction:
        parts = parts[parts["to_latin"] == (direction is Direction.TO_LATIN)]
        chosen = now.holdings.to_latin == (direction is Direction.TO_LATIN)
        if not chosen.all():
            own, statuses = own[chosen], statuses[chosen]
    by_part, by_row = (np.bincount(codes, minlength=len(CODE)).tolist() for codes in (parts["status"], statuses))
    skipped, flagged = (
        int(np.count_nonzero(parts[mark]) + np.count_nonzero(own[mark])) for mark in ("skipped", "flagged")
    )
    return Counts(
        rows=len(statuses),
        parts=len(parts),
        decided=sum(by_part[CODE[status]] for status in DECIDED),
        confirmed=by_part[CODE[Status.CONFIRMED]],
        bulk=by_part[CODE[Status.BULK]],
        silver=by_part[CODE[Status.SILVER]],
        conflicts=disputes,
        skipped=skipped,
        flagged=flagged,
        rows_covered=sum(by_row[CODE[status]] for status in (*DECIDED, Status.NO_NAME)),
        rows_to_check=by_row[CODE[Status.ASSEMBLED]],
    )


def _conditions(selection: Selection) -> tuple[list[str], list[object]]:
    """The direction, and then whatever else the selection asks of a part for parts and rows alike."""
    conditions, values = ["direction = ?"], list[object]([selection.direction])
    if selection.keys is not None:
        conditions.append(f"key {items.AMONG}")
        values.append(json.dumps(selection.keys))
    if selection.readings is not None:
        conditions.append(f"item IN (SELECT item FROM parts WHERE id {items.AMONG})")
        values.append(json.dumps(selection.readings))
    if selection.source:
        led = "iif(spellings = '' AND instr(glossary, json_quote(precedent)), 'glossary', 'project')"
        conditions.append(f"iif(spellings || precedent = '', source, {led}) = ?")
        values.append(selection.source)
    if tuple(selection.confidence) != (0, 1):
        conditions.append("confidence BETWEEN ? AND ?")
        values += selection.confidence
    return conditions, values


def _in_list(project: Project, now: RowIndex, selection: Selection) -> Mask:
    chosen: Mask = now.holdings.to_latin == (selection.direction is Direction.TO_LATIN)
    if selection.list_id is not None:
        ids = lists.find(project, selection.list_id).row_ids
        chosen &= (now.holdings.ids >= ids.start) & (now.holdings.ids < ids.stop)
    return chosen


def _with_flag(project: Project, now: RowIndex, flag: str) -> Mask:
    """The rows that have a flag themselves, or in one of their parts."""
    found = now.doubtful & (flag in ("any", DOUBTFUL_MATCH))
    found |= now.own["unread"] & (flag in ("any", DOUBTFUL_READING))
    for mark in _MARKS:
        if flag in ("any", mark):
            found |= now.holdings.worst(now.parts[mark].astype(np.int8)) > 0
            if mark != "ambiguous":
                found |= now.own[mark]
    if flag not in (DOUBTFUL_MATCH, DOUBTFUL_READING, *_MARKS):
        query = "SELECT id FROM rows WHERE flags != '' AND (?1 = 'any' OR instr(' ' || flags || ' ', ' ' || ?1 || ' '))"
        with project.reading() as db:
            rows = [row for (row,) in db.conn.execute(query, [flag])]
        found |= now.holdings.among(rows)
    return found


def _alphabetical(project: Project, ids: list[int], piece: int = 20_000) -> list[int]:
    keys: dict[int, str] = {}
    for start in range(0, len(ids), piece):
        with project.reading() as db:
            query = f"SELECT id, name_key FROM rows WHERE id {items.AMONG} ORDER BY id"
            keys.update(db.conn.execute(query, [json.dumps(ids[start : start + piece])]))
    return sorted(keys, key=keys.__getitem__)
