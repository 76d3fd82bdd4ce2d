"""The review page's empty state, shown when the queue holds nothing more to decide."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from naqhara.gui.widgets import SPACE, PlainLabel, push_button, vbox

NextStep = tuple[str, Callable[[], object]]


class EmptyState(QWidget):
    """A summary of the work, with buttons for the next steps. Return presses the first, unless it is held down."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.title = PlainLabel(role="title", wrap=True)
        self.detail = PlainLabel(role="muted", wrap=True)
        self.buttons: list[QPushButton] = []
        self._button_column = QVBoxLayout()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for label in (self.title, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        items = ((SPACE, 2), self.title, self.detail, self._button_column, (SPACE, 3))
        self.setLayout(vbox(*items, margins=(40, 0, 40, 0), spacing=14))

    def show_state(self, title: str, detail: str, steps: Sequence[NextStep]) -> None:
        self.title.setText(title)
        self.detail.setText(detail)
        self.setAccessibleName(f"{title}. {detail}")
        if [text for text, _ in steps] == [button.text() for button in self.buttons]:
            return
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [push_button(text, slot) for text, slot in steps]
        for button in self.buttons:
            button.setMinimumWidth(280)
            button.setDefault(button is self.buttons[0])
            self._button_column.addWidget(button, 0, Qt.AlignmentFlag.AlignHCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.buttons and not event.isAutoRepeat():
            next((button for button in self.buttons if button.hasFocus()), self.buttons[0]).click()
        else:
            super().keyPressEvent(event)
