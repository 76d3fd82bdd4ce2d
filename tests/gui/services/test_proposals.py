"""Proposals in the background, in the house style, on the chosen device and in both directions."""

from threading import Event

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.project import proposal_cache
from naqhara.engine.project.store import settings
from naqhara.gui.services import proposal_scheduler


def missing(user):
    return user.read(lambda project: proposal_cache.missing(project, Direction.TO_ARABIC))


@pytest.fixture
def long_project(tmp_path, cli, monkeypatch):
    monkeypatch.setattr(proposal_scheduler, "BATCH", 60)
    assert cli("import", tmp_path / "long.naqhara", write_staff(tmp_path / "long.csv", 100)).code == 0
    return tmp_path / "long.naqhara"


def test_a_long_list_is_reviewed_at_once_while_another_process_proposes(new_user, long_project, shown_messages):
    user = new_user
    user.window.opener.open(long_project)
    user.until(lambda: user.page and user.page.scheduler._process and user.candidates and user.picker.ready)
    assert user.window.status.proposing.text().startswith("Proposing: ")

    user.page.scheduler._process[1].stop()
    user.settle()
    assert shown_messages() == ["The background proposals were stopped. Resume starts them again."]
    user.settle()
    user.page.navigator.go(len(user.listed()) - 1)
    user.settle()
    assert user.candidates
    assert missing(user) > proposal_scheduler.BATCH

    user.window.status.pause.click()
    user.settle()
    assert missing(user) == 0
    assert not user.window.status.proposing.isVisible()


def test_a_batch_that_is_being_stored_gives_way_to_the_reviewer(user, monkeypatch):
    storing, asked, order, store = Event(), Event(), [], proposal_cache.store

    def slow_store(*arguments):
        storing.set()
        assert asked.wait(60)
        order.append("piece")
        store(*arguments)

    user.read(lambda project: settings.forget_proposals(project, Direction.TO_ARABIC))
    monkeypatch.setattr(proposal_scheduler, "STORED_AT_ONCE", 2)
    monkeypatch.setattr(proposal_cache, "store", slow_store)
    user.page.scheduler.start()
    user.until(storing.is_set)
    user.session.read(lambda _: order.append("reviewer"))
    asked.set()
    user.settle()
    assert order[:3] == ["piece", "reviewer", "piece"]
    assert missing(user) == 0


def test_a_new_house_style_is_proposed_and_changes_no_decision(user):
    user.go_to("Gary")
    user.press("Return")
    decided = user.part("Gary").spellings
    user.go_to("Al Mansoori")
    user.window.opener.paste()
    user.dialog.text.setPlainText("Abdul Rahman")
    user.dialog.accept()
    user.settle()
    user.go_to("Abdul Rahman")
    assert user.candidates[0] == "عبد الرحمن"
    user.menu("House style…")
    user.dialog.choices["fuse_abd"].setCurrentIndex(1)
    user.dialog.choices["hard_g"].setCurrentIndex(1)
    user.dialog.accept()
    user.settle()
    assert (user.name, user.candidates[0]) == ("Abdul Rahman", "عبدالرحمن")
    assert user.part("Gary").spellings == decided


def test_a_missing_gpu_falls_back_to_the_processor_with_one_message(user, shown_messages, monkeypatch):
    monkeypatch.setattr("torch.backends.mps.is_available", lambda: False)
    user.menu("Settings…")
    user.dialog.device.setCurrentIndex(user.dialog.device.findData("mps"))
    user.dialog.accept()
    user.settle()
    assert shown_messages() == ["No such GPU was found, so the CPU is used."]
    user.settle()
    user.press("Return")
    assert user.page.side.explanation
    assert shown_messages() == []


def test_an_arabic_list_uses_the_same_page_and_can_share_a_project(user):
    user.window.opener.paste()
    user.dialog.text.setPlainText("سليمان خالد\nسليمان يوسف")
    user.dialog.accept()
    user.settle()
    assert (user.session.direction, user.name, len(user.candidates)) == (Direction.TO_LATIN, "سليمان", 5)
    assert user.page.side.explanation.letters == list("سليمان")
    assert user.page.side.isTabVisible(user.page.side.indexOf(user.page.side.readings))
    user.type("Soul")
    assert user.candidates[0].startswith("Soul")
    user.correct("eymane")
    assert user.part("سليمان").spellings == ("Souleymane",)

    lists = user.page.queue.filters.lists
    lists.pick(direction=Direction.TO_ARABIC)
    lists.activated.emit(lists.currentIndex())
    user.settle()
    user.go_to("Mohammed")
    assert user.candidates[0] == "محمد"
