"""The sheet view's header: headings that sort, each with a filter under it."""

from PySide6.QtCore import QItemSelectionModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QComboBox, QHeaderView, QLineEdit, QStyle, QWidget

from naqhara.engine.formats.rows import Status
from naqhara.engine.tables.sheet_view import EXACTLY, Arrangement, Field, SheetColumn
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.dialogs.sheet.model import SheetModel
from naqhara.gui.theme import colours
from naqhara.gui.widgets import accessible, drop_down

_GAP = 2
_UNCONFIRMED = "unconfirmed"
_STATUSES = {
    "": frozenset(Status),
    _UNCONFIRMED: frozenset(Status) - {Status.CONFIRMED, Status.NO_NAME},
    **{status.value: frozenset([status]) for status in Status},
}


class FilterHeader(QHeaderView):
    """A horizontal header with an editor in each section."""

    changed = Signal()
    left = Signal()
    """Return, Escape or Down was pressed in a filter, for the keyboard to go back to the table."""

    def __init__(self, model: SheetModel, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._model = model
        self.filters: dict[SheetColumn, QLineEdit] = {}
        every = {"": self.tr("Any"), _UNCONFIRMED: self.tr("Not confirmed")}
        labels = {status.value: label for status, label in StateLabels().statuses.items()}
        self.status: QComboBox = accessible(drop_down(every | labels), self.tr("Filter by status"))
        self.status.setParent(self)
        self.status.hide()
        self.setSectionsClickable(True)
        self.setHighlightSections(False)
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        self.status.currentIndexChanged.connect(self.changed)
        self.sortIndicatorChanged.connect(self.changed)
        self.sectionResized.connect(self.place_filters)
        model.modelReset.connect(self._make_filters)

    def arrangement(self) -> Arrangement:
        texts = {column: editor.text() for column, editor in self.filters.items() if editor.text().strip()}
        by = self._model.columns[max(self.sortIndicatorSection(), 0)]
        descending = self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        return Arrangement(texts, _STATUSES[self.status.currentData()], by, descending)

    def editor(self, column: SheetColumn) -> QWidget:
        return self.status if column is Field.STATUS else self.filters[column]

    def ignore_selection(self) -> None:
        """To paint a heading, Qt would otherwise ask of every row whether it is selected."""
        self.setSelectionModel(QItemSelectionModel(self._model, self))

    def place_filters(self) -> None:
        top, height = self.height() - self._filter_height(), self._filter_height() - _GAP
        for section, column in enumerate(self._model.columns):
            if column is Field.STATUS or column in self.filters:
                left, width = self.sectionViewportPosition(section), self.sectionSize(section)
                self.editor(column).setGeometry(left + _GAP, top, width - 2 * _GAP, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # It would otherwise reach the table, where Return confirms, and then the dialog, which Escape closes.
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape, Qt.Key.Key_Down):
            self.left.emit()

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, self._filter_height() + _GAP)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.place_filters()

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.fillRect(rect, colours().window)
        heading = rect.adjusted(0, 0, 0, -self._filter_height() - _GAP)
        painter.save()
        super().paintSection(painter, heading, section)
        painter.restore()
        if section == self.sortIndicatorSection():
            arrow = "▲" if self.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder else "▼"
            painter.setPen(colours().accent)
            edge = QStyle.visualAlignment(self.layoutDirection(), Qt.AlignmentFlag.AlignTrailing)
            painter.drawText(heading.adjusted(2 * _GAP, 0, -2 * _GAP, 0), edge | Qt.AlignmentFlag.AlignVCenter, arrow)

    def _filter_height(self) -> int:
        return self.status.sizeHint().height() + _GAP

    def _make_filters(self) -> None:
        for editor in self.filters.values():
            editor.deleteLater()
        self.filters = {}
        tip = self.tr("Shows the rows that hold this text. Begin with {sign} for the whole cell.").format(sign=EXACTLY)
        for section, column in enumerate(self._model.columns):
            if column is not Field.STATUS:
                editor = self.filters[column] = QLineEdit(self, placeholderText=self.tr("Filter"))
                heading = self._model.headerData(section, Qt.Orientation.Horizontal)
                editor.setAccessibleName(self.tr("Filter by {column}").format(column=heading))
                editor.setToolTip(tip)
                editor.textChanged.connect(self.changed)
                editor.show()
        self.status.setVisible(bool(self.filters))
        self.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.place_filters()
