import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit

from naqhara.gui.widgets import ButtonBox, present, vbox


@pytest.mark.parametrize(("default", "expected"), [(False, []), (True, ["pressed"])])
def test_without_auto_default_return_presses_only_a_button_made_the_default(qtbot, default, expected):
    dialog, field, pressed = QDialog(), QLineEdit(), []
    buttons = ButtonBox(dialog, auto_default=False)
    buttons.add("Do it", lambda: pressed.append("pressed"), default=default)
    dialog.setLayout(vbox(field, buttons))
    present(dialog)
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert (pressed, dialog.isVisible()) == (expected, True)


@pytest.mark.parametrize(("button", "signal"), [("Ok", "accepted"), ("Cancel", "rejected")])
def test_the_standard_buttons_end_the_dialog(qtbot, button, signal):
    dialog = QDialog()
    buttons = ButtonBox(dialog, cancel=True, ok=True)
    with qtbot.waitSignal(getattr(dialog, signal)):
        buttons.button(ButtonBox.StandardButton[button]).click()
