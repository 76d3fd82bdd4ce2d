"""The dialog that shows a project's lists and deletes one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.glossary import flow
from naqhara.engine.project import erasing, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.questions import other_lists
from naqhara.engine.project.questions.other_lists import OtherList
from naqhara.engine.text.scripts import isolated
from naqhara.gui.messages import confirm
from naqhara.gui.services.glossary_link import GlossaryLink
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, TableModel, accessible, local_time, table_view, vbox

_Shown = tuple[list[ListInfo], list[OtherList], list[str]]
"""The lists, the other lists that they were compared with, and the names that came by merging."""


class ListsDialog(QDialog):
    """Shows and deletes lists. Only deleting cannot be undone in Naqhara, so the confirmation says what it leaves."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._link = session, GlossaryLink.of(session)
        self._shown: _Shown = ([], [], [])
        self.setWindowTitle(self.tr("Lists in this project"))
        self.model = TableModel([self.tr("List"), self.tr("Spelt into"), self.tr("Rows"), self.tr("Imported")])
        self.view = table_view(self.model, self.tr("Lists"), row_changed=lambda _: self._show_merged())
        self.merged = accessible(QListWidget(), self.tr("Names merged from other projects"))
        self.view.setColumnWidth(0, 260)
        buttons = ButtonBox(self)
        self.delete = buttons.add(self.tr("Delete the list…"), self._ask)
        self.delete.setAutoDefault(False)
        self.setLayout(vbox(self.view, self.merged, buttons))
        self.resize(760, 320)
        session.changed.connect(self._read)
        self._show(self._shown)
        self._read()

    def _read(self) -> None:
        def read(project: Project) -> _Shown:
            return lists.all_lists(project), other_lists.all_of(project), erasing.merged_names(project)

        self._session.read(read, self._show, owner=self)

    def _show(self, shown: _Shown) -> None:
        scripts = {Direction.TO_ARABIC: self.tr("Arabic"), Direction.TO_LATIN: self.tr("Latin")}
        found, others, merged = shown
        self.delete.setEnabled(any(shown))
        if shown != self._shown:
            self._shown, labels = shown, lists.labels(found)
            rows = [
                (labels[each.id], scripts[each.direction], f"{each.rows:,}", local_time(each.imported))
                for each in found
            ]
            compared = self.tr("{other}, compared with {list}")
            rows += (
                (
                    compared.format(other=isolated(each.title), list=isolated(labels[each.list_id])),
                    "",
                    f"{each.rows:,}",
                    local_time(each.imported),
                )
                for each in others
            )
            self.model.set_rows(rows + [(self.merged.accessibleName(), "", f"{len(merged):,}", "")] * bool(merged))
            self.merged.clear()
            self.merged.addItems(merged)
            self.view.selectRow(0)
        self._show_merged()

    def _show_merged(self) -> None:
        self.merged.setVisible(self.view.currentIndex().row() == len(self._shown[0]) + len(self._shown[1]))

    def _ask(self) -> None:
        row = self.view.currentIndex().row()
        list_id, title = (
            [*(each.id for each in self._shown[0]), *(each.id for each in self._shown[1]), erasing.MERGED][row],
            str(self.model.rows[row][0]),
        )
        self._session.read(
            lambda project: erasing.backups_holding(project, list_id),
            lambda backups: self._ask_glossary(list_id, partial(self._confirm, list_id, title, backups)),
            owner=self,
        )

    def _ask_glossary(self, list_id: int, then: Callable[[int | None], None]) -> None:
        """Count the glossary's parts that came from the list alone. None stands for a glossary that is out of reach."""
        if self._link.path is None:
            then(0)
        else:
            alone = partial(flow.from_list_alone, list_id=list_id)
            self._link.with_project(alone, lambda parts: then(len(parts)), owner=self, failed=lambda error: then(None))

    def _confirm(self, list_id: int, title: str, backups: list[Path], alone: int | None) -> None:
        def delete() -> None:
            work = partial(flow.delete_list if too.isChecked() else erasing.delete_list, list_id=list_id)
            self._session.write(work, lambda _: self._link.exchange(), owner=self, label=self.tr("Deleting the list…"))

        text = self.tr(
            "Delete {title}?\n\nIts rows, their own decisions, its joined names and its notes are erased from the "
            "project file, and this cannot be undone. Decisions on name parts stay."
        ).format(title=isolated(title))
        others = self._shown[1]
        if list_id in (each.id for each in others):
            text = self.tr(
                "Delete {title}?\n\nIts rows and the decisions on its matches are erased from the project file, and "
                "this cannot be undone."
            ).format(title=isolated(title))
        elif compared := [isolated(each.title) for each in others if each.list_id == list_id]:
            text += "\n\n" + "\n".join([self.tr("The lists that it was compared with are erased too:"), *compared])
        if backups:
            text += "\n\n" + "\n".join([self.tr("These backups still hold the list:"), *map(str, backups)])
        offer = self.tr("Also erase the glossary's parts that came from this list alone")
        too = QCheckBox(f"{offer} ({alone:,})" if alone else offer)
        box = confirm(self, text, self.tr("Delete"), delete)
        if alone != 0:
            box.setCheckBox(too)
