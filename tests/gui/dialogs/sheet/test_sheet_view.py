"""The last read-through, in the sheet view of a real window."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.read.delimited import Text
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, items, lists
from naqhara.engine.project.importing import import_into, import_list
from naqhara.engine.tables.lists import read_list
from naqhara.engine.tables.sheet_view import Field
from naqhara.gui.dialogs.sheet.dialog import SheetDialog
from naqhara.gui.widgets import present

STAFF = """ID,First name,Last name,Nationality,Grade
1,Mohammed,Salem,AE,11
2,Fatima,Hamid,SD,2
3,Gary,Michle,GB,1
4,Samir,<b>Khalid</b>,JO,
"""


class Reader:
    def __init__(self, user):
        self.user, self.dialog = user, present(SheetDialog(user.session, user.window), modal=False)
        self.view, self.model = self.dialog.view, self.dialog.model
        user.activate(self.dialog)
        self.settle()

    def settle(self):
        for _ in range(3):
            for timer in [each for each in self.dialog.findChildren(QTimer) if each.isActive()]:
                timer.start(0)
            self.user.settle()
            self.view.viewport().repaint()
            self.user.settle()

    def press(self, *keys, typed=""):
        self.user.press(*keys)
        if typed:
            self.user.type(typed)
            self.user.press("Return")
        self.settle()

    def column(self, column):
        return [self.model.text(self.model.line(row), column) for row in range(self.model.rowCount())]

    def rows(self):
        return self.user.read(lambda project: list(items.all_rows(project, lists.latest(project).id)))


@pytest.fixture
def reader_of(new_user, tmp_path):
    def open_it(text=STAFF):
        (tmp_path / "staff.csv").write_text(text, encoding="utf-8")
        import_into(tmp_path / "staff.naqhara", read_list(tmp_path / "staff.csv"))
        new_user.open(tmp_path / "staff.naqhara")
        return Reader(new_user)

    return open_it


def test_every_column_is_shown_and_can_be_sorted_and_filtered(reader_of):
    reader = reader_of()
    header = reader.view.header
    assert [reader.model.headerData(at, header.orientation()) for at in range(reader.model.columnCount())] == [
        *("Row", "ID", "First name", "Last name", "Spelling", "Status", "Nationality", "Grade", "Reviewer", "Note")
    ]
    assert (reader.column(2)[3], reader.column(Field.SPELLING)[0]) == ("<b>Khalid</b>", "محمد سالم")
    header.setSortIndicator(7, header.sortIndicatorOrder())
    reader.settle()
    assert reader.column(4) == ["1", "2", "11", ""]
    reader.view.go_to(0, 4)
    reader.press("Ctrl+F", typed="1")
    assert (reader.column(0), QApplication.focusWidget()) == (["3", "1"], reader.view)
    assert "2 of 4. Names not yet confirmed: 4" in reader.dialog.summary.text()
    header.filters[Field.SPELLING].setText("محمد")
    reader.settle()
    assert reader.column(0) == ["1"]


def test_a_spelling_is_edited_in_place_and_a_name_corrected(reader_of, shown_messages):
    reader = reader_of()
    reader.press(typed="محمد سليم")
    reader.press("Down", "F2", typed="Fatima")
    assert "letters of the script" in shown_messages()[0]
    reader.user.activate(reader.dialog)
    reader.view.go_to(2, 2)
    reader.press("F4", typed="Michel")
    first, second, third, _ = reader.rows()
    assert (first[8:11], second.own) == (("محمد سليم", Status.CONFIRMED, "Tester"), ())
    assert (third.name, third.cell, reader.column(2)[2]) == ("Gary Michel", "Gary Michle", "Michel")
    assert reader.column(Field.SPELLING)[2].startswith("غاري ")
    assert "Gary Michle" in reader.dialog.remarks.text()
    reader.press("Ctrl+Z")
    assert reader.column(2)[2] == "Michle"


def test_only_rows_that_have_been_on_the_screen_are_confirmed(reader_of):
    reader = reader_of("ID,Name\n" + "".join(f"{number},Mohammed Salem\n" for number in range(300)))
    reader.press("Return")
    assert reader.view.currentIndex().row() == 1
    reader.press("Ctrl+A", "Return")
    confirmed = [row.identity for row in reader.rows() if row.status is Status.CONFIRMED]
    assert confirmed == list(map(str, reader.view.visible_rows))
    assert f"not been on the screen: {300 - len(confirmed)}" in reader.dialog.notice.text()
    reader.press("Ctrl+Z")
    assert sum(row.status is Status.CONFIRMED for row in reader.rows()) == 1


def test_it_follows_other_programs_without_disturbing_the_typing(reader_of, tmp_path):
    reader = reader_of()
    reader.user.type("محمد سليم")
    reader.user.read(lambda project: decisions.decide(project, reader.rows()[0].target, ["محمود سالم"]))
    reader.user.session.look_for_changes()
    reader.settle()
    reader.press("Return")
    assert reader.rows()[0].status is Status.CONFLICT
    (tmp_path / "staff.csv").write_text(f"{STAFF}5,Omar,Saleh,EG,3\n", encoding="utf-8")
    reader.user.read(lambda project: import_list(project, read_list(tmp_path / "staff.csv")))
    reader.user.session.look_for_changes()
    reader.settle()
    assert reader.column(0) == list("12345")


def test_a_doubtful_reading_is_approved_beside_its_cutting(reader_of, monkeypatch, tmp_path):
    rows = NameList.rows
    QImage(8, 8, QImage.Format.Format_RGB32).save(str(tmp_path / "name.png"))
    monkeypatch.setattr(NameList, "rows", lambda *given: (row._replace(doubtful=True) for row in rows(*given)))
    monkeypatch.setattr(NameList, "is_document", True)
    monkeypatch.setattr(NameList, "cuttings", lambda _: [(2, (tmp_path / "name.png").read_bytes())])
    monkeypatch.setattr(NameList, "grid", lambda names: Text(names.title, names.data, "utf-8", ","))
    reader = reader_of()
    assert reader.dialog.cutting.isVisible()
    assert reader.dialog.approve.isVisible()
    reader.press("Return", "Up")
    assert reader.rows()[0].status is Status.ASSEMBLED
    reader.press("F6")
    assert [row.status for row in reader.rows()[:2]] == [Status.CONFIRMED, Status.UNREVIEWED]
