from pathlib import Path

import pytest
import xlsxwriter
from PySide6.QtCore import Qt

from naqhara.engine.candidates import Direction
from naqhara.gui.components.cutting import CuttingView
from naqhara.gui.dialogs.files.paste import PasteDialog
from naqhara.gui.dialogs.files.preview import ImportDialog
from naqhara.gui.widgets import present

REVERSED = "دمحأ ةمطاف\nىفطصم حﻼص\nميهاربإ دلاخ"


@pytest.fixture
def taken():
    return []


@pytest.fixture
def preview(session, settle, tmp_path, taken):
    def show(content, file="list.csv", wait=True):
        if content is not None:
            (tmp_path / file).write_bytes(content.encode() if isinstance(content, str) else content)
        dialog = present(ImportDialog(session, tmp_path / file))
        dialog.chosen.connect(taken.append)
        if wait:
            settle()
        return dialog

    return show


@pytest.fixture
def choose(settle):
    def pick(box, text):
        box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchContains))
        box.activated.emit(box.currentIndex())
        settle()

    return pick


@pytest.fixture
def paste(session, taken):
    dialog = present(PasteDialog(session))
    dialog.chosen.connect(taken.append)
    return dialog


def test_the_guess_is_shown_and_return_takes_it(qtbot, preview, taken):
    dialog = preview("Staff in March;;\n\nID;Name;Nationality\n000417;Nan Li;NA\n".encode("utf-16"))
    form = dialog.form
    assert (form.encoding.currentText(), form.delimiter.currentData(), form.header_row.value()) == ("UTF-16", ";", 3)
    assert dialog.grid.headers == ["A · identity", "B · names", "C · nationality"]
    assert "Nan Li" in dialog.summary.text()
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert [row[:4] for row in taken[0].rows()] == [(4, "Nan Li", "000417", "NA")]


def test_an_early_return_counts_only_where_nothing_is_in_doubt(preview, settle, taken):
    preview("Name\nAli", wait=False).accept()
    doubtful = preview("1;Ali;Hassan\n2;Huda;Nasser", "other.csv", wait=False)
    doubtful.accept()
    settle()
    assert [names.names() for names in taken] == [["Ali"]]
    assert "which column" in doubtful.problem.text()


def test_given_and_family_columns_are_chosen_in_order(preview, choose, taken):
    dialog = preview("ID;C;B\n1;Hassan;Ali\n2;Nasser;Huda")
    choose(dialog.form.names.boxes[0], "C  ")
    choose(dialog.form.names.boxes[1], "B  ")
    assert not dialog.problem.text()
    dialog.take.click()
    assert taken[0].names() == ["Ali Hassan", "Huda Nasser"]


def test_the_encoding_and_the_header_row_are_overruled(preview, choose, settle, taken):
    dialog = preview("Name\nسالم".encode("cp1256"))
    assert dialog.names.layout.direction is Direction.TO_LATIN
    choose(dialog.form.encoding, "UTF-8")
    assert "is not utf-8" in dialog.problem.text()
    assert not dialog.take.isEnabled()
    choose(dialog.form.encoding, "1252")
    dialog.form.header_row.setValue(0)
    settle()
    dialog.take.click()
    assert taken[0].names() == ["Name", "ÓÇáã"]


def test_another_sheet_is_guessed_afresh(preview, choose, tmp_path, taken):
    with xlsxwriter.Workbook(tmp_path / "staff.xlsx") as book:
        book.add_worksheet("Doha").write_column("A1", ["Name", "Ali"])
        book.add_worksheet("Muscat").write_column("C2", ["Name", "Huda"])
    dialog = preview(None, "staff.xlsx")
    assert not dialog.form.encoding.isVisible()
    choose(dialog.form.direction, "Arabic")
    choose(dialog.form.sheet, "Muscat")
    dialog.take.click()
    assert taken[0].names() == ["Huda"]


