import pytest
from PySide6.QtCore import Qt

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.layout import Choices
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list
from naqhara.gui.dialogs.vowelizing import VowelizeDialog
from naqhara.gui.review.readings_panel import ReadingsPanel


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


def test_the_panel_offers_scholarly_and_everyday_spellings(names, tmp_path, open_project, settle, qtbot):
    import_into(tmp_path / "names.naqhara", read_list(names))
    panel = ReadingsPanel(open_project(tmp_path / "names.naqhara"))
    panel.show()
    panel.variants.click()
    panel.show_part("سليمان")
    settle()
    assert panel.view.readings.rows[0][:2] == ("سُلَيْمَان", "\u200fفُعَيْل + ـَان")
    assert {"Suleiman", "Soliman", "Sulaiman"} <= {text for _, text in panel.view.spellings.rows}
    with qtbot.waitSignal(panel.chosen) as taken:
        panel.take.click()
    assert taken.args == ["Sulaymān"]


@pytest.mark.parametrize(("latin", "reading"), [("Omar", "عُمَر"), ("Amr", "عَمْر")])
def test_the_panel_takes_the_vowels_from_the_lists_latin_column(tmp_path, open_project, settle, latin, reading):
    (tmp_path / "both.csv").write_text(f"Arabic name,English name\nخالد عمر,Khalid {latin}\n", encoding="utf-8")
    import_into(tmp_path / "both.naqhara", read_list(tmp_path / "both.csv", Choices(direction=Direction.TO_LATIN)))
    with Project.open(tmp_path / "both.naqhara") as project:
        part = items.find_part(project, "عمر", Direction.TO_LATIN)
    panel = ReadingsPanel(open_project(tmp_path / "both.naqhara"))
    panel.show()
    panel.show_part(part.text, part.id)
    settle()
    assert panel.view.readings.rows[0][0] == reading
