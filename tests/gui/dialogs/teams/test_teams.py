import shutil

import pytest
from PySide6.QtCore import Qt

from naqhara.engine.project import decisions, gold, items, merging
from naqhara.engine.project.handle import Project
from naqhara.gui.dialogs.teams.adjudicate import AdjudicateDialog
from naqhara.gui.dialogs.teams.agreement import AgreementDialog
from naqhara.gui.dialogs.teams.merge import MergeDialog
from naqhara.gui.dialogs.teams.split import SplitDialog
from naqhara.gui.widgets import present

OPINIONS = {
    "Amal": {"Samir": ["سمير"], "Hamid": ["حامد"], "Gary": ["غاري"], "Khalid": ["خالد"]},
    "Badr": {"Samir": ["سامر", "سامير"], "Hamid": ["حميد"], "Gary": ["جاري"], "Khalid": ["خالد"]},
}


def review(path, reviewer):
    with Project.open(path, reviewer) as project:
        for name, spellings in OPINIONS[reviewer].items():
            decisions.decide(project, items.find_part(project, name).target, spellings, note=f"<b>{reviewer}</b> & co")
    return path


def gold_of(path):
    with Project.open(path) as project:
        return {pair.source: pair.spellings for pair in gold.gold_parts(project)}


@pytest.fixture
def copies(sample_project):
    return [review(shutil.copy(sample_project, sample_project.with_stem(name)), name) for name in OPINIONS]


@pytest.fixture
def adjudication(sample_project, copies, open_project, settle, qtbot):
    with Project.open(sample_project) as project:
        merging.merge(project, *copies)
    dialog = AdjudicateDialog(open_project(sample_project))
    with qtbot.waitActive(dialog):
        present(dialog)
    settle()
    return dialog


def test_a_lead_gives_a_language_to_one_reviewer(sample_session, settle):
    split = present(SplitDialog(sample_session))
    settle()
    split.reviewers.setPlainText("Amal\nBad")
    split.readers["arabic"].setCurrentText("Bad")
    split.reviewers.setPlainText("Amal\nBadr")
    split.write.click()
    settle()
    with Project.open(sample_session.path.with_name("few-Amal.naqhara")) as share:
        assert "gary" in (keys := {part.key for part in items.all_parts(share)})
        assert keys.isdisjoint({"mohammed", "salem", "khalid"})


def test_a_lead_splits_merges_and_reads_the_agreement(sample_session, settle, pick_file):
    split = present(SplitDialog(sample_session))
    assert not split.write.isEnabled()
    split.reviewers.setPlainText("Amal\n\nBadr\n")
    split.overlap.setValue(100)
    split.write.click()
    settle()
    shares = [review(sample_session.path.with_name(file), reviewer) for reviewer, _, _, file in split.shares.rows]
    merge = present(MergeDialog(sample_session))
    merge.choose.click()
    pick_file(*shares)
    settle()
    assert merge.outcome.text() == "New decisions: 8. Undos and redos: 0. Conflicts: 3."
    assert merge.settle.isVisible()
    agreement = present(AgreementDialog(sample_session))
    settle()
    assert agreement.pairs.rows[0][:5] == ("Amal", "Badr", "4", "25.0%", "50.0%")


def test_only_gold_can_be_taken_and_a_foreign_file_is_refused(
    sample_session, copies, settle, pick_file, shown_messages
):
    merge = present(MergeDialog(sample_session))
    merge.gold.setChecked(True)
    merge.choose.click()
    pick_file(copies[0], sample_session.path.with_suffix(".csv"))
    settle()
    assert (shown_messages(), gold_of(sample_session.path)) == (["few.csv is not a Naqhara project."], {})
    merge.choose.click()
    pick_file(*copies)
    settle()
    assert (merge.outcome.text(), gold_of(sample_session.path)["Gary"]) == ("Gold parts taken: 4", ("غاري",))


def test_opinions_stand_side_by_side_with_letters_notes_and_heatmap(adjudication, qtbot, settle):
    qtbot.keyClick(adjudication.editor, Qt.Key.Key_PageDown)
    settle()
    first, second = adjudication.opinions.boxes
    assert [(box.spelling.text(), box.spelling.marked) for box in (first, second)] == [("غاري", {0}), ("جاري", {0})]
    assert "<b>Badr</b> & co" in second.details.text()
    assert "Gary Michel" in adjudication.context.text()
    assert adjudication.inspector.explanation.spelling == "غاري"
    qtbot.keyClick(adjudication.editor, Qt.Key.Key_Down)
    settle()
    assert adjudication.inspector.explanation.spelling == "جاري"


def test_one_key_settles_each_conflict(adjudication, sample_project, qtbot, settle):
    for key in (Qt.Key.Key_F9, Qt.Key.Key_2, Qt.Key.Key_F8, Qt.Key.Key_Return, Qt.Key.Key_2):
        qtbot.keyClick(adjudication.editor, key)
        settle()
    assert adjudication.remaining.text() == "No conflicts are left."
    assert gold_of(sample_project) == {
        "Hamid": ("حامد", "حميد"),
        "Gary": ("غاري",),
        "Samir": ("سامر", "سامير"),
        "Khalid": ("خالد",),
    }


def test_a_key_pressed_twice_settles_only_the_conflict_on_show(adjudication, sample_project, qtbot, settle):
    qtbot.keyClicks(adjudication.editor, "21")
    settle()
    assert gold_of(sample_project) == {"Hamid": ("حميد",), "Khalid": ("خالد",)}


def test_latin_letters_settle_nothing(adjudication, qtbot, settle):
    qtbot.keyClicks(adjudication.editor, "hamid\r")
    settle()
    assert adjudication.remaining.text() == "Conflicts: 3"


def test_a_full_name_in_conflict_shows_the_heatmap_of_the_part_at_issue(sample_project, open_project, qtbot, settle):
    with Project.open(sample_project, "Amal") as one, Project.open(sample_project, "Badr") as other:
        decisions.decide_parts(one, {items.find_part(one, "Mohammed").id: ["محمد"]})
        (row,) = items.find_rows(one, "Mohammed Hamid")
        decisions.decide(one, row.target, ["محمد حامد"])
        decisions.decide(other, row.target, ["محمد حميد"])
    dialog = present(AdjudicateDialog(open_project(sample_project)))
    settle()
    qtbot.keyClick(dialog.editor, Qt.Key.Key_Down)
    settle()
    assert (dialog.context.text().strip("\u2066\u2067\u2068\u2069"), dialog.inspector.explanation.spelling) == (
        "2 · SD",
        "حميد",
    )
    qtbot.keyClick(dialog.editor, Qt.Key.Key_Return)
    settle()
    with Project.open(sample_project) as project:
        assert items.rows(project, [row.id])[0].own == ("محمد حميد",)
