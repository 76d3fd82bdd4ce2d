"""A list as a table to read through: all its columns beside each spelling and status, sorted and filtered.

Its cells are kept in an SQLite database in memory, which sorts a million rows without holding up other threads, and
leaves no names in a temporary file. Only the columns that are being sorted or filtered by have their keys there.
"""

import re
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from itertools import islice, zip_longest
from typing import NamedTuple

import numpy as np

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Status
from naqhara.engine.formats.write.form_columns import corrected_cells
from naqhara.engine.formats.write.review_columns import our_columns
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import decisions, items, lists, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets import cuttings
from naqhara.engine.project.store import settings
from naqhara.engine.project.store.connection import execute_in_bulk
from naqhara.engine.project.store.indexes import row_index
from naqhara.engine.project.store.indexes.row_index import CODE, Ids
from naqhara.engine.project.store.resolution import is_spelling, joined
from naqhara.engine.project.types import RowItem
from naqhara.engine.text.arabic.visual_order import repair_visual
from naqhara.engine.text.keys import fold

EXACTLY = "="
"""Before a filter's text, it asks for the whole cell and not for one that holds the text."""

_BATCH = 4096
_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d+)?")


class Field(Enum):
    """The columns that are the project's and not the list's."""

    NUMBER = auto()
    SPELLING = auto()
    STATUS = auto()
    REVIEWER = auto()
    NOTE = auto()


SheetColumn = Field | int
"""A column of the list is given by its place in the list, from 0."""


class Arrangement(NamedTuple):
    """How the rows are filtered and sorted."""

    filters: Mapping[SheetColumn, str] = {}
    statuses: frozenset[Status] = frozenset(Status)
    by: SheetColumn = Field.NUMBER
    descending: bool = False


class SheetLine(NamedTuple):
    """A row with the cells of its list. Those of a corrected name are as corrected."""

    item: RowItem
    cells: Sequence[str]


