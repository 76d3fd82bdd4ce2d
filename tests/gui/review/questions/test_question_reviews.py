import shutil
from itertools import zip_longest

import pytest
import xlsxwriter
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, items, merging, source_names
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import matches, other_lists
from naqhara.engine.tables.lists import read_list
from naqhara.gui.dialogs.files.preview import ImportDialog
from naqhara.gui.review.questions.letter_strip import LetterStrip

PEOPLE = [
    ["ID", "الاسم", "Nationality", "Grade"],
    ["E-1", "خالد بشنقطف", "EG", "B2"],
    ["E-2", "سالم بشنقطف", "EG", "C1"],
    ["E-3", "خالد سالم", "EG", "A1"],
    ["E-4", "خالد", "EG", "A2"],
]
STAFF = [
    ["ID", "Name", "Born"],
    ["E-1", "Khaled Mansour", "1988"],
    ["E-2", "Fatima Salem", "1990"],
    ["E-3", "Peter Wright", "1960"],
]
REGISTRY = [
    ["ID", "الاسم", "Year"],
    ["R-1", "خالد منصور", "1951"],
    ["R-2", "فاطمة سالم", "1947"],
    ["R-3", "خالد منصور", "1988"],
]


@pytest.fixture
def workbook(tmp_path):
    def write(name, rows):
        with xlsxwriter.Workbook(tmp_path / name) as book:
            sheet = book.add_worksheet()
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row)
        return tmp_path / name

    return write


@pytest.fixture
def give_list(new_user, pick_file):
    """Answer the file dialog, and take the preview's guess."""

    def give(path):
        pick_file(path)
        new_user.settle()
        next(each for each in new_user.window.findChildren(ImportDialog) if each.isVisible()).take.click()
        new_user.settle()

    return give


@pytest.fixture
def returned(new_user, pick_file, shown_messages, tmp_path):
    """Export the sheet as the dialog offers it, and read its rows by ID."""

    def export(choose=lambda dialog: None):
        new_user.press("Ctrl+E")
        choose(new_user.dialog)
        new_user.dialog.export.click()
        pick_file(tmp_path / "returned.xlsx")
        new_user.settle()
        assert "Saved" in shown_messages()[0]
        new_user.settle()
        header, *rows = read_list(tmp_path / "returned.xlsx", Choices(columns=("B",))).grid().cells()
        return {row[0]: dict(zip_longest(header, row, fillvalue="")) for row in rows}

    return export


@pytest.fixture
def vowelizing(new_user, workbook, give_list):
    new_user.menu("Vowelize a list…")
    give_list(workbook("people.xlsx", PEOPLE))
    return new_user


@pytest.fixture
def matching(new_user, workbook, give_list):
    new_user.menu("Compare two lists…")
    give_list(workbook("staff.xlsx", STAFF))
    dialog = new_user.dialog
    dialog.against.open.click()
    give_list(workbook("registry.xlsx", REGISTRY))
    dialog.compare.click()
    new_user.settle()
    return new_user


def test_vowels_are_reviewed_from_a_workbook_to_the_returned_sheet(vowelizing, returned):
    user, view = vowelizing, vowelizing.page.questions.view
    assert (view.title.text(), len(view.title.marked)) == ("بشنقطف", 6)
    assert "In doubt" in view.remarks.text()
    user.press("F2", *"iaouu")
    assert "Bishanquṭuf" in view.romanized.text()
    user.press("Return")
    assert (view.item.name, user.page.queue.rows.label.text()) == ("خالد", "Of those in doubt: 1 of 1")
    user.press("1")
    rows = returned(lambda dialog: dialog.scheme.setCurrentText("DIN 31635"))
    assert list(rows["E-1"].values()) == [
        *PEOPLE[1], "خَالِد بِشَنْقُطُف", "confirmed", "Ḫālid Bišanquṭuf", "confirmed", "", "Tester", "",
    ]  # fmt: skip
    assert (rows["E-2"]["Vowelized"], rows["E-2"]["Vowels status"]) == ("سَالِم بِشَنْقُطُف", "reliable")
    user.press("Return")
    assert user.page.empty_state.title.text() == "The review is finished"
    user.press("Ctrl+Z")
    assert (view.item.name, view.item.status) == ("سالم", Status.UNREVIEWED)
    assert [line[2] for line in view.events.rows] == ["Undo", "Confirmed"]


def test_vowels_are_heard_from_a_latin_spelling_and_bad_ones_are_refused(vowelizing):
    user, view = vowelizing, vowelizing.page.questions.view
    user.type("Zorro")
    user.press("Return", "Return")
    assert "does not fit" in view.warning.text()
    user.press("Esc")
    user.type("بَشَر")
    user.press("Return")
    assert "adds marks only" in view.warning.text()
    user.press("Ctrl+Z")
    user.type("Bushniqtaf")
    user.press("Return")
    assert (view.editor.text(), view.item.status) == ("بُشْنِقْطَف", Status.UNREVIEWED)
    user.press("Return", "Ctrl+Up")
    assert (view.item.spellings, view.item.status) == (("بُشْنِقْطَف",), Status.CONFIRMED)


