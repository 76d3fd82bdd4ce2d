"""Input and output for the tools that need no project: choosing a list, and saving a table of results."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from naqhara.engine.formats.rows import Row
from naqhara.engine.text.scripts import isolated
from naqhara.gui import messages
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import PlainLabel, hbox, present, push_button

if TYPE_CHECKING:
    from naqhara.engine.formats.name_list import NameList
    from naqhara.engine.project.handle import Project


class ListSource(QWidget):
    """Takes a list from a file, the clipboard or the open project, and emits `loaded` once `rows` holds it."""

    loaded = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.rows: list[Row] = []
        self.path: Path | None = None
        self.label = PlainLabel(self.tr("No list yet"), role="muted")
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.open = push_button(self.tr("Open…"), self._choose_file)
        self.paste = push_button(self.tr("Paste…"), self._ask_for_paste)
        self.project = push_button(self.tr("This project’s list"), self._take_project, enabled=session.is_open)
        session.opened.connect(self._follow_project)
        session.closed.connect(self._leave_project)
        self.setLayout(hbox(self.open, self.paste, self.project, (self.label, 1), margins=0))

    def load(self, names: "NameList") -> None:
        def show(rows: list[Row]) -> None:
            self.rows, self.path = rows, names.path
            self.label.setText(
                self.tr("{title}, rows: {count}").format(title=isolated(names.title), count=f"{len(rows):,}")
            )
            self.loaded.emit()

        self._session.compute(lambda: list(names.rows(report)), show, owner=self, label=self.tr("Reading the list…"))

    def _follow_project(self) -> None:
        self.project.setEnabled(True)

    def _leave_project(self) -> None:
        self.project.setEnabled(False)

    def _choose_file(self) -> None:
        from naqhara.gui.dialogs.files.preview import LIST_SUFFIXES, ImportDialog

        def preview(path: Path) -> None:
            present(ImportDialog(self._session, path, self)).chosen.connect(self.load)

        patterns = " ".join(f"*{suffix}" for suffix in LIST_SUFFIXES)
        messages.choose_file(
            self, self.tr("Open a list"), self.tr("Lists ({patterns})").format(patterns=patterns), preview
        )

    def _ask_for_paste(self) -> None:
        from naqhara.gui.dialogs.files.paste import PasteDialog

        present(PasteDialog(self._session, self)).chosen.connect(self.load)

    def _take_project(self) -> None:
        def latest(project: "Project") -> "NameList":
            from naqhara.engine.project import lists

            return lists.source(project, lists.latest(project).id)

        self._session.read(latest, self.load, owner=self)


def save_table(
    session: Session,
    owner: QWidget,
    suggested: str,
    sources: Sequence[ListSource],
    rows: Callable[[], Iterable[Sequence[str]]],
    done: Callable[[], object] = lambda: None,
) -> None:
    """Ask where to save, and write the rows there on a worker. The lists that they came from are never replaced."""
    protected = [path for path in (session.path, *(source.path for source in sources)) if path]

    def write(target: Path) -> Path:
        from naqhara.engine.files import atomic_write
        from naqhara.engine.formats.write.new_tables import DELIMITER_OF, write_text, write_xlsx
        from naqhara.engine.formats.write.sheets import require_suffix

        suffix = require_suffix(target, [".xlsx", ".csv", ".tsv"])
        with atomic_write(target, protected) as draft:
            if suffix == ".xlsx":
                write_xlsx(draft, [("Names", rows())])
            else:
                write_text(draft, rows(), DELIMITER_OF[suffix])
        return target

    def saved(target: Path) -> None:
        session.notice.emit(QCoreApplication.translate("Sources", "Saved {file}.").format(file=isolated(target.name)))
        done()

    def start(target: Path) -> None:
        session.compute(
            lambda: write(target), saved, owner=owner, label=QCoreApplication.translate("Sources", "Saving…")
        )

    kinds = QCoreApplication.translate("Sources", "Tables (*.xlsx *.csv *.tsv)")
    messages.choose_file(
        owner, QCoreApplication.translate("Sources", "Save the table"), kinds, start, save_as=suggested
    )
