"""The open project as the window sees it: the only way from a widget to the engine's state."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar, Unpack

from PySide6.QtCore import QObject, QTimer, Signal

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.style import Style
from naqhara.gui.jobs import BackgroundJob, Done, JobOptions, JobRunner, Worker
from naqhara.gui.language import worded
from naqhara.gui.settings import Settings

if TYPE_CHECKING:
    from naqhara.engine.project.handle import Project
    from naqhara.engine.proposals.proposer import Proposer

T = TypeVar("T")

POLL_MS = 1000


class _ProposalSetup(NamedTuple):
    """The direction, house style and model that a project's proposals depend on."""

    direction: Direction
    style: Style
    model: str | None


class Session(QObject):
    """Runs work against the open project, and announces what changed so that views refresh themselves."""

    opened = Signal()
    closed = Signal()
    ending = Signal()
    changed = Signal()
    model_changed = Signal()
    notice = Signal(str)
    device_failed = Signal(str)
    parts_requested = Signal(list, str)
    review_requested = Signal(str, int)
    """Asks for the queue of vowels, or for that of the matches in the other list with this id."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = Settings()
        self.jobs = JobRunner(self)
        self.path: Path | None = None
        self.assignee = ""
        """Whose share the open project is, if it is one."""
        self.reviewing: tuple[str, int | None] = ("part", None)
        """The kind of queue that is listed and, for matches, the other list's id. An export begins from it."""
        self._project: Project | None = None
        self._setup = _ProposalSetup(Direction.TO_ARABIC, Style(), None)
        self._proposer: Callable[[], Proposer] | None = None
        self._device_notice = ""
        self._poll = QTimer(self, interval=POLL_MS, singleShot=True)
        self._poll.timeout.connect(self.look_for_changes)

    @property
    def is_open(self) -> bool:
        return self._project is not None

    @property
    def direction(self) -> Direction:
        return self._setup.direction

    @property
    def style(self) -> Style:
        return self._setup.style

    @property
    def reviewer(self) -> str:
        return self.settings.reviewer

    @reviewer.setter
    def reviewer(self, name: str) -> None:
        if name != self.settings.reviewer:
            self.settings.reviewer = name
            self.sign_as(name)

    def sign_as(self, name: str) -> None:
        """Let the open project's decisions carry this name, until it is closed."""
        if self._project is not None:
            self._project.reviewer = name

    def read(
        self,
        work: "Callable[[Project], T]",
        done: Done[T] = None,
        *,
        worker: Worker = Worker.DATABASE,
        **options: Unpack[JobOptions],
    ) -> BackgroundJob:
        """Run `work` on the database worker, after everything that was asked for before it."""
        project = self._require(self._project)
        return self.jobs.run(worker, lambda: work(project), done, **options)

    def write(
        self,
        work: "Callable[[Project], T]",
        done: Done[T] = None,
        *,
        worker: Worker = Worker.DATABASE,
        **options: Unpack[JobOptions],
    ) -> BackgroundJob:
        """Run `work` on the database worker, and then announce that the project changed."""
        job = self.read(work, done, worker=worker, **options)
        job.delivered.connect(self.announce)
        return job

    def propose(
        self, work: "Callable[[Proposer], T]", done: Done[T] = None, **options: Unpack[JobOptions]
    ) -> BackgroundJob:
        """Run `work` on the model worker, with the project's style and model."""
        proposer = self._require(self._proposer)
        job = self.jobs.run(Worker.MODEL, lambda: work(proposer()), done, **options)
        job.delivered.connect(lambda: self.report_device(proposer().notice))
        return job

    def compute(self, work: Callable[[], T], done: Done[T] = None, **options: Unpack[JobOptions]) -> BackgroundJob:
        """Run work that needs neither the open project nor its model."""
        return self.jobs.run(Worker.OTHER, work, done, **options)

    def open(self, path: Path, done: Callable[[], object] | None = None) -> None:
        """Open a project in place of the current one, which stays open if this fails."""
        reviewer = self.reviewer

        def connect() -> "tuple[Project, _ProposalSetup, str]":
            from naqhara.engine.project.handle import Project
            from naqhara.engine.project.store import settings

            project = Project.open(path, reviewer)
            return project, _read_setup(project), settings.get(project, "assignee", "")

        def adopt(result: "tuple[Project, _ProposalSetup, str]") -> None:
            self.close()
            self._project, self._setup, self.assignee = result
            self.path = path.resolve()
            self.settings.remember(self.path)
            self._renew_proposer()
            self._poll.start()
            self.opened.emit()
            if done:
                done()

        self.jobs.run(Worker.DATABASE, connect, adopt)

    def close(self) -> None:
        """Close the project, once the decisions on their way to it have arrived."""
        if self._project is not None:
            self.closed.emit()
            self._poll.stop()
            for worker in (Worker.PROPOSALS, Worker.MODEL, Worker.COUNTS, Worker.DATABASE):
                self.jobs.abandon(worker)
            self.jobs.run(Worker.DATABASE, self._project.close)
            self._project = self._proposer = self.path = None

    def end(self) -> None:
        """Close the project and wait for the workers."""
        if not self.jobs.stopped:
            self.close()
            self.ending.emit()
            self.jobs.stop()

    def turn(self, direction: Direction) -> None:
        """Review the project's lists in this direction from now on."""
        from naqhara.engine.project.store import settings

        self.write(lambda project: settings.put(project, "direction", direction.value))

    def reload_model(self) -> None:
        """Read the project's style and model and the user's device again, and make a new proposer."""
        self.read(_read_setup, self._adopt_setup)

    def report_device(self, notice: str) -> None:
        """Tell the user, once, why the model is not running where they asked."""
        if notice and notice != self._device_notice:
            self._device_notice = notice
            self.device_failed.emit(worded(notice))

    def look_for_changes(self) -> None:
        """Poll the project file, and announce what another window or the command line has written."""

        def seen(changed: bool) -> None:
            self._poll.start()
            if changed:
                self.announce()

        def unreachable(error: Exception) -> None:
            self._poll.start()
            self.notice.emit(worded(error))

        self.read(lambda project: project.changed_elsewhere(), seen, failed=unreachable)

    def announce(self) -> None:
        """Tell the views that the project has changed."""

        def compare(setup: _ProposalSetup) -> None:
            if setup != self._setup:
                self._adopt_setup(setup)

        if self.is_open:
            self.read(_read_setup, compare)
            self.changed.emit()

    def _adopt_setup(self, setup: _ProposalSetup) -> None:
        self._setup = setup
        self._renew_proposer()
        self.model_changed.emit()

    def _renew_proposer(self) -> None:
        from naqhara.engine.project import proposal_cache

        project, direction, device = self._require(self._project), self.direction, self.settings.device
        self._proposer = cache(lambda: proposal_cache.proposer(project, direction, device))

    def _require(self, value: T | None) -> T:
        if value is None:
            raise NaqharaError(self.tr("No project is open."))
        return value


def _read_setup(project: "Project") -> _ProposalSetup:
    from naqhara.engine.project import lists, models
    from naqhara.engine.project.store import settings

    directions = [each.direction for each in lists.all_lists(project)] or [Direction.TO_ARABIC]
    chosen = settings.get(project, "direction")
    direction = Direction(chosen) if chosen in directions else directions[-1]
    return _ProposalSetup(direction, settings.style(project), models.adopted_id(project, direction))
