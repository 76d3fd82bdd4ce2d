"""A row of a name's letters, whose vowel marks are set from any keyboard or with the mouse."""

from contextlib import suppress

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from naqhara.engine.errors import NaqharaError
from naqhara.engine.vowels.choices import MARK_KEYS, letters_of, with_mark
from naqhara.gui.actions import ARABIC_KEYS
from naqhara.gui.lettering import draw_name
from naqhara.gui.theme import colours, name_font
from naqhara.gui.widgets import line_height

SCALE = 1.6
Key = Qt.Key

_TYPED = {ARABIC_KEYS[key.upper()]: key for key in "aiuos"} | {mark: key for key, mark in MARK_KEYS.items() if mark}
"""The same keys under an Arabic layout, and the marks themselves."""


class LetterStrip(QWidget):
    """The letters run from the right. A key marks the current one and, but for shadda, goes on to the next."""

    edited = Signal(str)
    accepted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.text, self.current = "", 0
        self.setAccessibleName(self.tr("Letters and their marks"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_text(self, text: str, current: int | None = None) -> None:
        self.text = text
        self._go(self.current if current is None else current)

    def mark(self, key: str) -> None:
        """Press one of `MARK_KEYS` on the current letter."""
        with suppress(NaqharaError):
            self.text = with_mark(self.text, self.current, key)
            self._go(self.current + (key not in "s~"))
            self.edited.emit(self.text)

    def sizeHint(self) -> QSize:
        return QSize(200, line_height(SCALE))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, typed = Key(event.key()), event.text().lower()
        moves = {Key.Key_Left: 1, Key.Key_Space: 1, Key.Key_Right: -1, Key.Key_Backspace: -1}
        moves |= {Key.Key_Home: -len(self.text), Key.Key_End: len(self.text)}
        if key in (Key.Key_Return, Key.Key_Enter):
            if not event.isAutoRepeat():
                self.accepted.emit()
        elif key in moves:
            self._go(self.current + moves[key], -1 if moves[key] < 0 else 1)
        elif (typed := "-" if key == Key.Key_Delete else _TYPED.get(typed, typed)) in MARK_KEYS:
            self.mark(typed)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at in range(len(letters_of(self.text))):
            if self._cell(at).contains(event.position().toPoint()):
                self._go(at)
                break

    def paintEvent(self, event: QPaintEvent) -> None:
        shades = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, letter in enumerate(letters_of(self.text)):
                if letter[0].isalpha():
                    chosen, cell = at == self.current, self._cell(at).adjusted(2, 2, -2, -2)
                    painter.setPen(shades.accent if chosen and self.hasFocus() else shades.line)
                    painter.setBrush(shades.chosen if chosen else Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(cell, 5, 5)
                    draw_name(painter, cell, letter, name_font(SCALE), shades.text)

    def _go(self, at: int, onwards: int = 1) -> None:
        """Stand on a letter: spaces and hyphens are passed over."""
        letters = letters_of(self.text)
        places = [place for place, letter in enumerate(letters) if letter[0].isalpha()][::onwards]
        self.current = next((place for place in places if (place - at) * onwards >= 0), places[-1] if places else 0)
        self.setAccessibleDescription("".join(letters[self.current : self.current + 1]))
        self.update()

    def _cell(self, at: int) -> QRect:
        """A name that is too long for its letters to be legible scrolls, with the current one in the middle."""
        count, room, height = len(letters_of(self.text)), self.width(), line_height(SCALE)
        width = max(min(height, room // count), 2 * height // 3)
        right = (room + count * width) // 2
        if count * width > room:
            right = min(max(room // 2 + self.current * width, room), count * width)
        return QRect(right - (at + 1) * width, 0, width, self.height())
