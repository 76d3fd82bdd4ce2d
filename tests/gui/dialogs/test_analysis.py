from PySide6.QtCore import Qt

from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.gui.dialogs.analysis import AnalysisDialog
from naqhara.gui.review.page import ReviewPage
from naqhara.gui.widgets import present

CORRECTIONS = {
    "Salem": ("سالم", "صالم"),
    "Samir": ("سمير", "صمير"),
    "Gary": ("غاري", "جاري"),
    "Khalid": ("خالد", "خالد"),
}


def test_a_click_on_a_confusion_lists_its_names_in_the_queue(sample_project, open_project, settle, qtbot):
    with Project.open(sample_project) as project:
        for name, (offered, chosen) in CORRECTIONS.items():
            decisions.decide(project, items.find_part(project, name).target, [chosen], offered=[offered], model="m")
        wanted = {items.find_part(project, name).id for name in ("Salem", "Samir")}
    session = open_project(sample_project)
    page, dialog = ReviewPage(session), present(AnalysisDialog(session), modal=False)
    settle()
    assert dialog.models.rows[:2] == [["m", "4", "25.0%", "25.0%"], ["Arabic", "3", "33.3%", ""]]
    _, letters, _, proposed, chosen, _, parts, rows, _ = dialog.confusions.rows[0]
    assert (letters, proposed, chosen, parts, rows) == ("s", "س", "ص", "2", "3")
    first = dialog.view.visualRect(dialog.confusions.index(0, 0)).center()
    qtbot.mouseClick(dialog.view.viewport(), Qt.MouseButton.LeftButton, pos=first)
    settle()
    assert set(page.navigator.position.ids) == wanted


def test_with_no_decisions_it_says_what_to_do(sample_session, settle):
    dialog = present(AnalysisDialog(sample_session))
    settle()
    assert dialog.advice.text().startswith("No part has been confirmed yet")
