import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from naqhara.engine.project import items, queue
from naqhara.engine.project.handle import Project
from naqhara.gui.dialogs.bulk.bulk_accept import BulkDialog
from naqhara.gui.dialogs.bulk.page_review import PageReviewDialog
from naqhara.gui.widgets import present

Key = Qt.Key


@pytest.fixture
def project(sample_project):
    with Project.open(sample_project) as project:
        yield project


@pytest.fixture
def shown(sample_session, settle, qtbot):
    def show(kind):
        dialog = present(kind(sample_session))
        settle()
        # With no window manager, nothing gives the keyboard back after a progress dialog.
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return show


@pytest.fixture
def press(settle, qtbot):
    """Press keys, or type text in any script, wherever the focus is."""

    def press_them(*keys):
        for key in keys:
            QApplication.processEvents()
            (dialog,) = [each for each in QApplication.topLevelWidgets() if each.isVisible()]
            if isinstance(key, str):
                event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, key)
                QApplication.sendEvent(dialog.focusWidget(), event)
            else:
                qtbot.keyClick(dialog.focusWidget() or dialog, key)
            settle()

    return press_them


def digit_of(dialog, name):
    return str([line.item.text for line in dialog.page.lines].index(name) + 1)


def test_a_page_is_corrected_and_confirmed_from_the_keyboard(shown, press, project):
    dialog = shown(PageReviewDialog)
    second = items.find_part(project, "Gary").candidates[1].text
    arabic_digit = chr(0x660 + int(digit_of(dialog, "Gary")))
    press(arabic_digit, digit_of(dialog, "Michel"), *"مايكل", digit_of(dialog, "Samir"), "0", Key.Key_Return)
    assert [items.find_part(project, name).spellings for name in ("Gary", "Michel", "Mohammed", "Samir")] == [
        (second,),
        ("مايكل",),
        ("محمد",),
        (),
    ]
    assert dialog.page.lines == []
    press(Key.Key_F8)
    assert (queue.counts(project).decided, len(dialog.page.lines)) == (0, 9)


def test_typing_offers_completions_and_a_respelling_is_never_saved(shown, press, project):
    dialog = shown(PageReviewDialog)
    digit = digit_of(dialog, "Hamid")
    press(digit, *"حم")
    line = dialog.page.lines[int(digit) - 1]
    assert line.candidates
    assert all(candidate.text.startswith("حم") for candidate in line.candidates)
    press(digit, *"mahmoud", Key.Key_Return)
    assert (queue.counts(project).decided, line.spelling, dialog.page.choices.scored) == (0, "محمود", True)
    press(Key.Key_Return)
    assert items.find_part(project, "Hamid").spellings == ("محمود",)


def test_a_second_return_does_not_confirm_a_page_that_nobody_has_seen(shown, project, qtbot, settle):
    dialog = shown(PageReviewDialog)
    QApplication.processEvents()
    dialog.page.show_lines(dialog.page.lines)
    qtbot.keyClick(dialog.page.editor, Key.Key_Return)
    settle()
    assert queue.counts(project).decided == 0


def test_the_rows_that_need_a_look_finish_the_list(shown, press, project, settle):
    dialog = shown(PageReviewDialog)
    press(Key.Key_Return)
    press(Key.Key_Down)
    assert all(any(part.ambiguous for part in line.item.parts) for line in dialog.page.lines)
    press(Key.Key_Return)
    assert queue.counts(project).rows_covered == 6


def test_the_rest_is_accepted_only_after_the_sample_and_at_its_threshold(shown, press, project, settle):
    dialog = shown(BulkDialog)
    dialog.threshold.setValue(0)
    dialog.sample.setValue(3)
    settle()
    dialog.draw.click()
    settle()
    assert (len(dialog.page.lines), dialog.apply.isEnabled()) == (3, False)
    dialog.close()
    dialog = shown(BulkDialog)
    press("2", Key.Key_Return, Key.Key_Return)
    assert "Wrong: 1 of 3, or 33.3% (95% interval 6.1% to 79.2%)" in dialog.verdict.text()
    assert (queue.counts(project).confirmed, queue.counts(project).bulk) == (3, 0)
    dialog.threshold.setValue(10)
    assert not dialog.apply.isEnabled()
    dialog.threshold.setValue(0)
    dialog.apply.click()
    settle()
    assert queue.counts(project).bulk > 0
    assert items.find_part(project, "Hamid").spellings == ()


def test_a_lone_word_on_a_page_of_rows_mends_its_name(shown, press, project):
    dialog = shown(PageReviewDialog)
    press(Key.Key_Return, Key.Key_Down)
    line = dialog.page.lines[0]
    *others, last = line.spelling.split()
    press("1", *f"{last}ض", Key.Key_Return)
    assert (line.spelling, items.rows(project, [line.item.id])[0].own) == (" ".join([*others, f"{last}ض"]), ())
    press(Key.Key_Return)
    assert items.rows(project, [line.item.id])[0].own == (line.spelling,)