def test_a_column_is_approved_only_when_the_user_says_so(preview, choose, settle):
    dialog = preview("Name,Arabic,Machine\nSalem,سالم,سليم")
    assert [row.approved for row in dialog.names.rows()] == [False]
    dialog.form.approved.click()
    settle()
    assert [(row.spelling, row.approved) for row in dialog.names.rows()] == [("سالم", True)]
    choose(dialog.form.spellings.boxes[0], "Machine")
    assert [(row.spelling, row.approved) for row in dialog.names.rows()] == [("سليم", False)]


@pytest.mark.parametrize(("content", "cause"), [(b"", "is empty"), (bytes(500), "not a list"), (None, "no file")])
def test_a_file_that_is_no_list_is_explained_and_not_imported(qtbot, preview, taken, content, cause):
    dialog = preview(content)
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    assert cause in dialog.problem.text()
    assert not taken


def test_markup_in_a_name_is_shown_as_typed(preview):
    dialog = preview("<b>Ali</b> & Co")
    assert dialog.grid.index(0, 0).data() == "<b>Ali</b> & Co"
    assert "<b>Ali</b> & Co" in dialog.summary.text()
    assert dialog.summary.textFormat() == Qt.TextFormat.PlainText


def test_a_paste_is_taken_as_it_stands_even_before_its_preview(paste, settle, taken):
    assert not paste.take.isEnabled()
    paste.text.setPlainText("Smith, John\nAli")
    paste.accept()
    settle()
    assert taken[0].names() == ["Smith, John", "Ali"]


def test_a_paste_from_a_pdf_is_shown_repaired_and_can_be_left_alone(paste, settle, taken):
    paste.text.setPlainText(REVERSED)
    paste.accept()
    settle()
    assert not taken
    assert paste.form.visual.isChecked()
    assert paste.names.names() == ["فاطمة أحمد", "صلاح مصطفى", "خالد إبراهيم"]
    paste.form.visual.click()
    settle()
    paste.take.click()
    assert taken[0].names() == REVERSED.split("\n")


def test_a_file_in_an_uncommon_encoding_is_shown_in_it_and_waits_to_be_checked(preview, settle, taken):
    dialog = preview("Ayşe Şahin".encode("cp1254"), wait=False)
    dialog.accept()
    settle()
    assert (taken, dialog.form.encoding.currentData()) == ([], "cp1254")
    assert "encoding" in dialog.problem.text()
    dialog.take.click()
    assert taken[0].names() == ["Ayşe Şahin"]


def test_the_column_of_sexes_is_shown_and_overruled(preview, choose):
    dialog = preview("Name,Gender,Alias\nAndrea Rossi,M,Andy")
    assert dialog.grid.headers[1] == "B · sex"
    assert "Alias" in dialog.summary.text()
    assert next(dialog.names.rows()).sex == "m"
    choose(dialog.form.sex.boxes[0], "(none)")
    assert next(dialog.names.rows()).sex == ""


def test_the_cause_of_a_doubt_is_shown(preview):
    assert "“Father Name” may hold part" in preview("First name,Last name,Father Name\nRavi,Kumar,Mohan").problem.text()


def test_a_document_is_read_once_and_its_pages_are_told(preview, choose, taken, monkeypatch):
    dialog = preview((Path(__file__).parents[3] / "engine/formats/documents/libreoffice.pdf").read_bytes(), "list.pdf")
    assert "6 (1)" in dialog.summary.text()
    assert not dialog.problem.text()
    monkeypatch.setattr("naqhara.engine.formats.detect.guessing.read_document", None)
    choose(dialog.form.direction, "Latin")
    dialog.accept()
    view = CuttingView(dialog)
    view.show_cutting(dict(taken[0].cuttings())[2])
    assert (view.isHidden(), view.caption, view.grab().isNull()) == (False, "Page 1", False)
    view.show_cutting(None)
    assert view.isHidden()
