"""Merging a returned sheet three ways: each cell against what was exported, and against what was decided since."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import repeat
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.layout import column_letter
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Row, Status
from naqhara.engine.formats.write.review_columns import returned_pieces
from naqhara.engine.progress import Progress
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.sheets.unrecorded import Typed, UnknownCell, typed_cells
from naqhara.engine.project.store import decision_log, exports, settings
from naqhara.engine.project.store.indexes.row_index import CODE
from naqhara.engine.project.store.resolution import NAME, LogEntry, Subject, concerning, corrected_name, heads, opinions
from naqhara.engine.project.types import How, RowItem
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import UNLIKE, misfits
from naqhara.engine.text.parts import Kind, split_name

_STATUS_CODES = {status.value: code for status, code in CODE.items()}


class Change(Enum):
    """What a returned cell amounts to."""

    NONE = auto()
    OUTDATED = auto()
    """It is as it was exported, and the project has a later spelling."""
    REPEATED = auto()
    """It is confirmed in a sheet that this project has no record of, by the reviewer beside it."""
    CORRECTED = auto()
    DISPUTED = auto()
    """It was changed, and so was the project."""
    UNSURE = auto()
    """It may have been typed over a proposal, in a sheet that this project has no record of, or for another name."""


class Exported(NamedTuple):
    """How one row of a returned sheet compares with the export."""

    status: str
    """Its status cell."""
    found: bool
    """The export had the row, with that status unless someone has approved it since."""
    same: bool
    """It has the spelling that the export gave it."""
    was_confirmed: bool
    borrowed: bool
    """The export gave this spelling to another row."""
    known: bool
    """The export had the row."""


class ReturnedSheet:
    """A sheet with our status column, beside the export that it most resembles."""

    def __init__(self, project: Project, db: Database, names: NameList, info: ListInfo) -> None:
        self._project, self._db, self._names, self._info = project, db, names, info
        self._style = settings.style(project)
        statuses = [cell.casefold() for cell in names.column(f"${column_letter(names.layout.status_column or 0)}")]
        uids = db.conn.execute(
            "SELECT uid FROM rows WHERE id >= ? AND id < ? ORDER BY id", (info.first, info.row_ids.stop)
        )
        packed = (
            exports.packed(uid, " ".join([row.spelling, *row.variants]))
            for (uid,), row in zip(uids, names.rows(), strict=True)
        )
        self._cells = np.frombuffer(b"".join(packed), exports.CELLS).copy()
        self._cells["status"] = [_STATUS_CODES.get(status, -1) for status in statuses]
        self._statuses = statuses
        best = max(exports.sheets(project), key=lambda export: self._likeness(export, names.title), default=None)
        self._export = best if best and self._matched(best)[0].any() else None
        self._typed = typed_cells(project, info.direction, list(self._unknown_cells()))

    def rows(self, progress: Progress) -> Iterator[tuple[Row, Exported]]:
        """Each row in the sheet's order. A change in its given or family column is one of its spelling."""
        pieces = returned_pieces(self._names) or repeat("")
        for at, (row, was, whole) in enumerate(zip(self._names.rows(progress), self._compared(), pieces, strict=False)):
            differs = whole and sorted(whole.split()) != sorted(row.spelling.split())
            # With no record of the export, the project's own spelling tells which of the two was changed.
            if differs and (was.same or (not was.found and _holds(row.spelling, self._item(at).spelling, True))):
                yield row._replace(spelling=whole), was._replace(same=False, found=True)
            else:
                yield row, was

    def _item(self, at: int) -> RowItem:
        return items.rows(self._project, [self._info.first + at])[0]

    def _unknown_cells(self) -> Iterator[UnknownCell]:
        """The rows whose spelling no record explains or shows to be typed."""
        there = self._matched(self._export) if self._export else None
        for at, (row, was) in enumerate(zip(self._names.rows(), self._compared(), strict=True)):
            if row.spelling and not was.found:
                before = there[1]["spelling"][at] if there and there[0][at] else b""
                yield UnknownCell(self._info.first + at, row.spelling, was.status, before)

    def _compared(self) -> Iterator[Exported]:
        if self._export is None:
            return (Exported(status, False, False, False, False, False) for status in self._statuses)
        known, there = self._matched(self._export)
        cells = self._cells
        approving = np.array([status in ("", Status.CONFIRMED) for status in self._statuses])
        found = known & (approving | (there["status"] == cells["status"]))
        same, confirmed = known & (there["spelling"] == cells["spelling"]), there["status"] == CODE[Status.CONFIRMED]
        borrowed = ~same & np.isin(cells["spelling"], self._export.cells["spelling"])
        # The state in which a project of format 1 was found is only near to its last export: a cell that differs from
        # it need not have been typed.
        found = (found | (~known & ~borrowed)) & bool(self._export.name)
        columns = (each.tolist() for each in (found, same, known & confirmed, borrowed, known))
        return map(Exported._make, zip(self._statuses, *columns, strict=True))

    def change(self, row: Row, was: Exported, item: RowItem) -> Change:
        approves = was.status in ("", Status.CONFIRMED)
        agrees = row.spelling in (item.spelling, self._style.delivered(item.spelling)) and not row.variants
        if was.same and (was.was_confirmed or not approves):
            return Change.NONE if agrees or not self._decided_since(item, row.spelling) else Change.OUTDATED
        if agrees and item.status is Status.CONFIRMED:
            return Change.NONE
        if was.found:
            # Where names have changed places, each stands beside another's spelling.
            misplaced = was.borrowed and not _may_spell(item, row.spelling)
            disputed = misplaced or self._decided_since(item, row.spelling) or self._was_replaced(item, row.spelling)
            return Change.DISPUTED if disputed else self._unless_renamed(item, Change.CORRECTED)
        # No record tells whether this cell was typed. A status counts only beside the name that it was given to.
        typed = Typed.YES if approves else Typed.NO if agrees else self._typed.get(item.id, Typed.NO)
        left_over = was.status and was.borrowed and (approves or not was.known)
        if typed is Typed.NO or left_over or not _may_spell(item, row.spelling):
            return Change.NONE
        if self._was_replaced(item, row.spelling):
            return Change.OUTDATED
        if self._decided_since(item, row.spelling, 0):
            return Change.DISPUTED
        change = Change.REPEATED if approves else Change.CORRECTED if typed is Typed.YES else Change.UNSURE
        return self._unless_renamed(item, change, 0)

    def _unless_renamed(self, item: RowItem, change: Change, seen: int | None = None) -> Change:
        """The change stands if whoever made it saw the row's present name, in its cell or in the note."""
        if not item.seen or item.cell == item.name:
            return change
        seen = self._export.seen if self._export and seen is None else seen or 0
        _, own = next(self._entries(item, own_alone=True))
        # An undo has no place in the log's order, so a correction that is undone may have been in the export.
        then = [entry for entry in own if entry.id <= seen]
        undone = any(entry.undone and entry.content.action == NAME and entry.content.spellings for entry in then)
        if not undone and corrected_name(heads(then)) == corrected_name(heads(own)):
            return change
        return Change.DISPUTED if item.own else Change.UNSURE

    def _matched(self, export: exports.Export) -> tuple[np.ndarray, np.ndarray]:
        """For each row, whether the export had it, and its cell there."""
        there = export.cells[np.argsort(export.cells["row"])]
        there = there[np.searchsorted(there["row"], self._cells["row"]).clip(max=len(there) - 1)]
        return there["row"] == self._cells["row"], there

    def _likeness(self, export: exports.Export, title: str) -> tuple[int, ...]:
        """Among equals the oldest is taken, which turns a change into a conflict sooner than into a correction."""
        known, there = self._matched(export)
        alike = (int((known & (there[field] == self._cells[field])).sum()) for field in ("spelling", "status"))
        return *alike, int(known.sum()), export.name == exports.name_mark(title), bool(export.name)

    def _decided_since(self, item: RowItem, spelling: str, seen: int | None = None) -> bool:
        """Whether a person has decided the row or a part since the export, otherwise than this cell has it."""
        seen = self._export.seen if self._export and seen is None else seen or 0
        return any(
            entry.id > seen
            and How(entry.content.how).by_person
            and not _holds(spelling, entry.content.preferred, whole)
            for whole, entries in self._entries(item, own_alone=bool(item.own))
            for entry in opinions(heads(entries))
        )

    def _was_replaced(self, item: RowItem, spelling: str) -> bool:
        """Whether the cell has what a person once decided for the row or a part, and has since replaced."""
        for whole, entries in self._entries(item, own_alone=False):
            standing = [entry.content.preferred for entry in opinions(heads(entries))]
            earlier = (entry.content.preferred for entry in entries if entry.content.action == "decide")
            departs = standing and not any(_holds(spelling, each, whole) for each in standing)
            if departs and any(_holds(spelling, each, whole) for each in earlier):
                return True
        return False

    def _entries(self, item: RowItem, own_alone: bool) -> Iterator[tuple[bool, Sequence[LogEntry]]]:
        """The log of the row, which is about its whole name, and then of each of its parts."""
        yield True, decision_log.entries_of(self._db, decision_log.subject_of(self._db, item.target))
        for part in () if own_alone else item.parts:
            if part.seen:
                entries = decision_log.entries_of(self._db, Subject("part", part.direction, part.key))
                yield False, concerning(entries, part.own_bearers.tag)


def _holds(cell: str, spelling: str, whole: bool) -> bool:
    if cell.isupper():
        spelling = spelling.upper()
    return cell == spelling if whole else f" {spelling} " in f" {cell} "


def _may_spell(item: RowItem, spelling: str) -> bool:
    """Whether a spelling can be this name's at all: each of the name's parts sounds like some word of it."""
    into_arabic = item.direction is Direction.TO_ARABIC
    other = Direction.TO_LATIN if into_arabic else Direction.TO_ARABIC
    pieces = {*spelling.split(), spelling, *(part.text for part in split_name(spelling, other).parts)}
    keys = [part.key for part in split_name(item.name, item.direction).parts if part.kind is Kind.NAME]

    def fits(key: str, piece: str) -> bool:
        latin, arabic = (key, piece) if into_arabic else (piece, key)
        return misfits(latin, without_marks(arabic)) < UNLIKE - (len(key) < 7)

    return all(any(fits(key, piece) for piece in pieces) for key in keys)
