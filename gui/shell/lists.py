"""The dialog that shows a project's lists and deletes one."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.project import lists
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.text.scripts import isolated
from naqhara.gui.messages import confirm
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, TableModel, local_time, table_view, vbox


class ListsDialog(QDialog):
    """Shows and deletes lists. Only deleting cannot be undone in Naqhara, so the confirmation says what it leaves."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._lists: list[ListInfo] = []
        self.setWindowTitle(self.tr("Lists in this project"))
        self.model = TableModel([self.tr("List"), self.tr("Spelt into"), self.tr("Rows"), self.tr("Imported")])
        self.view = table_view(self.model, self.tr("Lists"))
        self.view.setColumnWidth(0, 260)
        buttons = ButtonBox(self)
        self.delete = buttons.add(self.tr("Delete the list…"), self._ask)
        self.delete.setAutoDefault(False)
        self.setLayout(vbox(self.view, buttons))
        self.resize(760, 320)
        session.changed.connect(self._read)
        self._show([])
        self._read()

    def _read(self) -> None:
        self._session.read(lists.all_lists, self._show, owner=self)

    def _show(self, found: list[ListInfo]) -> None:
        scripts = {Direction.TO_ARABIC: self.tr("Arabic"), Direction.TO_LATIN: self.tr("Latin")}
        self.delete.setEnabled(bool(found))
        if found != self._lists:
            self._lists = found
            self.model.set_rows(
                [(each.title, scripts[each.direction], f"{each.rows:,}", local_time(each.imported)) for each in found]
            )
            self.view.selectRow(0)

    def _ask(self) -> None:
        chosen = self._lists[self.view.currentIndex().row()]
        self._session.read(
            lambda project: lists.backups_holding(project, chosen.id),
            lambda backups: self._confirm(chosen, backups),
            owner=self,
        )

    def _confirm(self, chosen: ListInfo, backups: list[Path]) -> None:
        def delete() -> None:
            self._session.write(
                lambda project: lists.delete_list(project, chosen.id), owner=self, label=self.tr("Deleting the list…")
            )

        text = self.tr(
            "Delete {title}?\n\nIts rows, their own decisions and their search entries are erased from the project "
            "file, and this cannot be undone. Decisions on name parts stay."
        ).format(title=isolated(chosen.title))
        if backups:
            text += "\n\n" + "\n".join([self.tr("These backups still hold the list:"), *map(str, backups)])
        confirm(self, text, self.tr("Delete"), delete)