def test_a_long_names_letters_scroll_and_are_not_squeezed(qtbot):
    qtbot.addWidget(strip := LetterStrip())
    strip.resize(300, 50)
    for current, x in ((0, 295), (59, 5)):
        strip.show_text("ب" * 60, current)
        for click in (x, x + (10 if current else -10)):
            QTest.mouseClick(strip, Qt.MouseButton.LeftButton, pos=QPoint(click, 20))
            assert strip.current == current


def test_the_review_is_skipped_left_and_resumed_like_spelling(vowelizing):
    user = vowelizing
    user.press("Ctrl+Down", "F5")
    assert (user.page.queue.kind, user.page.side.isVisible()) == ("part", True)
    user.press("Ctrl+Shift+V", "Return")
    path = user.session.path
    user.press("Ctrl+W")
    user.open(path)
    assert (user.page.queue.kind, user.page.questions.view.item.name) == ("vowels", "سالم")
    user.press("Return")
    assert user.page.empty_state.buttons[0].text() == "Return to what you skipped"


def test_matches_are_reviewed_from_two_workbooks_to_the_returned_sheet(matching, returned):
    user, view = matching, matching.page.questions.view
    assert view.first.rows == [STAFF[1]]
    assert [line[3:] for line in view.offers.rows[:2]] == [REGISTRY[1], REGISTRY[3]]
    user.press("2")
    assert view.letters.rows[2:] == [["s", "a", "le", "m"], ["س", "ا", "ل", "م"]]
    user.press("0")
    assert user.page.empty_state.title.text() == "The review is finished"
    said = ["Matched ID", "Matched name", "Match status"]
    assert [[row[each] for each in ["Born", *said]] for row in returned().values()] == [
        ["1988", "R-3", "خالد منصور", "confirmed"],
        ["1990", "", "", "confirmed"],
        ["1960", "", "", "unreviewed"],
    ]
    user.press("Ctrl+Z", "Return")
    assert returned()["E-2"]["Matched ID"] == "R-2"


def compare_again(user, path):
    other = user.read(lambda project: matches.compare(project, read_list(path), method="levenshtein", threshold=1))
    user.session.review_requested.emit("match", other.id)
    user.settle()


def test_a_near_miss_is_not_selected_in_place_of_an_accepted_row_that_is_gone(matching, workbook):
    user, view = matching, matching.page.questions.view
    user.press("2", "1")
    compare_again(user, workbook("registry.xlsx", [REGISTRY[0], ["R-4", "خالد منصوري", "1970"], REGISTRY[2]]))
    assert (view.item.name, view.item.status, len(view.item.offers)) == ("Khaled Mansour", Status.ASSEMBLED, 1)
    assert view.offers.rows[view.table.currentIndex().row()][1] == "No match"


def test_ctrl_and_a_digit_accepts_no_row(matching, workbook):
    user, view = matching, matching.page.questions.view
    compare_again(user, workbook("registry.xlsx", [STAFF[0], *([f"R-{n}", "Khaled Mansour", ""] for n in range(9))]))
    QTest.keyClick(view.table, "9", Qt.KeyboardModifier.ControlModifier)
    user.settle()
    assert (view.item.name, view.item.status, len(view.item.offers)) == ("Khaled Mansour", Status.UNREVIEWED, 9)
    assert view.ready


def test_a_name_that_was_corrected_meanwhile_is_looked_up_before_the_review_ends(matching):
    user = matching
    user.read(lambda project: source_names.correct(project, next(items.all_rows(project, 1)).target, "Fatma Salem"))
    user.press("1", "1")
    assert user.page.empty_state.buttons[0].text() == "Go on with those that wait"


def test_the_other_list_is_deleted_like_any_list(matching):
    user = matching
    user.press("1")
    user.menu("Lists in this project…")
    dialog = user.dialog
    dialog.view.selectRow(1)
    dialog.delete.click()
    user.settle()
    next(each for each in dialog.findChild(QMessageBox).buttons() if each.text() == "Delete").click()
    user.settle()
    dialog.close()
    user.settle()
    assert (user.read(other_lists.all_of), user.page.queue.kind) == ([], "part")
    assert b"R-1" not in user.session.path.read_bytes()


def test_a_conflict_over_a_match_is_settled_with_the_others(matching, returned, tmp_path):
    user = matching
    theirs = shutil.copy(user.session.path, tmp_path / "theirs.naqhara")
    question = user.page.questions.view.item
    with Project.open(theirs, "Badr") as project:
        decisions.decide(project, question.target, [question.offers[1].answer])
    user.press("1")
    user.read(lambda project: merging.merge(project, theirs))
    user.menu("Settle conflicts…")
    dialog = user.dialog
    user.activate(dialog)
    assert dialog.conflict.spellings == ["خالد منصور (R-3)", "خالد منصور (R-1)"]
    user.press("1")
    dialog.close()
    user.settle()
    row = returned()["E-1"]
    assert (row["Matched ID"], row["Match status"]) == ("R-3", "confirmed")
