"""Navigation in the review queue: the reviewer's position, and the rules for moving on from it.

Each move takes a project and a position, and returns the new position.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from naqhara.engine.glossary.flow import FROM_GLOSSARY
from naqhara.engine.project import history, items, proposal_cache, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.history import Event
from naqhara.engine.project.sheets import cuttings
from naqhara.engine.project.types import (
    QUESTION_KINDS,
    PartItem,
    Question,
    Reviewed,
    RowItem,
    Selection,
    Step,
    Target,
    TargetKind,
)
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.review import questions
from naqhara.engine.review.candidates import Item
from naqhara.engine.review.questions import QuestionDetails

EXAMPLES = 8


class ItemDetails(NamedTuple):
    """A part or a row under review, with some full names that hold it and its history."""

    item: Item
    examples: list[RowItem]
    history: list[Event]
    others: Sequence[PartItem] = ()
    """A part's other items."""
    cutting: bytes | None = None
    """The picture of the row, or of the part's first example, if it was read from a page."""


@dataclass(frozen=True)
class QueuePosition:
    """A snapshot of the queue, and the current item. That need not be in it: an undo can lead outside the filter."""

    kind: TargetKind
    selection: Selection
    ids: Sequence[int] = ()
    index: int = 0
    shown: ItemDetails | QuestionDetails | None = None

    @property
    def details(self) -> ItemDetails | None:
        """What is on show, if it is a part or a row to be spelled."""
        return self.shown if isinstance(self.shown, ItemDetails) else None

    @property
    def question(self) -> QuestionDetails | None:
        return self.shown if isinstance(self.shown, QuestionDetails) else None

    @property
    def target(self) -> Target | None:
        return self.shown.item.target if self.shown else None

    @property
    def in_queue(self) -> bool:
        return bool(self.ids) and self.target == Target(self.kind, self.ids[self.index])


def select(project: Project, kind: TargetKind, selection: Selection, near: Target | None = None) -> QueuePosition:
    """List a queue, and go to its first open item from `near` on.

    Where nothing is open, rows and filtered parts are still shown, since the reviewer asked to see them.
    """
    position = _relisted(project, QueuePosition(kind, selection))
    start = _index_of(position, near) or 0
    index = _next_open(project, position, start)
    filtered = selection != Selection(
        selection.direction, selection.order, list_id=selection.list_id, other_id=selection.other_id
    )
    return go(project, position, start if index is None and (filtered or kind == "row") else index)


def propose_for_head(project: Project, proposer: Proposer, readings: int) -> None:
    """Propose for the parts in most rows. Impact weighs the model's doubt, which is unknown until then."""
    wanted = proposal_cache.wanted(project, proposer, readings)
    proposal_cache.store(project, proposer, wanted, proposal_cache.compute(proposer, wanted))


def relist(project: Project, position: QueuePosition, keep: int = 0) -> QueuePosition:
    """List the queue anew and stay on the current item.

    The first `keep` entries stay in their order, each with any items that have split off from it.
    """
    fresh = _relisted(project, position)
    if head := position.ids[:keep]:
        if position.kind == "part":
            head = _with_their_others(project, head, set(fresh.ids), set(head))
        kept = set(head)
        fresh = replace(fresh, ids=[*head, *(each for each in fresh.ids if each not in kept)])
    return visit(project, fresh, position.target)


def go(project: Project, position: QueuePosition, index: int | None) -> QueuePosition:
    """Go to an entry of the queue, or to no item if there is no such entry."""
    if index is None or not 0 <= index < len(position.ids):
        return replace(position, shown=None)
    return _showing(replace(position, index=index), _read_details(project, Target(position.kind, position.ids[index])))


def step(project: Project, position: QueuePosition, by: int) -> QueuePosition:
    """Go to a neighbour in the queue, decided or not."""
    return go(project, position, min(max(position.index + by, 0), len(position.ids) - 1))


def visit(project: Project, position: QueuePosition, target: Target | None) -> QueuePosition:
    """Go to `target`, whether or not it is in the queue, or to the next open entry if it no longer exists."""
    if target and target.kind == "part" and _index_of(position, target) is None:
        target = next((Target("part", part.item_id) for part in items.parts(project, [target.id])), target)
    index = _index_of(position, target)
    position = replace(position, index=max(0, min(position.index, len(position.ids) - 1)) if index is None else index)
    if details := target and _read_details(project, target):
        return _showing(position, details)
    return go(project, position, _next_open(project, position, position.index))


