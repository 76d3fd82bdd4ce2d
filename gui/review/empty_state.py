"""What stands in the desk's place when the queue holds nothing more to decide."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from naqhara.gui.widgets import PlainLabel

NextStep = tuple[str, Callable[[], object]]


class EmptyState(QWidget):
    """Says where the work stands and what comes next. Return does the first offer, but not while it is held down."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.title = PlainLabel(role="title", wrap=True)
        self.detail = PlainLabel(role="muted", wrap=True)
        self.buttons: list[QPushButton] = []
        self._button_column = QVBoxLayout()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(40, 0, 40, 0)
        layout.setSpacing(14)
        layout.addStretch(2)
        for label in (self.title, self.detail):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addLayout(self._button_column)
        layout.addStretch(3)

    def show_state(self, title: str, detail: str, steps: Sequence[NextStep]) -> None:
        self.title.setText(title)
        self.detail.setText(detail)
        self.setAccessibleName(f"{title}. {detail}")
        if [text for text, _ in steps] == [button.text() for button in self.buttons]:
            return
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [QPushButton(text) for text, _ in steps]
        for button, (_, slot) in zip(self.buttons, steps, strict=True):
            button.clicked.connect(lambda _=False, slot=slot: slot())
            button.setMinimumWidth(280)
            button.setDefault(button is self.buttons[0])
            self._button_column.addWidget(button, 0, Qt.AlignmentFlag.AlignHCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.buttons and not event.isAutoRepeat():
            next((button for button in self.buttons if button.hasFocus()), self.buttons[0]).click()
        else:
            super().keyPressEvent(event)
