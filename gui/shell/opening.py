"""Opening a project, or importing one from a file, pasted names or the sample."""

import os
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMessageBox, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.resources import DATA
from naqhara.engine.text.scripts import isolated
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import JobOptions, report
from naqhara.gui.messages import ask_text, choose_file, confirm, inform
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.widgets import present

if TYPE_CHECKING:
    from naqhara.engine.formats.name_list import NameList
    from naqhara.engine.project.handle import Project
    from naqhara.engine.project.importing import ImportReport, RowsDroppedError


class ProjectOpener(QObject):
    """Opens projects and lists. A list gets a project beside it, of its name, so opening it again finds the work."""

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._window = session, window

    def browse(self) -> None:
        choose_file(self._window, self.tr("Open a list or project"), self._file_kinds(projects=True), self.open)

    def add(self) -> None:
        """Add a list to the open project, or replace one with its corrected version."""
        choose_file(self._window, self.tr("Add a list"), self._file_kinds(projects=False), self._add)

    def open(self, path: Path) -> None:
        if _is_glossary(path):
            question = self.tr("{file} is a glossary. Use it as your own, for every project that names no other?")
            use = partial(GlossaryLink.of(self._session).use_as_own, path.resolve())
            confirm(self._window, question.format(file=isolated(path.name)), self.tr("Use it"), use)
        elif _is_project(path):
            self._with_reviewer(partial(self._session.open, path))
        else:
            self._preview(path, lambda name_list: self._start(name_list, self._beside(path)))

    def vowelize(self) -> None:
        """Review the vowels of the open project's Arabic names or, if it has none, of a list that is asked for."""

        def has_arabic(project: "Project") -> bool:
            from naqhara.engine.project import lists

            return any(info.direction is Direction.TO_LATIN for info in lists.all_lists(project))

        def go_on(found: bool) -> None:
            if found:
                self._session.review_requested.emit("vowels", 0)
            else:
                self.open_for(self.tr("A list of Arabic names"), self.vowelize, Direction.TO_LATIN)

        if self._session.is_open:
            self._session.read(has_arabic, go_on, owner=self._window)
        else:
            go_on(False)

    def open_for(self, title: str, then: Callable[[], object], direction: Direction | None = None) -> None:
        """Ask for a list or a project, and once it is open go on with the job that it is wanted for."""

        def chosen(path: Path) -> None:
            if _is_project(path):
                self._with_reviewer(partial(self._session.open, path, then))
            else:
                self._preview(path, lambda name_list: self._start(name_list, self._beside(path), then), direction)

        choose_file(self._window, title, self._file_kinds(projects=True), chosen)

    def drop(self, path: Path) -> None:
        if _is_glossary(path) or _is_project(path) or not self._session.is_open:
            self.open(path)
            return
        question = self.tr("Add {file} to this project? Its decisions will apply to the new names.")
        box = confirm(
            self._window, question.format(file=isolated(path.name)), self.tr("Add it"), lambda: self._add(path)
        )
        separate = box.addButton(self.tr("Open it separately"), QMessageBox.ButtonRole.AcceptRole)
        separate.clicked.connect(lambda: self.open(path))

    def paste(self) -> None:
        """Ask for pasted names, which join the open project or else start one."""
        from naqhara.gui.dialogs.files.paste import PasteDialog

        name = self.tr("Pasted names {time}").format(time=f"{datetime.now():%Y-%m-%d %H%M%S}")
        dialog = present(PasteDialog(self._session, self._window))
        dialog.chosen.connect(lambda name_list: self._start(name_list, self._session.path or self._at_home(name)))

    def try_sample(self) -> None:
        def read() -> "NameList":
            from naqhara.engine.tables.lists import read_list

            return read_list(DATA / "sample.csv")

        project = self._at_home("Sample")
        if project.exists():
            self.open(project)
        else:
            self._session.compute(read, lambda name_list: self._start(name_list, project), owner=self._window)

    def _with_reviewer(self, then: Callable[[], object]) -> None:
        """Ask for the reviewer's name the first time that it is needed."""

        def named(name: str) -> None:
            self._session.reviewer = name.strip()
            self._with_reviewer(then)

        if self._session.reviewer:
            then()
        else:
            why = self.tr("Your name is kept with each of your decisions.\nYou can change it in the settings.")
            ask_text(self._window, self.tr("Who is reviewing?"), why, named)

    def _preview(self, path: Path, then: "Callable[[NameList], object]", direction: Direction | None = None) -> None:
        from naqhara.gui.dialogs.files.preview import ImportDialog

        present(ImportDialog(self._session, path, self._window, direction)).chosen.connect(then)

    def _add(self, path: Path) -> None:
        if project := self._session.path:
            self._preview(path, lambda name_list: self._start(name_list, project))

    def _start(self, name_list: "NameList", project: Path, then: Callable[[], object] = lambda: None) -> None:
        self._with_reviewer(partial(self._import, name_list, project, then))

    def _import(self, name_list: "NameList", project: Path, then: Callable[[], object], **choice: Any) -> None:
        from naqhara.engine.glossary.handle import do_without
        from naqhara.engine.project.handle import Project
        from naqhara.engine.project.importing import RowsDroppedError, import_into, import_list

        session, reviewer, label = self._session, self._session.reviewer, self.tr("Importing the list…")

        def create() -> "ImportReport":
            project.parent.mkdir(parents=True, exist_ok=True)
            outcome = import_into(project, name_list, reviewer, progress=report, **choice)
            # What is pressed while trying the program out is nobody's approved spelling.
            if name_list.path == (DATA / "sample.csv").absolute():
                with Project.open(project) as sample:
                    do_without(sample)
            return outcome

        def imported(outcome: "ImportReport") -> None:
            session.turn(name_list.layout.direction)
            self._summarize(outcome, project)
            then()

        def failed(error: Exception) -> None:
            if isinstance(error, RowsDroppedError):
                self._ask_to_replace(error, partial(self._import, name_list, project, then))
            else:
                show_failure(error, self._window)

        options: JobOptions = {"owner": self._window, "label": label, "failed": failed}
        if project.resolve() == session.path:
            session.write(partial(import_list, name_list=name_list, progress=report, **choice), imported, **options)
        else:
            session.compute(create, lambda outcome: session.open(project, partial(imported, outcome)), **options)

    def _ask_to_replace(self, error: "RowsDroppedError", again: Callable[..., object]) -> None:
        text = self.tr(
            "This sheet looks like a new version of {list}, but lacks {dropped} of its {rows} rows. Replace that list? "
            "Undo brings it back."
        ).format(list=isolated(error.earlier.title), dropped=f"{error.dropped:,}", rows=f"{error.earlier.rows:,}")
        box = confirm(self._window, text, self.tr("Replace the list"), lambda: again(replace=error.earlier.id))
        both = box.addButton(self.tr("Keep both lists"), QMessageBox.ButtonRole.AcceptRole)
        both.clicked.connect(lambda: again(separate=True))

    def _summarize(self, outcome: "ImportReport", project: Path) -> None:
        sentence = self.tr("Rows imported: {rows}. Your work is saved as you go, in {path}")
        self._session.notice.emit(sentence.format(rows=f"{outcome.rows:,}", path=isolated(str(project))))
        if outcome.disputed:
            text = self.tr(
                "Spellings that were changed in the sheet and in this project too, and are now conflicts: {count}"
            )
            inform(self._window, text.format(count=f"{outcome.disputed:,}"))
        if outcome.replaced and (outcome.dropped or outcome.doubtful or outcome.matched < outcome.rows):
            text = self.tr(
                "This sheet has taken the place of its earlier version, and the decisions are kept.\n\n"
                "Rows found again: {matched}\nRows no longer there: {dropped}\n"
                "Doubtful matches, to be checked: {doubtful}"
            )
            inform(
                self._window, text.format(matched=outcome.matched, dropped=outcome.dropped, doubtful=outcome.doubtful)
            )

    def _beside(self, path: Path) -> Path:
        project = path.resolve().with_suffix(_project_suffix())
        return project if project.exists() or os.access(project.parent, os.W_OK) else self._at_home(path.stem)

    def _at_home(self, name: str) -> Path:
        return self._session.settings.home / f"{name}{_project_suffix()}"

    def _file_kinds(self, *, projects: bool) -> str:
        from naqhara.gui.dialogs.files.preview import LIST_SUFFIXES

        patterns = " ".join(f"*{suffix}" for suffix in [*LIST_SUFFIXES, *[_project_suffix()] * projects])
        kinds = self.tr("Lists and projects") if projects else self.tr("Lists")
        everything = self.tr("All files")
        return f"{kinds} ({patterns});;{everything} (*)"


def _is_glossary(path: Path) -> bool:
    from naqhara.engine.glossary.handle import SUFFIX, is_glossary

    return path.suffix.lower() in (SUFFIX, _project_suffix()) and is_glossary(path)


def _is_project(path: Path) -> bool:
    return path.suffix.lower() == _project_suffix()


def _project_suffix() -> str:
    from naqhara.engine.project.handle import SUFFIX

    return SUFFIX