def advance(project: Project, position: QueuePosition, item: Reviewed) -> QueuePosition:
    """Go on to the next open entry. `item` is the one being left, as it was before it was decided or skipped."""
    if isinstance(item, PartItem) and position.in_queue:
        for now in items.parts(project, [item.id]):
            position = _with_split_off(position, items.parts(project, now.others))
        # The item was decided for some of its bearers, and the others are left under its id.
        if item.id not in item.target.readings:
            return refresh(project, position)
    after = position.index + position.in_queue
    index = _next_open(project, position, after)
    reading_on = index is None and item.status not in queue.OPEN and after < len(position.ids)
    ahead = go(project, position, after if reading_on else index)
    # A pass through the queue ends where only deferred entries are left, or it would never end at all.
    passed = ahead.shown and ahead.shown.item.deferred and (not item.deferred or ahead.index < after)
    return replace(position, shown=None) if passed else ahead


def after_undo(project: Project, position: QueuePosition, undone: Step | None) -> QueuePosition:
    """Go to what a step that was undone or redone touched."""
    if undone is None:
        return position
    if undone.label in ("join", "split", "import", "correct", FROM_GLOSSARY):
        position = _relisted(project, position)
    return visit(project, position, undone.target or position.target)


def after_regrouping(project: Project, position: QueuePosition, part_id: int) -> QueuePosition:
    """List the queue anew, and go to a part that a join or a split made."""
    return visit(project, _relisted(project, position), Target("part", part_id))


def refresh(project: Project, position: QueuePosition) -> QueuePosition:
    """Read the current item again, since a proposal or another reviewer's decision may have arrived."""
    if position.target is None:
        return position
    details = _read_details(project, position.target)
    return _showing(position, details) if details else visit(project, position, None)


def upcoming(project: Project, position: QueuePosition, most: int) -> list[Item]:
    """Up to `most` open items from the few entries that follow the current one."""
    ahead = read_items(project, position.kind, position.ids[position.index + 1 : position.index + 4 * most])
    return [item for item in ahead if item.status in queue.OPEN][:most]


def read_items(project: Project, kind: TargetKind, ids: Sequence[int]) -> Sequence[Item]:
    """Parts or rows."""
    return [item for item in queue.read(project, kind, ids) if not isinstance(item, Question)]


def _showing(position: QueuePosition, details: ItemDetails | QuestionDetails | None) -> QueuePosition:
    position = replace(position, shown=details)
    return _with_split_off(position, position.details.others if position.details else ())


def _with_split_off(position: QueuePosition, others: Sequence[PartItem]) -> QueuePosition:
    """Items that have split off from the current one since the queue was listed come right after it."""
    if position.in_queue and position.selection.readings is None:
        waiting = (part for part in others if part.status in queue.OPEN & position.selection.statuses)
        if new := [part.id for part in waiting if part.id not in position.ids]:
            at = position.index + 1
            return replace(position, ids=[*position.ids[:at], *new, *position.ids[at:]])
    return position


def _with_their_others(project: Project, ids: Sequence[int], listed: set[int], kept: set[int]) -> list[int]:
    """Those of these items that are still in the queue, each followed by the `listed` others of its part."""
    found = (
        each
        for part in items.parts(project, ids)
        if part.rows
        for each in (part.item_id, *(other for other in part.others if other in listed and other not in kept))
    )
    return list(dict.fromkeys(found))


def _relisted(project: Project, position: QueuePosition) -> QueuePosition:
    return replace(position, ids=queue.ids_of(project, position.kind, position.selection))


def _next_open(project: Project, position: QueuePosition, start: int) -> int | None:
    return queue.next_open(project, position.ids, start % len(position.ids), position.kind) if position.ids else None


def _read_details(project: Project, target: Target) -> ItemDetails | QuestionDetails | None:
    if target.kind in QUESTION_KINDS:
        return questions.read_details(project, target.id)
    for item in read_items(project, target.kind, [target.id]):
        events = history.history(project, item.target)
        if isinstance(item, PartItem):
            examples = items.examples(project, item, EXAMPLES)
            cutting = cuttings.of(project, examples[0].id) if examples else None
            return ItemDetails(item, examples, events, items.parts(project, item.others), cutting)
        return ItemDetails(item, [], events, cutting=cuttings.of(project, item.id))
    return None


def _index_of(position: QueuePosition, target: Target | None) -> int | None:
    with suppress(ValueError):
        if target and target.kind == position.kind:
            return position.ids.index(target.id)
    return None
