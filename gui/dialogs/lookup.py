"""The dialog that looks up one name, without a project and without keeping anything."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialog, QTabBar, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.limits import LONGEST_NAME
from naqhara.engine.model.queries import Pins
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.review import lookup
from naqhara.engine.review.candidates import TOP
from naqhara.engine.review.lookup import Known, ProposedPart
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import direction_from, isolated, script_of
from naqhara.engine.text.style import Style
from naqhara.gui.actions import add_action, is_for_menus
from naqhara.gui.components.bearer_labels import country_box
from naqhara.gui.components.candidate_list import CandidateList
from naqhara.gui.components.inspector.panel import Inspector
from naqhara.gui.dialogs.glossary.entry_table import EntryModel
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import BackgroundJob, Worker
from naqhara.gui.language import worded
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, NameEdit, PlainLabel, accessible, hbox, table_view, vbox

if TYPE_CHECKING:
    from naqhara.engine.proposals.causes import Account

T = TypeVar("T")

TYPING_PAUSE_MS = 60
_WIDTHS = (24, 120, 130, 110)
"""Of the entries' first columns. The note takes the rest, and the columns after it are left out."""


class _LookupEdit(NameEdit):
    """The line for the name. No name has digits, so those are keys, as the arrows are."""

    taken = Signal(int)
    stepped = Signal(int)

    def event(self, event: QEvent) -> bool:
        return not is_for_menus(event) and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and 1 <= int(event.text()) <= TOP:
            self.taken.emit(int(event.text()) - 1)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)


