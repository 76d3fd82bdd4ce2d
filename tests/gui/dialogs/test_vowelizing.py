import pytest
from PySide6.QtCore import Qt

from naqhara.engine.tables.lists import read_list
from naqhara.gui.dialogs.vowelizing import VowelizeDialog


@pytest.fixture
def names(tmp_path):
    (tmp_path / "names.txt").write_text("بشنقطف\nخالد\nفاطمةالزهراء\nبشنقطف\nسليمان\n", encoding="utf-8")
    return tmp_path / "names.txt"


@pytest.fixture
def dialog(session, settle, names):
    dialog = VowelizeDialog(session)
    dialog.show()
    dialog.source.load(read_list(names))
    settle()
    return dialog


def test_a_doubtful_name_is_settled_by_keyboard_and_saved_for_all_its_rows(dialog, qtbot, settle, pick_file, tmp_path):
    assert [row[2] for row in dialog.names.rows[:3]] == ["Set aside", "Reliable", "Rejected"]
    second = dialog.view.readings.rows[1][0]
    qtbot.keyClick(dialog.view.reading_view, Qt.Key.Key_Down)
    qtbot.keyClick(dialog.view.reading_view, Qt.Key.Key_Return)
    assert dialog.names.rows[0][1:] == (second, "Checked")
    assert dialog.view.spellings.rows[0] == ("ALA-LC", "Khālid")
    dialog.broad.click()
    settle()
    dialog.save.click()
    pick_file(tmp_path / "out.tsv")
    settle()
    rows = [line.split("\t") for line in (tmp_path / "out.tsv").read_text(encoding="utf-8-sig").splitlines()]
    assert [(row[1], row[7]) for row in rows if row[0] == "بشنقطف"] == [(second, "checked")] * 2
    assert dialog.close()


def test_unsaved_choices_are_not_lost_by_closing(dialog, shown_messages):
    dialog.choose.click()
    dialog.close()
    assert dialog.isVisible()
    assert "not been saved" in shown_messages()[0]


def test_a_rejected_name_says_why(dialog):
    dialog.shown.setCurrentText("Rejected")
    assert "ة stands inside a word" in dialog.view.warning.text()
    assert not dialog.choose.isEnabled()
