import gc
import signal
import sys
import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox

from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.review.candidates import name_of
from naqhara.engine.review.navigation import read_items
from naqhara.gui.failures import log_path
from naqhara.gui.language import speak
from naqhara.gui.main import main
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.settings import Settings
from naqhara.gui.shell.window import MainWindow
from naqhara.gui.theme import appearance

TIMEOUT_MS = 120_000

NAMES = """ID,Name,Nationality
1,Mohammed Salem Al Mansoori,AE
2,Mohammed Hamid,SD
3,Fatima Salem,AE
4,Gary Michel,GB
5,Mohammed Khalid,EG
6,Samir Hamid Khalid,JO
"""


def _visible(kind):
    return [widget for widget in QApplication.topLevelWidgets() if isinstance(widget, kind) and widget.isVisible()]


class User:
    """Works a main window as a person would: keys go to whatever has the focus, and each waits for its outcome."""

    def __init__(self, qtbot, window):
        self._qtbot, self.window, self.session = qtbot, window, window.session
        self.activate(window)

    page = property(lambda self: self.window.page)
    link = property(lambda self: GlossaryLink.of(self.session))
    picker = property(lambda self: self.page.item_view.picker)
    item = property(lambda self: self.page.navigator.item)
    name = property(lambda self: self.page.item_view.title.text())
    candidates = property(lambda self: [each.text for each in self.picker.list.candidates])
    notice = property(lambda self: self.window.status.notice.text())

    @property
    def dialog(self):
        return next(each for each in _visible(QDialog) if not isinstance(each, QMessageBox))

    def activate(self, window):
        window.show()
        window.activateWindow()
        self._qtbot.waitUntil(window.isActiveWindow)

    def until(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=TIMEOUT_MS)

    def settle(self):
        """Wait for the jobs, for the short timers that start more, and for the paint."""

        def quiet():
            QApplication.processEvents()
            timers = [*self.page.findChildren(QTimer), *self.link.findChildren(QTimer)] if self.page else []
            for timer in [each for each in timers if each.isActive() and each.isSingleShot()]:
                timer.start(0)
            QApplication.processEvents()
            return self.session.jobs.idle

        while not (quiet() and quiet()):
            self.until(lambda: self.session.jobs.idle)
        if not _visible(QDialog) and not self.window.isActiveWindow():
            self.activate(self.window)
        # Offscreen, no window manager hands the keyboard back when a progress dialog has come and gone.
        elif QApplication.activeWindow() is None and len(dialogs := _visible(QDialog)) == 1:
            self.activate(dialogs[0])

    def open(self, path):
        self.window.opener.open(path)
        self.settle()

    def press(self, *keys, settle=True):
        for key in keys:
            combination = QKeySequence(key)[0]
            text = key if len(key) == 1 else ""
            self._send(combination.key(), text, combination.keyboardModifiers())
            if settle:
                self.settle()

    def type(self, text, settle=True):
        for letter in text:
            self._send(Qt.Key.Key_unknown, letter, Qt.KeyboardModifier.NoModifier)
        if settle:
            self.settle()

    def correct(self, text):
        """Type a spelling and accept it, twice if the model's completion makes it look unfinished."""
        self.type(text)
        self.press("Return")
        if "Press Return again" in self.picker.hints.warning.text():
            self.press("Return")

    def menu(self, text):
        (action,) = [each for each in self.window.menuBar().findChildren(QAction) if each.text() == text]
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def go_to(self, name):
        """Stand on a part or a row of the queue as it is."""
        position = self.page.navigator.position
        found = self.read(lambda project: read_items(project, position.kind, position.ids))
        self.page.navigator.go([name_of(each) for each in found].index(name))
        self.settle()

    def read(self, work):
        """What a second program finds in the file."""
        with Project.open(self.session.path, "Other") as project:
            return work(project)

    def part(self, name):
        return self.read(lambda project: items.find_part(project, name, self.session.direction))

    def listed(self):
        position = self.page.navigator.position
        return [name_of(each) for each in self.read(lambda project: read_items(project, position.kind, position.ids))]

    def _send(self, key, text, modifiers):
        QTest.sendKeyEvent(QTest.KeyAction.Click, QApplication.focusWidget(), key, text, modifiers)


