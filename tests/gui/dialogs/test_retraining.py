"""The run to its end is part of the end-to-end test."""

from naqhara.engine.candidates import Direction
from naqhara.engine.model.shipped import shipped_bytes
from naqhara.engine.project import models
from naqhara.engine.project.handle import Project
from naqhara.gui.dialogs.retraining import RetrainDialog


def test_too_little_gold_is_said(qtbot, sample_session, settle):
    dialog = RetrainDialog(sample_session)
    dialog.start.click()
    qtbot.waitUntil(dialog.start.isEnabled, timeout=120_000)
    assert "too little gold" in dialog.verdict.text()


def test_cancelling_keeps_the_model(open_project, habit_project, settle):
    dialog = RetrainDialog(open_project(habit_project))
    dialog.show()
    dialog.start.click()
    dialog.cancel.click()
    settle()
    assert (dialog.start.isEnabled(), dialog.verdict.text()) == (True, "Cancelled.")
    assert dialog.status.text().startswith("The shipped model is in use.")


def test_a_model_of_the_first_format_is_shown_and_rolled_back(open_project, habit_project, settle):
    with Project.open(habit_project) as project:
        models.adopt(project, Direction.TO_ARABIC, "retrained", shipped_bytes("format-1/to-arabic"), {"learned": 60})
    dialog = RetrainDialog(open_project(habit_project))
    settle()
    assert dialog.status.text().startswith("The model retrained on")
    dialog.roll_back.click()
    settle()
    assert dialog.status.text().startswith("The shipped model is in use.")
    assert not dialog.roll_back.isEnabled()
