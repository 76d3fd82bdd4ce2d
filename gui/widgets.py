"""Labels, editors and tables in which a user's text stays text, in its own direction."""

import html
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from naqhara.engine.candidates import Direction
from naqhara.gui.lettering import direction_of, draw_name, reading_edge, text_font
from naqhara.gui.theme import appearance, colours, name_font

ModelIndex = QModelIndex | QPersistentModelIndex
AnyDialog = TypeVar("AnyDialog", bound=QDialog)

MARKED_ROLE = Qt.ItemDataRole.UserRole + 1
"""The item role that gives `NameDelegate` the indices of letters to mark."""

ROOT = QModelIndex()
ROWS_SAMPLED = 10

_presented: set[QDialog] = set()
"""A dialog without a parent, such as a warning while another program is in front, would be collected unseen."""


def plain_tip(text: str) -> str:
    """A tooltip that shows `text` as typed: Qt offers no plain format for these."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>' if text else ""


def present(dialog: AnyDialog, *, modal: bool = True) -> AnyDialog:
    """Show a dialog without blocking, and delete it once it is closed."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowModality(Qt.WindowModality.WindowModal if modal else Qt.WindowModality.NonModal)
    _presented.add(dialog)
    dialog.destroyed.connect(lambda: _presented.discard(dialog))
    dialog.installEventFilter(_HeightFitter(dialog))
    dialog.show()
    return dialog


def step_aside(dialog: QDialog) -> None:
    """Move a dialog off the middle of its window, and give that the keyboard back."""
    if window := dialog.parentWidget():
        corner = Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter
        dialog.move(
            QStyle.alignedRect(window.layoutDirection(), corner, dialog.frameSize(), window.geometry()).topLeft()
        )
        window.activateWindow()


class _HeightFitter(QObject):
    """Makes room for wrapped text that arrives after a dialog is shown. Qt would squeeze the other widgets."""

    def eventFilter(self, dialog: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and isinstance(dialog, QDialog) and (layout := dialog.layout()):
            needed = layout.totalMinimumHeightForWidth(dialog.width())
            dialog.resize(dialog.width(), max(dialog.height(), needed))
        return False


def drop_down(options: Mapping[Any, str], current: object) -> QComboBox:
    """A choice among values, each with its label. `currentData()` is the chosen value."""
    box = QComboBox()
    for value, label in options.items():
        box.addItem(label, value)
    box.setCurrentIndex(max(box.findData(current), 0))
    return box


def local_time(stamp: str) -> str:
    """A time from the project file, on this computer's clock."""
    return f"{datetime.fromisoformat(stamp).astimezone():%Y-%m-%d %H:%M}"


def line_height(scale: float = 1.0) -> int:
    """The pixels that a line of names needs. Arabic fonts' own line heights allow for more marks than names have."""
    return round(appearance.size * scale * 2.2)


class PlainLabel(QLabel):
    """A label that never reads its text as markup. Its role picks a look from the theme."""

    def __init__(self, text: str = "", parent: QWidget | None = None, *, role: str = "", wrap: bool = False) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)
        # A label would otherwise change sides with the script of its first letter.
        self.setAlignment(
            QStyle.visualAlignment(self.layoutDirection(), Qt.AlignmentFlag.AlignLeading)
            | Qt.AlignmentFlag.AlignVCenter
        )


class NameLabel(QWidget):
    """One name in the user's font, with any letters marked."""

    def __init__(self, text: str = "", parent: QWidget | None = None, *, scale: float = 1.0) -> None:
        super().__init__(parent)
        self._scale = scale
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_text(text)
        appearance.changed.connect(self.updateGeometry)

    def text(self) -> str:
        return self._text

    def set_text(self, text: str, marked: Collection[int] = ()) -> None:
        self._text, self.marked = text, marked
        self.setAccessibleDescription(text)
        if self.sizePolicy().horizontalPolicy() != QSizePolicy.Policy.Ignored:
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(QFontMetrics(name_font(self._scale)).horizontalAdvance(self._text) + 8, line_height(self._scale))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_name(painter, self.rect(), self._text, name_font(self._scale), colours().text, self.marked)


