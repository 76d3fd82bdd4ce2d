"""The window's glossary: it is consulted for the open project and takes its confirmed parts, on a worker of its own."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar, Unpack

from PySide6.QtCore import QObject, QTimer, Signal

from naqhara.engine.errors import NaqharaError
from naqhara.engine.text.scripts import isolated
from naqhara.gui.failures import show_failure
from naqhara.gui.jobs import BackgroundJob, Done, JobOptions, Worker, report
from naqhara.gui.services.open_glossaries import LinkState, OpenGlossaries
from naqhara.gui.session import Session
from naqhara.gui.settings import Settings

if TYPE_CHECKING:
    from naqhara.engine.glossary.editing import Added
    from naqhara.engine.glossary.handle import Glossary
    from naqhara.engine.project.handle import Project

T = TypeVar("T")

SOON_MS = 1000
BETWEEN_TURNS_MS = 50
AFTER_A_KEY_MS = 600
LONGEST_PAUSE_SECONDS = 5
"""However fast the keys come, the consulting of a long list goes on this often, and so stays ahead of the reviewer."""
POLL_MS = 15_000
REST = 20
"""How many times as long as an exchange took to wait before the next, so that a long list's review is not slowed."""


class GlossaryLink(QObject):
    """A session's way to the glossary. No review waits for it, and what it could not do it does later."""

    changed = Signal()
    flowed = Signal()
    consulted = Signal()
    """Some more of a long list's parts have their entries."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._files = OpenGlossaries()
        self._job: BackgroundJob | None = None
        self._behind = self._urgent = False
        self._started = 0.0
        self.state = LinkState()
        self._soon = QTimer(self, singleShot=True, interval=SOON_MS)
        self._poll = QTimer(self, interval=POLL_MS)
        for timer in (self._soon, self._poll):
            timer.timeout.connect(self.exchange)
        session.opened.connect(self._opened)
        session.changed.connect(self._fall_behind)
        session.closed.connect(self._closed)
        session.ending.connect(lambda: session.jobs.run(Worker.GLOSSARY, self._files.close))
        if session.is_open:
            self._opened()

    @classmethod
    def of(cls, session: Session) -> Self:
        """The session's one link."""
        return session.findChild(cls) or cls(session)

    @property
    def path(self) -> Path | None:
        """The glossary in use, which may be missing or not made yet. None if the open project uses none."""
        return None if self.state.does_without or self.state.other_style else self.shown

    @property
    def shown(self) -> Path:
        """The glossary that `read` and `write` work on: the project's, or else the user's own."""
        return self.state.named or self._session.settings.own_glossary

    def read(
        self, work: "Callable[[Glossary], T]", done: Done[T] = None, **options: Unpack[JobOptions]
    ) -> BackgroundJob:
        """Run `work` on the glossary's worker. Before anything has been entered, it gets an empty glossary."""
        return self._run(work, done, options, create=False)

    def write(
        self, work: "Callable[[Glossary], T]", done: Done[T] = None, **options: Unpack[JobOptions]
    ) -> BackgroundJob:
        """Run `work` on the glossary's worker, and then bring the review up to date."""
        job = self._run(work, done, options, create=True)
        job.delivered.connect(self.changed)
        job.delivered.connect(self.exchange)
        return job

    def with_project(
        self, work: "Callable[[Project, Glossary], T]", done: Done[T] = None, **options: Unpack[JobOptions]
    ) -> BackgroundJob:
        """Run `work` on the open project and its glossary, once the decisions on their way have flowed in.

        The project is asked which that is, since `state` may be behind. With none, `work` gets an empty one.
        """
        saved, reviewer = self._after_decisions(), self._session.reviewer

        def both(project: "Project") -> T:
            from naqhara.engine.glossary.flow import flow
            from naqhara.engine.glossary.handle import Glossary

            saved.wait()
            with self._files.used_by(project, reviewer) as glossary:
                if glossary is None:
                    with Glossary.empty() as empty:
                        return work(project, empty)
                # A glossary that can only be read still has its hits.
                with suppress(NaqharaError):
                    flow(project, glossary)
                return work(project, glossary)

        return self._session.write(both, done, worker=Worker.GLOSSARY, **options)

    def use_as_own(self, path: Path) -> None:
        """Make this the user's glossary, for every project that names none. It is made if it is missing."""

        def chosen(_: object) -> None:
            self._session.settings.glossary = str(path)
            self.changed.emit()
            self.exchange()

        self._session.jobs.run(Worker.GLOSSARY, partial(self._files.make, path), chosen)

    def use_for_project(self, path: Path | None) -> None:
        """Let the open project name this glossary, which is made if it is missing, or with None the user's own."""
        from naqhara.engine.glossary.handle import name_in

        def name(project: "Project") -> None:
            if path:
                self._files.make(path)
            name_in(project, path)

        self._session.write(name, lambda _: self.exchange(), worker=Worker.GLOSSARY)

    def move_to(self, target: Path, **options: Unpack[JobOptions]) -> None:
        """Move the glossary. If there is one at `target`, such as a colleague's, the two become one there."""
        from naqhara.engine.glossary.files import move

        def work(glossary: "Glossary") -> None:
            try:
                move(glossary, target, report)
            finally:
                self._files.close()
            if is_own:
                Settings().glossary = str(target)

        def moved(_: object) -> None:
            if named and self._session.is_open:
                self.use_for_project(target)

        named, is_own = self.state.named, self.shown == self._session.settings.own_glossary
        self.write(work, moved, **options)

    def give_way(self) -> None:
        """Put off the consulting of a long list, since the reviewer is waiting for the next name."""
        if self.state.consulting:
            self._files.interrupted.set()
            if self._soon.isActive() and time.monotonic() - self._started < LONGEST_PAUSE_SECONDS:
                self._soon.start(AFTER_A_KEY_MS)

    def exchange(self) -> None:
        """Consult the glossary for the open project, and let what it has confirmed flow in."""
        self._soon.stop()
        if self._job is not None or not self._session.is_open:
            self._behind = self._urgent = self._session.is_open
            return
        self._started, self._behind, self._urgent = time.monotonic(), False, False
        self._files.interrupted.clear()

        def arrived(result: tuple[LinkState, bool, "Added | None"]) -> None:
            before, (self.state, changed, added), self._job = self.state, result, None
            self._soon.setInterval(min(max(SOON_MS, round(1000 * REST * (time.monotonic() - self._started))), POLL_MS))
            if self.state.consulting:
                self._behind = True
                self._soon.setInterval(AFTER_A_KEY_MS if self._files.interrupted.is_set() else BETWEEN_TURNS_MS)
                if changed:
                    self.consulted.emit()
            elif changed or before.consulting:
                self._session.announce()
            if added is not None:
                self.flowed.emit()
            if added and (disputes := added.disputes):
                text = self.tr("The glossary spells these otherwise, and keeps both spellings: {names}")
                self._session.notice.emit(text.format(names=isolated(", ".join(disputes[:5]))))
            if before.trouble and not self.state.trouble:
                self._catch_up()
            if before != self.state:
                self.changed.emit()
            if self._behind:
                self._soon.start(0 if self._urgent else self._soon.interval())

        def failed(error: Exception) -> None:
            if not job.cancelled:
                self._job = None
                show_failure(error)

        work = partial(self._files.exchange, reviewer=self._session.reviewer)
        job = self._job = self._session.read(work, arrived, worker=Worker.GLOSSARY, failed=failed)

    def _run(self, work: "Callable[[Glossary], T]", done: Done[T], options: JobOptions, create: bool) -> BackgroundJob:
        path, reviewer = self.shown, self._session.reviewer

        def run() -> T:
            with self._files.using(path, reviewer, create) as glossary:
                return work(glossary)

        return self._session.jobs.run(Worker.GLOSSARY, run, done, **options)

    def _opened(self) -> None:
        self._poll.start()
        self.exchange()
        self._catch_up()

    def _fall_behind(self) -> None:
        self._behind = True
        if not self._soon.isActive() and self._job is None:
            self._soon.start()

    def _closed(self) -> None:
        if self._job:
            self._job.cancel()
        self._soon.stop()
        self._poll.stop()
        self._session.jobs.run(Worker.GLOSSARY, self._after_decisions().wait)
        self._session.jobs.run(Worker.GLOSSARY, partial(self._files.catch_up, None))
        self._job, self._behind, self.state = None, False, LinkState()
        self.changed.emit()

    def _catch_up(self) -> None:
        self._session.jobs.run(Worker.GLOSSARY, partial(self._files.catch_up, self._session.path))

    def _after_decisions(self) -> threading.Event:
        saved = threading.Event()
        self._session.jobs.run(Worker.DATABASE, saved.set)
        return saved
