"""Basic widgets: labels, editors and tables that never read a user's text as markup; layouts and button boxes."""

import html
from collections.abc import Callable, Collection, Mapping, Sequence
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
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from naqhara.engine.candidates import Direction
from naqhara.gui.lettering import direction_of, draw_name, reading_edge, text_font
from naqhara.gui.theme import appearance, colours, name_font

ModelIndex = QModelIndex | QPersistentModelIndex
AnyDialog = TypeVar("AnyDialog", bound=QDialog)
AnyWidget = TypeVar("AnyWidget", bound=QWidget)
Resize = QHeaderView.ResizeMode

SPACE = None
LayoutItem = QWidget | QLayout | None | tuple[QWidget | QLayout | None, int]
"""A widget, a layout or an expanding `SPACE`, alone or with its stretch factor."""
Margins = int | tuple[int, int, int, int] | None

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
    """Enlarges a dialog for wrapped text that arrives after it is shown. Qt would squeeze the other widgets."""

    def eventFilter(self, dialog: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and isinstance(dialog, QDialog) and (layout := dialog.layout()):
            needed = layout.totalMinimumHeightForWidth(dialog.width())
            dialog.resize(dialog.width(), max(dialog.height(), needed))
        return False


class ButtonBox(QDialogButtonBox):
    """A dialog's row of buttons. Close and Cancel reject the dialog, and OK accepts it.

    Without `auto_default`, Return presses no button but one that was made the default.
    """

    def __init__(self, dialog: QDialog, *, cancel: bool = False, ok: bool = False, auto_default: bool = True) -> None:
        standard = self.StandardButton.Cancel if cancel else self.StandardButton.Close
        super().__init__(standard | self.StandardButton.Ok if ok else standard)
        self._auto_default = auto_default
        self._default: QPushButton | None = None
        self.button(standard).setAutoDefault(auto_default)
        self.accepted.connect(dialog.accept)
        self.rejected.connect(dialog.reject)

    def add(
        self,
        text: str,
        slot: Callable[[], object] = lambda: None,
        *,
        default: bool = False,
        enabled: bool = True,
        role: QDialogButtonBox.ButtonRole = QDialogButtonBox.ButtonRole.ActionRole,
    ) -> QPushButton:
        """Add a button that calls `slot`. Add the default one before the box is laid out."""
        button = push_button(text, slot, enabled=enabled)
        self.addButton(button, role)
        button.setAutoDefault(self._auto_default or default)
        if default:
            self._default = button
        return button

    def changeEvent(self, event: QEvent) -> None:
        # A dialog keeps as its default only a button that was made so while inside it.
        if event.type() == QEvent.Type.ParentChange and self._default:
            self._default.setDefault(True)
        super().changeEvent(event)


def push_button(text: str, slot: Callable[[], object], *, enabled: bool = True, flat: bool = False) -> QPushButton:
    """A button that calls `slot`, and never becomes a dialog's default by itself."""
    button = QPushButton(text, autoDefault=False, flat=flat)
    button.setEnabled(enabled)
    button.clicked.connect(lambda: slot())
    return button


def vbox(*items: LayoutItem, margins: Margins = None, spacing: int = -1) -> QBoxLayout:
    """A vertical layout of these items. Margins and spacing are the style's unless they are given."""
    return _filled(QVBoxLayout(), items, margins, spacing)


def hbox(*items: LayoutItem, margins: Margins = None, spacing: int = -1) -> QBoxLayout:
    """A horizontal layout of these items. Margins and spacing are the style's unless they are given."""
    return _filled(QHBoxLayout(), items, margins, spacing)


def _filled(layout: QBoxLayout, items: Sequence[LayoutItem], margins: Margins, spacing: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    if margins is not None:
        layout.setContentsMargins(*(margins,) * 4 if isinstance(margins, int) else margins)
    for each in items:
        item, stretch = each if isinstance(each, tuple) else (each, 0)
        if item is None:
            layout.addStretch(stretch)
        elif isinstance(item, QLayout):
            layout.addLayout(item, stretch)
        else:
            layout.addWidget(item, stretch)
    return layout


def accessible(widget: AnyWidget, name: str) -> AnyWidget:
    """The widget, with the name that a screen reader announces for it."""
    widget.setAccessibleName(name)
    return widget


def thin_bar(name: str = "") -> QProgressBar:
    """A thin progress bar with no text on it."""
    bar = accessible(QProgressBar(textVisible=False), name)
    bar.setProperty("role", "thin")
    return bar


def drop_down(options: Mapping[Any, str], current: object = None) -> QComboBox:
    """A combo box of values, each with its label. `currentData()` is the chosen value."""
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
    """A label that shows one name in the user's font, with any letters marked."""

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
    """A read-only table model over a sequence of rows."""

    def __init__(
        self, headers: Sequence[str], rows: Sequence[Sequence[object]] = (), parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.headers, self.rows = headers, rows

    def set_rows(self, rows: Sequence[Sequence[object]], headers: Sequence[str] | None = None) -> None:
        self.beginResetModel()
        self.headers, self.rows = self.headers if headers is None else headers, rows
        self.endResetModel()

    def update_row(self, row: int) -> None:
        """Redraw a row that was changed in place."""
        self.dataChanged.emit(self.index(row, 0), self.index(row, len(self.headers) - 1))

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
    """Paint a placeholder text on a view that has no rows."""
    if not view.model().rowCount():
        with QPainter(view.viewport()) as painter:
            painter.setPen(colours().muted)
            area = view.viewport().rect().adjusted(24, 0, -24, 0)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, text)


class TableView(QTableView):
    """A table that shows its `placeholder` while it has no rows."""

    placeholder = ""

    def selectRow(self, row: int) -> None:
        """Select a row. Qt's own method does nothing in a right-to-left layout."""
        index = self.model().index(row, 0)
        if index.isValid():
            flags = QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_placeholder(self, self.placeholder)


def table_view(
    model: QAbstractTableModel,
    accessible_name: str,
    placeholder: str = "",
    *,
    resize: Resize = Resize.Interactive,
    row_changed: Callable[..., object] | None = None,
) -> TableView:
    """A table of names, chosen by the row, that Tab passes through."""
    view = accessible(TableView(), accessible_name)
    view.placeholder = placeholder
    view.setModel(model)
    view.setItemDelegate(NameDelegate(view))
    view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.setTabKeyNavigation(False)
    view.setShowGrid(False)
    view.setAlternatingRowColors(True)
    view.verticalHeader().hide()
    view.verticalHeader().setDefaultSectionSize(line_height())
    view.horizontalHeader().setDefaultSectionSize(150)
    view.horizontalHeader().setStretchLastSection(resize != Resize.Stretch)
    view.horizontalHeader().setSectionResizeMode(resize)
    view.horizontalHeader().setHighlightSections(False)
    if row_changed:
        view.selectionModel().currentRowChanged.connect(row_changed)
    if model.parent() is None:
        model.setParent(view)
    return view