class NameEdit(QLineEdit):
    """A line editor that runs in the direction of what is typed."""

    def __init__(self, parent: QWidget | None = None, *, scale: float = 1.0) -> None:
        super().__init__(parent)
        self._scale = scale
        self._when_empty = QApplication.layoutDirection()
        self._running: Qt.LayoutDirection | None = None
        self._restyle()
        self.textChanged.connect(self._follow_text)
        appearance.changed.connect(self._restyle)

    def set_direction(self, direction: Direction) -> None:
        """Say which script is expected, for the cursor of an empty editor."""
        self._when_empty = direction_of("ا" if direction == Direction.TO_ARABIC else "a")
        self._follow_text()

    def _restyle(self) -> None:
        self.setFont(name_font(self._scale))
        self.setFixedHeight(line_height(self._scale) + 6)

    def _follow_text(self) -> None:
        wanted = direction_of(self.text()) if self.text() else self._when_empty
        if wanted != self._running:
            self._running = wanted
            key = Qt.Key.Key_Direction_R if wanted == Qt.LayoutDirection.RightToLeft else Qt.Key.Key_Direction_L
            QLineEdit.keyPressEvent(self, QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier))


class NameDelegate(QStyledItemDelegate):
    """Draws each cell in its own direction: Arabic in the user's font, with the letters of `MARKED_ROLE` marked."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        option.font = text_font(option.text, option.font)

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(super().sizeHint(option, index).width() + 16, line_height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        cell = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        style = cell.widget.style()
        area = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, cell, cell.widget).adjusted(5, 0, -5, 0)
        text, cell.text = cell.text, ""
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, cell.widget)
        marked = index.data(MARKED_ROLE) or ()
        draw_name(painter, area, text, cell.font, cell.palette.text().color(), marked, reading_edge(text))


class TableModel(QAbstractTableModel):
    """Rows that are only read."""

    def __init__(
        self, headers: Sequence[str], rows: Sequence[Sequence[object]] = (), parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.headers, self.rows = headers, rows

    def set_rows(self, rows: Sequence[Sequence[object]], headers: Sequence[str] | None = None) -> None:
        self.beginResetModel()
        self.headers, self.rows = self.headers if headers is None else headers, rows
        self.endResetModel()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        row = self.rows[index.row()]
        return str(row[index.column()]) if index.column() < len(row) else ""

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.headers[section] if section < len(self.headers) else None
        if role == Qt.ItemDataRole.TextAlignmentRole and orientation == Qt.Orientation.Horizontal:
            return reading_edge(self._first_cell(section)) | Qt.AlignmentFlag.AlignVCenter
        return super().headerData(section, orientation, role)

    def _first_cell(self, column: int) -> str:
        cells = (self.data(self.index(row, column)) for row in range(min(self.rowCount(), ROWS_SAMPLED)))
        return str(next(filter(None, cells), ""))


def paint_placeholder(view: QAbstractItemView, text: str) -> None:
    """Say why a view is empty, if it is."""
    if not view.model().rowCount():
        with QPainter(view.viewport()) as painter:
            painter.setPen(colours().muted)
            area = view.viewport().rect().adjusted(24, 0, -24, 0)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


class TableView(QTableView):
    """A table that shows its `placeholder` while it has no rows."""

    placeholder = ""

    def selectRow(self, row: int) -> None:
        """Qt's own does nothing in a mirrored layout."""
        index = self.model().index(row, 0)
        if index.isValid():
            flags = QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_placeholder(self, self.placeholder)


def table_view(model: QAbstractTableModel, accessible_name: str, placeholder: str = "") -> TableView:
    """A table of names, chosen by the row, that Tab passes through."""
    view = TableView()
    view.placeholder = placeholder
    view.setModel(model)
    view.setAccessibleName(accessible_name)
    view.setItemDelegate(NameDelegate(view))
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.setTabKeyNavigation(False)
    view.setShowGrid(False)
    view.setAlternatingRowColors(True)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(line_height())
    view.horizontalHeader().setDefaultSectionSize(150)
    view.horizontalHeader().setStretchLastSection(True)
    view.horizontalHeader().setHighlightSections(False)
    if model.parent() is None:
        model.setParent(view)
    return view
