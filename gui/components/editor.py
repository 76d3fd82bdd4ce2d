"""The spelling editor: a line edit that also handles the keys that accept a candidate."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from naqhara.engine.review.candidates import TOP
from naqhara.gui.actions import is_for_menus
from naqhara.gui.widgets import NameEdit

Key = Qt.Key
Modifier = Qt.KeyboardModifier


class SpellingEditor(NameEdit):
    """A line edit that holds exactly what Return would accept. No name has digits, so 1 to 5 take a candidate."""

    accepted = Signal()
    also_accepted = Signal()
    taken = Signal(int)
    stepped = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, scale=1.7)
        self.setAccessibleName(self.tr("Spelling"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAcceptDrops(False)
        self._held: list[str] | None = None

    def offer(self, text: str) -> None:
        """Show a candidate, selected so that typing replaces it."""
        self.setText(text)
        self.selectAll()

    def hold(self) -> None:
        """Buffer what is typed until `release`, since it is meant for the next name."""
        self._held = self._held or []

    def release(self) -> None:
        held, self._held = self._held, None
        if held:
            self.insert("".join(held))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _is_the_menus(event):
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            if not event.isAutoRepeat():
                (self.also_accepted if event.modifiers() & Modifier.ShiftModifier else self.accepted).emit()
        elif self._takes_a_candidate(event):
            if not event.isAutoRepeat():
                self.taken.emit(int(text) - 1)
        elif event.key() in (Key.Key_Up, Key.Key_Down):
            self.stepped.emit(1 if event.key() == Key.Key_Down else -1)
        elif self._held is not None:
            self._held += [text] if text.isprintable() else []
        else:
            super().keyPressEvent(event)

    def _takes_a_candidate(self, event: QKeyEvent) -> bool:
        """Whether a key takes a candidate: a digit in either script does, except in an open bracket, as in `(HR-2)`."""
        before = "" if self.hasSelectedText() else self.text()[: self.cursorPosition()]
        text = event.text()
        return text.isdecimal() and 1 <= int(text) <= TOP and before.count("(") <= before.count(")")


def _is_the_menus(event: QKeyEvent) -> bool:
    """Whether these keys are a menu shortcut that a line edit would otherwise swallow."""
    retraces = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
    return retraces or event.key() in (Key.Key_Up, Key.Key_Down) or is_for_menus(event)
