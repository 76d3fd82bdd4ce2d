"""The sheet view's table and its delegate, which paints the cells and edits a spelling or a name in place."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QItemSelectionModel, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.tables.sheet_view import Field, SheetColumn, SheetLine
from naqhara.gui.dialogs.sheet.header import FilterHeader
from naqhara.gui.dialogs.sheet.model import SheetModel, ink_of, tint_of
from naqhara.gui.lettering import draw_name, reading_edge, text_font
from naqhara.gui.theme import colours
from naqhara.gui.widgets import ModelIndex, NameEdit, TableView, line_height

_PADDING = 10
_NARROWEST, _WIDEST = 76, 300
_RETURNS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class _CellEditor(NameEdit):
    """It keeps the row as it was when editing began, whatever is read meanwhile."""

    def __init__(self, parent: QWidget, line: SheetLine, column: SheetColumn, text: str) -> None:
        super().__init__(parent)
        self.line, self.column, self.before = line, column, text
        other = next(way for way in Direction if way is not line.item.direction)
        self.set_direction(line.item.direction if column is Field.SPELLING else other)
        self.setFixedHeight(line_height())
        self.setText(text)
        self.selectAll()


class SheetDelegate(QStyledItemDelegate):
    """Draws each cell in its own direction. It asks the model once for each, since a screen holds hundreds."""

    edited = Signal(object, object, str)
    """The line, the column and its new text."""

    def __init__(self, model: SheetModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        line, column, area, state = (
            self._model.line(index.row()),
            self._model.columns[index.column()],
            option.rect,
            option.state,
        )
        if tint := colours().chosen if state & QStyle.StateFlag.State_Selected else line and tint_of(line.item):
            painter.fillRect(area, tint)
        if state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QPen(colours().accent))
            painter.drawRect(area.adjusted(0, 0, -1, -1))
        if line and (text := str(index.data() or "")):
            font = text_font(text, option.font) if column is not Field.STATUS else option.font
            if line.item.cell is not None and column is not Field.SPELLING and self._model.is_editable(column):
                font.setUnderline(True)
            inner = area.adjusted(_PADDING, 0, -_PADDING, 0)
            draw_name(painter, inner, text, font, ink_of(line.item, column), align=reading_edge(text))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: ModelIndex) -> QWidget:
        line, column = self._model.line(index.row()), self._model.columns[index.column()]
        assert line is not None
        return _CellEditor(parent, line, column, self._model.text(line, column))

    def setEditorData(self, editor: QWidget, index: ModelIndex) -> None:
        """The editor has its text from the start. A row that is read again must not undo the typing."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: ModelIndex) -> None:
        if isinstance(editor, _CellEditor) and editor.text() != editor.before:
            editor.before = editor.text()
            self.edited.emit(editor.line, editor.column, editor.text())

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        # Turning to another program, to look a name up, must not save half a spelling.
        if isinstance(event, QFocusEvent) and event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
            return False
        return super().eventFilter(editor, event)


class SheetView(TableView):
    """The table. It tells its model which rows to read, and which have been on the screen."""

    confirmed = Signal()

    def __init__(self, model: SheetModel) -> None:
        super().__init__()
        self._model = model
        self.header, self.delegate = FilterHeader(model, self), SheetDelegate(model, self)
        self.setHorizontalHeader(self.header)
        self.setModel(model)
        self.header.ignore_selection()
        self.setItemDelegate(self.delegate)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(line_height())
        self.header.setStretchLastSection(True)
        self.horizontalScrollBar().valueChanged.connect(self.header.place_filters)

    @property
    def visible_rows(self) -> range:
        first, last = self.rowAt(0), self.rowAt(self.viewport().height() - 1)
        return range(first, last + 1 if last >= 0 else self._model.rowCount()) if first >= 0 else range(0)

    def go_to(self, row: int, column: SheetColumn | None = None, *, sideways: bool = True) -> None:
        """Stand on a row alone, in the same column unless one is given, and scroll `sideways` to that if need be."""
        offset = self.horizontalScrollBar().value()
        columns = list(self._model.columns)
        section = self.currentIndex().column() if column is None else columns.index(column)
        index = self._model.index(row, columns.index(Field.SPELLING) if section < 0 else section)
        if index.isValid():
            flags = QItemSelectionModel.SelectionFlag
            self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect | flags.Rows)
        if not sideways:
            self.horizontalScrollBar().setValue(offset)

    def edit_in(self, column: SheetColumn) -> None:
        self.go_to(self.currentIndex().row(), column)
        if self._model.line(self.currentIndex().row()):
            self.setFocus()
            self.edit(self.currentIndex())

    def fit_columns(self, lines: list[SheetLine]) -> None:
        for section, column in enumerate(self._model.columns):
            texts = {self._model.text(line, column)[:_WIDEST] for line in lines}
            widths = [QFontMetrics(text_font(text, self.font())).horizontalAdvance(text) for text in texts]
            least = (
                {Field.SPELLING: 240, Field.STATUS: 150}.get(column, _NARROWEST)
                if isinstance(column, Field)
                else _NARROWEST
            )
            widest = max(max(widths, default=0) + 3 * _PADDING, self.header.sectionSizeHint(section))
            self.setColumnWidth(section, max(min(widest, _WIDEST), least))
        self.scrollTo(self.currentIndex())

    def _shows_spellings(self) -> bool:
        if Field.SPELLING not in self._model.columns:
            return False
        section = self._model.columns.index(Field.SPELLING)
        return 0 <= self.columnViewportPosition(section) + self.columnWidth(section) // 2 < self.viewport().width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _RETURNS:
            if not event.isAutoRepeat() and self.state() != self.State.EditingState:
                self.confirmed.emit()
        elif event.matches(QKeySequence.StandardKey.Copy):
            if line := self._model.line(self.currentIndex().row()):
                QApplication.clipboard().setText(
                    self._model.text(line, self._model.columns[self.currentIndex().column()])
                )
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt would go through every row for a letter typed in a column that cannot be edited."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._shows_spellings():
            self._model.mark_shown(self.visible_rows)
        self._model.want(self.visible_rows)
