"""The readings and romanizations of the Arabic part under review."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets.column_hints import listed_spelling
from naqhara.engine.text.parts import key_of
from naqhara.gui.components.readings import ReadingsView, vowelizer
from naqhara.gui.jobs import BackgroundJob, Worker
from naqhara.gui.session import Session
from naqhara.gui.widgets import hbox, push_button, vbox

if TYPE_CHECKING:
    from naqhara.engine.vowels.vowelizer import Vowelized


class ReadingsPanel(QWidget):
    """The readings panel, which works only while visible. `chosen` carries a Latin spelling that the reviewer took."""

    chosen = Signal(str)

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._arabic = ""
        self._part_id: int | None = None
        self._jobs: list[BackgroundJob] = []
        self.view = ReadingsView()
        self.view.spelling_view.activated.connect(self._take)
        self.broad = QCheckBox(self.tr("Every sound reading"))
        self.broad.toggled.connect(self._refresh)
        self.variants = QCheckBox(self.tr("All everyday spellings"))
        self.variants.toggled.connect(self._refresh)
        self.take = push_button(self.tr("Use this spelling"), self._take, enabled=False)
        self.setLayout(vbox(hbox(self.broad, self.variants), (self.view, 1), self.take))

    def show_part(self, arabic: str, part_id: int | None = None) -> None:
        """Show a part as it was given. If its list has a Latin column, that tells the vowels."""
        if (arabic, part_id) != (self._arabic, self._part_id):
            self._arabic, self._part_id = arabic, part_id
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
        self._show(None)
        if not (self._arabic and self.isVisible()):
            return
        part_id = self._part_id
        if part_id is None or not self._session.is_open:
            self._vowelize("")
            return
        # The first look reads the whole sheet, and decisions must not wait for that.
        read = partial(_evidence, part_id=part_id)
        self._jobs.append(self._session.read(read, lambda at: self._vowelize(*at), owner=self, worker=Worker.COUNTS))

    def _vowelize(self, latin: str, country: str = "") -> None:
        arabic, broad, device = self._arabic, self.broad.isChecked(), self._session.settings.device

        def read() -> "Vowelized":
            from naqhara.engine.vowels.vowelizer import EVERY_READING

            return vowelizer(device, broad).part(arabic, latin, country, EVERY_READING if broad else 5)

        self._jobs.append(self._session.compute(read, self._show, owner=self))

    def _show(self, result: "Vowelized | None") -> None:
        self.view.show_result(result)
        self.take.setEnabled(bool(result and result.readings))
        if result and self.variants.isChecked() and self._session.is_open:
            key = key_of(self._arabic)
            self._jobs.append(self._session.propose(lambda proposer: proposer.variants(key), self._add, owner=self))

    def _add(self, variants: list[Candidate]) -> None:
        sources = {Source.PROJECT: self.tr("This project"), Source.ATTESTED: self.tr("Attested")}
        self.view.add_everyday([(sources.get(source, self.tr("Model")), text) for text, _, source in variants])
        self.take.setEnabled(bool(self.view.spellings.rows))

    def _take(self) -> None:
        if (row := self.view.spelling_view.currentIndex().row()) >= 0:
            self.chosen.emit(str(self.view.spellings.rows[row][1]))


def _evidence(project: Project, part_id: int) -> tuple[str, str]:
    """What tells a part's vowels: its spelling in the list's Latin column, and its bearers' country."""
    return listed_spelling(project, part_id), "".join(part.country for part in items.parts(project, [part_id]))
