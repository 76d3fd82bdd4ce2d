"""A project's progress counts, read a moment after the last change."""

from PySide6.QtCore import QObject, QTimer, Signal

from naqhara.engine.project import lists, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.queue import Counts
from naqhara.engine.project.store import decision_log
from naqhara.gui.jobs import Worker
from naqhara.gui.session import Session

QUIET_MS = 120


class ProjectCounter(QObject):
    """Counts parts and rows in the background: that costs more as a list grows, and must not delay the next name."""

    counted = Signal()
    lists_changed = Signal()
    parts_changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.counts: Counts | None = None
        self.lists: list[ListInfo] | None = None
        self._newest = 0
        """The id of the last reading. A corrected name can swap one part for another, and leave the count as it was."""
        self._quiet = QTimer(self, singleShot=True, interval=QUIET_MS)
        self._quiet.timeout.connect(self.count)
        session.changed.connect(self._quiet.start)
        session.closed.connect(self._quiet.stop)

    def count(self) -> None:
        direction = self._session.direction

        def read(project: Project) -> tuple[Counts, list[ListInfo], int]:
            with project.reading() as db:
                newest = decision_log.last_reading(db)
            return queue.counts(project, direction), lists.all_lists(project), newest

        self._quiet.stop()
        self._session.read(read, lambda result: self._arrived(*result), worker=Worker.COUNTS)

    def _arrived(self, counts: Counts, all_lists: list[ListInfo], newest: int) -> None:
        grown, self._newest = newest > self._newest, newest
        (before, self.counts), (lists_before, self.lists) = (self.counts, counts), (self.lists, all_lists)
        if all_lists != lists_before:
            self.lists_changed.emit()
        elif before and (grown or before.parts != counts.parts):
            self.parts_changed.emit()
        self.counted.emit()
