"""The reviewer's position in the queue as a Qt object. The rules for moving are in `engine.review.navigation`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import history
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import Reviewed, Selection, Step, Target, TargetKind
from naqhara.engine.review import navigation
from naqhara.engine.review.candidates import Item
from naqhara.engine.review.navigation import QueuePosition
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import BackgroundJob
from naqhara.gui.session import Session


class Navigator(QObject):
    """Runs moves in the queue, each as one database job, so a decision is committed before the next item is read."""

    leaving = Signal()
    listed = Signal()
    moved = Signal()
    refreshed = Signal()
    stayed = Signal()
    stepped = Signal(object, bool)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.position = QueuePosition("part", Selection())
        self._newest = self.position
        self._moves = 0
        self._trail: list[Target] = []
        session.changed.connect(self.refresh)
        session.closed.connect(self._leave)

    @property
    def item(self) -> Item | None:
        return self.position.details.item if self.position.details else None

    @property
    def current(self) -> Reviewed | None:
        """The `item`, or else the question about vowels or a match that is on show."""
        return self.position.shown.item if self.position.shown else None

    @property
    def moving(self) -> bool:
        return self._moves > 0

    def select(self, kind: TargetKind, selection: Selection, near: Target | None = None) -> None:
        self._move(lambda project, _: navigation.select(project, kind, selection, near))

    def relist(self, keep: int = 0) -> None:
        self._move(partial(navigation.relist, keep=keep), quietly=True)

    def refresh(self) -> None:
        self._move(navigation.refresh, quietly=True)

    def go(self, index: int) -> None:
        self._move(partial(navigation.go, index=index))

    def step(self, by: int) -> None:
        self._move(partial(navigation.step, by=by))

    def visit(self, target: Target) -> None:
        if self.current:
            self._trail.append(self.current.target)
        self._move(partial(navigation.visit, target=target))

    def back(self) -> None:
        """Return to what was last decided or skipped, or else to the entry above."""
        if self._trail:
            self._move(partial(navigation.visit, target=self._trail.pop()))
        else:
            self.step(-1)

    def advance(self, write: Callable[[Project], object] | None, decided: Reviewed | None = None) -> BackgroundJob:
        """Commit something about the current item, or the `decided` share of it, and go on to the next open one."""
        item = decided or self.current
        assert item is not None

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            if write:
                write(project)
            return navigation.advance(project, position, item)

        self._trail.append(item.target)
        return self._move(work, writes=True)

    def undo_or_redo(self, forward: bool) -> None:
        """Undo or redo one step, and go to what it touched."""
        steps: list[Step | None] = []

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            steps.append(history.redo(project) if forward else history.undo(project))
            return navigation.after_undo(project, position, steps[0])

        self._move(work, writes=True).delivered.connect(lambda: self.stepped.emit(steps[0], forward))

    def regroup(self, write: Callable[[Project], int]) -> None:
        """Join or split parts, and go to the part whose id `write` returns."""
        self._move(lambda project, at: navigation.after_regrouping(project, at, write(project)), writes=True)

    def rewrite(self, write: Callable[[Project], object]) -> None:
        """Commit something that changes the current row's parts, and stay on it."""

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            write(project)
            return navigation.relist(project, position)

        self._move(work, writes=True)

    def _move(
        self, work: Callable[[Project, QueuePosition], QueuePosition], *, writes: bool = False, quietly: bool = False
    ) -> BackgroundJob:
        def run(project: Project) -> QueuePosition:
            # Moves queue up, so each starts from where the one before it ended and not from what is on show.
            self._newest = work(project, self._newest)
            return self._newest

        def arrive(position: QueuePosition) -> None:
            self._moves -= not quietly
            before, self.position = self.position, position
            if position.ids is not before.ids:
                self.listed.emit()
            if not quietly or position.target != before.target:
                self.moved.emit()
            elif position.shown != before.shown:
                self.refreshed.emit()

        def fail(error: Exception) -> None:
            self._moves -= not quietly
            self.stayed.emit()
            show_failure(error)

        if not quietly:
            self._moves += 1
            self.leaving.emit()
        return (self._session.write if writes else self._session.read)(run, arrive, failed=fail)

    def _leave(self) -> None:
        def remember(project: Project) -> None:
            # A read-only project can be looked through without a complaint at the end.
            with suppress(NaqharaError):
                if target := self._newest.target:
                    settings.set_position(project, target)

        self._session.read(remember)
