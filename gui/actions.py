"""Menu actions whose shortcuts also work under an Arabic keyboard layout."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

ARABIC_KEYS = dict(zip("QWERTYUIOPASDFGHJKLZXCVNM,", "ضصثقفغعهخحشسيبلاتنمئءؤرىةو", strict=True))
"""What each Latin letter's key types under the common Arabic layout."""


def add_action(widget: QWidget, text: str, slot: Callable[[], object], *keys: str, repeats: bool = False) -> QAction:
    """Add an action to a menu, or its keys to a dialog. Holding a key does it once, unless it `repeats`."""
    action = QAction(text, widget)
    twins = [key[:-1] + ARABIC_KEYS[key[-1]] for key in keys if key[-2:-1] == "+" and key[-1] in ARABIC_KEYS]
    action.setShortcuts([QKeySequence(key) for key in (*keys, *twins)])
    action.setData(list(keys))
    action.setAutoRepeat(repeats)
    action.triggered.connect(lambda: slot())
    widget.addAction(action)
    return action


def key_names(*keys: str) -> str:
    """Shortcuts as text, written as this platform writes them."""
    return "  /  ".join(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) for key in keys)
