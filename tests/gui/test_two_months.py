"""An office's table and two months' lists, from the real entry point."""

import csv

from PySide6.QtWidgets import QApplication, QDialog

from naqhara.engine.candidates import Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import queue
from naqhara.engine.tables.exporting import export_sheet
from naqhara.gui.settings import Settings

TABLE = "English,Arabic,Notes,Source\nGary,قاري,As on his visa,Circular 12\n"
JANUARY = "ID,Name,Nationality\n7001,Gary Michel,GB\n7002,Mohammed Salem,AE\n7003,Jorge Ruiz,ES\n"
FEBRUARY = "ID,Name,Nationality\n8001,Gary Michel,GB\n8002,Salem Noor,AE\n8003,Jorge Silva,BR\n8004,Jorge Ruiz,ES\n"


def open_list(user, path, text):
    path.write_text(text, encoding="utf-8")
    user.open(path)
    user.dialog.accept()
    user.settle()


def glossary_of(user):
    user.press("Ctrl+Shift+G")
    user.activate(user.dialog)
    return user.dialog


def listed(dialog):
    return {(name, spelling): (sign, reviewer) for sign, name, spelling, *_, reviewer, _ in dialog.model.rows}


def leave(user, dialog):
    dialog.done(QDialog.DialogCode.Rejected)
    user.settle()


def test_januarys_corrections_spell_february(launch, by_impact, tmp_path, pick_file):
    Settings().reviewer = "Amal"
    user = launch()
    (tmp_path / "approved.csv").write_text(TABLE, encoding="utf-8")
    user.window.welcome.glossary_button.click()
    user.settle()
    dialog = user.dialog
    assert not Settings().own_glossary.exists()
    dialog.add.click()
    pick_file(tmp_path / "approved.csv")
    user.settle()
    assert "new entries 1" in dialog.outcome.text()
    leave(user, dialog)

    open_list(user, tmp_path / "january.csv", JANUARY)
    user.go_to("Gary")
    assert user.picker.list.candidates[0][::2] == ("قاري", Source.GLOSSARY)
    assert "As on his visa" in user.page.item_view.notes.text()
    user.press("Return")
    for name, spelling in {
        "Michel": "ميتشل",
        "Salem": "صالم",
        "Jorge": "خورخه",
        "Ruiz": "رويث",
        "Mohammed": "مهمد",
    }.items():
        user.go_to(name)
        user.correct(spelling)
    user.press("Ctrl+Z")
    user.window.close()
    assert [text for text in (b"7001", b"Gary Michel") if text in Settings().own_glossary.read_bytes()] == []

    Settings().reviewer = "Basim"
    user = launch()
    open_list(user, tmp_path / "february.csv", FEBRUARY)
    bar = user.page.queue.glossary
    assert bar.confirm.isVisible()
    assert bar.text.text().endswith(": 5")
    user.press("Ctrl+Shift+K")
    assert (bar.isVisible(), user.item.status) == (False, Status.UNREVIEWED)
    user.press("Ctrl+Z")
    assert (user.read(queue.counts).decided, bar.isVisible()) == (0, True)
    bar.confirm.click()
    user.settle()
    user.go_to("Jorge")
    assert user.item.countries == ["BR"]
    assert user.candidates[1] == "خورخه"

    user.read(lambda project: export_sheet(project, tmp_path / "returned.csv", 1))
    with (tmp_path / "returned.csv").open(encoding="utf-8-sig", newline="") as file:
        returned = [row[3:6] for row in csv.reader(file)][1:]
    assert [returned[0], returned[3]] == [["قاري ميتشل", "confirmed", "Amal"], ["خورخه رويث", "confirmed", "Amal"]]
    assert [row[1] for row in returned[1:3]] == ["unreviewed"] * 2

    user.go_to("Salem")
    user.correct("سالم")
    assert "The glossary spells these otherwise" in user.notice
    user.go_to("Salem")
    assert "≠ The glossary has \u2068صالم" in user.page.item_view.remarks.text()
    dialog = glossary_of(user)
    assert "Mohammed" not in {name for name, _ in listed(dialog)}
    dialog.disputed.click()
    user.settle()
    assert listed(dialog) == {("Salem", "صالم"): ("≠", "Amal"), ("Salem", "سالم"): ("≠", "Basim")}
    dialog.view.selectRow(1)
    dialog.keep.click()
    dialog.disputed.click()
    user.activate(dialog)
    dialog.search.setFocus()
    user.type("salem")
    user.until(lambda: listed(dialog) == {("Salem", "سالم"): ("", "Basim")})
    leave(user, dialog)
    assert "≠" not in user.page.item_view.remarks.text()
    assert QApplication.focusWidget() is user.picker.editor
