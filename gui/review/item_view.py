"""The middle of the review page: the current part or row, its candidates, and its context."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from naqhara.engine.project.types import PartItem, RowItem, Target
from naqhara.engine.review.candidates import Item, glossary_differs, name_of
from naqhara.engine.review.navigation import ItemDetails
from naqhara.engine.text.countries import country_name
from naqhara.engine.text.scripts import isolated
from naqhara.gui.components.bearer_labels import nationalities
from naqhara.gui.components.cutting import CuttingView
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.review.bearers_bar import BearersBar
from naqhara.gui.review.context_view import ContextView
from naqhara.gui.review.glossary_bar import GlossaryNotes
from naqhara.gui.review.spelling_picker import SpellingPicker
from naqhara.gui.services.model_requests import ModelRequests
from naqhara.gui.session import Session
from naqhara.gui.widgets import NameLabel, PlainLabel, accessible, hbox, push_button, vbox

SEPARATOR = "   ·   "


def action_button(text: str, action: QAction, *, main: bool = False) -> QPushButton:
    """A button for an action. It takes no focus, so the editor keeps it."""
    button = push_button(text, action.trigger)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setToolTip(action.toolTip())
    button.setDefault(main)
    return button


class ItemView(QWidget):
    """Shows the item under review. The layout is the same for every item, so the eye never has to hunt."""

    visited = Signal(Target)

    def __init__(self, session: Session, requests: ModelRequests, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._labels = StateLabels()
        self.details: ItemDetails | None = None
        self.facts = PlainLabel(role="muted")
        self.title = accessible(NameLabel(scale=2.1), self.tr("Name under review"))
        self.remarks = PlainLabel(role="warning")
        self.cutting = CuttingView()
        self.notes = GlossaryNotes()
        self.picker = SpellingPicker(session, requests)
        self.bearers = BearersBar()
        self.per_row = QCheckBox(self.tr("Check each row (F9)"))
        self.per_row.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.per_row.setToolTip(self.tr("For a part that stands for different names, as Hamid does"))
        self.context_title = PlainLabel(role="muted")
        self.context = ContextView()
        self._buttons = QHBoxLayout()
        for line in (self.facts, self.title, self.remarks):
            line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for label in (self.facts, self.remarks):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = vbox(
            hbox((self.facts, 1), self.bearers.language),
            self.title,
            self.cutting,
            self.remarks,
            self.picker,
            self._buttons,
            margins=(12, 12, 12, 8),
            spacing=4,
        )
        # Notes and nationalities can run to several lines, and must not push the window off a small screen.
        below, scroller = QWidget(), QScrollArea(widgetResizable=True)
        heading = hbox((self.context_title, 1), self.per_row, margins=(0, 6, 0, 0))
        below.setLayout(vbox(self.notes, self.bearers, heading, (self.context, 1), margins=0, spacing=4))
        scroller.setWidget(below)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        layout.addWidget(scroller, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.picker)
        self.picker.spelling_changed.connect(self._preview)
        self.picker.reading_changed.connect(self._describe)
        self.bearers.language_chosen.connect(self.picker.read_as)
        self.context.visited.connect(self.visited)

    def add_button(self, text: str, action: QAction, *, main: bool = False) -> None:
        self._buttons.addWidget(action_button(text, action, main=main), 2 if main else 1)

    def show_details(self, details: ItemDetails | None) -> None:
        self.details = details
        self.picker.show_item(details.item if details else None)
        if details:
            self.cutting.show_cutting(details.cutting)
            self.per_row.setChecked(isinstance(details.item, PartItem) and details.item.ambiguous)

    def update_details(self, details: ItemDetails) -> None:
        self.details = details
        self.picker.update_item(details.item)
        self._describe()
        self._preview()

    def _describe(self) -> None:
        if (item := self.picker.item) is None or self.details is None:
            return
        is_part = isinstance(item, PartItem)
        self.bearers.setVisible(is_part)
        self.bearers.language.setVisible(is_part)
        if isinstance(item, PartItem):
            self.bearers.show_part(item, self.details.others)
        self.title.set_text(name_of(item))
        self.notes.show_item(item)
        self.facts.setText(SEPARATOR.join(filter(None, self._facts(item))))
        self.remarks.setText(SEPARATOR.join(self._remarks(item)))
        self.context_title.setText(self.tr("Full names with this part") if is_part else self.tr("Its parts"))
        self.per_row.setVisible(is_part)

    def _facts(self, item: Item) -> list[str]:
        if isinstance(item, PartItem):
            where = [self.tr("Rows: {count}").format(count=f"{item.rows:,}"), self._bearers_in_brief(item)]
        else:
            where = [
                self.tr("Row {number}").format(number=item.number),
                isolated(item.identity) if item.identity else "",
                country_name(item.country, arabic=self.isRightToLeft()),
            ]
        own = self.tr("its own spelling") if isinstance(item, RowItem) and item.own else ""
        return [*where, self._labels.statuses[item.status], own, item.reviewer and isolated(item.reviewer)]

    def _bearers_in_brief(self, part: PartItem) -> str:
        """The bar under the buttons names every nationality."""
        if len(part.countries) > 2:
            return self.tr("Nationalities: {count}").format(count=len(part.countries))
        return nationalities(part.countries) if any(part.countries) else ""

    def _remarks(self, item: Item) -> list[str]:
        remarks = ["⚑ " + (isolated(item.note) if item.note else self.tr("Flagged"))] if item.flagged else []
        if isinstance(item, RowItem):
            remarks += [self._labels.flags[flag] for flag in item.flags if flag in self._labels.flags]
            if doubted := [isolated(part.text) for part in item.parts if part.ambiguous and not item.own]:
                remarks.append(self.tr("Which {name} is this person?").format(name=", ".join(dict.fromkeys(doubted))))
            remarks += [f"⚑ {isolated(part.text)} {isolated(part.objection)}" for part in item.parts if part.flagged]
            if item.cell is not None:
                remarks.append(self.tr("Corrected from {name}").format(name=isolated(item.cell)))
        elif others := glossary_differs(item):
            text = (
                self.tr("≠ The glossary has {spellings}")
                if item.spellings
                else self.tr("≠ The glossary's entries disagree")
            )
            remarks.append(text.format(spellings=" · ".join(map(isolated, others))))
        elif item.doubted:
            remarks.append(self.tr("This spelling was confirmed for bearers who say the name otherwise."))
        elif item.ambiguous:
            remarks.append(self.tr("Different names are written this way. Shift+F5 lists its rows."))
        return remarks

    def _preview(self) -> None:
        if self.details:
            self.context.show_details(self.details, self.picker.spelling)
