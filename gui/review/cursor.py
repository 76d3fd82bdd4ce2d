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
from naqhara.gui.jobs import Job
from naqhara.gui.session import Session

EXAMPLES = 8


class Card(NamedTuple):
    """Everything that the desk shows about one part or row."""

    item: Item
    examples: list[RowItem]
    history: list[Event]


@dataclass(frozen=True)
class Place:
    """A snapshot of the queue, and a card. The card need not be in it: an undo can lead outside the filter."""

    kind: TargetKind
    selection: Selection
    ids: Sequence[int] = ()
    index: int = 0
    card: Card | None = None

    @property
    def in_queue(self) -> bool:
        return bool(self.card and self.ids and self.card.item.target == Target(self.kind, self.ids[self.index]))


class Cursor(QObject):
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
        self.place = Place("part", Selection())
        self._newest = self.place
        self._moves = 0
        self._trail: list[Target] = []
        session.changed.connect(self.refresh)
        session.closed.connect(self._leave)

    @property
    def item(self) -> Item | None:
        return self.place.card.item if self.place.card else None

    @property
    def moving(self) -> bool:
        return self._moves > 0

    def select(self, kind: TargetKind, selection: Selection, near: Target | None = None) -> None:
        """List the queue anew, and stand on the first open item from `near` on."""

        def work(project: Project, _: Place) -> Place:
            place = Place(kind, selection, _snapshot(project, kind, selection))
            start = _index_of(place, near) or 0
            index = queue.next_open(project, place.ids, start, kind) if place.ids else None
            narrowed = selection != Selection(selection.direction, selection.order, list_id=selection.list_id)
            return _at(project, place, start if index is None and (narrowed or kind == "row") else index)

        self._move(work)

    def relist(self, keep: int = 0) -> None:
        """Take a new snapshot and stay on the card. The first `keep` entries stay where they are."""

        def work(project: Project, place: Place) -> Place:
            head = place.ids[:keep]
            kept = set(head)
            fresh = _snapshot(project, place.kind, place.selection)
            place = replace(place, ids=[*head, *(each for each in fresh if each not in kept)] if head else fresh)
            return _find(project, place, place.card.item.target if place.card else None)

        self._move(work, quietly=True)

    def go(self, index: int) -> None:
        self._move(lambda project, place: _at(project, place, index))

    def step(self, by: int) -> None:
        """Go to a neighbour in the queue, decided or not."""
        self._move(lambda project, place: _at(project, place, min(max(place.index + by, 0), len(place.ids) - 1)))

    def visit(self, target: Target) -> None:
        """Look at something on the way, whether or not it is in the queue."""
        if self.item:
            self._trail.append(self.item.target)
        self._move(lambda project, place: _find(project, place, target))

    def back(self) -> None:
        """Return to what was last decided or skipped, or else to the entry above."""
        if self._trail:
            target = self._trail.pop()
            self._move(lambda project, place: _find(project, place, target))
        else:
            self.step(-1)

    def advance(self, write: Callable[[Project], object] | None) -> Job:
        """Commit something about the card, and go on to the next one that waits."""
        item = self.item
        assert item is not None

        def work(project: Project, place: Place) -> Place:
            if write:
                write(project)
            after = place.index + place.in_queue
            index = queue.next_open(project, place.ids, after % len(place.ids), place.kind) if place.ids else None
            reading_on = index is None and item.status not in queue.OPEN and after < len(place.ids)
            ahead = _at(project, place, after if reading_on else index)
            # A pass through the queue ends where only skipped entries are left, or it would never end at all.
            passed = ahead.card and ahead.card.item.skipped and (not item.skipped or ahead.index < after)
            return replace(place, card=None) if passed else ahead

        self._trail.append(item.target)
        return self._move(work, writes=True)

    def retrace(self, forward: bool) -> None:
        """Undo or redo one step, and stand on what it touched."""
        steps: list[Step | None] = []

        def work(project: Project, place: Place) -> Place:
            step = history.redo(project) if forward else history.undo(project)
            steps.append(step)
            if step is None:
                return place
            if step.label in ("join", "split"):
                place = replace(place, ids=_snapshot(project, place.kind, place.selection))
            return _find(project, place, step.target or (place.card.item.target if place.card else None))

        self._move(work, writes=True).delivered.connect(lambda: self.stepped.emit(steps[0], forward))

    def regroup(self, write: Callable[[Project], int]) -> None:
        """Join or split parts, and stand on the part whose id `write` returns."""

        def work(project: Project, place: Place) -> Place:
            target = Target("part", write(project))
            return _find(project, replace(place, ids=_snapshot(project, place.kind, place.selection)), target)

        self._move(work, writes=True)

    def refresh(self) -> None:
        """Read the card again, since a proposal or another reviewer's decision may have arrived."""

        def work(project: Project, place: Place) -> Place:
            if place.card is None:
                return place
            card = _read_card(project, place.card.item.target)
            return replace(place, card=card) if card else _find(project, place, None)

        self._move(work, quietly=True)

    def _move(self, work: Callable[[Project, Place], Place], *, writes: bool = False, quietly: bool = False) -> Job:
        def run(project: Project) -> Place:
            # Moves queue up, so each starts from where the one before it ended and not from what is on show.
            self._newest = work(project, self._newest)
            return self._newest

        def arrive(place: Place) -> None:
            self._moves -= not quietly
            before, self.place = self.place, place
            if place.ids is not before.ids:
                self.listed.emit()
            if not quietly or _target(place) != _target(before):
                self.moved.emit()
            elif place.card != before.card:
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


def _target(place: Place) -> Target | None:
    return place.card.item.target if place.card else None


def _snapshot(project: Project, kind: TargetKind, selection: Selection) -> Sequence[int]:
    return queue.part_ids(project, selection) if kind == "part" else queue.row_ids(project, selection)


def _read_card(project: Project, target: Target) -> Card | None:
    for item in read_items(project, target.kind, [target.id]):
        examples = items.examples(project, item.id, EXAMPLES) if target.kind == "part" else []
        return Card(item, examples, history.history(project, target))
    return None


def _index_of(place: Place, target: Target | None) -> int | None:
    with suppress(ValueError):
        if target and target.kind == place.kind:
            return place.ids.index(target.id)
    return None


def _at(project: Project, place: Place, index: int | None) -> Place:
    if index is None or not 0 <= index < len(place.ids):
        return replace(place, card=None)
    return replace(place, index=index, card=_read_card(project, Target(place.kind, place.ids[index])))


def _find(project: Project, place: Place, target: Target | None) -> Place:
    """Stand on `target`, or on the next open entry if it is no more."""
    index = _index_of(place, target)
    place = replace(place, index=max(0, min(place.index, len(place.ids) - 1)) if index is None else index)
    if card := target and _read_card(project, target):
        return replace(place, card=card)
    return _at(project, place, queue.next_open(project, place.ids, place.index, place.kind) if place.ids else None)
