"""The review page's side panels: heatmaps, history, second opinions and, for Arabic lists, the readings."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QTabWidget, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.model.queries import Explanation
from naqhara.engine.review.candidates import part_in_doubt
from naqhara.engine.review.navigation import ItemDetails
from naqhara.gui.components.history import HistoryModel
from naqhara.gui.components.inspector.panel import Inspector
from naqhara.gui.review.opinions_panel import OpinionsPanel
from naqhara.gui.review.readings_panel import ReadingsPanel
from naqhara.gui.review.spelling_picker import SpellingPicker
from naqhara.gui.services.model_requests import ModelRequests
from naqhara.gui.session import Session

if TYPE_CHECKING:
    from naqhara.engine.proposals.causes import Account


class SidePanels(QTabWidget):
    """The side panels' tabs, which follow the spelling picker. The heatmap is never left showing an earlier name."""

    def __init__(
        self, session: Session, requests: ModelRequests, picker: SpellingPicker, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._requests, self._picker = requests, picker
        self._explained_part: int | None = None
        self.explanation: Explanation | None = None
        self.inspector = Inspector()
        self.events = HistoryModel()
        self.history = self.events.view()
        self.readings = ReadingsPanel(session)
        self.opinions = OpinionsPanel(session)
        self.tabBar().setAccessibleName(self.tr("Side panels"))
        self.addTab(self.inspector, self.tr("Heatmaps"))
        self.addTab(self.history, self.tr("History"))
        self.addTab(self.opinions, self.tr("Second opinions"))
        self.addTab(self.readings, self.tr("Readings"))
        self.inspector.pins_changed.connect(picker.pin)
        self.readings.chosen.connect(picker.enter_part)
        self.opinions.chosen.connect(picker.enter_part)
        picker.spelling_changed.connect(self.explain)

    def focus_on(self, panel: QWidget) -> None:
        self.setCurrentWidget(panel)
        panel.setFocus()

    def show_next(self) -> None:
        tabs = [tab for tab in range(self.count()) if self.isTabVisible(tab)]
        self.setCurrentIndex(next((tab for tab in tabs if tab > self.currentIndex()), 0))

    def show_details(self, details: ItemDetails | None) -> None:
        self.events.show_events(details.history if details else [])
        if details:
            part = part_in_doubt(details.item)
            from_arabic = details.item.direction == Direction.TO_LATIN
            self.setTabVisible(self.indexOf(self.readings), from_arabic)
            self.opinions.show_part(part.key if part else "")
            self.readings.show_part(part.text if part and from_arabic else "", part.id if part else None)

    def explain(self) -> None:
        """Show why the model would write what the editor holds."""
        (part, spelling, source), pins = self._picker.at_issue, self._picker.pins

        def show(account: "Account | None") -> None:
            self.explanation, self._explained_part = account.explanation if account else None, part.id if part else None
            self.inspector.show_account(account, source)

        self._requests.explain(part, pins, spelling, show)
        if part and part.id != self._explained_part:
            show(None)
