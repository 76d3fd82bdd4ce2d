"""Retraining in a child process: when asked, and by itself as corrections accumulate."""

import json
import time
from base64 import b64decode
from functools import partial
from typing import Any, Self

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from naqhara.engine.candidates import Direction
from naqhara.engine.project import models
from naqhara.engine.retraining.projects import Standing, standing
from naqhara.engine.retraining.reports import headline, population_name
from naqhara.gui.jobs import Worker
from naqhara.gui.language import worded
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.services.process import Command
from naqhara.gui.session import Session

QUIET_MS = 3000
REST = 8
"""How many times as long as a retraining took to wait before the next, so that a laptop is mostly left alone."""
LEAST_CORRECTIONS = 3


def name_of(population: str) -> str:
    """A language or country in the window's language."""
    return population_name(population, QGuiApplication.isRightToLeft())


class Learner(QObject):
    """A session's retraining. The window adopts the result itself, so that it can keep the item on show as it is."""

    progressed = Signal(int, int)
    reported = Signal(dict)
    ended = Signal(str)
    """With what went wrong, if anything did."""
    adopted_unasked = Signal()
    """It comes before the views hear of the new model."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._command: Command | None = None
        self._tried: int | None = None
        """The project's corrections at the last attempt."""
        self._soon = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._soon.timeout.connect(self._consider)
        session.opened.connect(self._schedule)
        session.changed.connect(self._schedule)
        session.closed.connect(self._closed)
        self._schedule()

    @classmethod
    def of(cls, session: Session) -> Self:
        """The session's one learner."""
        return session.findChild(cls) or cls(session)

    @property
    def running(self) -> bool:
        return self._command is not None

    def start(self, *, asked: bool = True) -> None:
        """Retrain now."""
        self.cancel()
        session, started = self._session, time.monotonic()
        options = ["--to", session.direction.value, "--device", session.settings.device, "--offer"]
        if glossary := GlossaryLink.of(session).path:
            options.append(f"--glossary={glossary}")

        def end(failure: str = "") -> None:
            self._command = None
            self._soon.setInterval(max(QUIET_MS, round(1000 * REST * (time.monotonic() - started))))
            command.deleteLater()
            self.ended.emit(failure)
            self._schedule()

        self._command = command = Command(["retrain", *options, "--", str(session.path)], self)
        command.logged.connect(self._advance)
        command.printed.connect(partial(self._conclude, asked, session.direction))
        command.succeeded.connect(end)
        command.failed.connect(end)
        command.cancelled.connect(lambda: end(self.tr("Cancelled.")))
        self._soon.stop()
        command.start()

    def cancel(self) -> None:
        """Stop a retraining, which leaves the model in use as it is."""
        if self._command:
            self._command.cancel()

    def roll_back(self) -> None:
        """Go back to the model before, and learn no more until asked."""
        self.cancel()
        notice = self.tr("Rolled back. Nothing more is learned until you choose Tools ▸ Retrain the model.")
        work = partial(models.roll_back, direction=self._session.direction)
        self._session.write(work, lambda _: self._session.notice.emit(notice))

    def _schedule(self) -> None:
        if self._session.is_open and not (self.running or self._soon.isActive()):
            self._soon.start()

    def _consider(self) -> None:
        def weigh(found: Standing) -> None:
            before = found.learned if self._tried is None else self._tried
            # A project that has learned nothing yet may have an office's glossary to start from.
            untaught = before is None and (path := GlossaryLink.of(self._session).path) is not None and path.exists()
            changed = found.corrections != before and max(found.corrections, before or 0) >= LEAST_CORRECTIONS
            if (untaught or changed) and not (self.running or found.rolled_back):
                self._tried = found.corrections
                self.start(asked=False)

        if self._session.is_open and self._session.settings.learns:
            work = partial(standing, direction=self._session.direction)
            self._session.read(work, weigh, worker=Worker.COUNTS, failed=lambda error: None)

    def _advance(self, line: str) -> None:
        if line.startswith("{"):
            self.progressed.emit(*json.loads(line).values())

    def _conclude(self, asked: bool, direction: Direction, line: str) -> None:
        report: dict[str, Any]
        report, weights = json.loads(line)

        def adopted(_: object) -> None:
            if not asked:
                self.adopted_unasked.emit()
            way_back = self.tr("To take it back: Tools ▸ Retrain the model ▸ Roll back.")
            self._session.notice.emit(f"{worded(headline(report, name_of))} {way_back}")
            self.reported.emit(report)

        if not report["adopted"]:
            self.reported.emit(report)
        elif self._session.is_open:
            self._session.write(
                lambda project: models.adopt(project, direction, report["model"], b64decode(weights), report),
                adopted,
                failed=lambda error: self.ended.emit(worded(error)),
            )

    def _closed(self) -> None:
        self.cancel()
        self._soon.stop()
        self._soon.setInterval(QUIET_MS)
        self._tried = None
