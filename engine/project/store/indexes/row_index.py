"""The row index: which rows hold which parts, and the status of each, as arrays in memory.

A decision on a part writes one record, however many rows hold the part. What that means for the rows is worked out
here when somebody asks, from arrays that are read once and then only patched.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.store import settings
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.project.types import DECIDED, RECUT, SEVERITY
from naqhara.engine.text.parts import NameFlag

Ids = NDArray[np.int64]
Mask = NDArray[np.bool_]
Codes = NDArray[np.int8]

STATUSES = (*SEVERITY, Status.NO_NAME)
CODE = {status: code for code, status in enumerate(STATUSES)}

IN_QUEUE = "queued > 0"
"""The readings that lead an item. The others follow one, only explain a share's examples, or have no rows here."""
AMBIGUOUS = "coalesce(ambiguous, known_ambiguous)"
UNREAD = "NOT coalesce(checked, NOT unclear)"
"""The rows whose name may be misread and has not been checked, or was corrected in two ways."""

_STATUS_CODE = f"CASE status {' '.join(f'WHEN {status.name!r} THEN {CODE[status]}' for status in STATUSES)} END"
_MARKS = [("status", "i1"), ("skipped", "?"), ("flagged", "?")]
_PART = np.dtype([*_MARKS, ("ambiguous", "?"), ("in_queue", "?"), ("to_latin", "?"), ("item", "i4")])
_OWN = np.dtype([*_MARKS, ("follows", "?"), ("unread", "?")])
_LOOKED_AT = frozenset({RECUT, *(flag for flag in NameFlag if flag.needs_a_look)})


def needs_a_look(flags: Iterable[str]) -> bool:
    """Whether a row with these flags is confirmed only by a decision on the row itself."""
    return not _LOOKED_AT.isdisjoint(flags)


def row_status(parts: Status, own: Status, altered: bool, disputed: bool, follows: bool) -> Status:
    """The one rule for a row's status, in the queue, the sheet and gold.

    `parts` is the worst status among its parts, and `own` that of its own spelling. It is `altered` if its name lost,
    gained or reordered a word on the way to its parts, and `disputed` if it or a part is flagged, or its reading or
    its match with an earlier sheet is in doubt. An own spelling that `follows` the row's only part shares that part's
    conflict.
    """
    if own is Status.UNREVIEWED:
        status, doubtful = parts, altered or disputed
    else:
        status, doubtful = Status.CONFLICT if follows and parts is Status.CONFLICT else own, disputed
    return Status.ASSEMBLED if doubtful and status in DECIDED else status


_ROW_STATUS = np.array(
    [CODE[row_status(*case)] for case in product(STATUSES, STATUSES, (False, True), (False, True), (False, True))],
    np.int8,
).reshape(len(STATUSES), len(STATUSES), 2, 2, 2)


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

    def with_row(self, index: int, parts: str) -> "Holdings":
        """The same, but that the row at this index has these parts."""
        held = np.fromstring(f"{parts} 0", np.int32, sep=" ")
        start, end = self.starts[index], self.starts[index + 1] if index + 1 < len(self.ids) else len(self.held)
        if np.array_equal(self.held[start:end], held):
            return self
        starts = self.starts.copy()
        starts[index + 1 :] += len(held) - (end - start)
        return replace(self, held=np.concatenate([self.held[:start], held, self.held[end:]]), starts=starts)

    def row_of_each(self) -> Ids:
        """For each element of `held`, the index of its row."""
        return np.repeat(np.arange(len(self.ids)), np.diff(self.starts, append=len(self.held)))

    def worst(self, by_part: Codes) -> Codes:
        """For each row, the highest value among its parts."""
        found = np.zeros(len(self.ids), by_part.dtype)
        for rows, parts in self._by_place:
            found[rows] = np.maximum(found[rows], by_part.take(parts))
        return found

    @cached_property
    def _by_place(self) -> list[tuple[Ids | slice, Ids]]:
        """The rows that have a first part, a second and so on, with those parts. Most rows count as all, with a 0."""
        sizes, places = np.diff(self.starts, append=len(self.held)) - 1, list[tuple[Ids | slice, Ids]]()
        rows = np.flatnonzero(sizes)
        while len(rows):
            place, most = len(places), 4 * len(rows) > len(sizes)
            held = self.held[self.starts + np.minimum(sizes, place) if most else self.starts[rows] + place]
            places.append((slice(None) if most else rows, held.astype(np.int64)))
            rows = rows[sizes[rows] > place + 1]
        return places

    @cached_property
    def nameless(self) -> Ids:
        """The indices of the rows with no parts."""
        return np.flatnonzero(self.held[self.starts] == 0)

    def holding(self, parts: Iterable[int]) -> Mask:
        """The rows that hold any of these parts."""
        chosen = np.zeros(self.part_limit, np.int8)
        chosen[[part for part in parts if part < self.part_limit]] = 1
        return self.worst(chosen) > 0

    def parts_in(self, rows: Mask) -> set[int]:
        return set(np.flatnonzero(np.bincount(self.held[rows[self.row_of_each()]])).tolist()) - {0}

    def among(self, row_ids: Iterable[int]) -> Mask:
        wanted, found = np.fromiter(row_ids, np.int64), np.zeros(len(self.ids), bool)
        places = np.searchsorted(self.ids, wanted)
        found[places[places < np.searchsorted(self.ids, wanted, "right")]] = True
        return found


