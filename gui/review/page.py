"""The review page: it lays out the queue, the item view and the side panels, and keeps them on the same item."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from naqhara.engine.formats.rows import Status
from naqhara.engine.project import queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import QUESTION_KINDS, Order, Question, Reviewed, Selection, Target, TargetKind
from naqhara.engine.review.candidates import Item, candidates_for, part_in_doubt, unproposed
from naqhara.engine.review.navigation import propose_for_head, upcoming
from naqhara.gui.review.empty_state import EmptyState, NextStep
from naqhara.gui.review.item_view import ItemView
from naqhara.gui.review.navigator import Navigator
from naqhara.gui.review.questions.review import QuestionReview
from naqhara.gui.review.queue_panel import QueuePanel
from naqhara.gui.review.side_panels import SidePanels
from naqhara.gui.services.counts import ProjectCounter
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.services.learner import Learner
from naqhara.gui.services.model_requests import ModelRequests
from naqhara.gui.services.proposal_scheduler import ProposalScheduler
from naqhara.gui.session import Session

PANES = (300, 560, 480)
PREFETCHED = 2
HEAD = 400
"""How many readings get their proposals before a new list's queue is put in order of impact."""
REREAD_MS = 250
PAINT_MS = 30
"""How long work for later items waits, so that this one is painted first."""


class PartSubset(NamedTuple):
    """The parts that another view asked the queue to list, and the item that the reviewer came from."""

    title: str
    keys: tuple[str, ...]
    origin: Target | None
    readings: tuple[int, ...] | None = None


