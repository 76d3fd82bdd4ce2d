import pytest
from PySide6.QtCore import Qt

from naqhara.engine.formats.rows import Status
from naqhara.engine.project import gold
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list
from naqhara.gui.dialogs.voting import VoteDialog

SHEET = """Name,Tool,Tool
Mohammed Salem,محمد سالم,محمد سالم
Khalid Samir,خالد صمير,خالد سامر
"""


@pytest.fixture
def dialog(tmp_path, open_project, settle):
    (tmp_path / "tools.csv").write_text(SHEET, encoding="utf-8")
    import_into(tmp_path / "tools.naqhara", read_list(tmp_path / "tools.csv"))
    dialog = VoteDialog(open_project(tmp_path / "tools.naqhara"))
    dialog.show()
    settle()
    return dialog


def marked(path, status):
    with Project.open(path) as project:
        return len(list(gold.gold_parts(project, status=status)))


def test_votes_are_shown_before_anything_is_marked(dialog, session, settle):
    assert not dialog.mark_button.isEnabled()
    dialog.count_button.click()
    settle()
    assert {row[0]: row[3:] for row in dialog.votes.rows}["Samir"] == ["صمير", "سامر", "to review"]
    assert marked(session.path, Status.SILVER) == 0
    dialog.mark_button.click()
    settle()
    assert (marked(session.path, Status.SILVER), marked(session.path, Status.CONFIRMED)) == (3, 0)
    assert not dialog.isVisible()


def test_changing_the_voters_drops_the_count(dialog, settle):
    dialog.count_button.click()
    settle()
    dialog.voters.item(0).setCheckState(Qt.CheckState.Unchecked)
    assert (dialog.votes.rows, dialog.mark_button.isEnabled(), dialog.count_button.isEnabled()) == ([], False, True)
    dialog.voters.item(1).setCheckState(Qt.CheckState.Unchecked)
    assert not dialog.count_button.isEnabled()


def test_a_list_without_other_tools_says_so(sample_session, settle):
    dialog = VoteDialog(sample_session)
    settle()
    assert "no spellings from another tool" in dialog.summary.text()
    assert not dialog.count_button.isEnabled()
