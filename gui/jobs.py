"""Background jobs: work off the window's thread, with progress, cancel and errors handled in one place."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from typing import Any, TypedDict, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from naqhara.engine.errors import CancelledError, NaqharaError
from naqhara.gui.failures import show_failure
from naqhara.gui.widgets import ButtonBox, PlainLabel, accessible, vbox

T = TypeVar("T")
Done = Callable[[T], object] | None
Failed = Callable[[Exception], object] | None

DIALOG_DELAY_MS = 300
SECONDS_BETWEEN_REPORTS = 0.05
STEPS = 1000

_running = threading.local()


class Worker(Enum):
    """The worker threads. Each does its jobs one at a time, in order."""

    DATABASE = auto()
    MODEL = auto()
    COUNTS = auto()
    PROPOSALS = auto()
    GLOSSARY = auto()
    OTHER = auto()


class JobOptions(TypedDict, total=False):
    """The keyword arguments of `JobRunner.run`. A `label` shows a progress dialog, with Cancel."""

    owner: QWidget | None
    label: str
    failed: Failed


class BackgroundJob(QObject):
    """A handle on queued or running work, to follow its progress or cancel it."""

    progressed = Signal(object, object)
    ended = Signal()
    delivered = Signal()

    def __init__(self, parent: QObject, worker: Worker, has_dialog: bool) -> None:
        super().__init__(parent)
        self.worker = worker
        self.must_finish = worker in (Worker.DATABASE, Worker.GLOSSARY) and not has_dialog
        self.started = self.cancelled = False
        self._reported = 0.0

    def cancel(self) -> None:
        """Drop the job if it has not started, and otherwise stop it at its next report."""
        self.cancelled = True

    def report(self, done: int, total: int) -> None:
        if self.cancelled:
            raise CancelledError
        if done >= total or time.monotonic() - self._reported > SECONDS_BETWEEN_REPORTS:
            self._reported = time.monotonic()
            self.progressed.emit(done, total)


def report(done: int, total: int) -> None:
    """Report progress for whichever job runs on this thread. It is the `Progress` to pass to the engine."""
    job: BackgroundJob | None = getattr(_running, "job", None)
    if job is not None:
        job.report(done, total)


class JobRunner(QObject):
    """Runs jobs on the workers and brings their outcomes back to the window's thread."""

    _finished = Signal(object, object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pools = {worker: ThreadPoolExecutor(1, f"naqhara-{worker.name.lower()}") for worker in Worker}
        self._waiting: dict[BackgroundJob, tuple[Done[Any], Failed, QWidget | None]] = {}
        self.stopped = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._waiting

    def queued(self, worker: Worker) -> bool:
        """Whether a job waits for this worker. The job that is running may ask."""
        return any(job.worker is worker and not job.started for job in list(self._waiting))

    def run(
        self,
        worker: Worker,
        work: Callable[[], T],
        done: Done[T] = None,
        *,
        owner: QWidget | None = None,
        label: str = "",
        failed: Failed = None,
    ) -> BackgroundJob:
        """Queue `work`. `done` gets its result, unless `owner` has gone or the job was cancelled."""
        job = BackgroundJob(self, worker, has_dialog=bool(label))
        if self.stopped:
            return job
        self._waiting[job] = (done, failed, owner)
        if label:
            _ProgressDialog(job, label, owner or QApplication.activeWindow())
        self._pools[worker].submit(self._work, job, work)
        return job

    def abandon(self, worker: Worker) -> None:
        """Cancel a worker's jobs and drop their callbacks.

        Short jobs on a project or a glossary still run, as they may hold decisions.
        """
        for job in [job for job in self._waiting if job.worker is worker]:
            job.cancelled = job.cancelled or not job.must_finish
            self._forget(job)

    def stop(self) -> None:
        """Abandon everything, and wait for the workers."""
        self.stopped = True
        for worker in Worker:
            self.abandon(worker)
        for pool in self._pools.values():
            pool.shutdown()

    def _forget(self, job: BackgroundJob) -> tuple[Done[Any], Failed, QWidget | None]:
        job.ended.emit()
        return self._waiting.pop(job)

    def _work(self, job: BackgroundJob, work: Callable[[], object]) -> None:
        _running.job, job.started = job, True
        try:
            if job.cancelled:
                raise CancelledError
            self._finished.emit(job, work(), None)
        except Exception as error:
            self._finished.emit(job, None, error)
        finally:
            _running.job = None

    def _deliver(self, job: BackgroundJob, result: object, error: Exception | None) -> None:
        job.deleteLater()
        if job not in self._waiting:
            if isinstance(error, NaqharaError) and job.must_finish and not job.cancelled:
                show_failure(error)
            return
        done, failed, owner = self._forget(job)
        present = owner is None or isValid(owner)
        if error is None:
            if done and present and not job.cancelled:
                done(result)
            job.delivered.emit()
        elif not isinstance(error, CancelledError):
            if failed and present:
                failed(error)
            else:
                show_failure(error, owner if present else None)


class _ProgressDialog(QDialog):
    """The progress dialog of a job that the user waits for. Unlike QProgressDialog, it never runs the event loop."""

    def __init__(self, job: BackgroundJob, label: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Naqhara"))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setMinimumWidth(380)
        self._bar = accessible(QProgressBar(maximum=0), label)
        self.setLayout(vbox(PlainLabel(label, wrap=True), self._bar, ButtonBox(self, cancel=True, auto_default=False)))
        self.rejected.connect(job.cancel)
        job.progressed.connect(self._advance)
        job.ended.connect(self._end)
        self._delay = QTimer(self, singleShot=True, interval=DIALOG_DELAY_MS)
        self._delay.timeout.connect(self.show)
        self._delay.start()

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, STEPS if total else 0)
        self._bar.setValue(min(STEPS, STEPS * done // max(total, 1)))

    def _end(self) -> None:
        self._delay.stop()
        self.hide()
        self.deleteLater()