@dataclass(frozen=True)
class RowIndex:
    """The state of every part and row at one revision of the log."""

    layout: int
    revision: int
    holdings: Holdings
    parts: NDArray[np.void]
    own: NDArray[np.void]
    doubtful: Mask
    altered: Mask

    @cached_property
    def flagged(self) -> Mask:
        """The rows that are flagged themselves, or in one of their parts."""
        found: Mask = self.own["flagged"].copy()
        if self.parts["flagged"].any():
            found |= self.holdings.worst(self.parts["flagged"].astype(np.int8)) > 0
        return found

    @cached_property
    def row_statuses(self) -> Codes:
        """Each row's index in `STATUSES`."""
        by_part = self.parts["status"].copy()
        by_part[self.parts["ambiguous"] & (by_part < CODE[Status.ASSEMBLED])] = CODE[Status.ASSEMBLED]
        statuses = self.holdings.worst(by_part)
        statuses[self.holdings.nameless] = CODE[Status.NO_NAME]
        disputed = self.doubtful | self.own["unread"] | self.flagged
        # Any other row has the status of its parts.
        odd = np.flatnonzero(self.altered | disputed | (self.own["status"] != CODE[Status.UNREVIEWED]))
        marks = (mark[odd].astype(np.int8) for mark in (self.altered, disputed, self.own["follows"]))
        statuses[odd] = _ROW_STATUS[statuses[odd], self.own["status"][odd], *marks]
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
        if index is None or index.layout != layout:
            holdings = Holdings.read(db)
            own = np.zeros(len(holdings.ids), _OWN)
            own["status"] = CODE[Status.UNREVIEWED]
            query = "SELECT id, look, unclear FROM rows WHERE look OR unclear"
            odd = np.fromiter(db.conn.execute(query), [("id", "i8"), ("look", "?"), ("unclear", "?")])
            altered, own["unread"] = (holdings.among(odd["id"][odd[mark]]) for mark in ("look", "unclear"))
            parts = np.zeros(holdings.part_limit, _PART)
            index = RowIndex(layout, -1, holdings, parts, own, holdings.among([]), altered)
        if index.revision != revision:
            index = project.cache["row index"] = _patched(db, index, revision)
        return index


def _patched(db: Database, index: RowIndex, revision: int) -> RowIndex:
    holdings, limit = index.holdings, _part_limit(db)
    holdings = replace(holdings, part_limit=limit) if limit > holdings.part_limit else holdings
    parts, own, since = _copied(index.parts, holdings.part_limit), index.own, index.revision
    # The partial index needs the second bound, and SQLite searches it by the first.
    changed = "1" if since < 0 else f"revision > {since:d} AND revision > 0"
    query = f"""SELECT id, {_STATUS_CODE}, skipped, flagged, {AMBIGUOUS}, {IN_QUEUE}, direction = 'latin', item
        FROM parts WHERE {changed}"""
    found = np.fromiter(db.conn.execute(query), [("id", "i8"), *_PART.descr])
    parts[found["id"]] = found[list(_PART.names or ())]
    rows = f"own CROSS JOIN rows ON uid = key WHERE {changed}"
    query = f"SELECT id, {_STATUS_CODE}, skipped, flagged, follows != '', {UNREAD} FROM {rows}"
    found = np.fromiter(db.conn.execute(query), [("id", "i8"), *_OWN.descr])
    doubtful, altered = index.doubtful, index.altered
    if len(found):
        own = _copied(own, len(own))
        own[np.searchsorted(holdings.ids, found["id"])] = found[list(_OWN.names or ())]
    if since < 0 or len(found):
        doubtful = holdings.among(doubtful_rows(db))
    if since >= 0 and len(found):
        altered = altered.copy()
        # A corrected name has other parts.
        for row, held, look in db.conn.execute(f"SELECT id, parts, look FROM {rows}"):
            place = int(np.searchsorted(holdings.ids, row))
            holdings, altered[place] = holdings.with_row(place, held), look
    return RowIndex(index.layout, revision, holdings, parts, own, doubtful, altered)


def _copied(records: NDArray[np.void], size: int) -> NDArray[np.void]:
    """A copy, with empty records after it up to `size`."""
    # numpy copies records a field at a time, which takes many times longer, and decisions wait meanwhile.
    copy = np.zeros(size * records.itemsize, np.uint8)
    copy[: records.nbytes] = records.view(np.uint8)
    return copy.view(records.dtype)


def _part_limit(db: Database) -> int:
    return int(db.conn.execute("SELECT coalesce(max(id), 0) + 1 FROM parts").fetchone()[0])
