"""The dialog for reviewing parts or full names a page at a time."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from naqhara.engine.project import history
from naqhara.engine.project.handle import Project
from naqhara.engine.review import pages
from naqhara.engine.review.pages import LINES, PageLine, PageUnit
from naqhara.gui.actions import add_action
from naqhara.gui.dialogs.bulk.page_view import PageView
from naqhara.gui.services.proposal_scheduler import propose_all
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, accessible, drop_down, hbox, vbox


class PageReviewDialog(QDialog):
    """Shows page after page of names. Each is saved, as one step of undo, before the next appears."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._ids: list[int] = []
        self._start = 0
        self._confirmed_pages: list[tuple[int, bool]] = []
        """Where each page that was confirmed here starts, and whether it made a step of undo."""
        self.setWindowTitle(self.tr("Review a page at a time"))
        self.resize(1300, 0)
        units = {
            PageUnit.PARTS.value: self.tr("Unreviewed parts"),
            PageUnit.DOUBTFUL_ROWS.value: self.tr("Full names that need a look"),
            PageUnit.ALL_ROWS.value: self.tr("Every full name"),
        }
        self.reading = accessible(drop_down(units), self.tr("What to read"))
        self.heading = PlainLabel(role="heading")
        self.page = PageView(session)
        buttons = ButtonBox(self, auto_default=False)
        self.confirm = buttons.add(self.tr("Confirm the page (Return)"), self.page.confirm)
        self.back = buttons.add(self.tr("Undo the last page (F8)"), self._undo)
        self.setLayout(vbox(hbox((self.heading, 1), self.reading), (self.page, 1), buttons))
        add_action(self, "", self.back.click, "F8")
        self.reading.currentIndexChanged.connect(self._list)
        self.page.confirmed.connect(self._save)
        self._enable(False)
        propose_all(session, self, self._list)

    @property
    def _unit(self) -> PageUnit:
        return PageUnit(self.reading.currentData())

    def _enable(self, enabled: bool) -> None:
        self.reading.setEnabled(enabled)
        self.confirm.setEnabled(enabled and bool(self.page.lines))
        self.back.setEnabled(enabled and bool(self._confirmed_pages))

    def _list(self) -> None:
        def listed(ids: list[int]) -> None:
            self._ids, self._confirmed_pages = ids, []
            self._turn_to(0)

        self.page.show_lines([])
        self._enable(False)
        direction, reading = self._session.direction, self._unit
        self._session.read(lambda project: pages.waiting(project, direction, reading), listed, owner=self)

    def _turn_to(self, start: int) -> None:
        def read(project: Project) -> tuple[int, list[PageLine]]:
            for first in range(start, len(ids), LINES):
                if lines := pages.lines(project, reading, ids[first : first + LINES]):
                    return first, lines
            return len(ids), []

        ids, reading = self._ids, self._unit
        self._session.read(read, self._show, owner=self)

    def _show(self, found: tuple[int, list[PageLine]]) -> None:
        self._start, lines = found
        self.page.show_lines(lines)
        self._enable(True)
        if lines:
            heading = self.tr("Page {page} of {pages}")
            self.heading.setText(
                heading.format(page=f"{self._start // LINES + 1:,}", pages=f"{-(-len(self._ids) // LINES):,}")
            )
        else:
            self.heading.setText(self.tr("Nothing more to read here. Choose what to read next."))
            self.reading.setFocus()

    def _save(self, lines: list[PageLine]) -> None:
        def saved(stepped: bool) -> None:
            self._confirmed_pages.append((self._start, stepped))
            self._turn_to(self._start + LINES)

        def failed(error: Exception) -> None:
            self._enable(True)
            self.page.stay(error)

        self._enable(False)
        self._session.write(partial(pages.confirm, reading=self._unit, page=lines), saved, owner=self, failed=failed)

    def _undo(self) -> None:
        start, stepped = self._confirmed_pages.pop()
        self._enable(False)
        if stepped:
            self._session.write(history.undo, owner=self)
        self._turn_to(start)
