"""Proposals in the background, in the house style, on the chosen device and in both directions."""

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.lab.harness.staff_sheets import write_staff
from naqhara.engine.project import proposal_cache
from naqhara.gui.services import proposal_scheduler


def missing(me):
    return me.read(lambda project: proposal_cache.missing(project, Direction.TO_ARABIC))


@pytest.fixture
def long_project(tmp_path, cli, monkeypatch):
    monkeypatch.setattr(proposal_scheduler, "BATCH", 60)
    assert cli("import", tmp_path / "long.naqhara", write_staff(tmp_path / "long.csv", 100)).code == 0
    return tmp_path / "long.naqhara"


def test_a_long_list_is_reviewed_at_once_while_another_process_proposes(newcomer, long_project, shown_messages):
    me = newcomer
    me.window.opener.open(long_project)
    me.until(lambda: me.page and me.page.pump._sideline and me.candidates and me.chooser.ready)
    assert me.window.status.proposing.text().startswith("Proposing: ")

    me.page.pump._sideline[1].stop()
    me.settle()
    assert shown_messages() == ["The background proposals were stopped. Resume starts them again."]
    me.settle()
    me.page.walker.go(len(me.listed()) - 1)
    me.settle()
    assert me.candidates
    assert missing(me) > proposal_scheduler.BATCH

    me.window.status.pause.click()
    me.settle()
    assert missing(me) == 0
    assert not me.window.status.proposing.isVisible()


def test_a_new_house_style_is_proposed_and_changes_no_decision(me):
    me.go_to("Gary")
    me.press("Return")
    decided = me.part("Gary").spellings
    me.go_to("Al Mansoori")
    me.window.opener.paste()
    me.dialog.text.setPlainText("Abdul Rahman")
    me.dialog.accept()
    me.settle()
    me.go_to("Abdul Rahman")
    assert me.candidates[0] == "عبد الرحمن"
    me.menu("House style…")
    me.dialog.choices["fuse_abd"].setCurrentIndex(1)
    me.dialog.choices["hard_g"].setCurrentIndex(1)
    me.dialog.accept()
    me.settle()
    assert (me.name, me.candidates[0]) == ("Abdul Rahman", "عبدالرحمن")
    assert me.part("Gary").spellings == decided


def test_a_missing_gpu_falls_back_to_the_processor_with_one_message(me, shown_messages, monkeypatch):
    monkeypatch.setattr("torch.backends.mps.is_available", lambda: False)
    me.menu("Settings…")
    me.dialog.device.setCurrentIndex(me.dialog.device.findData("mps"))
    me.dialog.accept()
    me.settle()
    assert shown_messages() == ["No MPS GPU was found, so the CPU is used."]
    me.settle()
    me.press("Return")
    assert me.page.side.explanation
    assert shown_messages() == []


def test_an_arabic_list_uses_the_same_page_and_can_share_a_project(me):
    me.window.opener.paste()
    me.dialog.text.setPlainText("سليمان خالد\nسليمان يوسف")
    me.dialog.accept()
    me.settle()
    assert (me.session.direction, me.name, len(me.candidates)) == (Direction.TO_LATIN, "سليمان", 5)
    assert me.page.side.explanation.letters == list("سليمان")
    assert me.page.side.isTabVisible(me.page.side.indexOf(me.page.side.readings))
    me.type("Soul")
    assert me.candidates[0].startswith("Soul")
    me.correct("eymane")
    assert me.part("سليمان").spellings == ("Souleymane",)

    lists = me.page.queue.filters.lists
    lists.pick(direction=Direction.TO_ARABIC)
    lists.activated.emit(lists.currentIndex())
    me.settle()
    me.go_to("Mohammed")
    assert me.candidates[0] == "محمد"
