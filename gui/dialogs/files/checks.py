"""The spelling checks across a project, with one key to take a fix and one to keep the spelling."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from naqhara.engine.project import history
from naqhara.engine.project.handle import Project
from naqhara.engine.review.audit import SpellingQuery, apply_fix, audit_project, keep
from naqhara.gui.actions import add_action
from naqhara.gui.dialogs.files.checks_model import QueryModel
from naqhara.gui.jobs import BackgroundJob, report
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, hbox, push_button, table_view, vbox

WIDEST_COLUMN = 260


class ChecksDialog(QDialog):
    """Lists the checks' queries. The list is patched after each answer, and made afresh on request or when empty."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._busy = False
        self._answers: list[tuple[Callable[[Project], bool], list[SpellingQuery], int]] = []
        """For each answer, how to take it back, and the list and the place in it as they were before."""
        self.setWindowTitle(self.tr("Check all spellings"))
        self.model = QueryModel()
        self.view = table_view(self.model, self.tr("Queries"), row_changed=self._enable_buttons)
        self.view.horizontalHeader().setResizeContentsPrecision(50)
        self.summary = PlainLabel(wrap=True)
        self.fix = self._button(self.tr("Fix (F4)"), self._fix, "F4")
        self.keep = self._button(self.tr("Keep as it is (Del)"), self._keep, "Del")
        self.undo = self._button(self.tr("Undo"), self._undo, "Ctrl+Z", "Alt+Backspace")
        self.review = self._button(self.tr("Show in the queue"), self._review)
        self.again = self._button(self.tr("Check again (F5)"), self._audit, "F5")
        buttons = hbox(
            self.fix, self.keep, self.undo, self.review, self.again, (ButtonBox(self, auto_default=False), 1)
        )
        self.setLayout(vbox(self.summary, self.view, buttons))
        self.resize(1200, 560)
        self.view.setFocus()
        self._audit()

    def _button(self, text: str, slot: Callable[[], object], *keys: str) -> QPushButton:
        button = push_button(text, slot)
        add_action(self, "", button.click, *keys)
        return button

    @property
    def _current(self) -> SpellingQuery | None:
        index = self.view.currentIndex()
        return self.model.queries[index.row()] if index.isValid() and not self._busy else None

    def _audit(self) -> None:
        self.summary.setText(self.tr("Checking…"))
        job = self._session.read(
            partial(audit_project, progress=report), self._show, owner=self, label=self.tr("Checking the spellings…")
        )
        self._wait_for(job)

    def _wait_for(self, job: BackgroundJob) -> None:
        """Take no key until a job ends: a second one before the list has moved on would answer the same query again."""
        self._busy = True
        job.ended.connect(self._resume)
        self._enable_buttons()

    def _resume(self) -> None:
        self._busy = False
        self._enable_buttons()

    def _show(self, queries: list[SpellingQuery], place: int = 0) -> None:
        self.model.set_queries(queries)
        for column in range(self.model.columnCount() - 1):
            self.view.setColumnWidth(column, max(110, min(self.view.sizeHintForColumn(column), WIDEST_COLUMN)))
        self.view.selectRow(min(place, len(queries) - 1))
        self.summary.setText(
            self.tr("Queries: {count}. Nothing is changed unless you take its fix.").format(count=f"{len(queries):,}")
            if queries
            else self.tr("The checks have no query about the decided spellings.")
        )
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        query = self._current
        self.fix.setEnabled(bool(query and query.finding.fix))
        self.keep.setEnabled(bool(query))
        self.review.setEnabled(bool(query and query.keys))
        self.undo.setEnabled(bool(self._answers) and not self._busy)
        self.again.setEnabled(not self._busy)

    def _fix(self) -> None:
        query = self._current
        assert query is not None

        def take_back(project: Project) -> bool:
            with project.writing():
                last, _ = history.pending(project)
                return bool(last and last.target == query.target and history.undo(project))

        self._answer(
            partial(apply_fix, query=query),
            take_back,
            lambda other: (other.target, other.spelling) == (query.target, query.spelling),
        )

    def _keep(self) -> None:
        query = self._current
        assert query is not None

        def remember(project: Project) -> list[SpellingQuery]:
            keep(project, query)
            return []

        def take_back(project: Project) -> bool:
            keep(project, query, False)
            return True

        self._answer(remember, take_back, query.is_like)

    def _answer(
        self,
        work: Callable[[Project], list[SpellingQuery]],
        take_back: Callable[[Project], bool],
        settles: Callable[[SpellingQuery], bool],
    ) -> None:
        before, place = self.model.queries, self.view.currentIndex().row()

        def answered(further: list[SpellingQuery]) -> None:
            self._answers.append((take_back, before, place))
            above, below = ([each for each in half if not settles(each)] for half in (before[:place], before[place:]))
            self._show([*above, *further, *below], len(above))
            if not self.model.queries:
                self._audit()

        self._wait_for(self._session.write(work, answered, owner=self))

    def _undo(self) -> None:
        take_back, queries, place = self._answers.pop()

        def undone(possible: bool) -> None:
            if possible:
                self._show(queries, place)
            else:
                self._answers.clear()
                self._enable_buttons()
                self.summary.setText(self.tr("You have made other decisions since. Undo them in the main window."))

        self._wait_for(self._session.write(take_back, undone, owner=self))

    def _review(self) -> None:
        query = self._current
        assert query is not None
        self._session.parts_requested.emit(list(query.keys), query.name)
        if window := self.parentWidget():
            window.activateWindow()