class ReviewPage(QSplitter):
    """The main window's page for an open project. It lives as long as that project is open."""

    export_asked = Signal()
    conflicts_asked = Signal()
    list_asked = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent, childrenCollapsible=False)
        self.session = session
        self.navigator = Navigator(session, self)
        self.scheduler = ProposalScheduler(session, self)
        self.counter = ProjectCounter(session, self)
        self.subset: PartSubset | None = None
        self._requests = ModelRequests(session, self)
        self._started = self._begun = False
        self._untouched = False
        """The queue was listed before it had proposals, and the reviewer has not moved in it since."""
        self._last: dict[TargetKind, Target] = {}
        self.queue = QueuePanel(session)
        self.item_view = ItemView(session, self._requests)
        self.empty_state = EmptyState()
        self.side = SidePanels(session, self._requests, self.item_view.picker)
        self.questions = QuestionReview(session, self.queue, self)
        self._wanted: tuple[TargetKind, int] | None = None
        self._middle = QStackedWidget()
        self._middle.addWidget(self.item_view)
        self._middle.addWidget(self.empty_state)
        for index, pane in enumerate((self.queue, self._middle, self.side)):
            self.addWidget(pane)
            self.setStretchFactor(index, index)
        if not self.restoreState(session.settings.panes):
            self.setSizes(PANES)
        self.queue.filters.order.pick(order=session.settings.order)
        self._reread = QTimer(self, singleShot=True, interval=REREAD_MS)
        self._ahead = QTimer(self, singleShot=True, interval=PAINT_MS)
        self._connect()
        self.counter.count()

    def focus_editor(self) -> None:
        (self._middle.currentWidget() or self.item_view).setFocus(Qt.FocusReason.OtherFocusReason)

    def list_queue(self, kind: TargetKind, near: Target | None = None) -> None:
        """List the queue that the filters ask for."""
        self.queue.filters.show_kind(kind)
        self.subset = None if kind in QUESTION_KINDS else self.subset
        selection = self._selection()
        self.session.reviewing = kind, selection.other_id
        self.questions.enter(kind, selection.other_id)
        self.queue.show_kind(kind, self.subset.title if self.subset else "")
        self.session.settings.order = selection.order.value
        if selection.direction != self.session.direction:
            self.session.turn(selection.direction)
        else:
            self.navigator.select(kind, selection, near)

    def switch(self, kind: TargetKind) -> None:
        """Switch the queue to another kind, and resume where that kind was left."""
        self.list_queue(kind, self._last.get(kind))
        self.focus_editor()

    def review(self, kind: TargetKind, other_id: int = 0) -> None:
        """List the vowels, or the matches in an other list, as soon as the project's lists are known."""

        def known() -> None:
            self.questions.forget()
            self.list_only(kind)

        self._wanted = None if self._begun else (kind, other_id)
        if self._begun:
            self.questions.read_lists(known, other_id)

    def list_only(self, kind: TargetKind, subset: PartSubset | None = None, **state: object) -> None:
        """Put the filters aside, and list everything, some parts, or one status or flag."""
        self.subset = subset
        self.queue.filters.show_kind(kind)
        self.queue.filters.reset(**state)
        self.list_queue(kind)
        self.focus_editor()

    def widen(self) -> None:
        """List everything again, from where the reviewer was before the queue was narrowed."""
        origin = self.subset.origin if self.subset else None
        self.subset = None
        self.queue.filters.reset()
        self.list_queue(origin.kind if origin else self.queue.kind, origin)
        self.focus_editor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focus_editor()
        else:
            super().keyPressEvent(event)

    def _connect(self) -> None:
        session, navigator, panel = self.session, self.navigator, self.queue
        navigator.listed.connect(lambda: panel.view.show_position(navigator.position))
        navigator.leaving.connect(self.item_view.picker.wait)
        navigator.leaving.connect(self._touch)
        navigator.leaving.connect(GlossaryLink.of(session).give_way)
        navigator.leaving.connect(self.questions.wait)
        navigator.stayed.connect(self.questions.stay)
        self.questions.counted.connect(self._questions_counted)
        self.questions.outdated.connect(self._lists_changed)
        session.review_requested.connect(self.review)
        navigator.moved.connect(self._moved)
        navigator.refreshed.connect(self._refreshed)
        navigator.stayed.connect(self.item_view.picker.stay)
        panel.tabs.currentChanged.connect(lambda: self.switch(panel.kind))
        panel.filters.changed.connect(lambda: self.list_queue(panel.kind))
        panel.filters.search.returnPressed.connect(self.focus_editor)
        panel.subset.clicked.connect(self.widen)
        panel.view.picked.connect(navigator.go)
        panel.view.entered.connect(self.focus_editor)
        self.item_view.visited.connect(navigator.visit)
        self.counter.counted.connect(self._counted)
        self.counter.lists_changed.connect(self._lists_changed)
        self.counter.parts_changed.connect(self._parts_changed)
        self._ahead.timeout.connect(self._look_ahead)
        panel.view.entries.read.connect(self._propose_for)
        self.scheduler.proposed.connect(self._proposed)
        self.scheduler.stopped.connect(self._proposals_stopped)
        self.side.inspector.pins_changed.connect(self.focus_editor)
        self._reread.timeout.connect(panel.view.reread)
        session.changed.connect(panel.view.reread)
        session.model_changed.connect(self._model_changed)
        Learner.of(session).adopted_unasked.connect(self.item_view.picker.hold)
        session.parts_requested.connect(self._parts_requested)
        session.closed.connect(self._closed)
        panel.glossary.confirmed.connect(lambda: self.list_queue(panel.kind))
        GlossaryLink.of(session).consulted.connect(self._consulted)

    def _selection(self) -> Selection:
        selection = self.queue.filters.selection(self.subset.keys if self.subset else None)
        return replace(selection, readings=self.subset.readings if self.subset else None)

    def _moved(self) -> None:
        position, had_focus = self.navigator.position, self._middle.isAncestorOf(self.window().focusWidget())
        self.item_view.show_details(position.details)
        if self.navigator.moving:
            self.item_view.picker.wait()
        self.side.show_details(position.details)
        self.queue.view.show_position(position)
        asking = self.questions.show_question(position.question, moving=self.navigator.moving)
        self.side.setVisible(not (asking or (position.kind in QUESTION_KINDS and not position.details)))
        if asking:
            self._last[asking.item.kind] = asking.item.target
            self._middle.addWidget(asking)
        elif position.details:
            self._last[position.details.item.target.kind] = position.details.item.target
            self.scheduler.prefer(unproposed(position.details.item))
            self._ahead.start()
        else:
            self.empty_state.show_state("", "", [])
            self.questions.finish(position.kind)
            self.counter.count()
        self._middle.setCurrentWidget(asking or (self.item_view if position.details else self.empty_state))
        if had_focus:
            self.focus_editor()

    def _refreshed(self) -> None:
        self.questions.update_question(self.navigator.position.question)
        if details := self.navigator.position.details:
            self.item_view.update_details(details)
            self.side.show_details(details)
            self.scheduler.prefer(unproposed(details.item))

    def _look_ahead(self) -> None:
        """Prefetch the next items' proposals and heatmaps."""
        position = self.navigator.position

        def prepare(ahead: list[Item]) -> None:
            self.scheduler.prefer(part for item in ahead for part in unproposed(item))
            for part in filter(None, map(part_in_doubt, ahead)):
                for candidate in candidates_for(part, 1):
                    self._requests.prefetch(part, candidate.text)

        self.session.read(lambda project: upcoming(project, position, PREFETCHED), prepare, owner=self)
        self._propose_for(position.details.examples if position.details else [])

    def _propose_for(self, shown: Sequence[Reviewed]) -> None:
        spelt = (item for item in shown if not isinstance(item, Question))
        self.scheduler.prefer((part for item in spelt for part in unproposed(item)), first=False)

    def _proposed(self, part_ids: list[int]) -> None:
        details, fresh = self.navigator.position.details, set(part_ids)
        if details and any(fresh.intersection(unproposed(item)) for item in (details.item, *details.examples)):
            self.navigator.refresh()
            self._ahead.start()
        if not self._reread.isActive():
            self._reread.start()

    def _proposals_stopped(self) -> None:
        """Sort again the part of the queue that is still out of sight, now that its items and confidences are known."""
        position = self.navigator.position
        by_proposals = position.selection.source or position.selection.confidence != Selection().confidence
        if self.scheduler.total and (position.kind == "part" or (by_proposals and position.kind == "row")):
            self._relist_unseen()
            self.counter.count()
        self.queue.view.reread()

    def _relist_unseen(self) -> None:
        seen = 0 if self._untouched else self.queue.view.visible_rows.stop
        self.navigator.relist(keep=max(seen, self.navigator.position.index + 1))

    def _touch(self) -> None:
        self._untouched = False

    def _begin(self, project: Project, at: Target | None) -> None:
        """List the queue at once. A new one is listed again as soon as the model's doubt is known for its head."""

        def listed_by_impact(_: object) -> None:
            if self._untouched and self.queue.kind == "part" and not self.item_view.picker.editor.isModified():
                self.list_queue("part")
                self._untouched = True
            self.navigator.refresh()

        self._begun = True
        if wanted := self._wanted:
            self.review(*wanted)
        elif at and at.kind in QUESTION_KINDS:
            self.questions.read_lists(partial(self._resume, at), at=at)
        else:
            self.list_queue(at.kind if at else "part", at)
        if at is None and not wanted and HEAD and self._selection().order is Order.IMPACT:
            self._untouched = True
            # The scheduler meets any fault of the model's too, and reports it.
            work = partial(propose_for_head, project, readings=HEAD)
            self.session.propose(work, listed_by_impact, owner=self, failed=lambda error: None)
        self.scheduler.start()

    def _resume(self, at: Target) -> None:
        self.list_queue(at.kind if self.questions.has(at.kind) else "part", at)

    def _consulted(self) -> None:
        """The glossary's spellings arrive in the order of the queue, and what is on show need not wait for the last."""
        self.navigator.refresh()
        self.queue.view.reread()

    def _model_changed(self) -> None:
        self._requests.forget()
        if self._started and self.navigator.position.selection.direction != self.session.direction:
            self.queue.filters.show_lists(self.counter.lists or [], self.session.direction)
            self.subset = None
            self.list_queue(self.queue.kind)
            self.counter.count()
        else:
            self.navigator.refresh()
            self.queue.view.reread()
            self.side.explain()

    def _lists_changed(self) -> None:
        self.queue.filters.show_lists(self.counter.lists or [], self.session.direction)
        if not self._started:
            self._started = True
            self.session.read(
                lambda project: (project, settings.position(project)), lambda found: self._begin(*found), owner=self
            )
            return
        GlossaryLink.of(self.session).exchange()
        if self.queue.kind in QUESTION_KINDS:
            self.questions.forget()
            self.questions.read_lists(lambda: self._resume(self._last.get(self.queue.kind, Target(self.queue.kind, 0))))
        elif self.navigator.item and self._selection() == self.navigator.position.selection:
            self.navigator.relist()
        else:
            self.list_queue(self.queue.kind)
        self.scheduler.start()

    def _parts_changed(self) -> None:
        # While proposals arrive, items keep splitting off, and each joins the queue when its part comes up.
        if not self.scheduler.running:
            self._relist_unseen()
            self.scheduler.start()

    def _parts_requested(self, keys: list[str], title: str) -> None:
        self.list_only("part", PartSubset(title, tuple(keys), self.navigator.position.target))

    def _closed(self) -> None:
        self._reread.stop()
        self._ahead.stop()
        self.session.settings.panes = self.saveState()

    def _counted(self) -> None:
        counts = self.counter.counts
        assert counts is not None
        self.questions.count()
        if self.queue.kind in QUESTION_KINDS:
            return
        self.queue.rows.show()
        self.queue.parts.show_share(self.tr("Parts decided: {done} of {total}"), counts.decided, counts.parts)
        self.queue.rows.show_share(self.tr("Rows finished: {done} of {total}"), counts.rows_covered, counts.rows)
        if self.navigator.current is None and not self.navigator.moving and self.navigator.position.ids != ():
            self.empty_state.show_state(*self._empty_text(counts))

    def _questions_counted(self) -> None:
        navigator, kind = self.navigator, self.queue.kind
        if navigator.current is None and not navigator.moving and navigator.position.kind == kind:
            steps = self.questions.next_steps(partial(self.list_only, kind), bool(navigator.position.ids))
            export = (self.tr("Export the sheet…"), self.export_asked.emit)
            self.empty_state.show_state(*steps[:2], [*steps[2], export])

    def _empty_text(self, counts: queue.Counts) -> tuple[str, str, list[NextStep]]:
        if not self.counter.lists:
            detail = self.tr("Add a list of names, or drop one on this window.")
            return self.tr("This project has no list"), detail, [(self.tr("Add a list…"), self.list_asked.emit)]
        steps: list[NextStep] = []
        if counts.decided + counts.conflicts + counts.skipped < counts.parts:
            steps.append((self.tr("Go on with the other parts"), lambda: self.list_only("part")))
        if counts.conflicts:
            steps.append((self.tr("Settle the conflicts…"), self.conflicts_asked.emit))
        if counts.rows_to_check:
            steps.append((self.tr("Check the rows that need a look"), self._list_doubtful_rows))
        if counts.skipped:
            steps.append(
                (self.tr("Return to what you skipped"), lambda: self.list_only(self.queue.kind, flag="skipped"))
            )
        if not self.navigator.position.ids:
            title = self.tr("Nothing matches")
            steps.insert(0, (self.tr("List everything again"), self.widen))
        else:
            title = self.tr("Nothing more to decide here") if steps else self.tr("The list is finished")
        detail = self.tr("Rows finished: {done} of {total}").format(
            done=f"{counts.rows_covered:,}", total=f"{counts.rows:,}"
        )
        return title, detail, [*steps, (self.tr("Export the sheet…"), self.export_asked.emit)]

    def _list_doubtful_rows(self) -> None:
        self.list_only("row", statuses=frozenset({Status.ASSEMBLED}))
