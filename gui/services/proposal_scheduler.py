"""Fills the project's cache of proposals: at once for what is on the screen, and the rest in the background."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtWidgets import QWidget

from naqhara.engine.project import models, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.proposal_cache import Wanted
from naqhara.engine.proposals.proposer import Proposer
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import Worker, report
from naqhara.gui.services.proposal_process import Batch, ProposalProcess, propose
from naqhara.gui.session import Session

URGENT_BATCH = 24
MOST_URGENT = 256
STORED_AT_ONCE = 24
BATCH = 256
"""A list with no more parts than this is not worth a second process."""


class ProposalScheduler(QObject):
    """Schedules batches of proposals.

    `running`, `paused`, `done`, `total` and `stopped` tell of the background ones.
    """

    proposed = Signal(list)
    progressed = Signal()
    stopped = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._urgent: list[int] = []
        self._urgent_running = False
        self._again = False
        self._missing = 0
        """How many readings are thought to wait. Counting them holds up decisions, so it is done only at 0."""
        self._last_failure = ""
        self._process: tuple[Proposer, ProposalProcess] | None = None
        self.running = False
        self.paused = False
        self.done = 0
        self.total = 0
        session.model_changed.connect(self.start)
        session.closed.connect(self._stop_process)

    def prefer(self, part_ids: Iterable[int], *, first: bool = True) -> None:
        """Propose for these parts now, even while paused: before those already preferred, or after them."""
        ids = [*part_ids, *self._urgent] if first else [*self._urgent, *part_ids]
        self._urgent = list(dict.fromkeys(ids))[:MOST_URGENT]
        if self._urgent and not self._urgent_running:
            self._next_urgent()

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self.paused, self._last_failure = False, ""
        self.start()

    def start(self) -> None:
        self._again, self._missing = True, 0
        if not self.running:
            self.running, self.done, self.total = True, 0, 0
            self._next()

    def _next_urgent(self) -> None:
        def choose(proposer: Proposer) -> None:
            ids, self._urgent = self._urgent[:URGENT_BATCH], self._urgent[URGENT_BATCH:]
            self._session.read(
                lambda project: proposal_cache.wanted(project, proposer, len(ids), ids),
                partial(compute, proposer),
                failed=fail,
            )

        def compute(proposer: Proposer, wanted: list[Wanted]) -> None:
            if wanted:
                store = partial(self._store, proposer, wanted, self._next_urgent, fail)
                self._session.propose(lambda _: propose(proposer, wanted), store, failed=fail)
            else:
                self._next_urgent()

        def fail(error: Exception) -> None:
            self._urgent_running, self._urgent = False, []
            self._report_once(error)

        self._urgent_running = bool(self._urgent)
        if self._urgent_running:
            self._session.propose(lambda proposer: proposer, choose, failed=fail)

    def _next(self) -> None:
        self._again = False
        self._session.propose(lambda proposer: proposer, self._choose, failed=self._fail)

    def _choose(self, proposer: Proposer) -> None:
        if self._process and self._process[0] is not proposer:
            self._stop_process()
        limit, device = 0 if self.paused else BATCH, self._session.settings.device
        known = self._missing

        def choose(project: Project) -> tuple[list[Wanted], int]:
            wanted = proposal_cache.wanted(project, proposer, limit)
            return wanted, known if wanted and known else proposal_cache.missing(project, proposer.direction)

        def chosen(result: tuple[list[Wanted], int]) -> None:
            wanted, missing = result
            self._missing = 0 if self._again else max(missing - len(wanted), 0)
            self.total = max(self.total, missing)
            self.done = self.total - missing
            if wanted and missing > BATCH and not self._process:
                self._session.read(
                    partial(models.adopted, direction=proposer.direction),
                    partial(start_process, wanted),
                    failed=self._fail,
                )
            else:
                self._compute(proposer, wanted)

        def start_process(wanted: list[Wanted], model: bytes | None) -> None:
            make = partial(Proposer, proposer.direction, proposer.style, model=model, device=device)
            self._process = proposer, ProposalProcess(make)
            self._compute(proposer, wanted)

        self._session.read(choose, chosen, failed=self._fail)

    def _compute(self, proposer: Proposer, wanted: list[Wanted]) -> None:
        if wanted:
            work = self._process[1].propose if self._process else partial(propose, proposer)
            store = partial(self._store, proposer, wanted, self._next, self._fail)
            self._session.jobs.run(Worker.PROPOSALS, lambda: work(wanted), store, failed=self._fail)
            self.progressed.emit()
        elif self._again:
            self._next()
        else:
            self._stop()

    def _store(
        self,
        proposer: Proposer,
        wanted: list[Wanted],
        then: Callable[[], None],
        failed: Callable[[Exception], None],
        batch: Batch,
    ) -> None:
        """Cache a batch. If a decision arrives meanwhile, the rest of the batch waits behind it."""
        found, notice = batch
        parts = (list(part) for _, part in groupby(zip(wanted, found, strict=True), lambda each: each[0].ask.key))
        waiting, jobs = deque(parts), self._session.jobs

        def store(project: Project) -> None:
            with project.writing():
                while waiting:
                    piece = [each for _ in range(min(STORED_AT_ONCE, len(waiting))) for each in waiting.popleft()]
                    proposal_cache.store(project, proposer, [each[0] for each in piece], [each[1] for each in piece])
                    if jobs.queued(Worker.DATABASE):
                        break

        def go_on(_: object = None) -> None:
            if waiting:
                self._session.read(store, go_on, failed=failed)
            else:
                self.proposed.emit([each.id for each in wanted])
                then()

        self._session.report_device(notice)
        go_on()

    def _stop(self) -> None:
        self.running = False
        self._stop_process()
        self.stopped.emit()

    def _stop_process(self) -> None:
        if self._process:
            (_, process), self._process = self._process, None
            process.stop()

    def _fail(self, error: Exception) -> None:
        self.paused = True
        self._stop()
        self._report_once(error)

    def _report_once(self, error: Exception) -> None:
        """Show an error unless it was the last one shown: each item asks again, and a lasting fault would recur."""
        if str(error) != self._last_failure:
            self._last_failure = str(error)
            show_failure(error)


def propose_all(session: Session, owner: QWidget, then: Callable[[], object]) -> None:
    """Propose for every part that has no candidates yet, with progress and cancel, and then call `then`."""

    def counted(found: tuple[Project, int]) -> None:
        project, missing = found
        if missing:
            label = QCoreApplication.translate("Proposing", "Proposing spellings…")
            session.propose(
                partial(proposal_cache.fill, project, progress=report), lambda _: then(), owner=owner, label=label
            )
        else:
            then()

    direction = session.direction
    session.read(lambda project: (project, proposal_cache.missing(project, direction)), counted, owner=owner)