class SheetTable:
    """One version of one list. Any thread may use it."""

    def __init__(self, project: Project, list_id: int, progress: Progress = unwatched) -> None:
        self.info = lists.find(project, list_id)
        self.has_cuttings = cuttings.any_in(project, list_id)
        self._project, self._lock = project, threading.Lock()
        self._db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
        self._db.execute("PRAGMA temp_store = MEMORY")
        self._keyed: dict[SheetColumn, object] = {}
        """The columns that have a table of keys, each with the state of the project that it was made for."""
        self._renamed: dict[int, set[int]] = {}
        """For each of those that hold the name, the rows whose key is that of a correction."""
        self.name_columns: tuple[int, ...] = (0,)
        self.headings, ours = [""], set[int]()
        rows: Iterable[tuple[int, Sequence[str]]]
        if not lists.has_source(project, list_id):
            rows = ((row.number, [row.name]) for row in items.all_rows(project, list_id, progress))
        else:
            names = lists.source(project, list_id)
            names = replace(names, opened=names.grid())
            self.headings, self.name_columns = [column.label for column in names.columns], names.layout.name_columns
            rows, ours = _cells(names, progress), our_columns(names)
        width = len(self.headings)
        padded = ([number, *cells, *[""] * width][: width + 1] for number, cells in rows)
        self._fill("cells", ["number", *(f"c{at}" for at in range(width))], padded)
        own, end = [at for at in range(width) if at not in ours], max(self.name_columns)
        self.columns: list[SheetColumn] = [Field.NUMBER, *(at for at in own if at <= end), Field.SPELLING, Field.STATUS]
        self.columns += [*(at for at in own if at > end), Field.REVIEWER, Field.NOTE]

    def lines(self, ids: Iterable[int]) -> list[SheetLine]:
        """The rows with these ids as they stand now, but for any that are gone."""
        return [SheetLine(row, self._cells_of(row)) for row in items.rows(self._project, ids)]

    def arranged(self, wanted: Arrangement, progress: Progress = unwatched) -> Ids:
        """The ids of the rows that pass every filter, in order. Equal rows keep the order of the list."""
        codes, first = self._codes(), self.info.first
        chosen = row_index.with_status(codes, wanted.statuses)
        for column in self._keyed.keys() - {wanted.by, *wanted.filters}:
            del self._keyed[column]
            self._drop(_keys_table(column))
        for column, text in wanted.filters.items():
            if text := text.strip():
                sought = text.removeprefix(EXACTLY).strip()
                # A number keeps its sign and point in its key, and a text does not.
                key = "iif(number IS NULL, ?, ?)"
                test = f"key = {key}" if text.startswith(EXACTLY) else f"instr(key, {key})"
                query = f"SELECT id FROM {self._keys(column, progress)} WHERE {test}"
                passing = np.zeros(len(codes), bool)
                passing[self._places(query, fold(sought) or sought, sought)] = True
                chosen &= passing
        if wanted.by is Field.NUMBER:
            order = np.arange(len(codes))[:: -1 if wanted.descending else 1]
        elif wanted.by is Field.STATUS:
            order = np.argsort(codes if wanted.descending else -codes, kind="stable")
        else:
            way = "DESC" if wanted.descending else "ASC"
            sorting = f"key = '', number IS NULL, number {way}, key {way}, id"
            order = self._places(f"SELECT id FROM {self._keys(wanted.by, progress)} ORDER BY {sorting}")
        return order[chosen[order]] + first

    def unconfirmed(self) -> int:
        """How many of the list's names are not confirmed."""
        return int(np.count_nonzero(~np.isin(self._codes(), [CODE[Status.CONFIRMED], CODE[Status.NO_NAME]])))

    def renamed(self, line: SheetLine, column: int, text: str) -> str:
        """A row's whole name, once one of its cells is changed to this."""
        return " ".join(filter(None, (text if at == column else line.cells[at] for at in self.name_columns)))

    def _codes(self) -> row_index.Codes:
        with self._project.reading():
            if lists.find(self._project, self.info.id) != self.info:
                raise items.list_changed()
            index = row_index.take(self._project)
        start = int(np.searchsorted(index.holdings.ids, self.info.first))
        return index.row_statuses[start : start + self.info.rows]

    def _cells_of(self, row: RowItem) -> list[str]:
        with self._lock:
            found = self._db.execute("SELECT * FROM cells WHERE id = ?", [row.id - self.info.first]).fetchone()
        cells: list[str] = list(found[2:])
        if row.cell is not None:
            pieces = corrected_cells([cells[at].strip() for at in self.name_columns], row.name) or [row.name]
            for at, piece in zip_longest(self.name_columns, pieces, fillvalue=""):
                cells[int(at)] = piece
        return cells

    def _keys(self, column: SheetColumn, progress: Progress) -> str:
        """The name of the table of a column's keys, which is made if it is missing or behind the project."""
        table = _keys_table(column)
        changes = column in (Field.SPELLING, Field.REVIEWER, Field.NOTE)
        state = self._project_state() if changes else True
        if self._keyed.get(column) != state:
            self._keyed.pop(column, None)
            self._fill(table, ["key", "number"], map(_key, self._texts(column, progress)))
            self._keyed[column] = state
        if isinstance(column, int) and column in self.name_columns:
            now = set(items.corrected_rows(self._project, self.info.id))
            lines = self.lines(now | self._renamed.get(column, set()))
            changed = [(*_key(line.cells[column]), line.item.id - self.info.first) for line in lines]
            with self._lock:
                self._db.executemany(f"UPDATE {table} SET key = ?, number = ? WHERE id = ?", changed)
            self._renamed[column] = now
        return table

    def _project_state(self) -> object:
        project, direction = self._project, self.info.direction
        counters = [settings.get(project, name) for name in ("revision", f"proposals:{direction}")]
        return counters, proposal_cache.missing(project, direction)

    def _texts(self, column: SheetColumn, progress: Progress) -> Iterator[str]:
        if isinstance(column, int) or column is Field.NUMBER:
            cell = f"c{column}" if isinstance(column, int) else "CAST(number AS TEXT)"
            query = f"SELECT {cell} FROM cells WHERE id BETWEEN ? AND ?"
            for start in range(0, self.info.rows, _BATCH):
                progress(start, self.info.rows)
                with self._lock:
                    batch = self._db.execute(query, (start, start + _BATCH - 1)).fetchall()
                yield from (text for (text,) in batch)
        elif column is Field.NOTE:
            yield from self._notes(progress)
        else:
            for outcome in items.outcomes(self._project, self.info.id, progress):
                yield str(getattr(outcome, column.name.lower()))

    def _notes(self, progress: Progress) -> Iterator[str]:
        """Few rows have one, and only those are read."""
        with self._project.reading() as db:
            index = row_index.take(self._project)
            written = db.conn.execute("SELECT id FROM own CROSS JOIN rows ON uid = key WHERE note != ''").fetchall()
        noted = {*index.holdings.ids[index.flagged].tolist(), *(row for (row,) in written)}
        for start in range(0, self.info.rows, _BATCH):
            progress(start, self.info.rows)
            batch = self.info.row_ids[start : start + _BATCH]
            notes = {row.id: note_of(row) for row in items.rows(self._project, noted.intersection(batch))}
            yield from (notes.get(row, "") for row in batch)

    def _drop(self, table: str) -> None:
        with self._lock:
            self._db.execute(f"DROP TABLE IF EXISTS {table}")

    def _fill(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self._drop(table)
        with self._lock:
            self._db.execute(f"CREATE TABLE {table} (id INTEGER PRIMARY KEY, {', '.join(columns)})")
        numbered = ((at, *row) for at, row in enumerate(rows))
        while batch := list(islice(numbered, _BATCH)):
            with self._lock:
                execute_in_bulk(self._db, f"INSERT INTO {table} VALUES {{}}", batch)

    def _places(self, query: str, *values: str) -> Ids:
        with self._lock:
            (text,) = self._db.execute(f"SELECT group_concat(id, ' ') FROM ({query})", values).fetchone()
        return np.fromstring(text or "", np.int64, sep=" ")


def note_of(row: RowItem) -> str:
    """What reviewers have noted of a row, and why they have flagged any of its parts."""
    flagged = (f"{part.text}: {part.objection}".removesuffix(": ") for part in row.parts if part.flagged)
    return joined([row.note, *flagged], "; ")


def confirm(project: Project, rows: Iterable[RowItem]) -> int:
    """Confirm rows with the spellings that they were read with, as one step, and say how many that was.

    One that is confirmed goes on following its parts. One in conflict, or with no spelling, is left as it is. So is
    one that has been given another spelling since, which may have been typed a moment ago and not be on show yet.
    """
    rows = [row for row in rows if row.spelling and row.status not in (Status.CONFIRMED, Status.CONFLICT)]
    with project.writing():
        own = {row.id: row.own for row in items.rows(project, (row.id for row in rows))}
        choices = [(row, row.own or [row.spelling]) for row in rows if own.get(row.id, row.own) == row.own]
        return decisions.decide_items(project, choices)


def respell(project: Project, row: RowItem, text: str) -> None:
    """Give a row a spelling of its own or, with no text, let it follow its parts again."""
    if not text.strip():
        decisions.clear(project, row.target)
    elif is_spelling(text, row.direction):
        decisions.decide(project, row.target, [text], offered=[row.spelling] * bool(row.spelling and not row.own))
    else:
        raise NaqharaError("A spelling needs letters of the script that the list is spelt into.")


def _cells(names: NameList, progress: Progress) -> Iterator[tuple[int, Sequence[str]]]:
    turned = {*names.layout.name_columns, *names.layout.spelling_columns} if names.layout.visual else ()
    for number, cells in names.body(progress):
        yield number, [repair_visual(cell) if at in turned else cell for at, cell in enumerate(cells)]


def _keys_table(column: SheetColumn) -> str:
    return f"keys_{getattr(column, 'name', column)}"


@lru_cache(maxsize=1 << 14)
def _key(text: str) -> tuple[str, float | None]:
    """A cell without what a search ignores, and its value if it is a number."""
    text = text.strip()
    return (text, float(text)) if _NUMBER.fullmatch(text) else (fold(text) or text, None)
