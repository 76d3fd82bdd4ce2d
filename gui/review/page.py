"""The review page: it lays out the queue, the desk and the side panels, and keeps them in step with the cursor."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from naqhara.engine.formats.rows import Status
from naqhara.engine.project import queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import Order, Selection, Target, TargetKind
from naqhara.engine.review.candidates import Item, candidates_for, part_in_doubt, unproposed
from naqhara.gui.review.cursor import Cursor, read_items
from naqhara.gui.review.empty_state import Ending, Offer
from naqhara.gui.review.item_view import Desk
from naqhara.gui.review.queue import QueuePanel
from naqhara.gui.review.side_panels import SidePanels
from naqhara.gui.services.counts import Tally
from naqhara.gui.services.model_requests import Adviser
from naqhara.gui.services.proposal_scheduler import Pump
from naqhara.gui.session import Session

PANES = (300, 560, 480)
PREFETCHED = 2
REREAD_MS = 250
PAINT_MS = 30
"""How long work for later cards waits, so that this one is painted first."""


class Narrowing(NamedTuple):
    """Some parts that another view asked the queue to list, and where the reviewer came from."""

    title: str
    keys: tuple[str, ...]
    origin: Target | None


class ReviewPage(QSplitter):
    """Lives as long as one project is open."""

    export_asked = Signal()
    conflicts_asked = Signal()
    list_asked = Signal()

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent, childrenCollapsible=False)
        self.session = session
        self.walker = Cursor(session, self)
        self.pump = Pump(session, self)
        self.tally = Tally(session, self)
        self.narrowing: Narrowing | None = None
        self._adviser = Adviser(session, self)
        self._started = False
        self._last: dict[TargetKind, Target] = {}
        self.queue = QueuePanel(session)
        self.desk = Desk(session, self._adviser)
        self.ending = Ending()
        self.side = SidePanels(session, self._adviser, self.desk.chooser)
        self._middle = QStackedWidget()
        self._middle.addWidget(self.desk)
        self._middle.addWidget(self.ending)
        for place, pane in enumerate((self.queue, self._middle, self.side)):
            self.addWidget(pane)
            self.setStretchFactor(place, place)
        if not self.restoreState(session.settings.panes):
            self.setSizes(PANES)
        self.queue.filters.order.pick(order=session.settings.order)
        self._reread = QTimer(self, singleShot=True, interval=REREAD_MS)
        self._ahead = QTimer(self, singleShot=True, interval=PAINT_MS)
        self._connect()
        self.tally.count()

    def focus_editor(self) -> None:
        (self._middle.currentWidget() or self.desk).setFocus(Qt.FocusReason.OtherFocusReason)

    def list_queue(self, kind: TargetKind, near: Target | None = None) -> None:
        """List what the filters ask for."""
        selection = self._selection()
        self.queue.show_kind(kind, self.narrowing.title if self.narrowing else "")
        self.session.settings.order = selection.order.value
        if selection.direction != self.session.direction:
            self.session.turn(selection.direction)
        else:
            self.walker.select(kind, selection, near)

    def switch(self, kind: TargetKind) -> None:
        """List the other kind, from where it was left."""
        self.list_queue(kind, self._last.get(kind))
        self.focus_editor()

    def list_only(self, kind: TargetKind, narrowing: Narrowing | None = None, **state: object) -> None:
        """Put the filters aside, and list everything, some parts, or one status or flag."""
        self.narrowing = narrowing
        self.queue.filters.reset(**state)
        self.list_queue(kind)
        self.focus_editor()

    def widen(self) -> None:
        """List everything again, from where the reviewer was before the queue was narrowed."""
        origin = self.narrowing.origin if self.narrowing else None
        self.narrowing = None
        self.queue.filters.reset()
        self.list_queue(origin.kind if origin else self.queue.kind, origin)
        self.focus_editor()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focus_editor()
        else:
            super().keyPressEvent(event)

    def _connect(self) -> None:
        session, walker, panel = self.session, self.walker, self.queue
        walker.listed.connect(lambda: panel.view.show_place(walker.place))
        walker.leaving.connect(self.desk.chooser.wait)
        walker.moved.connect(self._moved)
        walker.refreshed.connect(self._refreshed)
        walker.stayed.connect(self.desk.chooser.stay)
        panel.tabs.currentChanged.connect(lambda: self.switch(panel.kind))
        panel.filters.changed.connect(lambda: self.list_queue(panel.kind))
        panel.filters.search.returnPressed.connect(self.focus_editor)
        panel.narrowing.clicked.connect(self.widen)
        panel.view.picked.connect(walker.go)
        panel.view.entered.connect(self.focus_editor)
        self.desk.visited.connect(walker.visit)
        self.tally.counted.connect(self._counted)
        self.tally.lists_changed.connect(self._lists_changed)
        self.tally.parts_changed.connect(self._parts_changed)
        self._ahead.timeout.connect(self._look_ahead)
        panel.view.entries.read.connect(self._propose_for)
        self.pump.proposed.connect(self._proposed)
        self.pump.drained.connect(self._drained)
        self.side.inspector.pins_changed.connect(self.focus_editor)
        self._reread.timeout.connect(panel.view.reread)
        session.changed.connect(panel.view.reread)
        session.model_changed.connect(self._model_changed)
        session.parts_requested.connect(self._parts_requested)
        session.closed.connect(self._closed)

    def _selection(self) -> Selection:
        return self.queue.filters.selection(self.narrowing.keys if self.narrowing else None)

    def _moved(self) -> None:
        place, had_focus = self.walker.place, self._middle.isAncestorOf(self.window().focusWidget())
        self.desk.show_card(place.card)
        if self.walker.moving:
            self.desk.chooser.wait()
        self.side.show_card(place.card)
        self.queue.view.show_place(place)
        if place.card:
            self._last[place.card.item.target.kind] = place.card.item.target
            self.pump.prefer(unproposed(place.card.item))
            self._ahead.start()
        else:
            self.ending.say("", "", [])
            self.tally.count()
        self._middle.setCurrentWidget(self.desk if place.card else self.ending)
        if had_focus:
            self.focus_editor()

    def _refreshed(self) -> None:
        if card := self.walker.place.card:
            self.desk.update_card(card)
            self.side.show_card(card)
            self.pump.prefer(unproposed(card.item))

    def _look_ahead(self) -> None:
        """Have the next cards' proposals and heatmaps ready before they are asked for."""
        place = self.walker.place

        def read(project: Project) -> list[Item]:
            ahead = read_items(project, place.kind, place.ids[place.index + 1 : place.index + 4 * PREFETCHED])
            return [item for item in ahead if item.status in queue.OPEN][:PREFETCHED]

        def prepare(ahead: list[Item]) -> None:
            self.pump.prefer(part for item in ahead for part in unproposed(item))
            for part in filter(None, map(part_in_doubt, ahead)):
                for candidate in candidates_for(part, 1):
                    self._adviser.prefetch(part, candidate.text)

        self.session.read(read, prepare, owner=self)
        self._propose_for(place.card.examples if place.card else [])

    def _propose_for(self, shown: Sequence[Item]) -> None:
        self.pump.prefer((part for item in shown for part in unproposed(item)), first=False)

    def _proposed(self, part_ids: list[int]) -> None:
        card, fresh = self.walker.place.card, set(part_ids)
        if card and any(fresh.intersection(unproposed(item)) for item in (card.item, *card.examples)):
            self.walker.refresh()
            self._ahead.start()
        if not self._reread.isActive():
            self._reread.start()

    def _drained(self) -> None:
        """Doubt is known now, so what is still out of sight takes its proper order."""
        place = self.walker.place
        by_proposals = place.selection.source or place.selection.confidence != Selection().confidence
        if self.pump.total and (by_proposals or (place.kind, place.selection.order) == ("part", Order.IMPACT)):
            self.walker.relist(keep=max(self.queue.view.on_show.stop, place.index + 1))
        self.queue.view.reread()

    def _model_changed(self) -> None:
        self._adviser.forget()
        if self._started and self.walker.place.selection.direction != self.session.direction:
            self.queue.filters.show_lists(self.tally.lists or [], self.session.direction)
            self.narrowing = None
            self.list_queue(self.queue.kind)
            self.tally.count()
        else:
            self.walker.refresh()
            self.queue.view.reread()
            self.side.explain()

    def _lists_changed(self) -> None:
        self.queue.filters.show_lists(self.tally.lists or [], self.session.direction)
        if not self._started:
            self._started = True
            self.session.read(settings.position, lambda at: self.list_queue(at.kind if at else "part", at), owner=self)
        elif self.walker.item and self._selection() == self.walker.place.selection:
            self.walker.relist()
        else:
            self.list_queue(self.queue.kind)
        self.pump.start()

    def _parts_changed(self) -> None:
        self.walker.relist()
        self.pump.start()

    def _parts_requested(self, keys: list[str], title: str) -> None:
        origin = self.walker.item.target if self.walker.item else None
        self.list_only("part", narrowing=Narrowing(title, tuple(keys), origin))

    def _closed(self) -> None:
        self._reread.stop()
        self._ahead.stop()
        self.session.settings.panes = self.saveState()

    def _counted(self) -> None:
        counts = self.tally.counts
        assert counts is not None
        self.queue.parts.show_share(self.tr("Parts decided: {done} of {total}"), counts.decided, counts.parts)
        self.queue.rows.show_share(self.tr("Rows finished: {done} of {total}"), counts.rows_covered, counts.rows)
        if self.walker.item is None and not self.walker.moving and self.walker.place.ids != ():
            self.ending.say(*self._conclusion(counts))

    def _conclusion(self, counts: queue.Counts) -> tuple[str, str, list[Offer]]:
        if not self.tally.lists:
            detail = self.tr("Add a list of names, or drop one on this window.")
            return self.tr("This project has no list"), detail, [(self.tr("Add a list…"), self.list_asked.emit)]
        offers: list[Offer] = []
        if counts.decided + counts.conflicts + counts.skipped < counts.parts:
            offers.append((self.tr("Go on with the other parts"), lambda: self.list_only("part")))
        if counts.conflicts:
            offers.append((self.tr("Settle the conflicts…"), self.conflicts_asked.emit))
        if counts.rows_to_check:
            offers.append((self.tr("Check the rows that need a look"), self._list_doubtful_rows))
        if counts.skipped:
            offers.append(
                (self.tr("Return to what you skipped"), lambda: self.list_only(self.queue.kind, flag="skipped"))
            )
        if not self.walker.place.ids:
            title = self.tr("Nothing matches")
            offers.insert(0, (self.tr("List everything again"), self.widen))
        else:
            title = self.tr("Nothing more to decide here") if offers else self.tr("The list is finished")
        detail = self.tr("Rows finished: {done} of {total}").format(
            done=f"{counts.rows_covered:,}", total=f"{counts.rows:,}"
        )
        return title, detail, [*offers, (self.tr("Export the sheet…"), self.export_asked.emit)]

    def _list_doubtful_rows(self) -> None:
        self.list_only("row", statuses=frozenset({Status.ASSEMBLED}))
