import pytest
from PySide6.QtCore import Qt

from naqhara.engine.project import gold
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list
from naqhara.gui.dialogs.compare import CompareDialog
from naqhara.gui.dialogs.variants import VariantsDialog


@pytest.fixture
def compared(sample_session, settle, tmp_path):
    (tmp_path / "theirs.csv").write_text("الاسم\nفاطمة سالم\nمحمد خالد\n", encoding="utf-8")
    dialog = CompareDialog(sample_session)
    dialog.show()
    dialog.against.load(read_list(tmp_path / "theirs.csv"))
    dialog.queries.project.click()
    settle()
    return dialog


def test_the_project_is_compared_with_a_list(compared, settle):
    compared.shown.setCurrentText("With a match")
    expected = [("Fatima Salem", "فاطمة سالم"), ("Mohammed Khalid", "محمد خالد")]
    assert [row[:2] for row in compared.names.rows] == expected
    assert compared.letters.rows[2:] == [["s", "a", "le", "m"], ["س", "ا", "ل", "م"]]
    compared.method.setCurrentText("Character equivalence classes")
    assert not compared.names.rows
    settle()
    assert [row[:2] for row in compared.names.rows] == expected


def test_the_comparison_is_saved_but_never_over_a_list(compared, settle, pick_file, tmp_path, shown_messages):
    before = (tmp_path / "theirs.csv").read_bytes()
    for target in ("theirs.csv", "out.csv"):
        compared.save.click()
        pick_file(tmp_path / target)
        settle()
    shown_messages()
    assert (tmp_path / "theirs.csv").read_bytes() == before
    assert "Fatima Salem,1,فاطمة سالم,2," in (tmp_path / "out.csv").read_text(encoding="utf-8-sig")


def test_only_the_ticked_variants_are_confirmed(tmp_path, open_project, settle):
    (tmp_path / "staff.txt").write_text("Mohamed Khalid\nMuhammad Khaled\nMohamed\nMohammed\n", encoding="utf-8")
    import_into(tmp_path / "staff.naqhara", read_list(tmp_path / "staff.txt"))
    dialog = VariantsDialog(open_project(tmp_path / "staff.naqhara"))
    dialog.show()
    settle()
    assert [row[:2] for row in dialog.groups.rows] == [("محمد", "4"), ("خالد", "2")]
    dialog.members.item(2).setCheckState(Qt.CheckState.Unchecked)
    dialog.confirm.click()
    settle()
    with Project.open(tmp_path / "staff.naqhara") as project:
        assert len(list(gold.gold_parts(project))) == 2
    assert (dialog.groups.rows[0][1], dialog.spelling.text()) == ("1", "خالد")
