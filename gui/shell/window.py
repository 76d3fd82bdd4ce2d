"""The main window: the welcome page, or the review page of the open project."""

import html
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget
from shiboken6 import delete

from naqhara.engine.text.scripts import isolated
from naqhara.gui.jobs import Worker
from naqhara.gui.messages import ask_text, inform
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.shell.menus import Menus
from naqhara.gui.shell.opening import ProjectOpener
from naqhara.gui.shell.status import StatusBar
from naqhara.gui.shell.welcome import WelcomePage

if TYPE_CHECKING:
    from naqhara.gui.review.page import ReviewPage

FIRST_SIZE = QSize(1440, 860)
WARM_UP_MS = 250


class MainWindow(QMainWindow):
    """The application's window. It imports the review page and the model only after it has appeared."""

    reopen_asked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAcceptDrops(True)
        self.session = Session(self)
        GlossaryLink.of(self.session)
        self.opener = ProjectOpener(self.session, self)
        self.welcome = WelcomePage(self.opener, self.session.settings)
        self.page: ReviewPage | None = None
        self.menus = Menus(self.session, self.opener, self)
        self.welcome.lookup_button.clicked.connect(self.menus.look_up.trigger)
        self.welcome.glossary_button.clicked.connect(self.menus.glossary.trigger)
        self.status = StatusBar(self.session)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self.setCentralWidget(self._pages)
        self.setStatusBar(self.status)
        self.setWindowTitle(self.tr("Naqhara"))
        if not self.restoreGeometry(self.session.settings.geometry):
            room = self.screen().availableSize() * 0.9
            self.resize(room.boundedTo(FIRST_SIZE))
            if self.size() != FIRST_SIZE:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self.session.opened.connect(self._show_project)
        self.session.device_failed.connect(lambda notice: inform(self, notice))
        self.menus.language_changed.connect(self._reopen)
        QTimer.singleShot(WARM_UP_MS, self, self._warm_up)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.opener.drop(next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.settings.geometry = self.saveGeometry()
        self.hide()
        self.session.end()

    def _warm_up(self) -> None:
        """Load the engine while the user is choosing a file."""
        if not self.session.is_open:
            for module in ("naqhara.engine.project.queue", "naqhara.engine.model.speller"):
                self.session.jobs.run(Worker.MODEL, partial(import_module, module))

    def _show_project(self) -> None:
        from naqhara.gui.review.actions import ReviewActions
        from naqhara.gui.review.page import ReviewPage

        assert self.session.path is not None
        self.page = ReviewPage(self.session)
        ReviewActions(self.page, self.menus.review, self.menus.go)
        self.page.export_asked.connect(self.menus.export_sheet.trigger)
        self.page.conflicts_asked.connect(self.menus.adjudicate.trigger)
        self.page.queue.glossary.glossary_asked.connect(self.menus.glossary.trigger)
        self.page.list_asked.connect(self.opener.add)
        self.status.watch(self.page.scheduler)
        self._pages.setCurrentIndex(self._pages.addWidget(self.page))
        self.page.focus_editor()
        # Qt reads [*] in a title as the place for a "modified" mark, unless it is doubled.
        name, assignee = (text.replace("[*]", "[*][*]") for text in (self.session.path.stem, self.session.assignee))
        title = self.tr("{project}, the share of {reviewer} – Naqhara") if assignee else self.tr("{project} – Naqhara")
        self.setWindowTitle(title.format(project=name, reviewer=assignee))
        # Connected last, so that the page has saved its place before it goes.
        self.session.closed.connect(self._show_welcome, Qt.ConnectionType.SingleShotConnection)
        if self.session.assignee not in ("", self.session.reviewer):
            self._ask_who_reviews()

    def _ask_who_reviews(self) -> None:
        """A share that is opened on somebody else's computer must not be signed with that person's name unasked."""

        def named(name: str) -> None:
            if name.strip():
                self.session.sign_as(name.strip())
            else:
                self._ask_who_reviews()

        assignee = self.session.assignee
        # The label of an input dialog would read a name with tags in it as markup.
        whose = self.tr("This is the share of {reviewer}. Whose name should its decisions carry?")
        label = f"<p>{html.escape(whose.format(reviewer=isolated(assignee)))}</p>"
        ask_text(self, self.tr("Who is reviewing?"), label, named, assignee).rejected.connect(self.session.close)

    def _show_welcome(self) -> None:
        assert self.page is not None
        self.menus.review.clear()
        self.menus.go.clear()
        delete(self.page)
        self.page = None
        self.status.watch(None)
        self.setWindowTitle(self.tr("Naqhara"))

    def _reopen(self) -> None:
        path = self.session.path
        self.session.settings.geometry = self.saveGeometry()
        self.session.close()
        self.session.jobs.run(Worker.DATABASE, lambda: path, self.reopen_asked.emit)