class LookupDialog(QDialog):
    """Shows a typed name's candidates, glossary entries and heatmaps. An open project lends its style and model."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._link = session, GlossaryLink.of(session)
        self._own_proposer = cache(_new_proposer)
        self._jobs: dict[str, BackgroundJob] = {}
        self._proposed: list[ProposedPart] | None = []
        """None while the answer to what is typed is awaited."""
        self._known: Known = {}
        self._pins: dict[str, Pins] = {}
        self.setWindowTitle(self.tr("Look up a name"))
        self.resize(1120, 640)
        self.name = accessible(_LookupEdit(scale=1.45), self.tr("Name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setPlaceholderText(self.tr("A name, in either script"))
        self.country = accessible(country_box(self.tr("Any country")), self.tr("Nationality"))
        self.candidates = CandidateList()
        self.entries = EntryModel()
        self.entry_view = table_view(self.entries, self.tr("Glossary"))
        for column, width in enumerate(_WIDTHS):
            self.entry_view.setColumnWidth(column, width)
        for column in range(len(_WIDTHS) + 1, self.entries.columnCount()):
            self.entry_view.hideColumn(column)
        self.parts = accessible(QTabBar(expanding=False, drawBase=False), self.tr("Its parts"))
        self.parts.setAutoHide(True)
        self.inspector = Inspector()
        self.outcome = PlainLabel(self.tr("Return or a digit copies a candidate. Nothing is stored."), role="muted")
        buttons = ButtonBox(self, auto_default=False)
        self.copy = buttons.add(self.tr("Copy (Return)"), lambda: self._take(self.candidates.chosen), default=True)
        heading = PlainLabel(self.tr("In the glossary"), role="heading")
        left = vbox(hbox((self.name, 1), self.country), self.candidates, heading, (self.entry_view, 1))
        panes = hbox((left, 6), (vbox(self.parts, (self.inspector, 1), spacing=0), 5))
        self.setLayout(vbox((panes, 1), hbox((self.outcome, 1), buttons)))
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._connect()
        self.name.setFocus()
        self._ask()

    def _connect(self) -> None:
        self._pause.timeout.connect(self._ask)
        self.name.textChanged.connect(self._edited)
        self.country.currentIndexChanged.connect(self._edited)
        self.name.taken.connect(self._take)
        self.name.stepped.connect(lambda by: self._choose((self.candidates.chosen or 0) + by))
        self.candidates.pressed.connect(lambda index: self._choose(index.row()))
        self.candidates.doubleClicked.connect(lambda index: self._take(index.row()))
        self.entry_view.activated.connect(lambda index: self._put(self.entries.groups[index.row()][0].spellings[0]))
        self.parts.currentChanged.connect(self._explain)
        self.inspector.pins_changed.connect(self._pin)
        for signal in (self._session.opened, self._session.closed, self._session.model_changed, self._link.changed):
            signal.connect(self._wait)
        for row in range(TOP):
            add_action(self, "", partial(self._choose, row), f"Ctrl+{row + 1}")

    @property
    def answered(self) -> bool:
        """Whether the candidates are those of what is typed."""
        return self._proposed is not None

    @property
    def _direction(self) -> Direction:
        return direction_from(script_of(self.name.text()))

    def _edited(self) -> None:
        self._pins = {}
        self._wait()

    def _wait(self) -> None:
        """What is on show answers an earlier question, and cannot be copied."""
        for job in self._jobs.values():
            job.cancel()
        self._proposed, self._known, self._jobs = None, {}, {}
        self._pause.start()

    def _ask(self) -> None:
        def proposed(parts: list[ProposedPart]) -> None:
            self._proposed = parts
            self._show()

        def consulted(found: tuple[Known, list[list[Entry]]], placeholder: str = "") -> None:
            self._known = found[0] if self._link.path else {}
            self.entry_view.placeholder = placeholder or (self.tr("The glossary has nothing like it.") if name else "")
            self.entries.show_groups(found[1])
            self.entry_view.viewport().update()
            if self._known and self._proposed:
                self._show()

        name, country = clean(self.name.text()), self.country.currentData()
        if not name:
            consulted(({}, []))
            proposed([])
            return
        if not self.candidates.candidates:
            self.candidates.offer([], self.tr("Proposing…"))
        self._request(
            "propose",
            partial(lookup.propose, name=name, country=country, pins=dict(self._pins)),
            proposed,
            list[ProposedPart](),
        )
        job = self._jobs["consult"] = self._link.read(
            partial(lookup.consult, name=name, direction=self._direction),
            consulted,
            owner=self,
            failed=lambda error: None if job.cancelled else consulted(({}, []), worded(error)),
        )

    def _show(self) -> None:
        parts = lookup.led(self._proposed or [], self._known)
        nothing = self.tr("There is nothing to propose.") if self.name.text().strip() else ""
        self.candidates.offer(lookup.full_names(parts, self._known), nothing)
        if (texts := [part.text.replace("&", "&&") for part in parts]) != list(
            map(self.parts.tabText, range(self.parts.count()))
        ):
            self.parts.blockSignals(True)
            while self.parts.count():
                self.parts.removeTab(0)
            for text in texts:
                self.parts.addTab(text)
            self.parts.setCurrentIndex(len(texts) - 1)
            self.parts.blockSignals(False)
        self._choose(0)

    def _choose(self, row: int) -> None:
        count = len(self.candidates.candidates)
        self.candidates.choose(min(max(row, 0), count - 1) if count else None)
        self.copy.setEnabled(bool(count))
        self._explain()

    def _explain(self) -> None:
        def work(proposer: Proposer) -> "Account | None":
            from naqhara.engine.proposals.causes import accounts

            return share and accounts(proposer, [parts[at].ask], [share.text])[0]

        parts, at, chosen = (
            lookup.led(self._proposed or [], self._known),
            self.parts.currentIndex(),
            self.candidates.chosen,
        )
        if chosen is None or not parts:
            self.inspector.show_account(None, None)
            return
        share = lookup.shares(parts, self.candidates.candidates[chosen].text)[at]
        show = partial(self.inspector.show_account, source=share.source if share else None)
        self._request("explain", work, show, None)

    def _pin(self, pins: Pins) -> None:
        if self._proposed:
            self._pins[self._proposed[self.parts.currentIndex()].ask.key] = pins
            self._wait()

    def _take(self, row: int | None) -> None:
        if self.answered and self.candidates.seen and row is not None and row < len(self.candidates.candidates):
            self._choose(row)
            self._put(self.candidates.candidates[row].text)

    def _put(self, spelling: str) -> None:
        """Copy a spelling. The name is left selected, so that typing asks about the next one."""
        QGuiApplication.clipboard().setText(spelling)
        self.outcome.setText(self.tr("Copied: {spelling}").format(spelling=isolated(spelling)))
        self.name.selectAll()

    def _request(self, kind: str, work: Callable[[Proposer], T], then: Callable[[T], object], refused: T) -> None:
        def failed(error: Exception) -> None:
            if not isinstance(error, NaqharaError):
                show_failure(error, self)
            elif not job.cancelled:
                self.outcome.setText(worded(error))
                then(refused)

        if kind in self._jobs:
            self._jobs[kind].cancel()
        session, direction = self._session, self._direction
        if session.is_open and session.direction is direction:
            job = session.propose(work, then, owner=self, failed=failed)
        else:
            proposer = partial(
                self._own_proposer, direction, session.style if session.is_open else Style(), session.settings.device
            )
            job = session.jobs.run(Worker.MODEL, lambda: work(proposer()), then, owner=self, failed=failed)
        self._jobs[kind] = job


def _new_proposer(direction: Direction, style: Style, device: str) -> Proposer:
    return Proposer(direction, style, device=device)
