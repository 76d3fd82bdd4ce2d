"""The queue panel, on the left of the review page: the queue, its filters, and progress."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QPushButton, QTabBar, QTableView, QWidget

from naqhara.engine.project.types import QUESTION_KINDS, TargetKind
from naqhara.engine.review.navigation import QueuePosition
from naqhara.gui.review.filters import QueueFilters
from naqhara.gui.review.glossary_bar import GlossaryBar
from naqhara.gui.review.queue_model import QueueDelegate, QueueModel, entry_height
from naqhara.gui.session import Session
from naqhara.gui.theme import appearance
from naqhara.gui.widgets import PlainLabel, TableView, accessible, thin_bar, vbox

KINDS: tuple[TargetKind, ...] = ("part", "row", "vowels", "match")
LOOK_AHEAD = 3


class QueueView(TableView):
    """The queue as a table of one column, since a list view lays out every row and a table only the visible ones."""

    picked = Signal(int)
    entered = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.entries = QueueModel(session, self)
        self._following = False
        self.placeholder = self.tr("Nothing to list")
        self.setModel(self.entries)
        self.setItemDelegate(QueueDelegate(self.entries))
        self.setAccessibleName(self.tr("Queue"))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.selectionModel().currentChanged.connect(self._pick)
        self.clicked.connect(self.entered)
        appearance.changed.connect(self._fit)

    @property
    def visible_rows(self) -> range:
        first = max(self.rowAt(0), 0)
        rows = self.viewport().height() // entry_height(self.entries.kind) + 1
        return range(first, min(first + rows, len(self.entries.ids)))

    def show_position(self, position: QueuePosition) -> None:
        """Select the current item. The list scrolls only when the entries just ahead would be out of sight."""
        self._following = True
        if position.ids is not self.entries.ids:
            top = self.verticalScrollBar().value()
            self.entries.list_ids(position.kind, position.ids)
            self._fit()
            self.updateGeometries()
            self.verticalScrollBar().setValue(top)
        index = self.entries.index(position.index) if position.in_queue else QModelIndex()
        if index != self.currentIndex() or not self.selectionModel().hasSelection():
            ahead = min(position.index + LOOK_AHEAD, len(position.ids) - 1)
            if position.in_queue and not (position.index in self.visible_rows and ahead in self.visible_rows):
                self.verticalScrollBar().setValue(position.index - LOOK_AHEAD)
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._following = False

    def reread(self) -> None:
        self.entries.reread(self.visible_rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif not event.text():
            super().keyPressEvent(event)

    def _fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(entry_height(self.entries.kind))

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._following:
            self.picked.emit(index.row())


class ProgressGauge(QWidget):
    """A label over a thin progress bar."""

    def __init__(self) -> None:
        super().__init__()
        self.label = PlainLabel(role="muted")
        self._bar = thin_bar()
        self.setLayout(vbox(self.label, self._bar, margins=0, spacing=2))

    def show_share(self, sentence: str, done: int, total: int) -> None:
        self.label.setText(sentence.format(done=f"{done:,}", total=f"{total:,}"))
        self._bar.setAccessibleName(self.label.text())
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(done)


class QueuePanel(QWidget):
    """The queue of parts, full names, vowels or matches, under its filters and above two progress gauges."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tabs = accessible(QTabBar(expanding=True, drawBase=False), self.tr("What the queue lists"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setStyleSheet("QTabBar::tab { padding-left: 4px; padding-right: 4px }")
        self.tabs.addTab(self.tr("Name parts"))
        self.tabs.addTab(self.tr("Full names"))
        for title in (self.tr("Vowels"), self.tr("Matches")):
            self.tabs.setTabVisible(self.tabs.addTab(title), False)
        self._offered: dict[TargetKind, bool] = {}
        self.filters = QueueFilters()
        self.subset = QPushButton()
        self.subset.setVisible(False)
        self.subset.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.subset.setToolTip(self.tr("List everything again"))
        self.subset.setProperty("role", "chip")
        self.view = QueueView(session)
        self.glossary = GlossaryBar(session)
        self.parts, self.rows = ProgressGauge(), ProgressGauge()
        self.setLayout(
            vbox(self.tabs, self.filters, self.subset, self.view, self.glossary, self.parts, self.rows, margins=8)
        )
        self.glossary.show_state()
        self.setMinimumWidth(250)

    @property
    def kind(self) -> TargetKind:
        return KINDS[self.tabs.currentIndex()]

    def offer(self, kind: TargetKind, offered: bool) -> None:
        """Show or hide a tab, for a project that has or lacks such a list. The one that is listed stays."""
        self._offered[kind] = offered
        self._show_tabs()

    def show_kind(self, kind: TargetKind, subset: str) -> None:
        """Show the tab of what is listed, and the title of any subset that another view asked for."""
        self.tabs.blockSignals(True)
        self.tabs.setTabVisible(KINDS.index(kind), True)
        self.tabs.setCurrentIndex(KINDS.index(kind))
        self._show_tabs()
        self.tabs.blockSignals(False)
        title = self.fontMetrics().elidedText(subset, Qt.TextElideMode.ElideRight, self.width() - 80)
        self.subset.setText(f"{title}   ✕".replace("&", "&&"))
        self.subset.setVisible(bool(subset))

    def _show_tabs(self) -> None:
        for kind in QUESTION_KINDS:
            self.tabs.setTabVisible(KINDS.index(kind), self._offered.get(kind, False) or kind == self.kind)
