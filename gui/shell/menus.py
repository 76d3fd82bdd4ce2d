"""The menu bar. Dialogs are named here and imported when first opened, so that the window starts at once."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenu, QWidget

from naqhara.gui.actions import add_action
from naqhara.gui.session import Session
from naqhara.gui.shell.opening import ProjectOpener
from naqhara.gui.widgets import present


class Menus(QObject):
    """The main window's menus. The review page fills `review` and `go` for as long as it lives."""

    language_changed = Signal()

    def __init__(self, session: Session, opener: ProjectOpener, window: QMainWindow) -> None:
        super().__init__(window)
        self._session, self._opener, self._window = session, opener, window
        self._open_dialogs: dict[str, QDialog] = {}
        bar = window.menuBar()
        file = bar.addMenu(self.tr("&File"))
        self.review = bar.addMenu(self.tr("&Review"))
        self.go = bar.addMenu(self.tr("&Go"))
        tools, team, help_ = (bar.addMenu(title) for title in (self.tr("&Tools"), self.tr("Te&am"), self.tr("&Help")))
        self._need_project = [self.review.menuAction(), self.go.menuAction(), team.menuAction()]
        self._fill_file(file)
        self._fill_tools(tools)
        self._dialog(team, self.tr("Share out the work…"), "dialogs.teams.split:SplitDialog")
        self._dialog(team, self.tr("Merge other projects…"), "dialogs.teams.merge:MergeDialog")
        self.adjudicate = self._dialog(team, self.tr("Settle conflicts…"), "dialogs.teams.adjudicate:AdjudicateDialog")
        self._dialog(team, self.tr("Agreement…"), "dialogs.teams.agreement:AgreementDialog")
        self._dialog(help_, self.tr("Keys"), "shell.help:KeysDialog", "F1", project=False, modal=False)
        self._dialog(help_, self.tr("About Naqhara"), "shell.help:AboutDialog", project=False)
        session.opened.connect(lambda: self._enable(True))
        session.closed.connect(lambda: self._enable(False))
        self._enable(False)

    def _fill_file(self, menu: QMenu) -> None:
        add_action(menu, self.tr("Open a list or project…"), self._opener.browse, "Ctrl+O")
        self._recent = menu.addMenu(self.tr("Recent projects"))
        self._recent.aboutToShow.connect(self._list_recent)
        add_action(menu, self.tr("Paste names…"), self._opener.paste, "Ctrl+N")
        add_action(menu, self.tr("Try the sample"), self._opener.try_sample)
        menu.addSeparator()
        self._need_project.append(add_action(menu, self.tr("Add a list to this project…"), self._opener.add, "Ctrl+I"))
        self._dialog(menu, self.tr("Lists in this project…"), "shell.lists:ListsDialog")
        self._dialog(menu, self.tr("House style…"), "shell.house_style:StyleDialog")
        menu.addSeparator()
        self.export_sheet = self._dialog(
            menu, self.tr("Export the sheet…"), "dialogs.files.export:SheetExportDialog", "Ctrl+E"
        )
        self._dialog(menu, self.tr("Export gold…"), "dialogs.files.export:GoldExportDialog", "Ctrl+G")
        menu.addSeparator()
        add_action(menu, self.tr("Settings…"), self._show_settings, "Ctrl+,")
        self._need_project.append(add_action(menu, self.tr("Close the project"), self._session.close, "Ctrl+W"))
        add_action(menu, self.tr("Quit"), self._window.close, "Ctrl+Q")

    def _fill_tools(self, menu: QMenu) -> None:
        self._dialog(menu, self.tr("Sheet view…"), "dialogs.sheet.dialog:SheetDialog", "Ctrl+T", modal=False)
        self.look_up = add_action(menu, self.tr("Look up a name…"), self._look_up, "Ctrl+K")
        self.glossary = self._dialog(
            menu,
            self.tr("Glossary…"),
            "dialogs.glossary.dialog:GlossaryDialog",
            "Ctrl+Shift+G",
            project=False,
            modal=False,
        )
        menu.addSeparator()
        self._dialog(
            menu, self.tr("Review a page at a time…"), "dialogs.bulk.page_review:PageReviewDialog", "Ctrl+P", "Shift+F9"
        )
        self._dialog(menu, self.tr("Check all spellings…"), "dialogs.files.checks:ChecksDialog", modal=False)
        self._dialog(menu, self.tr("Decide variants together…"), "dialogs.variants:VariantsDialog", modal=False)
        self._dialog(menu, self.tr("Accept in bulk…"), "dialogs.bulk.bulk_accept:BulkDialog")
        self._dialog(menu, self.tr("Let systems vote…"), "dialogs.voting:VoteDialog")
        menu.addSeparator()
        self._dialog(menu, self.tr("Retrain the model…"), "dialogs.retraining:RetrainDialog", modal=False)
        self._dialog(menu, self.tr("Analyse the model's errors…"), "dialogs.analysis:AnalysisDialog", modal=False)
        menu.addSeparator()
        add_action(menu, self.tr("Vowelize a list…"), self._opener.vowelize)
        add_action(menu, self.tr("Compare two lists…"), self._compare)
        self._dialog(
            menu, self.tr("Mine past translations…"), "dialogs.mining.dialog:MiningDialog", project=False, modal=False
        )

    def _dialog(
        self, menu: QMenu, text: str, name: str, *keys: str, project: bool = True, modal: bool = True
    ) -> QAction:
        action = add_action(menu, text, lambda: self._show(name, project, modal), *keys)
        if project:
            self._need_project.append(action)
        return action

    def _show(self, name: str, project: bool = False, modal: bool = True, parent: QWidget | None = None) -> QDialog:
        """Open a dialog, or bring it forward. One that works on the project closes with it."""
        if name not in self._open_dialogs:
            dialog = self._open_dialogs[name] = resolve_name(f"naqhara.gui.{name}")(
                self._session, parent or self._window
            )
            dialog.addAction(self.look_up)
            dialog.finished.connect(lambda: self._open_dialogs.pop(name, None))
            if project:
                self._session.closed.connect(dialog.reject)
            present(dialog, modal=modal)
        self._open_dialogs[name].raise_()
        self._open_dialogs[name].activateWindow()
        return self._open_dialogs[name]

    def _compare(self) -> None:
        if self._session.is_open:
            self._show("dialogs.compare:CompareDialog", project=True)
        else:
            self._opener.open_for(self.tr("The list whose names are looked up"), self._compare)

    def _look_up(self) -> None:
        """A modal dialog would block a look-up that is not its own child."""
        name, above = "dialogs.lookup:LookupDialog", QApplication.activeModalWidget()
        if above and name in self._open_dialogs and self._open_dialogs[name].parent() is not above:
            self._open_dialogs[name].reject()
        dialog = self._show(name, modal=False, parent=above)
        if isinstance(above, QDialog):
            above.finished.connect(dialog.reject)

    def _show_settings(self) -> None:
        def closed() -> None:
            if self._session.settings.language != language:
                self.language_changed.emit()

        language = self._session.settings.language
        self._show("shell.preferences:SettingsDialog").finished.connect(closed)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._session.settings.recent:
            add_action(self._recent, path.replace("&", "&&"), partial(self._opener.open, Path(path)))
        if self._recent.isEmpty():
            self._recent.addAction(self.tr("None yet")).setEnabled(False)

    def _enable(self, is_open: bool) -> None:
        for action in self._need_project:
            action.setEnabled(is_open)
