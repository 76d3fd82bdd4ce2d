"""The dialog that vowelizes a whole list, with the doubtful names set aside for the linguist."""

from collections import Counter
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QDialog, QSplitter, QWidget

from naqhara.engine.formats.rows import Row
from naqhara.engine.text.scripts import Script, script_of
from naqhara.gui import messages
from naqhara.gui.components.readings import ReadingsView, vowelizer
from naqhara.gui.dialogs.files.list_source import ListSource, save_table
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import (
    ButtonBox,
    PlainLabel,
    TableModel,
    accessible,
    drop_down,
    hbox,
    line_height,
    table_view,
    vbox,
)

if TYPE_CHECKING:
    from naqhara.engine.vowels.vowelizer import Vowelized

NamePair = tuple[str, str]
"""An Arabic name and its Latin spelling. The rows that share both are shown and checked as one."""


class VowelizeDialog(QDialog):
    """Lists the vowelized names, beside the readings of the selected one."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._pairs: list[NamePair] = []
        self._results: dict[NamePair, Vowelized] = {}
        self._listed: list[NamePair] = []
        self._unsaved = False
        self._statuses = {
            "set aside": self.tr("Set aside"),
            "reliable": self.tr("Reliable"),
            "checked": self.tr("Checked"),
            "rejected": self.tr("Rejected"),
        }
        self.setWindowTitle(self.tr("Vowelize a list"))
        self.resize(1100, 660)

        self.source = ListSource(session)
        self.source.loaded.connect(self._vowelize)
        self.broad = QCheckBox(self.tr("Every sound reading"))
        self.broad.toggled.connect(self._vowelize)
        self.shown = accessible(drop_down({"": self.tr("All names"), **self._statuses}), self.tr("Names to show"))
        self.shown.currentIndexChanged.connect(self._list_names)
        self.summary = PlainLabel(self.tr("Open or paste a list of Arabic names. A Latin column beside them helps."))
        self.names = TableModel([self.tr("Name"), self.tr("Vowelized"), self.tr("Status")])
        self.name_view = table_view(self.names, self.tr("Names"), row_changed=self._show_readings)
        self.name_view.verticalHeader().setDefaultSectionSize(line_height(1.25))
        self.name_view.horizontalHeader().setDefaultSectionSize(220)
        self.name_view.setColumnWidth(2, 90)
        self.view = ReadingsView()
        self.view.reading_view.doubleClicked.connect(self._choose)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.name_view)
        splitter.addWidget(self.view)
        splitter.setSizes([560, 540])
        buttons = ButtonBox(self)
        self.choose = buttons.add(self.tr("Choose this reading"), self._choose, default=True, enabled=False)
        self.save = buttons.add(self.tr("Save…"), self._save, enabled=False)
        self.save.setAutoDefault(False)
        self.setLayout(vbox(self.source, hbox(self.shown, (self.summary, 1), self.broad), (splitter, 1), buttons))

    def reject(self) -> None:
        if self._unsaved:
            question = self.tr("The readings that you chose have not been saved.")
            messages.confirm(self, question, self.tr("Close without saving"), super().reject)
        else:
            super().reject()

    def _vowelize(self) -> None:
        rows, broad, device = self.source.rows, self.broad.isChecked(), self._session.settings.device
        checked = {pair: result for pair, result in self._results.items() if result.checked}

        def work() -> "tuple[list[NamePair], dict[NamePair, Vowelized]]":
            pairs = list(map(_pair_of, rows))
            names, latin = zip(*pairs, strict=True)
            results = vowelizer(device, broad).names(names, latin, 30 if broad else 5, report)
            return pairs, dict(zip(pairs, results, strict=True))

        def show(found: "tuple[list[NamePair], dict[NamePair, Vowelized]]") -> None:
            # Choices outlast a change of mode or of list.
            self._pairs, self._results = found[0], found[1] | checked
            self.save.setEnabled(True)
            self._list_names()
            self.name_view.setFocus()

        if rows:
            self._session.compute(work, show, owner=self, label=self.tr("Vowelizing…"))

    def _list_names(self) -> None:
        wanted = self.shown.currentData()
        self._listed = [pair for pair in dict.fromkeys(self._pairs) if wanted in ("", self._results[pair].status)]
        self._cells = list(map(self._row, self._listed))
        self.names.set_rows(self._cells)
        self.name_view.selectRow(0)
        self._show_readings()
        self._counts = Counter(self._results[pair].status for pair in set(self._pairs))
        self._summarize()

    def _row(self, pair: NamePair) -> tuple[str, str, str]:
        result = self._results[pair]
        return pair[0], result.readings[0].text if result.readings else "", self._statuses[result.status]

    def _summarize(self) -> None:
        self.summary.setText(" · ".join(f"{title}: {self._counts[key]:,}" for key, title in self._statuses.items()))

    def _show_readings(self) -> None:
        row = self.name_view.currentIndex().row()
        self.view.show_result(self._results[self._listed[row]] if row >= 0 else None)
        self.choose.setEnabled(self.view.reading is not None)

    def _choose(self) -> None:
        row, reading = self.name_view.currentIndex().row(), self.view.reading
        if reading is None:
            return
        pair = self._listed[row]
        self._counts.update({self._results[pair].status: -1})
        self._counts.update(["checked"])
        self._results[pair] = self._results[pair].with_choice(reading)
        self._unsaved = True
        self._cells[row] = self._row(pair)
        self.names.update_row(row)
        self.name_view.selectRow(min(row + 1, len(self._listed) - 1))
        self._show_readings()
        self._summarize()

    def _save(self) -> None:
        from naqhara.engine.vowels.report import report as table

        def saved() -> None:
            self._unsaved = False

        names, results = [name for name, _ in self._pairs], [self._results[pair] for pair in self._pairs]
        save_table(self._session, self, "vowelized.xlsx", [self.source], lambda: table(names, results), saved)


def _pair_of(row: Row) -> NamePair:
    """A row's Arabic name and Latin spelling. A sheet with both scripts may have been read in either direction."""
    return (row.spelling, row.name) if script_of(row.spelling) is Script.ARABIC else (row.name, row.spelling)
