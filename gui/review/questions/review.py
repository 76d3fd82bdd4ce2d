"""The review page's helper for vowels and matches: it makes their queues ready, counts them, and holds their views."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import asked, matches, other_lists
from naqhara.engine.project.questions.other_lists import OtherList
from naqhara.engine.project.queue import OPEN
from naqhara.engine.project.types import QUESTION_KINDS, Target, TargetKind
from naqhara.engine.review.questions import QuestionDetails, prepare_vowels
from naqhara.gui.components.readings import vowelizer
from naqhara.gui.jobs import Worker, report
from naqhara.gui.review.empty_state import NextStep
from naqhara.gui.review.questions.view import QuestionView
from naqhara.gui.review.queue_panel import QueuePanel
from naqhara.gui.session import Session

_Tally = Counter[tuple[Status, bool, bool]]


class QuestionReview(QObject):
    """`outdated` says that the other lists have changed, and `decided` passes on that of the view on show."""

    decided = Signal(object, str, str, list, bool)
    counted = Signal()
    outdated = Signal()

    def __init__(self, session: Session, panel: QueuePanel, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._panel = session, panel
        self.buttons: list[tuple[str, QAction]] = []
        """Those that each view has under its answers, the main one first."""
        self.view: QuestionView | None = None
        self._views: dict[str, QuestionView] = {}
        self._others: list[OtherList] = []
        self._has_arabic = False
        self._entered: tuple[TargetKind, int | None] | None = None
        self._tally = _Tally()

    def has(self, kind: TargetKind) -> bool:
        """Whether the project has a list for a kind of queue."""
        return {"vowels": self._has_arabic, "match": bool(self._others)}.get(kind, True)

    def enter(self, kind: TargetKind, other_id: int | None) -> None:
        """Bring a queue's questions up to date before it is listed, unless it is the one that was listed last."""
        if (kind, other_id) != self._entered:
            self._entered = kind, other_id
            if kind in QUESTION_KINDS:
                self._prepare(kind, other_id, resuming=True)
            self._session.announce()

    def finish(self, kind: TargetKind) -> None:
        """At the end of a queue, ask about the rows that decisions on parts, or corrections, have left unsettled."""
        if kind in QUESTION_KINDS:
            self._prepare(kind, self._panel.filters.others.fields.get("other_id"))

    def forget(self) -> None:
        """The lists have changed, so the queue is made ready again."""
        self._entered = None

    def read_lists(self, then: Callable[[], object], other_id: int = 0, at: Target | None = None) -> None:
        """Learn which lists there are, and choose an other list: by its id, or as the one that a question is about."""

        def read(project: Project) -> tuple[bool, list[OtherList], int]:
            found = asked.questions(project, [at.id] if at else [])
            return *_lists_of(project), found[0].list_id if found else other_id

        def show(found: tuple[bool, list[OtherList], int]) -> None:
            self._show_lists(*found)
            then()

        self._session.read(read, show, owner=self._panel)

    def count(self) -> None:
        kind, other_id = self._panel.kind, self._panel.filters.others.fields.get("other_id")

        def read(project: Project) -> tuple[bool, list[OtherList], _Tally]:
            return *_lists_of(project), asked.tally(project, kind, other_id) if kind in QUESTION_KINDS else _Tally()

        self._session.read(read, lambda found: self._counted(kind, *found), worker=Worker.COUNTS, owner=self._panel)

    def show_question(self, details: QuestionDetails | None, *, moving: bool) -> QuestionView | None:
        """The view that now shows a question, if there is one. It waits while the reviewer is `moving` on."""
        self.view = details and self._view_of(details)
        if self.view and details:
            self.view.show_details(details)
            if moving:
                self.view.wait()
        return self.view

    def update_question(self, details: QuestionDetails | None) -> None:
        if self.view and details:
            self.view.update_details(details)

    def wait(self) -> None:
        if self.view:
            self.view.wait()

    def stay(self) -> None:
        if self.view:
            self.view.stay()

    def next_steps(self, list_only: Callable[..., object], any_listed: bool) -> tuple[str, str, list[NextStep]]:
        """The title, the detail and the buttons of the page that shows no question."""
        waiting = {skipped for status, _, skipped in self._tally if status is Status.UNREVIEWED}
        steps: list[NextStep] = []
        if False in waiting or any(status is Status.CONFLICT for status, *_ in self._tally):
            steps.append((self.tr("Go on with those that wait"), list_only))
        if any(status is Status.ASSEMBLED for status, *_ in self._tally):
            looks = partial(list_only, statuses=frozenset({Status.ASSEMBLED}))
            steps.append((self.tr("Check those that need a look"), looks))
        if True in waiting:
            steps.append((self.tr("Return to what you skipped"), partial(list_only, flag="skipped")))
        title = self.tr("Nothing more to decide here") if steps else self.tr("The review is finished")
        if not any_listed and self._tally:
            title, steps = self.tr("Nothing matches"), [(self.tr("List everything again"), list_only)]
        elif not self._tally and self._panel.kind == "match":
            title = self.tr("No name has a match, or a near miss")
        return title, self._panel.parts.label.text(), steps

    def _view_of(self, details: QuestionDetails) -> QuestionView:
        """Each is made when it is first needed, as most projects never need it."""
        from naqhara.gui.review.questions.match_view import MatchView
        from naqhara.gui.review.questions.vowel_view import VowelView

        if (kind := details.item.kind) not in self._views:
            make = MatchView if kind == "match" else partial(VowelView, self._session)
            self._views[kind] = make(details, self.buttons)
            self._views[kind].decided.connect(self.decided)
        return self._views[kind]

    def _prepare(self, kind: TargetKind, other_id: int | None, resuming: bool = False) -> None:
        device = self._session.settings.device

        def work(project: Project) -> None:
            if kind == "vowels":
                prepare_vowels(project, vowelizer(device, False), report, resuming=resuming)
            # Another window may have deleted it.
            elif any(each.id == other_id for each in other_lists.all_of(project)):
                matches.prepare(project, other_id, device, report)

        label = self.tr("Vowelizing…") if kind == "vowels" else self.tr("Comparing…")
        self._session.read(work, lambda _: self.count(), owner=self._panel, label=label)

    def _show_lists(self, has_arabic: bool, others: list[OtherList], chosen: int = 0) -> None:
        self._has_arabic, self._others = has_arabic, others
        self._panel.filters.show_others(others, chosen)
        for kind in QUESTION_KINDS:
            self._panel.offer(kind, self.has(kind))

    def _counted(self, kind: TargetKind, has_arabic: bool, others: list[OtherList], tally: _Tally) -> None:
        if (has_arabic, others) != (self._has_arabic, self._others):
            self._show_lists(has_arabic, others)
            if self._panel.kind == "match":
                self.outdated.emit()
        if kind != self._panel.kind or kind not in QUESTION_KINDS:
            return
        self._tally = tally

        def share(*doubts: bool) -> tuple[int, int]:
            asked = {
                each: count for each, count in tally.items() if each[0] is not Status.NO_NAME and each[1] in doubts
            }
            return sum(count for each, count in asked.items() if each[0] not in OPEN), sum(asked.values())

        self._panel.parts.show_share(self.tr("Decided: {done} of {total}"), *share(False, True))
        self._panel.rows.show_share(self.tr("Of those in doubt: {done} of {total}"), *share(True))
        self._panel.rows.setVisible(kind == "vowels")
        self.counted.emit()


def _lists_of(project: Project) -> tuple[bool, list[OtherList]]:
    has_arabic = any(info.direction is Direction.TO_LATIN for info in lists.all_lists(project))
    return has_arabic, other_lists.all_of(project)
