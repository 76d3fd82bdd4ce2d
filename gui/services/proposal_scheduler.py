"""Fills the project's cache of proposals: at once for what is on the screen, and the rest in the background."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal

from naqhara.engine.project import models, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.proposal_cache import Wanted
from naqhara.engine.proposals.proposer import Proposer
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import Lane
from naqhara.gui.services.proposal_process import Batch, Sideline, propose
from naqhara.gui.session import Session

URGENT_BATCH = 24
MOST_URGENT = 256
BATCH = 256
"""A list with no more parts than this is not worth a second process."""


class Pump(QObject):
    """`running`, `paused`, `done` and `total` tell of the background work. `drained` is emitted whenever that stops."""

    proposed = Signal(list)
    progressed = Signal()
    drained = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._urgent: list[int] = []
        self._hurrying = False
        self._again = False
        self._complaint = ""
        self._sideline: tuple[Proposer, Sideline] | None = None
        self.running = False
        self.paused = False
        self.done = 0
        self.total = 0
        session.model_changed.connect(self.start)
        session.closed.connect(self._dismiss)

    def prefer(self, part_ids: Iterable[int], *, first: bool = True) -> None:
        """Propose these now, even while paused: before those already preferred, or after them."""
        ids = [*part_ids, *self._urgent] if first else [*self._urgent, *part_ids]
        self._urgent = list(dict.fromkeys(ids))[:MOST_URGENT]
        if self._urgent and not self._hurrying:
            self._hurry()

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self.paused, self._complaint = False, ""
        self.start()

    def start(self) -> None:
        self._again = True
        if not self.running:
            self.running, self.done, self.total = True, 0, 0
            self._next()

    def _hurry(self) -> None:
        def choose(proposer: Proposer) -> None:
            ids, self._urgent = self._urgent[:URGENT_BATCH], self._urgent[URGENT_BATCH:]
            self._session.read(
                lambda project: proposal_cache.wanted(project, proposer, len(ids), ids),
                partial(compute, proposer),
                failed=fail,
            )

        def compute(proposer: Proposer, wanted: list[Wanted]) -> None:
            if wanted:
                store = partial(self._store, proposer, wanted, self._hurry, fail)
                self._session.propose(lambda _: propose(proposer, wanted), store, failed=fail)
            else:
                self._hurry()

        def fail(error: Exception) -> None:
            self._hurrying, self._urgent = False, []
            self._complain(error)

        self._hurrying = bool(self._urgent)
        if self._hurrying:
            self._session.propose(lambda proposer: proposer, choose, failed=fail)

    def _next(self) -> None:
        self._again = False
        self._session.propose(lambda proposer: proposer, self._choose, failed=self._fail)

    def _choose(self, proposer: Proposer) -> None:
        if self._sideline and self._sideline[0] is not proposer:
            self._dismiss()
        limit, device = 0 if self.paused else BATCH, self._session.settings.device

        def choose(project: Project) -> tuple[list[Wanted], int]:
            return proposal_cache.wanted(project, proposer, limit), proposal_cache.missing(project, proposer.direction)

        def chosen(result: tuple[list[Wanted], int]) -> None:
            wanted, missing = result
            self.total = max(self.total, missing)
            self.done = self.total - missing
            if wanted and missing > BATCH and not self._sideline:
                self._session.read(
                    partial(models.adopted, direction=proposer.direction), partial(hire, wanted), failed=self._fail
                )
            else:
                self._compute(proposer, wanted)

        def hire(wanted: list[Wanted], model: bytes | None) -> None:
            make = partial(Proposer, proposer.direction, proposer.style, model=model, device=device)
            self._sideline = proposer, Sideline(make)
            self._compute(proposer, wanted)

        self._session.read(choose, chosen, failed=self._fail)

    def _compute(self, proposer: Proposer, wanted: list[Wanted]) -> None:
        if wanted:
            work = self._sideline[1].propose if self._sideline else partial(propose, proposer)
            store = partial(self._store, proposer, wanted, self._next, self._fail)
            self._session.jobs.run(Lane.PROPOSALS, lambda: work(wanted), store, failed=self._fail)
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
        def stored(_: object) -> None:
            self.proposed.emit([each.id for each in wanted])
            then()

        found, notice = batch
        self._session.report_device(notice)
        self._session.read(
            lambda project: proposal_cache.store(project, proposer, wanted, found), stored, failed=failed
        )

    def _stop(self) -> None:
        self.running = False
        self._dismiss()
        self.drained.emit()

    def _dismiss(self) -> None:
        if self._sideline:
            (_, sideline), self._sideline = self._sideline, None
            sideline.stop()

    def _fail(self, error: Exception) -> None:
        self.paused = True
        self._stop()
        self._complain(error)

    def _complain(self, error: Exception) -> None:
        """Each card asks again, and a fault that lasts should interrupt the reviewer only once."""
        if str(error) != self._complaint:
            self._complaint = str(error)
            show_failure(error)
