"""The dialog that takes names from the clipboard or the keyboard."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from naqhara.gui.actions import add_action, key_names
from naqhara.gui.dialogs.files.preview import PreviewDialog
from naqhara.gui.session import Session
from naqhara.gui.theme import name_font
from naqhara.gui.widgets import PlainLabel, accessible

PAUSE_MS = 200


class PasteDialog(PreviewDialog):
    """An import preview of pasted or typed names, brought up to date when typing pauses."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(session, parent)
        self.setWindowTitle(self.tr("Paste names"))
        self.text = accessible(QPlainTextEdit(tabChangesFocus=True), self.tr("Names"))
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(name_font(0.85))
        advice = self.tr("One name a line, or cells copied from a spreadsheet. {keys} imports them.")
        self.lines.insertWidget(0, PlainLabel(advice.format(keys=key_names("Ctrl+Return")), wrap=True))
        self.lines.insertWidget(1, self.text, 1)
        self.form.take_text()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._take_text)
        self.text.textChanged.connect(self._pause.start)
        add_action(self, "", self.accept, "Ctrl+Return", "Ctrl+Enter")
        self._take_text()
        self.text.setFocus()

    def accept(self) -> None:
        if self._pause.isActive():
            self._take_text()
        super().accept()

    def _take_text(self) -> None:
        self._pause.stop()
        title, text = self.tr("Pasted names"), self.text.toPlainText()
        self.form.setEnabled(bool(text.strip()))
        if text.strip():
            self.load(lambda: (title, text.encode(errors="replace")))
        else:
            self.grid.set_rows([], [])
            self.forget()
