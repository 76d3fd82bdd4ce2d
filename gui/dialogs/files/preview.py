"""The dialog that shows how a file will be read, before anything is imported."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QTableView, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.scripts import isolated
from naqhara.gui.dialogs.files.layout_form import LayoutForm
from naqhara.gui.dialogs.files.preview_model import PreviewModel
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import BackgroundJob, report
from naqhara.gui.language import worded
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, table_view, thin_bar, vbox

if TYPE_CHECKING:
    from naqhara.engine.formats.detect.guessing import Guess
    from naqhara.engine.formats.name_list import NameList

_DOCUMENT_SUFFIXES = (".docx", ".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff")
LIST_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt", *_DOCUMENT_SUFFIXES)
WIDEST_COLUMN = 340


class PreviewDialog(QDialog):
    """The import preview. It guesses the layout on a worker, and emits `chosen` with the `NameList` on Import."""

    chosen = Signal(object)

    def __init__(self, session: Session, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._session = session
        self._read: Callable[[], tuple[str, bytes]] = lambda: ("", b"")
        self._path: Path | None = None
        self._job: BackgroundJob | None = None
        self._agreed = False
        self._other_encoding = ""
        self._found: Guess | None = None
        self.names: NameList | None = None
        self.form = LayoutForm()
        self.grid = PreviewModel()
        self.view = table_view(self.grid, self.tr("The first rows"))
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.view.setAlternatingRowColors(False)
        self.view.verticalHeader().show()
        self.view.horizontalHeader().setMaximumSectionSize(WIDEST_COLUMN)
        self.view.horizontalHeader().setStretchLastSection(False)
        self.view.horizontalHeader().setResizeContentsPrecision(30)
        self.pages = thin_bar(self.tr("Pages read"))
        self.pages.hide()
        self.summary = PlainLabel(role="muted", wrap=True)
        self.problem = PlainLabel(role="warning", wrap=True)
        buttons = ButtonBox(self, cancel=True, auto_default=False)
        self.take = buttons.add(self.tr("Import"), default=True, role=ButtonBox.ButtonRole.AcceptRole)
        self.lines = vbox(self.form, (self.view, 1), self.pages, self.summary, self.problem, buttons)
        self.setLayout(self.lines)
        self.resize(900, 620)
        self.form.edited.connect(self.guess)
        self.finished.connect(lambda: self.forget())

    def load(self, read: Callable[[], tuple[str, bytes]], path: Path | None = None) -> None:
        """Show the list whose title and bytes `read` gives."""
        self._read, self._path, self._found = read, path, None
        self.guess()

    def guess(self) -> None:
        read, choices, earlier, path = self._read, self.form.choices, self._found, self._path

        def work() -> "tuple[Guess, NameList]":
            from naqhara.engine.formats.detect.guessing import guess
            from naqhara.engine.formats.name_list import as_guessed

            title, data = read()
            found = guess(title, data, replace(choices, progress=report), earlier)
            return found, as_guessed(title, data, found, path)

        self.forget(summary=self.tr("Reading…"))
        self._job = self._session.compute(work, self._show, owner=self, failed=self._refuse)
        self._job.progressed.connect(self._count_pages)

    def _count_pages(self, done: int, total: int) -> None:
        if self._job and self.names is None:
            self.summary.setText(
                self.tr("Reading page {number} of {count}…").format(number=min(done + 1, total), count=total)
            )
            self.pages.setRange(0, total)
            self.pages.setValue(done)
            self.pages.show()

    def forget(self, summary: str = "", problem: str = "") -> None:
        """Discard the previewed list. A summary says that another is on its way."""
        if self._job:
            self._job.cancel()
        self._job = self.names = None
        self._agreed = False
        self.take.setEnabled(bool(summary))
        self._tell(summary, problem)

    def accept(self) -> None:
        """Import the list.

        A Return that comes before the guess counts only if the guess then leaves nothing in doubt.
        """
        if self.names is None:
            self._agreed = self._job is not None
            return
        names = self.names
        super().accept()
        self.chosen.emit(names)

    def _show(self, result: "tuple[Guess, NameList]") -> None:
        found, self.names = result
        self._found = found
        self.form.show_guess(found)
        self.grid.show_guess(found)
        self.view.resizeColumnsToContents()
        self.view.scrollTo(self.grid.index(0, found.layout.name_columns[0]))
        problem = ""
        if found.doubt:
            problem = self.tr(
                "It is not clear which columns hold the names: {cause}. Choose them, in speaking order."
            ).format(cause=worded(found.doubt))
        elif self._other_encoding and self._other_encoding == found.layout.encoding:
            problem = self.tr("The file is in an uncommon encoding. Check that its names read correctly.")
        elif found.layout.visual and self.form.choices.visual is None:
            problem = self.tr("The Arabic looked reversed, and is shown repaired. Check that it reads correctly.")
        example = self.tr("The list starts with {name}.").format(name=isolated(found.first_name))

        if unused := found.left_out:
            headings = " · ".join(isolated(column.label) for column in unused)
            example += " " + self.tr("Not used: {columns}.").format(columns=headings)

        findings = found.findings
        example = "\n".join([example, *(worded(each.message) for each in findings if not each.warning)])
        problem = "\n".join(filter(None, [problem, *(worded(each.message) for each in findings if each.warning)]))

        def counted(rows: int) -> None:
            self._job = None
            self._tell(" ".join([self.tr("Rows: {count}.").format(count=f"{rows:,}"), example]), problem)

        self._tell(example, problem)
        self._job = self._session.compute(partial(self.names.count, report), counted, owner=self, failed=self._refuse)
        if self._agreed and not problem:
            self.accept()

    def _refuse(self, error: Exception) -> None:
        from naqhara.engine.formats.garbling import WrongEncodingError

        self._job = None
        if isinstance(error, WrongEncodingError):
            self._other_encoding = error.encoding
            self.form.suggest_encoding(error.encoding)
        elif isinstance(error, NaqharaError):
            if self.names is None:
                self.grid.set_rows([], [])
            self.forget(problem=worded(error))
        else:
            self.forget()
            show_failure(error, self)

    def _tell(self, summary: str, problem: str) -> None:
        self.pages.hide()
        for label, text in ((self.summary, summary), (self.problem, problem)):
            label.setText(text)
            label.setVisible(bool(text))


class ImportDialog(PreviewDialog):
    """The import preview of a file. It is read once, so that what is imported is what was shown."""

    def __init__(
        self, session: Session, path: Path, parent: QWidget | None = None, direction: Direction | None = None
    ) -> None:
        super().__init__(session, parent)
        self.form.choices = replace(self.form.choices, direction=direction)

        @cache
        def read() -> tuple[str, bytes]:
            from naqhara.engine.formats.name_list import read_bytes

            return read_bytes(path.absolute())

        self.setWindowTitle(self.tr("Import {file}").format(file=isolated(path.name.replace("[*]", "[*][*]"))))
        self.load(read, path.absolute())
        self.take.setFocus()
