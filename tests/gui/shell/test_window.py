"""Start-up, language, theme, small screens and screen readers."""

import re
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QDialog, QScrollArea, QTabWidget, QWidget

from naqhara.gui.settings import Settings
from naqhara.gui.theme import DARK, colours, name_font

SMALL_LAPTOP = QSize(1366, 700)
"""What is left of 1366 by 768 beside a title bar and a task bar."""


def choose(box, value):
    box.setCurrentIndex(box.findData(value))


def unnamed(window):
    """The controls that Tab reaches and of which a screen reader could say nothing."""

    def is_stop(widget):
        inner = isinstance(widget, QScrollArea | QTabWidget) or isinstance(
            widget.parent(), QComboBox | QAbstractSpinBox
        )
        return widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not inner

    def name(widget):
        face = QAccessible.queryAccessibleInterface(widget)
        return face.text(QAccessible.Text.Name) or face.relations(QAccessible.RelationFlag.Label)

    stops = filter(is_stop, window.findChildren(QWidget))
    return [(type(window).__name__, type(each).__name__) for each in stops if not name(each)]


def test_the_window_appears_before_the_engine_is_imported():
    script = "import sys, naqhara.gui.main, naqhara.gui.shell.application; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "PySide6.QtWidgets" in loaded
    assert not {"torch", "numpy", "sqlite_utils", "openpyxl"} & set(loaded)


def test_language_theme_and_font_change_at_once_and_keep_the_place(launch, current_user, sample_project):
    Settings().reviewer = "Tester"
    user = launch(sample_project)
    user.press("Return")
    name = user.name
    user.menu("Settings…")
    choose(user.dialog.theme, "dark")
    choose(user.dialog.language, "ar")
    user.dialog.points.setValue(20)
    assert (colours(), name_font().pointSize()) == (DARK, 20)
    user.dialog.accept()
    user.until(QApplication.isRightToLeft)
    user = current_user()
    user.settle()
    assert (user.name, user.window.windowTitle()) == (name, "few – نقحرة")
    assert user.page.queue.x() > user.page.side.x()
    user.type("فاطمه")
    assert user.picker.hints.warning.text() == "تحقق من الحرف الأخير: تاء مربوطة أم هاء."


def test_a_mirrored_table_starts_on_its_first_row(launch, sample_project):
    Settings().reviewer, Settings().language = "Tester", "ar"
    user = launch(sample_project)
    user.menu("قوائم هذا المشروع…")
    assert [index.row() for index in user.dialog.view.selectionModel().selectedRows()] == [0]


def test_the_layout_is_remembered(user, sample_project):
    user.window.showNormal()
    user.window.resize(1300, 700)
    user.settle()
    user.page.moveSplitter(340, 1)
    sizes = user.page.sizes()
    user.press("Ctrl+W")
    user.open(sample_project)
    assert user.page.sizes() == sizes


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_screen_fits_a_small_laptop_and_names_its_controls(launch, sample_project, language):
    Settings().reviewer, Settings().language = "Tester", language
    user = launch(sample_project)
    user.window.showNormal()
    user.window.resize(SMALL_LAPTOP)
    faults, seen = unnamed(user.window), set()
    assert user.window.minimumSizeHint().boundedTo(SMALL_LAPTOP) == user.window.minimumSizeHint()
    for action in [each for each in user.window.menuBar().findChildren(QAction) if each.text().endswith("…")]:
        action.trigger()
        user.settle()
        dialog = user.dialog
        if type(dialog).__module__.startswith("naqhara"):
            seen.add(type(dialog))
            faults += unnamed(dialog)
            faults += [(type(dialog).__name__, dialog.size())] * (
                dialog.size().boundedTo(SMALL_LAPTOP) != dialog.size()
            )
        dialog.done(QDialog.DialogCode.Rejected)
    assert faults == []
    assert len(seen) >= 20


def test_tab_leads_through_the_page_from_the_queue_to_the_heatmaps(user):
    filters, stops = user.page.queue.filters, []
    user.press("F3")
    while user.page.side.inspector.figure_view not in stops and len(stops) < 20:
        stops.append(QApplication.focusWidget())
        user.press("Tab")
    expected = [
        filters.search,
        filters.state,
        user.page.queue.view,
        user.picker.editor,
        user.page.side.inspector.figure_view,
    ]
    assert [each for each in stops if each in expected] == expected


def test_the_list_of_keys_has_every_shortcut_of_the_review(user):
    user.press("F1")
    listed = {meaning for column in user.dialog.sections for _, keys in column for _, meaning in keys}
    menus = user.window.menus
    assert {
        each.text().removesuffix("…") for each in menus.review.actions() + menus.go.actions() if each.data()
    } < listed


def test_every_function_key_has_a_second_key_for_an_arabic_keyboard_and_no_key_has_two_actions(user):
    actions = [each for each in user.window.menuBar().findChildren(QAction) if each.data()]
    keys = [[key.toString() for key in each.shortcuts()] for each in actions]
    with_function_key = [own for own in keys if any(re.search(r"F\d", key) for key in own)]
    assert len(with_function_key) > 15
    assert [own for own in with_function_key if all(map(str.isascii, own))] == []
    assert [key for key, count in Counter(key for own in keys for key in own).items() if count > 1] == []
    user.press("Ctrl+U")
    assert user.page.queue.kind == "row"
