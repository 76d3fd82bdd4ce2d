"""Times the real window for `naqhara-cli benchmark window`, which runs this as a child process."""

import json
import os
import random
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QSettings, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMainWindow

if TYPE_CHECKING:
    from naqhara.gui.review.page import ReviewPage

PAUSE_SECONDS = (0.1, 0.3)
SETTLING_SECONDS = 0.7
TIMEOUT_SECONDS = 120


def main(mode: str, folder: str, project: str = "", presses: str = "0") -> None:
    """Leave once a `bare` window or Naqhara's has been painted, or else print the delays of some key presses."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    application = QApplication([])
    QTimer.singleShot(0, lambda: _measure(int(presses)))
    if mode == "bare":
        window = QMainWindow()
        window.show()
        application.exec()
    else:
        from naqhara.gui.main import main as naqhara
        from naqhara.gui.settings import Settings

        Settings().reviewer, Settings().projects_folder = "Benchmark", folder
        naqhara([project] if project else [])


def _measure(presses: int) -> None:
    window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow))
    _wait(window.windowHandle().isExposed)
    if presses:
        from naqhara.gui.shell.window import MainWindow

        assert isinstance(window, MainWindow)
        _wait(lambda: window.page is not None)
        assert window.page is not None
        print(json.dumps(_review(window.page, presses)), flush=True)
    os._exit(0)


def _review(page: "ReviewPage", presses: int) -> list[float]:
    """Accept name after name. When the proposals run out they are thrown away, and begin again."""
    from naqhara.engine.project.store import settings

    session, picker, pace = page.session, page.item_view.picker, random.Random(0)
    delays: list[float] = []

    def shown() -> bool:
        return picker.ready and bool(picker.list.candidates) and page.side.explanation is not None

    while len(delays) < presses:
        _wait(shown)
        if not page.scheduler.running:
            session.read(lambda project: settings.forget_proposals(project, session.direction))
            session.reload_model()
            _sleep(SETTLING_SECONDS)
            _wait(shown)
        # The clock starts when the key is due, so that a window too busy to hear it is charged for that.
        due = time.perf_counter() + pace.uniform(*PAUSE_SECONDS)
        _sleep(due - time.perf_counter())
        proposing = page.scheduler.running
        key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(picker.editor, key)
        moving = page.navigator.moving
        _wait(shown)
        if proposing and moving:
            delays.append(time.perf_counter() - due)
    return delays


def _sleep(seconds: float) -> None:
    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


def _wait(until: Callable[[], bool]) -> None:
    """Run the event loop until a condition holds and the window has been painted."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not until():
        if time.monotonic() > deadline:
            print("The window stopped answering.", file=sys.stderr, flush=True)
            os._exit(1)
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)


if __name__ == "__main__":
    main(*sys.argv[1:])
