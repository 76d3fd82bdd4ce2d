"""The run to its end is part of the end-to-end test."""

from naqhara.engine.candidates import Direction
from naqhara.engine.model.shipped import shipped_bytes
from naqhara.engine.project import models
from naqhara.engine.project.handle import Project
from naqhara.gui.dialogs.retraining.dialog import RetrainDialog


def test_too_little_gold_is_said_before_anything_runs(sample_session, settle):
    dialog = RetrainDialog(sample_session)
    settle()
    assert "Too little gold" in dialog.status.text()
    assert not dialog.start.isEnabled()


def test_the_loss_is_drawn_and_cancelling_keeps_the_model(qtbot, open_project, habit_project, settle):
    dialog = RetrainDialog(open_project(habit_project))
    dialog.show()
    settle()
    dialog.start.click()
    qtbot.waitUntil(lambda: len(dialog.curve.points) > 1, timeout=120_000)
    assert 0 < dialog.bar.value() < dialog.bar.maximum()
    dialog.cancel.click()
    settle()
    assert (dialog.running, dialog.verdict.text()) == (False, "Cancelled.")
    assert dialog.status.text().startswith("The shipped model is in use.")


def test_a_retrained_model_is_rolled_back(open_project, habit_project, settle):
    with Project.open(habit_project) as project:
        models.adopt(project, Direction.TO_ARABIC, "retrained", shipped_bytes("to-arabic"), {})
    dialog = RetrainDialog(open_project(habit_project))
    settle()
    assert dialog.status.text().startswith("The model retrained on")
    dialog.roll_back.click()
    settle()
    assert dialog.status.text().startswith("The shipped model is in use.")
    assert not dialog.roll_back.isEnabled()
