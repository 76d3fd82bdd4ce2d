"""The row index: which rows hold which parts, and the status of each, as arrays in memory.

A decision on a part writes one record, however many rows hold the part. What that means for the rows is worked out
here when somebody asks, from arrays that are read once and then only patched.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.store import settings
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.project.types import SEVERITY

Ids = NDArray[np.int64]
Mask = NDArray[np.bool_]
Codes = NDArray[np.int8]

STATUSES = (*SEVERITY, Status.NO_NAME)
CODE = {status: code for code, status in enumerate(STATUSES)}

IN_QUEUE = "assigned AND (rows > 0 OR status != 'UNREVIEWED')"
"""The parts that count. The others only explain a share's examples, or are left over from a list that is gone."""
AMBIGUOUS = "coalesce(ambiguous, known_ambiguous)"

_STATUS_CODE = f"CASE status {' '.join(f'WHEN {status.name!r} THEN {CODE[status]}' for status in STATUSES)} END"
_MARKS = [("status", "i1"), ("skipped", "?"), ("flagged", "?")]
_PART = np.dtype([*_MARKS, ("ambiguous", "?"), ("in_queue", "?"), ("to_latin", "?")])
_OWN = np.dtype(_MARKS)


@dataclass(frozen=True)
class Holdings:
    """Every row's parts. Arrays by row follow `ids`; arrays by part are indexed by the part's id."""

    ids: Ids
    to_latin: Mask
    held: NDArray[np.int32]
    """Each row's part ids, followed by 0."""
    starts: Ids
    part_limit: int

    @classmethod
    def read(cls, db: Database) -> "Holdings":
        lists = db.conn.execute("SELECT first, size, direction FROM lists ORDER BY first").fetchall()
        (text,) = db.conn.execute(
            "SELECT group_concat(parts || ' 0', ' ') FROM (SELECT parts FROM rows ORDER BY id)"
        ).fetchone()
        held = np.fromstring(text or "", np.int32, sep=" ")
        return cls(
            np.concatenate([np.arange(0), *(np.arange(first, first + size) for first, size, _ in lists)]),
            np.repeat([line[2] == Direction.TO_LATIN for line in lists], [line[1] for line in lists]).astype(bool),
            held,
            np.concatenate([[0], np.flatnonzero(held == 0) + 1])[:-1],
            _part_limit(db),
        )

    def row_of_each(self) -> Ids:
        """For each element of `held`, the index of its row."""
        return np.repeat(np.arange(len(self.ids)), np.diff(self.starts, append=len(self.held)))

    def worst(self, by_part: Codes) -> Codes:
        """For each row, the highest value among its parts."""
        return np.maximum.reduceat(by_part[self.held], self.starts)

    def holding(self, parts: Iterable[int]) -> Mask:
        """The rows that hold any of these parts."""
        chosen = np.zeros(self.part_limit, np.int8)
        chosen[[part for part in parts if part < self.part_limit]] = 1
        return self.worst(chosen) > 0

    def parts_in(self, rows: Mask) -> set[int]:
        return set(np.flatnonzero(np.bincount(self.held[rows[self.row_of_each()]])).tolist()) - {0}

    def among(self, row_ids: Iterable[int]) -> Mask:
        return np.isin(self.ids, np.fromiter(row_ids, np.int64))


@dataclass(frozen=True)
class RowIndex:
    """The state of every part and row at one revision of the log."""

    layout: int
    revision: int
    holdings: Holdings
    parts: NDArray[np.void]
    own: NDArray[np.void]
    doubtful: Mask

    @cached_property
    def row_statuses(self) -> Codes:
        """Each row's index in `STATUSES`. `items.row_state` is the same rule for one row."""
        by_part = self.parts["status"].copy()
        by_part[self.parts["ambiguous"] & (by_part < CODE[Status.ASSEMBLED])] = CODE[Status.ASSEMBLED]
        statuses = self.holdings.worst(by_part)
        statuses[self.holdings.held[self.holdings.starts] == 0] = CODE[Status.NO_NAME]
        np.copyto(statuses, self.own["status"], where=self.own["status"] != CODE[Status.UNREVIEWED])
        statuses[self.doubtful & (statuses < CODE[Status.ASSEMBLED])] = CODE[Status.ASSEMBLED]
        return statuses


def with_status(codes: Codes, statuses: Iterable[Status]) -> Mask:
    wanted = set(statuses)
    return np.array([status in wanted for status in STATUSES])[codes]


def doubtful_rows(db: Database) -> list[int]:
    query = """SELECT id FROM rows WHERE doubt > 0
        AND NOT EXISTS (SELECT 1 FROM own WHERE key = uid AND head >= doubt)"""
    return [row for (row,) in db.conn.execute(query)]


def take(project: Store) -> RowIndex:
    """The row index as of now. After the first, it reads only what has changed."""
    with project.reading() as db:
        layout, revision = settings.get(project, "layout", 0), settings.get(project, "revision", 0)
        index: RowIndex | None = project.cache.get("row index")
        if index is None or index.layout != layout or index.holdings.part_limit != _part_limit(db):
            holdings = Holdings.read(db)
            own = np.zeros(len(holdings.ids), _OWN)
            own["status"] = CODE[Status.UNREVIEWED]
            index = RowIndex(layout, -1, holdings, np.zeros(holdings.part_limit, _PART), own, holdings.among([]))
        if index.revision != revision:
            index = project.cache["row index"] = _patched(db, index, revision)
        return index


def _patched(db: Database, index: RowIndex, revision: int) -> RowIndex:
    parts, own, since = index.parts.copy(), index.own.copy(), index.revision
    changed = "1" if since < 0 else f"revision > 0 AND revision > {since:d}"
    query = f"""SELECT id, {_STATUS_CODE}, skipped, flagged, {AMBIGUOUS}, {IN_QUEUE}, direction = 'latin'
        FROM parts WHERE {changed}"""
    found = np.fromiter(db.conn.execute(query), [("id", "i8"), *_PART.descr])
    parts[found["id"]] = found[list(_PART.names or ())]
    query = f"SELECT id, {_STATUS_CODE}, skipped, flagged FROM own CROSS JOIN rows ON uid = key WHERE {changed}"
    found = np.fromiter(db.conn.execute(query), [("id", "i8"), *_MARKS])
    own[np.searchsorted(index.holdings.ids, found["id"])] = found[list(_OWN.names or ())]
    doubtful = index.holdings.among(doubtful_rows(db)) if since < 0 or len(found) else index.doubtful
    return replace(index, revision=revision, parts=parts, own=own, doubtful=doubtful)


def _part_limit(db: Database) -> int:
    return int(db.conn.execute("SELECT coalesce(max(id), 0) + 1 FROM parts").fetchone()[0])
