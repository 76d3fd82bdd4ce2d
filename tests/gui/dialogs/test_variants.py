from PySide6.QtCore import Qt

from naqhara.engine.project import gold
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list
from naqhara.gui.dialogs.variants import VariantsDialog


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
