"""The queue's filters: which parts or rows it lists, and in what order."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from naqhara.engine.candidates import Direction, Source
from naqhara.engine.project.lists import ListInfo, labels
from naqhara.engine.project.types import DOUBTFUL_MATCH, DOUBTFUL_READING, DUPLICATE, Order, Selection
from naqhara.gui.actions import is_for_menus
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.widgets import accessible

TYPING_PAUSE_MS = 200


class FilterBox(QComboBox):
    """A drop-down list whose entries each set some fields of a `Selection`."""

    def __init__(self, name: str, entries: Iterable[tuple[str, dict[str, Any]]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.fill(entries)

    @property
    def fields(self) -> dict[str, Any]:
        return self._entries[self.currentIndex()][1] if self._entries else {}

    def fill(self, entries: Iterable[tuple[str, dict[str, Any]]]) -> None:
        self._entries = list(entries)
        self.clear()
        self.addItems([label for label, _ in self._entries])
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 24)

    def pick(self, **fields: object) -> bool:
        """Choose the entry that sets these fields, if there is one."""
        found = [index for index, (_, each) in enumerate(self._entries) if each == fields]
        self.setCurrentIndex(found[0] if found else 0)
        return bool(found)


class SearchBox(QLineEdit):
    """A line edit that leaves the menus their shortcuts."""

    def event(self, event: QEvent) -> bool:
        return not is_for_menus(event) and super().event(event)


class QueueFilters(QWidget):
    """The search box and filter lists. `changed` is emitted when the user alters one, never when the program does."""

    changed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        labels = StateLabels()
        self.lists = FilterBox(self.tr("List"))
        self.search = accessible(SearchBox(clearButtonEnabled=True), self.tr("Search"))
        self.search.setPlaceholderText(self.tr("Search in either script (F3)"))
        self.search.setAcceptDrops(False)
        self.state = FilterBox(
            self.tr("Status or flag"),
            [
                (self.tr("Any status"), {}),
                *((label, {"statuses": frozenset({status})}) for status, label in labels.statuses.items()),
                (self.tr("Flagged"), {"flag": "flagged"}),
                (self.tr("Skipped"), {"flag": "skipped"}),
                (self.tr("Ambiguous"), {"flag": "ambiguous"}),
                (self.tr("Duplicate rows"), {"flag": DUPLICATE}),
                (self.tr("Doubtful matches"), {"flag": DOUBTFUL_MATCH}),
                (self.tr("Doubtful readings"), {"flag": DOUBTFUL_READING}),
                (self.tr("Any flag or warning"), {"flag": "any"}),
            ],
        )
        self.order = FilterBox(
            self.tr("Order"),
            [
                (self.tr("By impact"), {"order": Order.IMPACT}),
                (self.tr("File order"), {"order": Order.FILE}),
                (self.tr("Alphabetical"), {"order": Order.ALPHABETICAL}),
            ],
        )
        self.source = FilterBox(
            self.tr("Source of the spelling"),
            [(self.tr("Any source"), {}), *((labels.sources[each].capitalize(), {"source": each}) for each in Source)],
        )
        self.confidence = FilterBox(
            self.tr("Confidence"),
            [
                (self.tr("Any confidence"), {}),
                (self.tr("Under 50%"), {"confidence": (0.0, 0.5)}),
                (self.tr("50% to 90%"), {"confidence": (0.5, 0.9)}),
                (self.tr("Over 90%"), {"confidence": (0.9, 1.0)}),
            ],
        )
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.lists, 0, 0, 1, 2)
        layout.addWidget(self.search, 1, 0, 1, 2)
        for place, box in enumerate((self.state, self.order, self.source, self.confidence)):
            layout.addWidget(box, 2 + place // 2, place % 2)
        for box in self.findChildren(FilterBox):
            box.activated.connect(self.changed)
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS, timerType=Qt.TimerType.PreciseTimer)
        self._pause.timeout.connect(self.changed)
        self.search.textEdited.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self._search_now)

    def selection(self, keys: tuple[str, ...] | None) -> Selection:
        fields = {name: value for box in self.findChildren(FilterBox) for name, value in box.fields.items()}
        return Selection(search=self.search.text().strip(), keys=keys, **fields)

    def show_lists(self, lists: Sequence[ListInfo], direction: Direction) -> None:
        """Offer the project's lists, and keep the chosen one if it is still there and runs in this direction."""
        chosen = self.lists.fields
        whole = {
            Direction.TO_ARABIC: self.tr("All lists into Arabic"),
            Direction.TO_LATIN: self.tr("All lists into Latin"),
        }
        directions = dict.fromkeys([direction, *(each.direction for each in lists)])
        entries: list[tuple[str, dict[str, Any]]] = [(whole[each], {"direction": each}) for each in directions]
        self.lists.fill(
            [*entries, *((labels(lists)[each.id], {"direction": each.direction, "list_id": each.id}) for each in lists)]
        )
        if chosen.get("direction") == direction:
            self.lists.pick(**chosen)
        self.lists.setVisible(len(lists) > 1)

    def reset(self, **state: object) -> None:
        """List everything, or everything of one status or flag."""
        self._pause.stop()
        self.search.clear()
        self.source.pick()
        self.confidence.pick()
        self.state.pick(**state)

    def _search_now(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self.changed.emit()
