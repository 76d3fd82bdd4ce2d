"""For dialogs that need every part's proposal before they can begin."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from naqhara.engine.project import proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.gui.jobs import report
from naqhara.gui.session import Session


def propose_all(session: Session, owner: QWidget, then: Callable[[], object]) -> None:
    """Finish what the background has not got to yet, with progress and cancel."""

    def counted(found: tuple[Project, int]) -> None:
        project, missing = found
        if missing:
            label = QCoreApplication.translate("Proposing", "Proposing spellings…")
            session.propose(
                partial(proposal_cache.fill, project, progress=report), lambda _: then(), owner=owner, label=label
            )
        else:
            then()

    direction = session.direction
    session.read(lambda project: (project, proposal_cache.missing(project, direction)), counted, owner=owner)
