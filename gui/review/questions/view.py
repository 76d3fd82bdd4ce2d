"""What the views of a question about vowels and about a match have in common."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QSizePolicy, QTableView, QWidget

from naqhara.engine.project.types import Question
from naqhara.engine.review.questions import QuestionDetails
from naqhara.engine.text.scripts import isolated
from naqhara.gui.components.history import HistoryModel
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.review.item_view import SEPARATOR, action_button
from naqhara.gui.widgets import NameLabel, PlainLabel, accessible, hbox, line_height, vbox


class QuestionView(QScrollArea):
    """Shows a question under its facts and over its history, and scrolls on a small screen.

    `decided` carries the question as it was seen, the answer, its wording, the answers that were on offer, and whether
    it is for all of a part's bearers.
    """

    decided = Signal(object, str, str, list, bool)

    item: Question

    def __init__(self, details: QuestionDetails, buttons: Sequence[tuple[str, QAction]]) -> None:
        super().__init__(widgetResizable=True)
        self.details, self.item = details, details.item
        self.modified = False
        """Whether the reviewer has typed or chosen anything."""
        self._waiting = False
        self._statuses = StateLabels().statuses
        self.facts, self.remarks = PlainLabel(role="muted"), PlainLabel(role="warning", wrap=True)
        self.title = accessible(NameLabel(scale=2.1), self.tr("Name under review"))
        for line in (self.facts, self.title):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for label in (self.facts, self.remarks):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.heading = vbox(self.facts, self.title, self.remarks, spacing=4)
        self.buttons = hbox(*((action_button(*each, main=not at), 1 if at else 2) for at, each in enumerate(buttons)))
        self.events = HistoryModel()
        self.history = vbox(PlainLabel(self.tr("History"), role="muted"), (self.events.view(), 1))
        self.setFrameShape(QFrame.Shape.NoFrame)

    @property
    def ready(self) -> bool:
        """Whether the reviewer can have seen what a key would now decide."""
        raise NotImplementedError

    def show_details(self, details: QuestionDetails) -> None:
        self.details, self._waiting = details, False
        self.reset()

    def update_details(self, details: QuestionDetails) -> None:
        """Show a newer version of the same question. What the reviewer has begun stays, and conflicts with it."""
        before, self.details = self.details.item, details
        if not self.modified and before._replace(seen=0) != details.item._replace(seen=0):
            self.reset()
        else:
            self.item = self.item if self.modified else details.item
            self._describe()

    def wait(self) -> None:
        """Take no decision until the next question is shown, or `stay` is called."""
        self._waiting = True

    def stay(self) -> None:
        self._waiting = False

    def reset(self) -> None:
        """Discard typing and choices, and show the question as it is in the project."""
        self.item, self.modified = self.details.item, False
        self._describe()

    def choose(self, row: int) -> None:
        raise NotImplementedError

    def edit(self) -> None:
        """Start changing the chosen answer, if answers can be changed."""

    def accept(self, for_all: bool = False) -> None:
        raise NotImplementedError

    def accept_for_all(self) -> None:
        self.accept(for_all=True)

    def _fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(12, 12, 12, 8)
        self.setWidget(content := QWidget())
        content.setLayout(layout)
        # The tables share whatever height is left, so that the view scrolls only when it must.
        for table in content.findChildren(QTableView):
            table.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
            table.setMinimumHeight(2 * line_height())

    def _describe(self) -> None:
        item = self.details.item
        where = self.tr("Row {number}") if item.number else self.tr("Rows: {count}")
        facts = [where.format(number=item.number, count=f"{item.rows:,}"), *self._facts(item)]
        facts += [self._statuses[item.status], item.reviewer and isolated(item.reviewer)]
        flag = ["⚑ " + (isolated(item.note) if item.note else self.tr("Flagged"))] * item.flagged
        self.facts.setText(SEPARATOR.join(filter(None, facts)))
        self.remarks.setText(SEPARATOR.join([*flag, *self._remarks(item)]))
        self.events.show_events(self.details.history)

    def _facts(self, item: Question) -> list[str]:
        return []

    def _remarks(self, item: Question) -> list[str]:
        return []
