"""Where the reviewer stands in the queue, and the moves and decisions that take them on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import history, items, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.history import Event
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import RowItem, Selection, Step, Target, TargetKind
from naqhara.engine.review.candidates import Item
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import BackgroundJob
from naqhara.gui.session import Session

EXAMPLES = 8


class ItemDetails(NamedTuple):
    """Everything that the desk shows about one part or row."""

    item: Item
    examples: list[RowItem]
    history: list[Event]


@dataclass(frozen=True)
class QueuePosition:
    """A snapshot of the queue, and a card. The card need not be in it: an undo can lead outside the filter."""

    kind: TargetKind
    selection: Selection
    ids: Sequence[int] = ()
    index: int = 0
    details: ItemDetails | None = None

    @property
    def in_queue(self) -> bool:
        return bool(self.details and self.ids and self.details.item.target == Target(self.kind, self.ids[self.index]))


class Navigator(QObject):
    """Each move is one database job, so a decision is committed before the next card is so much as read."""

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
    def moving(self) -> bool:
        return self._moves > 0

    def select(self, kind: TargetKind, selection: Selection, near: Target | None = None) -> None:
        """List the queue anew, and stand on the first open item from `near` on."""

        def work(project: Project, _: QueuePosition) -> QueuePosition:
            position = QueuePosition(kind, selection, _snapshot(project, kind, selection))
            start = _index_of(position, near) or 0
            index = queue.next_open(project, position.ids, start, kind) if position.ids else None
            narrowed = selection != Selection(selection.direction, selection.order, list_id=selection.list_id)
            return _at(project, position, start if index is None and (narrowed or kind == "row") else index)

        self._move(work)

    def relist(self, keep: int = 0) -> None:
        """Take a new snapshot and stay on the card. The first `keep` entries stay where they are."""

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            head = position.ids[:keep]
            kept = set(head)
            fresh = _snapshot(project, position.kind, position.selection)
            position = replace(position, ids=[*head, *(each for each in fresh if each not in kept)] if head else fresh)
            return _find(project, position, position.details.item.target if position.details else None)

        self._move(work, quietly=True)

    def go(self, index: int) -> None:
        self._move(lambda project, position: _at(project, position, index))

    def step(self, by: int) -> None:
        """Go to a neighbour in the queue, decided or not."""
        self._move(
            lambda project, position: _at(project, position, min(max(position.index + by, 0), len(position.ids) - 1))
        )

    def visit(self, target: Target) -> None:
        """Look at something on the way, whether or not it is in the queue."""
        if self.item:
            self._trail.append(self.item.target)
        self._move(lambda project, position: _find(project, position, target))

    def back(self) -> None:
        """Return to what was last decided or skipped, or else to the entry above."""
        if self._trail:
            target = self._trail.pop()
            self._move(lambda project, position: _find(project, position, target))
        else:
            self.step(-1)

    def advance(self, write: Callable[[Project], object] | None) -> BackgroundJob:
        """Commit something about the card, and go on to the next one that waits."""
        item = self.item
        assert item is not None

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            if write:
                write(project)
            after = position.index + position.in_queue
            index = (
                queue.next_open(project, position.ids, after % len(position.ids), position.kind)
                if position.ids
                else None
            )
            reading_on = index is None and item.status not in queue.OPEN and after < len(position.ids)
            ahead = _at(project, position, after if reading_on else index)
            # A pass through the queue ends where only skipped entries are left, or it would never end at all.
            passed = ahead.details and ahead.details.item.skipped and (not item.skipped or ahead.index < after)
            return replace(position, details=None) if passed else ahead

        self._trail.append(item.target)
        return self._move(work, writes=True)

    def undo_or_redo(self, forward: bool) -> None:
        """Undo or redo one step, and stand on what it touched."""
        steps: list[Step | None] = []

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            step = history.redo(project) if forward else history.undo(project)
            steps.append(step)
            if step is None:
                return position
            if step.label in ("join", "split"):
                position = replace(position, ids=_snapshot(project, position.kind, position.selection))
            return _find(project, position, step.target or (position.details.item.target if position.details else None))

        self._move(work, writes=True).delivered.connect(lambda: self.stepped.emit(steps[0], forward))

    def regroup(self, write: Callable[[Project], int]) -> None:
        """Join or split parts, and stand on the part whose id `write` returns."""

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            target = Target("part", write(project))
            return _find(project, replace(position, ids=_snapshot(project, position.kind, position.selection)), target)

        self._move(work, writes=True)

    def refresh(self) -> None:
        """Read the card again, since a proposal or another reviewer's decision may have arrived."""

        def work(project: Project, position: QueuePosition) -> QueuePosition:
            if position.details is None:
                return position
            details = _read_card(project, position.details.item.target)
            return replace(position, details=details) if details else _find(project, position, None)

        self._move(work, quietly=True)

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
            if not quietly or _target(position) != _target(before):
                self.moved.emit()
            elif position.details != before.details:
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
                if target := _target(self._newest):
                    settings.set_position(project, target)

        self._session.read(remember)


def read_items(project: Project, kind: TargetKind, ids: Sequence[int]) -> Sequence[Item]:
    return items.parts(project, ids) if kind == "part" else items.rows(project, ids)


def _target(position: QueuePosition) -> Target | None:
    return position.details.item.target if position.details else None


def _snapshot(project: Project, kind: TargetKind, selection: Selection) -> Sequence[int]:
    return queue.part_ids(project, selection) if kind == "part" else queue.row_ids(project, selection)


def _read_card(project: Project, target: Target) -> ItemDetails | None:
    for item in read_items(project, target.kind, [target.id]):
        examples = items.examples(project, item.id, EXAMPLES) if target.kind == "part" else []
        return ItemDetails(item, examples, history.history(project, target))
    return None


def _index_of(position: QueuePosition, target: Target | None) -> int | None:
    with suppress(ValueError):
        if target and target.kind == position.kind:
            return position.ids.index(target.id)
    return None


def _at(project: Project, position: QueuePosition, index: int | None) -> QueuePosition:
    if index is None or not 0 <= index < len(position.ids):
        return replace(position, details=None)
    return replace(position, index=index, details=_read_card(project, Target(position.kind, position.ids[index])))


def _find(project: Project, position: QueuePosition, target: Target | None) -> QueuePosition:
    """Stand on `target`, or on the next open entry if it is no more."""
    index = _index_of(position, target)
    position = replace(position, index=max(0, min(position.index, len(position.ids) - 1)) if index is None else index)
    if details := target and _read_card(project, target):
        return replace(position, details=details)
    return _at(
        project,
        position,
        queue.next_open(project, position.ids, position.index, position.kind) if position.ids else None,
    )