@pytest.fixture(autouse=True)
def _isolated(qapp, tmp_path_factory, monkeypatch, request):
    """Give each test its own settings, and fail it if it leaks a worker or logs an unexpected error."""
    folder = tmp_path_factory.mktemp("settings")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    Settings().projects_folder = str(folder / "projects")
    Settings().learns = False
    # Otherwise the order of the queue, and so every test's keys, would depend on the shipped weights.
    if "by_impact" not in request.fixturenames:
        monkeypatch.setattr("naqhara.gui.review.page.HEAD", 0)
    # As in the application, cycles that hold Qt objects must not be collected on a worker.
    gc.disable()
    yield
    for widget in QApplication.topLevelWidgets():
        if widget.parent() is None:
            widget.close()
            widget.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    speak("en")
    gc.collect(0)
    gc.enable()
    assert not [thread.name for thread in threading.enumerate() if thread.name.startswith("naqhara-")]
    assert not log_path().exists(), log_path().read_text(encoding="utf-8")


@pytest.fixture
def by_impact():
    """Let a new list's queue be sorted by the model's doubt too, as it is for users."""


@pytest.fixture
def session(_isolated):
    """A session with a reviewer and no project."""
    session = Session()
    session.reviewer = "Tester"
    yield session
    session.end()


@pytest.fixture
def settle(qtbot, session):
    """Wait until every job has finished and its callbacks have run."""

    def wait():
        qtbot.waitUntil(lambda: QApplication.processEvents() or session.jobs.idle, timeout=TIMEOUT_MS)

    return wait


@pytest.fixture
def open_project(session, settle):
    def open_it(path):
        session.open(path)
        settle()
        assert session.is_open
        return session

    return open_it


@pytest.fixture
def sample_project(tmp_path):
    """The path of a project that holds a few Latin full names."""
    from naqhara.engine.project.importing import import_into
    from naqhara.engine.tables.lists import read_list

    (tmp_path / "few.csv").write_text(NAMES, encoding="utf-8")
    import_into(tmp_path / "few.naqhara", read_list(tmp_path / "few.csv"))
    return tmp_path / "few.naqhara"


@pytest.fixture
def sample_session(open_project, sample_project):
    return open_project(sample_project)


@pytest.fixture
def current_user(qtbot):
    """A `User` of the main window that is on show."""
    return lambda: User(qtbot, *_visible(MainWindow))


@pytest.fixture
def launch(_isolated, qapp, monkeypatch, current_user):
    """Start the program through its real entry point. The test runs the event loop in its place."""

    def start(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        reviewer = current_user()
        reviewer.settle()
        return reviewer

    monkeypatch.setattr(QApplication, "exec", lambda _: 0)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    interval, interrupt = sys.getswitchinterval(), signal.getsignal(signal.SIGINT)
    yield start
    for window in _visible(MainWindow):
        window.close()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    sys.setswitchinterval(interval)
    signal.signal(signal.SIGINT, interrupt)
    Settings().store.clear()
    appearance.apply(Settings())
    qapp.setStyleSheet("")


@pytest.fixture
def new_user(_isolated, qtbot):
    """A reviewer at the welcome page."""
    Settings().reviewer = "Tester"
    window = MainWindow()
    yield User(qtbot, window)
    window.session.end()


@pytest.fixture
def user(new_user, sample_project):
    """A reviewer at the first part of a few Latin full names."""
    new_user.open(sample_project)
    return new_user


@pytest.fixture
def shown_messages():
    """The texts of the open message boxes, which are then closed."""

    def collect():
        boxes = _visible(QMessageBox)
        texts = [box.text() for box in boxes]
        for box in boxes:
            box.close()
        return texts

    return collect


@pytest.fixture
def pick_file():
    """Answer the open file dialog with one or more paths."""

    def pick(*paths):
        (dialog,) = _visible(QFileDialog)
        dialog.selectedFiles = lambda: [str(path) for path in paths]
        dialog.done(QFileDialog.DialogCode.Accepted)

    return pick
