"""The glossary files that the window has open, and its exchanges with them. Only the glossary's worker uses this."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from naqhara.engine.errors import CancelledError, NaqharaError
from naqhara.gui.jobs import report
from naqhara.gui.language import worded
from naqhara.gui.settings import Settings

if TYPE_CHECKING:
    from naqhara.engine.glossary.editing import Added
    from naqhara.engine.glossary.handle import Glossary
    from naqhara.engine.project.handle import Project

MOST_BEHIND = 50
TURN_SECONDS = 0.4
"""How long a look-up or the glossary's dialog may have to wait while a long list is consulted."""


class LinkState(NamedTuple):
    """How the open project stands with its glossary."""

    named: Path | None = None
    """The glossary that it names in place of the user's own."""
    does_without: bool = False
    other_style: bool = False
    """Its house style is not that of the user's own glossary, so the two are kept apart."""
    trouble: str = ""
    hits: int = 0
    consulting: bool = False
    """Some of its parts have yet to get their entries."""


class OpenGlossaries:
    """Keeps glossaries open, since opening one checks it whole. One that fails or is replaced is opened afresh."""

    def __init__(self) -> None:
        self._open: dict[Path, tuple[Glossary, int]] = {}
        self.interrupted = threading.Event()
        """Set from the window's thread, to end a turn at consulting."""

    @contextmanager
    def using(self, path: Path, reviewer: str = "", create: bool = True) -> "Iterator[Glossary]":
        """The user's first glossary is made when it is first written to. Any other that is missing may come back."""
        from naqhara.engine.glossary.handle import Glossary
        from naqhara.engine.project.store.decision_log import signature

        settings = Settings()
        if not settings.glossary and path == settings.own_glossary:
            if not (create or path.exists()):
                with Glossary.empty() as empty:
                    yield empty
                return
            path.parent.mkdir(parents=True, exist_ok=True)
            self.make(path)
            settings.glossary = str(path)
        if path in self._open and not (path.exists() and path.stat().st_ino == self._open[path][1]):
            self._drop(path)
        if path not in self._open:
            self._open[path] = Glossary.at(path, briefly=True), path.stat().st_ino
        glossary = self._open[path][0]
        # Undo is for one's own steps: a glossary on a shared drive has colleagues' too.
        glossary.reviewer = reviewer
        glossary.reviewer = signature(glossary)
        try:
            yield glossary
        except CancelledError:
            raise
        except NaqharaError:
            self._drop(path)
            raise

    @contextmanager
    def used_by(self, project: "Project", reviewer: str = "") -> "Iterator[Glossary | None]":
        """The glossary that a project names, or else the user's own if it has that one's house style."""
        from naqhara.engine.glossary.flow import has_style_of
        from naqhara.engine.glossary.handle import does_without, named_by

        if does_without(project):
            yield None
            return
        with self.using((named := named_by(project)) or Settings().own_glossary, reviewer) as glossary:
            yield glossary if named or has_style_of(glossary, project) else None

    def make(self, path: Path) -> None:
        """Make a glossary if there is no file, and raise if there is one of another kind."""
        from naqhara.engine.glossary.handle import Glossary

        Glossary.at(path, create=not path.exists(), briefly=True).close()

    def close(self) -> None:
        for path in list(self._open):
            self._drop(path)

    def exchange(self, project: "Project", reviewer: str) -> "tuple[LinkState, bool, Added | None]":
        """Gives the state, whether the project has changed, and what flowed in if the glossary has changed."""
        from naqhara.engine.glossary import consulting, flow
        from naqhara.engine.glossary.handle import does_without, named_by

        state, changed = LinkState(), False
        try:
            state = LinkState(named_by(project), does_without(project))
            _mark_behind(project.path, not state.does_without)
            with self.used_by(project, reviewer) as glossary:
                if glossary is None:
                    state = state._replace(other_style=not state.does_without)
                    return state, consulting.consult(project, None, report), None
                end = time.monotonic() + TURN_SECONDS
                changed = consulting.consult(
                    project, glossary, report, lambda: self.interrupted.is_set() or time.monotonic() > end
                )
                if consulting.is_under_way(project):
                    state = state._replace(consulting=True)
                else:
                    state = state._replace(hits=consulting.count_hits(project))
                before = consulting.extent(glossary)
                added = flow.flow(project, glossary, report)
                return state, changed, None if consulting.extent(glossary) == before else added
        except CancelledError:
            raise
        except (NaqharaError, OSError) as error:
            return state._replace(trouble=worded(error)), changed, None

    def catch_up(self, but: Path | None) -> None:
        """Let the projects flow in that were closed, or killed, before all that they had confirmed did."""
        from naqhara.engine.glossary import flow
        from naqhara.engine.project.handle import Project

        for path in (Path(each) for each in Settings().behind if Path(each) != but):
            with suppress(NaqharaError, OSError), Project.open(path) as project, self.used_by(project) as glossary:
                if glossary:
                    flow.flow(project, glossary)
                _mark_behind(path, False)

    def _drop(self, path: Path) -> None:
        if path in self._open:
            self._open.pop(path)[0].close()


def _mark_behind(project: Path, behind: bool) -> None:
    settings = Settings()
    if behind != (str(project) in settings.behind):
        others = [each for each in settings.behind if each != str(project)]
        settings.behind = [*[str(project)] * behind, *others][:MOST_BEHIND]
