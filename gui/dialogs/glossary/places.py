"""The menu that says which glossary is in use, and moves it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from naqhara.engine.glossary.handle import SUFFIX, do_without
from naqhara.gui.actions import add_action
from naqhara.gui.messages import choose_file
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session


class PlacesMenu(QMenu):
    """A file that is chosen here is never overwritten: a glossary that is there already is used."""

    def __init__(self, session: Session, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._session, self._dialog = session, dialog
        link = self._link = GlossaryLink.of(session)
        add_action(
            self, self.tr("Move it, or join it to the office's…"), lambda: self._ask(self._move, link.shown.name)
        )
        add_action(self, self.tr("Use another as my own…"), lambda: self._ask(link.use_as_own, link.shown.name))
        self.addSeparator()
        self._need_project = [
            add_action(self, self.tr("Give this project a client's glossary…"), self._ask_for_project),
            add_action(
                self,
                self.tr("Use my own for this project, whatever its style"),
                lambda: link.use_for_project(session.settings.own_glossary),
            ),
            add_action(
                self,
                self.tr("Use none for this project"),
                lambda: session.write(do_without, lambda _: link.exchange()),
            ),
        ]
        self.aboutToShow.connect(self._enable)

    def _enable(self) -> None:
        for action in self._need_project:
            action.setEnabled(self._session.is_open)

    def _move(self, target: Path) -> None:
        self._link.move_to(target, label=self.tr("Moving the glossary…"))

    def _ask_for_project(self) -> None:
        self._ask(self._link.use_for_project, self.tr("Client") + SUFFIX)

    def _ask(self, then: Callable[[Path], object], name: str) -> None:
        title, kinds = self.tr("Choose a glossary, or name a new one"), self.tr("Glossaries")
        everything = self.tr("All files")
        choose_file(self._dialog, title, f"{kinds} (*{SUFFIX});;{everything} (*)", then, save_as=name, replaces=False)
