"""Choosing a list that is not to be imported: from a file, the clipboard or the project."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from naqhara.engine.text.scripts import isolated
from naqhara.gui import messages
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import PlainLabel, hbox, present, push_button

if TYPE_CHECKING:
    from naqhara.engine.formats.name_list import NameList
    from naqhara.engine.project.handle import Project


class ListSource(QWidget):
    """Takes a list from a file, the clipboard or the open project, and emits `loaded` once `names` holds it."""

    loaded = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.names: NameList | None = None
        self.label = PlainLabel(self.tr("No list yet"), role="muted")
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.open = push_button(self.tr("Open…"), self._choose_file)
        self.paste = push_button(self.tr("Paste…"), self._ask_for_paste)
        self.project = push_button(self.tr("This project’s list"), self._take_project)
        self.setLayout(hbox(self.open, self.paste, self.project, (self.label, 1), margins=0))

    def load(self, names: "NameList") -> None:
        def show(rows: int) -> None:
            self.names = names
            self.label.setText(self.tr("{title}, rows: {count}").format(title=isolated(names.title), count=f"{rows:,}"))
            self.loaded.emit()

        self._session.compute(lambda: names.count(report), show, owner=self, label=self.tr("Reading the list…"))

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
