import pytest
from PySide6.QtCore import Qt

from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.gui.dialogs.files.checks import ChecksDialog
from naqhara.gui.widgets import MARKED_ROLE, present


def decide(project, name, spelling):
    decisions.decide(project, items.find_part(project, name).target, [spelling])


@pytest.fixture
def dialog(qtbot, sample_session, settle):
    for name, spelling in {"Fatima": "فاطمه", "Al Mansoori": "ألمنصورى", "Salem": "سالم"}.items():
        sample_session.write(lambda project, pair=(name, spelling): decide(project, *pair))
    dialog = present(ChecksDialog(sample_session))
    qtbot.waitUntil(dialog.isActiveWindow)
    settle()
    return dialog


@pytest.fixture
def press(qtbot, dialog, settle):
    def key(*keys):
        qtbot.keyClick(dialog.view, *keys)
        settle()

    return key


@pytest.fixture
def spelling(sample_project):
    def read(name):
        with Project.open(sample_project) as project:
            return items.find_part(project, name).spelling

    return read


def test_one_key_takes_each_fix_until_none_is_left(dialog, press, spelling):
    assert [query.name for query in dialog.model.queries] == ["Al Mansoori", "Fatima"]
    assert dialog.model.index(1, 3).data(MARKED_ROLE) == {4}
    for _ in range(3):
        press(Qt.Key.Key_F4)
    assert (spelling("Al Mansoori"), spelling("Fatima")) == ("المنصوري", "فاطمة")
    assert "no query" in dialog.summary.text()
    assert not dialog.fix.isEnabled()


def test_a_kept_spelling_is_not_queried_again_and_both_answers_can_be_undone(dialog, press, spelling):
    press(Qt.Key.Key_Delete)
    press(Qt.Key.Key_F4)
    assert not dialog.model.queries
    for _ in range(2):
        press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    press(Qt.Key.Key_F5)
    assert [query.spelling for query in dialog.model.queries] == ["ألمنصورى", "فاطمه"]
    assert spelling("Fatima") == "فاطمه"


def test_work_done_meanwhile_is_neither_overwritten_nor_undone(dialog, press, sample_session, spelling, shown_messages):
    press(Qt.Key.Key_Down)
    press(Qt.Key.Key_F4)
    sample_session.write(lambda project: decide(project, "Al Mansoori", "المنصور"))
    press(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    press(Qt.Key.Key_F4)
    assert "has changed" in shown_messages()[0]
    assert (spelling("Al Mansoori"), spelling("Fatima")) == ("المنصور", "فاطمة")


def test_a_query_is_shown_in_the_queue(qtbot, dialog, sample_session):
    with qtbot.waitSignal(sample_session.parts_requested) as asked:
        dialog.review.click()
    assert asked.args == [["al mansoori"], "Al Mansoori"]
