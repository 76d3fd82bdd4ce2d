import sqlite3
import sys
from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from naqhara.engine.glossary import entries
from naqhara.engine.glossary.handle import Glossary, do_without
from naqhara.engine.project.store import settings
from naqhara.engine.text.style import Style
from naqhara.gui.settings import Settings


def held(path=None):
    with Glossary.at(path or Settings().own_glossary) as glossary:
        return [key for key, _ in entries.names(glossary)]


def confirm(user, name):
    user.go_to(name)
    user.press("Return")


@pytest.mark.parametrize("fault", ["locked", "missing", "damaged"])
def test_a_glossary_out_of_order_stops_nothing_and_a_closed_project_catches_up(
    user, fault, monkeypatch, shown_messages
):
    monkeypatch.setattr("naqhara.engine.glossary.handle.BRIEF_MS", 10)
    path = Settings().own_glossary
    sound = path.read_bytes()
    # The link opens a file afresh that has been put in another's place. Windows moves none that is open.
    if sys.platform == "win32":
        user.link._files.close()
    path.rename(path.with_name("away"))
    if fault != "missing":
        path.write_bytes(sound if fault == "locked" else sound[:4096] + b"\xff" * (len(sound) - 4096))
    with closing(sqlite3.connect(path if fault == "locked" else ":memory:", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        confirm(user, "Gary")
        assert user.part("Gary").spellings
        assert "out of reach" in user.page.queue.glossary.warning.text()
        assert (shown_messages(), path.exists()) == ([], fault != "missing")
        user.menu("Close the project")
    path.write_bytes(sound)
    user.window.opener.try_sample()
    user.settle()
    assert (held(), Settings().behind) == (["gary"], [])


def test_the_last_decision_flows_in_when_the_window_closes_at_once(user):
    user.go_to("Gary")
    user.press("Return", settle=False)
    user.window.close()
    assert held() == ["gary"]


def test_the_sample_stays_out_of_the_glossary(user):
    user.window.opener.try_sample()
    user.settle()
    user.press("Return")
    assert (held(), user.link.path) == ([], None)


def test_a_project_in_another_style_is_kept_apart_until_it_has_a_glossary(user, tmp_path):
    confirm(user, "Salem")
    user.session.write(lambda project: settings.set_style(project, Style(hard_g="ج")))
    user.settle()
    confirm(user, "Gary")
    assert (held(), "another house style" in user.page.queue.glossary.warning.text()) == (["salem"], True)
    user.link.use_for_project(tmp_path / "client.glossary")
    user.settle()
    assert (held(tmp_path / "client.glossary"), held()) == (["gary", "salem"], ["salem"])
    assert not user.page.queue.glossary.isVisible()


def test_moving_to_a_colleagues_glossary_joins_the_two(user, tmp_path, cli):
    confirm(user, "Gary")
    first, shared = Settings().own_glossary, tmp_path / "shared.glossary"
    cli("glossary", "set", shared, "Fatima", "فطيمة")
    user.link.move_to(shared)
    user.settle()
    confirm(user, "Salem")
    assert (held(shared), first.exists(), user.part("Fatima").spelling) == (["fatima", "gary", "salem"], False, "فطيمة")
    user.link.move_to(tmp_path / "moved.glossary")
    user.settle()
    assert (len(held()), shared.exists()) == (3, False)


@pytest.mark.parametrize("taken_out", [True, False])
def test_deleting_a_list_offers_to_take_its_parts_out(user, taken_out):
    confirm(user, "Gary")
    user.menu("Lists in this project…")
    user.dialog.delete.click()
    user.settle()
    (box,) = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox)]
    assert box.checkBox().text().endswith("(1)")
    box.checkBox().setChecked(taken_out)
    next(button for button in box.buttons() if button.text() == "Delete").click()
    user.settle()
    assert (b"Gary" in Settings().own_glossary.read_bytes()) is not taken_out


def test_hits_are_not_confirmed_from_a_glossary_that_the_project_has_just_left(user, cli):
    cli("glossary", "set", Settings().own_glossary, "Gary", "قاري")
    user.read(do_without)
    user.page.queue.glossary.confirm_hits()
    user.settle()
    assert not user.part("Gary").spellings


def test_hits_that_were_left_in_one_project_hide_none_in_the_next(user, cli, tmp_path):
    cli("glossary", "set", Settings().own_glossary, "Jorge", "خورخي")
    for country in ("BR", "ES"):
        (tmp_path / "list.csv").write_text(f"Name,Nationality\nJorge Silva,{country}\n", encoding="utf-8")
        cli("import", tmp_path / f"{country}.naqhara", tmp_path / "list.csv")
    user.open(tmp_path / "BR.naqhara")
    user.press("Ctrl+Shift+K")
    assert (user.part("Jorge").spellings, user.page.queue.glossary.isVisible()) == ((), False)
    user.open(tmp_path / "ES.naqhara")
    assert user.page.queue.glossary.confirm.isVisible()
