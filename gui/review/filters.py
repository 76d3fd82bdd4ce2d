"""The queue's filters: which parts or rows it lists, and in what order."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from naqhara.engine.candidates import Direction, Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.lists import ListInfo, labels
from naqhara.engine.project.questions.other_lists import OtherList
from naqhara.engine.project.types import (
    DOUBTFUL_MATCH,
    DOUBTFUL_READING,
    DUPLICATE,
    QUESTION_KINDS,
    Order,
    Selection,
    TargetKind,
)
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
        self.others = FilterBox(self.tr("The other list"))
        self.state = FilterBox(self.tr("Status or flag"), self._states("part"))
        self._kind: TargetKind = "part"
        self._list_count = 0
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
        layout.addWidget(self.others, 0, 0, 1, 2)
        self.others.hide()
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
        self._list_count = len(lists)
        self._show_boxes()

    def show_others(self, others: Sequence[OtherList], chosen: int | None = None) -> None:
        """Offer the other lists, the latest first, and keep the chosen one if it is still there."""
        chosen = chosen or self.others.fields.get("other_id")
        self.others.fill((each.title, {"other_id": each.id}) for each in reversed(others))
        self.others.pick(other_id=chosen)
        self._show_boxes()

    def show_kind(self, kind: TargetKind) -> None:
        """Offer the filters that apply to a queue. Those of another review are put aside."""
        before, self._kind = self._kind, kind
        if kind != before and {kind, before} != {"part", "row"}:
            self.state.fill(self._states(kind))
            self.reset()
            self._show_boxes()

    def reset(self, **state: object) -> None:
        """List everything, or everything of one status or flag."""
        self._pause.stop()
        self.search.clear()
        self.source.pick()
        self.confidence.pick()
        self.state.pick(**state)

    def _show_boxes(self) -> None:
        spelling = self._kind not in QUESTION_KINDS
        self.lists.setVisible(spelling and self._list_count > 1)
        self.others.setVisible(self._kind == "match" and self.others.count() > 1)
        self.source.setEnabled(spelling)

    def _states(self, kind: TargetKind) -> list[tuple[str, dict[str, Any]]]:
        flags = {self.tr("Flagged"): "flagged", self.tr("Skipped"): "skipped"}
        statuses = StateLabels().statuses
        if kind in QUESTION_KINDS:
            del statuses[Status.BULK], statuses[Status.SILVER]
            flags[self.tr("In doubt") if kind == "vowels" else self.tr("Several matches")] = "doubtful"
        else:
            flags |= {
                self.tr("Ambiguous"): "ambiguous",
                self.tr("Duplicate rows"): DUPLICATE,
                self.tr("Doubtful matches"): DOUBTFUL_MATCH,
                self.tr("Doubtful readings"): DOUBTFUL_READING,
                self.tr("Any flag or warning"): "any",
            }
        return [
            (self.tr("Any status"), {}),
            *((label, {"statuses": frozenset({status})}) for status, label in statuses.items()),
            *((label, {"flag": flag}) for label, flag in flags.items()),
        ]

    def _search_now(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self.changed.emit()
