from naqhara.engine.candidates import Direction
from naqhara.engine.project import models
from naqhara.gui.services import learner
from naqhara.gui.services.learner import Learner


def test_corrections_are_learned_unasked_and_nothing_moves_under_the_cursor(
    new_user, habit_project, qtbot, monkeypatch
):
    monkeypatch.setattr(learner, "QUIET_MS", 10)
    monkeypatch.setattr(learner, "REST", 0)
    user = new_user
    user.open(habit_project)
    user.go_to("nizomi")
    shown = user.candidates
    assert "ز" in shown[0]

    user.session.settings.learns = True
    user.session.announce()
    user.until(lambda: "Learned from your corrections" in user.window.status.notice.text())
    user.settle()
    assert "is ظ, not ز" in user.window.status.notice.text()
    assert "Roll back" in user.window.status.notice.text()
    assert (user.name, user.candidates) == ("nizomi", shown)
    user.press("Return")
    assert user.part("nizomi").spellings == (shown[0],)
    assert "ظ" in user.candidates[0]

    learning = Learner.of(user.session)
    learning.roll_back()
    user.settle()
    for _ in range(3):
        user.correct(user.candidates[0].replace("ز", "ظ"))
    qtbot.wait(100)
    user.settle()
    assert not learning.running
    assert user.read(lambda project: models.adopted_id(project, Direction.TO_ARABIC)) is None
