"""The glossary on the review page: the step that confirms its exact hits, and what it says of the current item."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from naqhara.engine.candidates import GlossaryHit
from naqhara.engine.glossary import consulting
from naqhara.engine.glossary.consulting import Confirmed
from naqhara.engine.project.types import PartItem
from naqhara.engine.review.candidates import Item, parts_of
from naqhara.engine.text.scripts import isolated
from naqhara.gui.components.bearer_labels import nationalities
from naqhara.gui.jobs import report
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.widgets import PlainLabel, plain_tip, push_button, vbox

MOST_LINES = 3
LONGEST_LINE = 240


class GlossaryBar(QWidget):
    """Offers to confirm the exact hits, or says why the glossary is not in use. It is hidden while neither holds."""

    confirmed = Signal()
    glossary_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._link = session, GlossaryLink.of(session)
        self._left = 0
        """The hits that confirming has passed over, and would again."""
        self.text = PlainLabel(wrap=True)
        self.warning = PlainLabel(role="warning", wrap=True)
        self.confirm = push_button(self.tr("Confirm the glossary's hits"), self.confirm_hits)
        self.choose = push_button(self.tr("Choose a glossary…"), self.glossary_asked.emit)
        for button in (self.confirm, self.choose):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(vbox(self.text, self.confirm, self.warning, self.choose, margins=(0, 2, 0, 4), spacing=4))
        self._link.changed.connect(self.show_state)

    def confirm_hits(self) -> None:
        def done(outcome: Confirmed) -> None:
            self._left = outcome.left
            self.show_state()
            text = self.tr("Confirmed from the glossary: {count}.").format(count=f"{outcome.parts + outcome.rows:,}")
            left = self.tr("Left to you, since their bearers say them otherwise: {count}.")
            self._session.notice.emit(f"{text} {left.format(count=f'{outcome.left:,}') if outcome.left else ''}")
            self._link.exchange()
            self.confirmed.emit()

        if self._link.path is None:
            self.glossary_asked.emit()
            return
        self._link.with_project(
            lambda project, glossary: consulting.confirm_hits(project, glossary, report),
            done,
            owner=self,
            label=self.tr("Confirming the glossary's hits…"),
        )

    def show_state(self) -> None:
        state, warning = self._link.state, ""
        # They grow fewer as they are reviewed, and are none in another project.
        self._left = min(self._left, state.hits)
        hits = state.hits - self._left
        self.text.setText(self.tr("Parts that the glossary has for such bearers: {count}").format(count=f"{hits:,}"))
        if state.trouble:
            warning = self.tr("The glossary is out of reach. Your decisions are saved, and will flow into it later.")
        elif state.other_style:
            warning = self.tr("This project has another house style than your glossary, so it does not use it.")
        self.warning.setText(warning)
        self.warning.setToolTip(plain_tip(state.trouble))
        for widget, shown in ((self.text, hits), (self.confirm, hits), (self.warning, warning), (self.choose, warning)):
            widget.setVisible(bool(shown))
        self.setVisible(bool(hits or warning))


class GlossaryNotes(PlainLabel):
    """Who approved each of the glossary's spellings of a part, for whom, and with what note. A row shows the notes."""

    def __init__(self) -> None:
        super().__init__(wrap=True)
        self.setAccessibleName(self.tr("Glossary"))

    def show_item(self, item: Item) -> None:
        hits = (hit for part in parts_of(item) for hit in part.glossary if hit.note or isinstance(item, PartItem))
        lines = list(map(self._line, hits))
        shown = (line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…" for line in lines[:MOST_LINES])
        self.setText("\n".join(shown))
        self.setToolTip(plain_tip("\n".join(lines)))
        self.setVisible(bool(lines))

    def _line(self, hit: GlossaryHit) -> str:
        about = (hit.note, nationalities(hit.countries, 3), hit.reviewer, hit.source)
        said = "  ·  ".join(map(isolated, filter(None, (hit.spellings[0], *about))))
        return self.tr("Glossary: {entry}").format(entry=said)
