"""A list as a table: sorting, filtering and confirming."""

import pytest

from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, source_names
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.tables.sheet_view import Arrangement, Field, SheetTable, confirm, respell
from naqhara.engine.teams.sharing import split_work

PEOPLE = "Staff\n\nID,Name,Grade\n1,Zoë Hamid,11\n2,omar Saleh,-2\n\n3,Émile Saleh,1\n4,Huda Nasser\n5,Ali 100%,n/a\n"


@pytest.fixture
def project(opened, fake_model):
    project = opened("people")
    project.add(PEOPLE)
    return project


def shown(table, **wanted):
    return "".join(line.cells[0] for line in table.lines(table.arranged(Arrangement(**wanted)).tolist()))


@pytest.mark.parametrize(
    ("wanted", "ids"),
    [
        ({}, "12345"),
        ({"descending": True}, "54321"),
        ({"by": 1}, "53421"),
        ({"by": 2}, "23154"),
        ({"by": 2, "descending": True}, "13254"),
        ({"filters": {1: "SALEH", 2: "1"}}, "3"),
        ({"filters": {1: "zoe"}}, "1"),
        ({"filters": {2: "=1"}}, "3"),
        ({"filters": {2: "="}}, "4"),
        ({"filters": {1: "' OR 1 --"}}, ""),
        ({"filters": {Field.NUMBER: "=7"}}, "3"),
    ],
)
def test_rows_are_sorted_and_filtered_by_any_column(project, wanted, ids):
    assert shown(SheetTable(project, 1), **wanted) == ids


def test_the_projects_columns_and_corrections_are_followed(project):
    table = SheetTable(project, 1)
    assert shown(table, filters={Field.SPELLING: "احمد", 1: "a"}) == ""
    project.decide("4", "أحمد ناصر")
    decisions.flag(project, project.part("Saleh").target, "ask HR")
    source_names.correct(project, project.row("1").target, "Aisha Hamid")
    assert shown(table, filters={Field.SPELLING: "احمد"}) == shown(table, filters={Field.REVIEWER: "amal"}) == "4"
    assert (shown(table, filters={Field.NOTE: "hr"}), shown(table, by=Field.STATUS)[-1]) == ("23", "4")
    assert (shown(table, by=1), shown(table, statuses=frozenset([Status.CONFIRMED]))) == ("15342", "4")
    source_names.correct(project, project.row("1").target, "Zoë Hamid")
    assert shown(table, by=1) == "53421"


def test_a_row_is_confirmed_as_it_was_read(project):
    project.decide("Huda", "هدى")
    project.decide("Nasser", "ناصر")
    assert confirm(project, project.rows()) == 0
    project.propose()
    project.decide("Saleh", "صالح")
    read = project.rows()
    project.decide("Saleh", "صلاح")
    assert confirm(project, read[2:4]) == 1
    assert (project.row("3")[8:10], project.row("4").own) == ((read[2].spelling, Status.CONFIRMED), ())


def test_a_returned_sheets_old_columns_are_left_out_and_a_share_shows_its_names(project, opened, tmp_path):
    export_sheet(project, tmp_path / "out.csv")
    columns = SheetTable(project, 1).columns
    project.add((tmp_path / "out.csv").read_text("utf-8-sig"), "back.csv", gold="Arabic", replace=1)
    assert SheetTable(project, 1).columns == columns
    assert "Huda Nasser" in shown(SheetTable(opened(split_work(project, ["Badr"], tmp_path)[0].path), 1))


def test_confirming_a_row_as_it_was_read_keeps_a_spelling_typed_since(project):
    project.propose()
    read = project.row("3")
    respell(project, read, "إميل صالح")
    assert (confirm(project, [read]), project.row("3").own) == (0, ("إميل صالح",))


def test_a_number_is_found_inside_a_text_and_a_rows_own_note_is_found(project):
    project.add("ID,Name,Grade\n1,Huda Nasser,1.5 years\n2,Omar Saleh,21.5\n3,Ali Saleh,15\n", "grades.csv")
    assert shown(SheetTable(project, 2), filters={2: "1.5"}) == "12"
    table = SheetTable(project, 1)
    decisions.decide(project, table.lines([4])[0].item.target, ["هدى ناصر"], note="as on the visa")
    assert shown(table, filters={Field.NOTE: "visa"}) == "4"
