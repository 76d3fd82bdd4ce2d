import pytest
from PySide6.QtWidgets import QApplication, QInputDialog, QMessageBox

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.layout import Choices
from naqhara.engine.project import gold, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.importing import import_into
from naqhara.engine.tables.lists import read_list
from naqhara.engine.teams import sharing

PEOPLE = "ID,Name,Nationality\n1,Jorge Garcia,ES\n2,Jorge Lopez,MX\n3,Jorge Silva,PT\n4,Omar Saleh,EG\n"


@pytest.fixture
def people(tmp_path, fake_model):
    (tmp_path / "people.csv").write_text(PEOPLE, encoding="utf-8")
    import_into(tmp_path / "people.naqhara", read_list(tmp_path / "people.csv"))
    return tmp_path / "people.naqhara"


@pytest.fixture
def user(new_user, people):
    new_user.open(people)
    assert new_user.name == "Jorge"
    return new_user


def jorges(user):
    rows = user.read(lambda project: list(items.all_rows(project, 1)))
    return {row.country: "".join(row.parts[0].spellings) for row in rows[:3]}


def test_the_reviewer_sees_whom_a_decision_covers_and_then_the_parts_other_item(user):
    bar = user.page.item_view.bearers
    assert (bar.covered.text(), user.listed()[:2]) == ("For: Spain, Mexico", ["Jorge", "Jorge"])
    assert "Portugal" in bar.others.text()
    user.press("Down")
    assert [line.spelling.split()[0] for line in user.page.item_view.context.lines] == ["خورخيي"] * 2
    user.press("Up", "Return")
    assert (user.name, bar.covered.text(), user.candidates[0]) == ("Jorge", "For: Portugal", "جورجي")
    assert jorges(user) == {"ES": "خورخي", "MX": "خورخي", "PT": ""}


def test_one_key_gives_a_spelling_to_all_the_items_in_one_step(user):
    user.press("Ctrl+Return")
    assert (set(jorges(user).values()), user.name != "Jorge") == ({"خورخي"}, True)
    user.press("F8")
    assert set(jorges(user).values()) == {""}


def test_a_decision_can_be_for_one_nationality_of_an_item(user):
    user.press("Shift+F12")
    user.activate(user.dialog)
    user.press("Down", "Return")
    assert user.page.item_view.bearers.covered.text() == "For: Mexico"
    user.press("2")
    assert (user.page.item_view.bearers.covered.text(), user.candidates[0]) == ("For: Spain", "خورخي")
    assert jorges(user) == {"ES": "", "MX": "خورخيي", "PT": ""}


def test_another_language_gives_new_candidates_and_is_kept_with_the_decision(user, qtbot):
    languages = user.page.item_view.bearers.language
    at_first = languages.currentData()
    for last in ("Esc", "Return"):
        user.press("F12")
        qtbot.keyClicks(languages.view(), "Fre")
        qtbot.keyClick(languages.view(), "\r")
        user.settle()
        assert (languages.currentText(), user.candidates[0]) == ("French", "جورج")
        user.press(last)
        if last == "Esc":
            assert (languages.currentData(), user.candidates[0]) == (at_first, "خورخي")
            languages.view().keyboardSearch("")
    (pair,) = user.read(lambda project: gold.training_parts(project, Direction.TO_ARABIC))
    assert (pair.spellings, pair.ask.languages, pair.countries) == (("جورج",), ("french",), ["ES", "MX"])


def test_a_page_names_the_nationalities_of_each_line(user):
    user.menu("Review a page at a time…")
    assert [row[1:4] for row in user.dialog.page.table.rows[:2]] == [
        ("Jorge", "خورخي", "Spain, Mexico"),
        ("Jorge", "جورجي", "Portugal"),
    ]


def test_one_key_on_a_page_copies_a_spelling_to_the_parts_other_lines(user):
    user.menu("Review a page at a time…")
    user.activate(user.dialog)
    user.press("Ctrl+Return")
    assert set(jorges(user).values()) == {""}
    user.press("Return")
    assert set(jorges(user).values()) == {"خورخي"}


def test_a_share_says_whose_it_is_and_asks_who_is_reviewing(new_user, people):
    with Project.open(people) as project:
        shares = sharing.split_work(project, ["Amal", "Badr"], people.parent, 1)
    for share in shares:
        new_user.open(share.path)
        assert f"the share of {share.reviewer}" in new_user.window.windowTitle()
        assert isinstance(new_user.dialog, QInputDialog)
        new_user.dialog.accept()
        new_user.settle()
        new_user.press("Return")
        assert (new_user.part("Jorge").reviewer, new_user.session.reviewer) == (share.reviewer, "Tester")


def answer(user, label):
    (box,) = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox) and each.isVisible()]
    next(button for button in box.buttons() if button.text() == label).click()
    user.settle()
    return box


def test_a_sheet_that_lacks_rows_replaces_the_list_only_when_asked_and_undo_brings_it_back(
    user, people, shown_messages
):
    people.with_suffix(".csv").write_text(PEOPLE.replace("4,Omar Saleh,EG\n", ""), encoding="utf-8")
    user.window.opener._start(read_list(people.with_suffix(".csv")), people)
    user.settle()
    assert "Omar" in user.listed()
    answer(user, "Replace the list")
    shown_messages()
    user.settle()
    assert "Omar" not in user.listed()
    user.press("F8")
    assert "Omar" in user.listed()


def test_an_export_that_was_edited_is_replaced_only_when_asked(user, people, shown_messages):
    out = people.with_name("out.csv")
    for edited in (False, True):
        user.menu("Export the sheet…")
        user.dialog.write(out)
        user.settle()
        if edited:
            assert out.read_text(encoding="utf-8") == "Edited"
            answer(user, "Replace it")
        assert "Jorge" in out.read_text(encoding="utf-8")
        shown_messages()
        out.write_text("Edited", encoding="utf-8")


def test_another_projects_gold_shows_its_disagreements_and_its_merged_names_can_be_erased(user, people, pick_file):
    other = people.with_name("other.naqhara")
    people.with_name("other.csv").write_text("Name,Arabic\nJorge,جورج\nHuda Nasser,هدى ناصر\n", encoding="utf-8")
    import_into(
        other, read_list(people.with_name("other.csv"), Choices(spelling_column="Arabic", approved=True)), "Badr"
    )
    user.press("Return")
    user.menu("Merge other projects…")
    for choice in (user.dialog.gold, user.dialog.everything):
        choice.setChecked(True)
        user.dialog.choose.click()
        pick_file(other)
        user.settle()
        assert list(user.dialog.disagreements.rows) == [("Jorge", "خورخي", "جورج", "Badr")]
    user.dialog.reject()
    user.menu("Lists in this project…")
    user.dialog.view.selectRow(1)
    assert (user.dialog.merged.isVisible(), user.dialog.merged.item(0).text()) == (True, "Huda Nasser")
    user.dialog.delete.click()
    user.settle()
    answer(user, "Delete")
    assert (len(user.dialog.model.rows), b"Huda Nasser" in people.read_bytes()) == (1, False)
