import pytest

from naqhara.engine.tables.lists import read_list
from naqhara.gui.dialogs.compare import CompareDialog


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
