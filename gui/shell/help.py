"""The Help menu's dialogs: keyboard shortcuts, and About."""

from collections.abc import Iterator
from importlib.metadata import version
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QFormLayout, QMainWindow, QMenu, QWidget

from naqhara.engine.text.scripts import isolated
from naqhara.gui.actions import key_names
from naqhara.gui.failures import log_path
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, hbox, vbox


class KeysDialog(QDialog):
    """Lists the keyboard shortcuts: the editor's, and then the menus', read from the menus themselves."""

    def __init__(self, session: Session, window: QMainWindow) -> None:
        super().__init__(window)
        self.setWindowTitle(self.tr("Keys"))
        typing = [
            (self.tr("Return"), self.tr("Accept what the editor holds, and go on")),
            ("1 … 5", self.tr("Accept that candidate, and go on")),
            (f"↑ ↓  /  {key_names('Ctrl+1')} … 5", self.tr("Choose a candidate without accepting")),
            (self.tr("Shift+Return"), self.tr("Accept as a further spelling")),
            (self.tr("Letters"), self.tr("Correct it; the candidates complete your typing")),
            (self.tr("The other script"), self.tr("Respell the name, for fresh candidates")),
        ]
        asking = [
            ("a  i  u  o  s  -", self.tr("After F2: fatha, kasra, damma, sukun, shadda, no mark")),
            ("0  /  Del", self.tr("Reject every row that may match")),
        ]
        file, review, go, tools, *_ = window.menuBar().actions()
        self.sections = [
            [(self.tr("In the editor"), typing), (review.iconText(), list(_shortcuts(review)))],
            [(each.iconText(), list(_shortcuts(each))) for each in (go, tools, file)]
            + [(self.tr("Vowels and matches"), asking)],
        ]
        columns = hbox(spacing=36)
        for column in self.sections:
            form = QFormLayout(horizontalSpacing=18, verticalSpacing=5)
            for title, keys in column:
                if keys:
                    form.addRow(PlainLabel(title, role="heading"))
                for key, meaning in keys:
                    form.addRow(PlainLabel(key, role="key"), PlainLabel(meaning))
            columns.addLayout(form)
        self.setLayout(vbox(columns, ButtonBox(self)))


class AboutDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About Naqhara"))
        text = self.tr(
            "An offline workbench for transliterating personal names. Nothing that you open leaves this computer.\n\n"
            "It is free software under the MIT licence. The model card credits the public data behind the models.\n\n"
            "The Arabic interface was written by a language model, and no native editor has checked it.\n\n"
            "Unexpected errors are logged, without names, in {path}"
        )
        body = PlainLabel(text.format(path=isolated(str(log_path()))), wrap=True)
        body.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        title = PlainLabel(self.tr("Naqhara {version}").format(version=version("naqhara")), role="title")
        self.setLayout(vbox(title, body, ButtonBox(self)))
        self.setMinimumWidth(480)


def _shortcuts(menu: QAction) -> Iterator[tuple[str, str]]:
    for action in cast(QMenu, menu.menu()).actions():
        if action.data():
            yield key_names(*action.data()[:2]), action.iconText().removesuffix("…")
