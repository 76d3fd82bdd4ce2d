"""Application start-up: language, theme, error reports, garbage collection and thread switching."""

import gc
import signal
import sys
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimerEvent
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from naqhara.engine.resources import ASSETS
from naqhara.gui.failures import show_failure
from naqhara.gui.language import speak
from naqhara.gui.settings import Settings
from naqhara.gui.shell.window import MainWindow
from naqhara.gui.theme import appearance

SWITCH_SECONDS = 0.0002
COLLECT_MS = 1000
FULL_COLLECTION_EVERY = 120


def run(file: Path | None) -> int:
    """Show the window, and return when it is closed."""
    application = QApplication.instance() or QApplication(["naqhara"])
    assert isinstance(application, QApplication)
    application.setApplicationName("Naqhara")
    application.setWindowIcon(QIcon(str(ASSETS / "icons" / "naqhara.svg")))
    sys.excepthook = lambda kind, error, trace: show_failure(error)
    # Every decision is already in the file, so an interrupt may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Painting calls into Python many times, and each call waits this long for a busy worker to let go.
    sys.setswitchinterval(SWITCH_SECONDS)
    _WindowOwner(application).open(file)
    return application.exec()


class _WindowOwner(QObject):
    """Owns the main window, and makes it anew when the language changes."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._window: MainWindow | None = None
        self._collections = count(1)
        # Python collects cycles on whichever thread is running, and a widget must die on its own.
        gc.disable()
        self.startTimer(COLLECT_MS)
        application.styleHints().colorSchemeChanged.connect(self._apply_appearance)

    def open(self, file: Path | None) -> None:
        speak(Settings().language)
        self._apply_appearance()
        old, self._window = self._window, MainWindow()
        self._window.reopen_asked.connect(self.open, Qt.ConnectionType.QueuedConnection)
        self._window.destroyed.connect(self._forget)
        self._window.show()
        if old:
            old.destroyed.disconnect(self._forget)
            old.close()
        if file:
            self._window.opener.open(file)

    def timerEvent(self, event: QTimerEvent) -> None:
        gc.collect(1 if next(self._collections) % FULL_COLLECTION_EVERY else 2)

    def _apply_appearance(self) -> None:
        appearance.apply(Settings())

    def _forget(self) -> None:
        self.deleteLater()
