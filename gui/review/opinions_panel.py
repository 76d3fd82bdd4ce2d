"""The second opinions panel: the baseline systems' spellings of the part under review."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTableView, QWidget

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.text.style import Style
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import PlainLabel, Resize, TableModel, table_view, vbox

if TYPE_CHECKING:
    from naqhara.engine.voting.opinions import SecondOpinions

_SHOWN = 2
_WAITING = "…"


class OpinionsPanel(QWidget):
    """The baselines' spellings. They are asked only while it is visible, as they take a while to train at first use."""

    chosen = Signal(str)

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._key = ""
        self._asked: tuple[str, Direction, Style] | None = None
        self._systems = {
            "lookup": self.tr("Lookup table"),
            "joint-ngram": self.tr("Joint n-grams"),
            "selected-ngram": self.tr("Selected n-grams"),
            "cascade": self.tr("Phoneme cascade"),
        }
        self._answers: dict[str, list[str]] = {}
        self.opinions = TableModel([self.tr("System"), self.tr("First"), self.tr("Second")])
        self.table = table_view(self.opinions, self.tr("Second opinions"), resize=Resize.Stretch)
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        hint = self.tr(
            "Older methods, less accurate than the model and trained on some of the same names. Double-click a "
            "spelling to put it in the editor. The first use takes about a minute."
        )
        self.setLayout(vbox(self.table, PlainLabel(hint, role="muted", wrap=True)))
        self.setFocusProxy(self.table)
        self.table.activated.connect(self._choose)
        session.model_changed.connect(self._ask)

    def show_part(self, key: str) -> None:
        """Follow the part with this key, or none if it is empty."""
        self._key = key
        self._ask()

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    @cached_property
    def _engine(self) -> "SecondOpinions":
        from naqhara.engine.voting.opinions import SecondOpinions

        return SecondOpinions()

    def _ask(self) -> None:
        question = (self._key, self._session.direction, self._session.style)
        if not self.isVisible() or question == self._asked:
            return
        self._asked = question
        self._answers = {name: [_WAITING] for name in self._systems if self._key}
        self._fill()
        for name in self._answers:
            self._session.compute(
                partial(self._consult, name, question), partial(self._show, name, question), owner=self
            )

    def _consult(self, name: str, question: tuple[str, Direction, Style]) -> list[Candidate]:
        # Cancelling would throw away a baseline's training, so questions that are out of date skip themselves.
        key, direction, style = question
        return self._engine.of(name, [key], direction, style, report)[0] if question is self._asked else []

    def _show(self, name: str, question: tuple[str, Direction, Style], candidates: list[Candidate]) -> None:
        if question is self._asked:
            self._answers[name] = [candidate.text for candidate in candidates[:_SHOWN]]
            self._fill()

    def _fill(self) -> None:
        self.opinions.set_rows([[self._systems[name], *texts] for name, texts in self._answers.items()])

    def _choose(self, index: QModelIndex) -> None:
        spelling = index.siblingAtColumn(max(index.column(), 1)).data()
        if spelling and spelling != _WAITING:
            self.chosen.emit(spelling)
