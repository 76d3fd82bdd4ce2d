"""The sheet view's item model, which reads only the rows on show."""

from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QItemSelection, QObject, Qt, Signal
from PySide6.QtGui import QColor

from naqhara.engine.formats.rows import Status
from naqhara.engine.project.store.indexes.row_index import Ids
from naqhara.engine.project.types import RowItem
from naqhara.engine.tables.sheet_view import Field, SheetColumn, SheetLine, SheetTable, note_of
from naqhara.gui.components.state_labels import GLYPHS, StateLabels, status_colour
from naqhara.gui.session import Session
from naqhara.gui.theme import colours
from naqhara.gui.widgets import ROOT, ModelIndex, plain_tip

Role = Qt.ItemDataRole

_KEPT_LINES = 2048
_TINT = 70
_LONGEST_SHOWN = 200
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class SheetModel(QAbstractTableModel):
    """A table model over a list's arranged row ids. A stale row stays visible until it has been read again."""

    read = Signal(object)
    """The lines that have just arrived."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._labels = StateLabels()
        self.table: SheetTable | None = None
        self.columns: Sequence[SheetColumn] = ()
        self.ids: Ids = np.arange(0)
        self._lines: dict[int, SheetLine] = {}
        self._shown: dict[int, RowItem] = {}
        """Every row that has been on the screen, as it last was there."""
        self._wanted = self._fresh = range(0)
        self._reading = self._stale = False
        self._titles = {
            Field.NUMBER: self.tr("Row"),
            Field.SPELLING: self.tr("Spelling"),
            Field.STATUS: self.tr("Status"),
            Field.REVIEWER: self.tr("Reviewer"),
            Field.NOTE: self.tr("Note"),
        }

    def set_table(self, table: SheetTable | None) -> None:
        self.beginResetModel()
        self.table, self.columns, self.ids = table, table.columns if table else (), np.arange(0)
        self._lines, self._shown, self._fresh = {}, {}, range(0)
        self.endResetModel()

    def set_ids(self, ids: Ids) -> None:
        """The columns stay as they are, with their widths."""
        if len(self.ids):
            self.beginRemoveRows(ROOT, 0, len(self.ids) - 1)
            self.ids = np.arange(0)
            self.endRemoveRows()
        self._fresh = range(0)
        if len(ids):
            self.beginInsertRows(ROOT, 0, len(ids) - 1)
            self.ids = ids
            self.endInsertRows()

    def want(self, rows: range) -> None:
        """Have these rows read, with as many again on either side. Only one reading is under way at a time."""
        self._wanted, table, ids = rows, self.table, self.ids
        if self._reading or not (table and rows and self._session.is_open):
            return
        if self._stale or rows[0] not in self._fresh or rows[-1] not in self._fresh:
            span = range(max(rows.start - len(rows), 0), min(rows.stop + len(rows), len(ids)))
            self._reading, self._stale = True, False
            self._session.read(
                lambda _: table.lines(ids[span.start : span.stop].tolist()),
                lambda lines: self._arrived(ids, span, lines),
                owner=self.parent(),  # type: ignore[arg-type]
            ).ended.connect(self._ended)

    def reread(self) -> None:
        self._stale = True
        self.want(self._wanted)

    def line(self, row: int) -> SheetLine | None:
        return self._lines.get(int(self.ids[row])) if 0 <= row < len(self.ids) else None

    def mark_shown(self, rows: range) -> None:
        for line in filter(None, map(self.line, rows)):
            self._shown[line.item.id] = line.item._replace(parts=())

    def shown_among(self, selection: QItemSelection) -> tuple[list[RowItem], int]:
        """The selected rows that have been on the screen, as they were there, and the number of the others."""
        chosen = np.zeros(len(self.ids), bool)
        for span in _ranges(selection):
            chosen[span.start : span.stop] = True
        ids = self.ids[chosen]
        seen = ids[np.isin(ids, np.fromiter(self._shown, np.int64), kind="table" if self._shown else None)]
        return [self._shown[row] for row in seen.tolist()], len(ids) - len(seen)

    def text(self, line: SheetLine, column: SheetColumn) -> str:
        item = line.item
        match column:
            case int():
                return line.cells[column]
            case Field.STATUS:
                return f"{GLYPHS[item.status]} {self._labels.statuses[item.status]}".strip()
            case Field.NOTE:
                return note_of(item)
        return str(getattr(item, column.name.lower()))

    def is_editable(self, column: SheetColumn) -> bool:
        return column is Field.SPELLING or bool(self.table and column in self.table.name_columns)

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        editable = index.isValid() and self.is_editable(self.columns[index.column()]) and self.line(index.row())
        return _READ_ONLY | Qt.ItemFlag.ItemIsEditable if editable else _READ_ONLY

    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> object:
        if role in (Role.DisplayRole, Role.ToolTipRole) and (line := self.line(index.row())):
            text = self.text(line, self.columns[index.column()])
            return text[:_LONGEST_SHOWN] if role == Role.DisplayRole else plain_tip(text[: 10 * _LONGEST_SHOWN])
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role != Role.DisplayRole or orientation != Qt.Orientation.Horizontal or not self.table:
            return None
        column = self.columns[section]
        return self._titles[column] if isinstance(column, Field) else self.table.headings[column] or self.tr("Name")

    def _ended(self) -> None:
        self._reading = False

    def _arrived(self, ids: Ids, span: range, lines: list[SheetLine]) -> None:
        if ids is self.ids:
            if len(self._lines) > _KEPT_LINES:
                self._lines = {}
            self._lines |= {line.item.id: line for line in lines}
            self._fresh = span
            self.dataChanged.emit(self.index(span[0], 0), self.index(span[-1], len(self.columns) - 1))
            self.read.emit(lines)
        self.want(range(min(self._wanted.start, len(self.ids)), min(self._wanted.stop, len(self.ids))))


def tint_of(item: RowItem) -> QColor | None:
    """The colour behind a row that is not confirmed."""
    if item.status is Status.CONFIRMED:
        return None
    tint = QColor(colours().mark)
    tint.setAlpha(_TINT)
    return tint


def ink_of(item: RowItem, column: SheetColumn) -> QColor:
    if column is Field.STATUS:
        return status_colour(item.status)
    return colours().muted if column in (Field.NUMBER, Field.REVIEWER) else colours().text


def _ranges(selection: QItemSelection) -> Iterator[range]:
    return (range(span.top(), span.bottom() + 1) for span in map(selection.at, range(selection.size())))
