"""Menu actions whose shortcuts also work under an Arabic keyboard layout."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

ARABIC_KEYS = dict(zip("QWERTYUIOPASDFGHJKLZXCVNM,/", "ضصثقفغعهخحشسيبلاتنمئءؤرىةوظ", strict=True))
ARABIC_KEYS |= {str(digit): chr(0x660 + digit) for digit in range(10)}
"""What each key types under the common Arabic layouts."""

SECOND_KEYS = {
    "F1": "Ctrl+/",
    "F2": "Ctrl+R",
    "F3": "Ctrl+F",
    "F4": "Ctrl+D",
    "F5": "Ctrl+U",
    **{f"F{digit}": f"Ctrl+{digit}" for digit in range(6, 10)},
    "F12": "Ctrl+L",
    "Shift+F2": "Ctrl+J",
    "Shift+F3": "Ctrl+Shift+F",
    "Shift+F4": "Ctrl+Shift+D",
    "Shift+F5": "Ctrl+Shift+U",
    "Shift+F6": "Ctrl+Shift+N",
    "Shift+F7": "Ctrl+Shift+X",
    "Shift+F8": "Ctrl+Y",
    "Shift+F12": "Ctrl+Shift+L",
}
"""For an action that has only a function key, since on a Mac those need Fn."""


def add_action(widget: QWidget, text: str, slot: Callable[[], object], *keys: str, repeats: bool = False) -> QAction:
    """Add an action to a menu, or its keys to a dialog. Holding a key does it once, unless it `repeats`."""
    action = QAction(text, widget)
    if len(keys) == 1 and keys[0] in SECOND_KEYS:
        keys = (*keys, SECOND_KEYS[keys[0]])
    twins = [key[:-1] + ARABIC_KEYS[key[-1]] for key in keys if key[-2:-1] == "+" and key[-1] in ARABIC_KEYS]
    action.setShortcuts([QKeySequence(key) for key in (*keys, *twins)])
    action.setData(list(keys))
    action.setAutoRepeat(repeats)
    action.triggered.connect(lambda: slot())
    widget.addAction(action)
    return action


def is_for_menus(event: QEvent) -> bool:
    """Whether a line edit is being asked to claim one of our shortcuts, as X11's editing keys would have it."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    return event.modifiers() == Qt.KeyboardModifier.ControlModifier and event.key() in map(ord, "DEKU")


def key_names(*keys: str) -> str:
    """Shortcuts as text, written as this platform writes them."""
    return "  /  ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
