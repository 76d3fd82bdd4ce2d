"""The returned sheet works as a sheet. `filtered.ods` and `filtered.xls` were saved by LibreOffice."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import RowResult, Status
from naqhara.engine.formats.write.sheets import write_sheet
from naqhara.engine.tables.lists import read_list

FIXTURES = Path(__file__).parents[1]
ADDED = ["Arabic", "Review status", "Reviewer"]
ROWS = [["ID", "Name"], [1, "Salem Ali"], [2, "Huda Nasser"]]
SHEET = "xl/worksheets/sheet2.xml"


@pytest.fixture
def returned(tmp_path):
    def export(names, file="out.xlsx", **options):
        outcomes = [RowResult(row.number, "سالم", Status.CONFIRMED, "Huda", "ask") for row in names.rows()]
        write_sheet(names, outcomes, tmp_path / file, **options)
        return tmp_path / file

    return export


def workbook(prepare, table=False):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        other, sheet = book.add_worksheet("Other"), book.add_worksheet("Staff's list")
        other.print_area("A1:B2")
        for index, row in enumerate(ROWS):
            sheet.write_row(index, 0, row)
        if table:
            sheet.add_table("A1:B3", {"columns": [{"header": heading} for heading in ROWS[0]]})
        prepare(sheet)
    return file.getvalue()


def repacked(data, changes, rename=str):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as copy:
        contents = {name: source.read(name).decode() for name in source.namelist()}
        for name in contents | changes:
            old, new = changes.get(name, ("", ""))
            assert old in contents.get(name, "")
            copy.writestr(rename(name), contents.get(name, "").replace(old, new, 1))
    return file.getvalue()


def member(path, name):
    return zipfile.ZipFile(path).read(name).decode()


def test_a_filter_and_its_sort_range_take_in_the_new_columns(listed, returned):
    sort = '<sortState ref="A2:B3"><sortCondition ref="B2:B3"/></sortState>'
    data = workbook(lambda sheet: sheet.autofilter("A1:B3"))
    out = returned(listed(repacked(data, {SHEET: ("<pageMargins", f"{sort}<pageMargins")})))
    assert re.findall(r'<(?:autoFilter|sort\w+) ref="([^"]*)', member(out, SHEET)) == ["A1:E3", "A2:E3", "B2:B3"]
    assert re.findall(r"!([$\w:]+)<", member(out, "xl/workbook.xml")) == ["$A$1:$E$3", "$A$1:$B$2"]


@pytest.mark.filterwarnings("ignore:Print area cannot be set")
@pytest.mark.parametrize(
    ("area", "widened"), [("A1:B3", "$A$1:$E$3"), ("A1:B1048576", "$A:$E"), ("A1:H3", "$A$1:$H$3")]
)
def test_a_print_area_takes_them_in_on_one_page(listed, returned, area, widened):
    out = returned(listed(workbook(lambda sheet: (sheet.print_area(area), sheet.set_tab_color("red")))))
    assert re.findall(r"!([$\w:]+)<", member(out, "xl/workbook.xml")) == ["$A$1:$B$2", widened]
    sheet = openpyxl.load_workbook(out).worksheets[1]
    assert (sheet.sheet_properties.pageSetUpPr.fitToPage, sheet.page_setup.fitToHeight) == (True, 0)
    assert sheet.sheet_properties.tabColor.rgb == "FFFF0000"


@pytest.mark.parametrize(
    ("note", "between"), [("G2", []), ("F1", []), ("D2", ["Column C", "Column D"]), ("C1", ["Ask HR"])]
)
def test_a_table_with_a_note_beside_it_takes_them_in(listed, returned, note, between):
    sheet = openpyxl.load_workbook(returned(listed(workbook(lambda s: s.write(note, "Ask HR"), True)))).worksheets[1]
    [table] = sheet.tables.values()
    assert table.column_names == [cell.value for cell in sheet[table.ref][0]] == [*ROWS[0], *between, *ADDED]
    assert (table.autoFilter.ref, sheet[table.ref][1][-3].value, sheet[note].value) == (table.ref, "سالم", "Ask HR")


def test_a_table_holds_no_merged_note(listed, returned):
    out = returned(listed(workbook(lambda sheet: sheet.merge_range("D2:E3", "Ask HR"), True)))
    assert "mergeCell" not in member(out, SHEET)
    assert openpyxl.load_workbook(out).worksheets[1]["D2"].value == "Ask HR"


def test_a_table_is_not_widened_over_another(listed, returned):
    names = listed(workbook(lambda sheet: sheet.add_table("D1:D3", {"data": [[5], [6]]}), True))
    with pytest.raises(NaqharaError, match="Another table"):
        returned(names)


def test_the_query_that_fills_a_table_leaves_the_new_columns_alone(listed, returned):
    fields = '<queryTableFields count="2"><queryTableField id="1"/><queryTableField id="2"/></queryTableFields>'
    link = '<Relationships><Relationship Id="q" Type="x/queryTable" Target="../query.xml"/></Relationships>'
    changes = {
        "xl/query.xml": ("", f'<queryTable><queryTableRefresh nextId="3">{fields}</queryTableRefresh></queryTable>'),
        "xl/tables/_rels/table1.xml.rels": ("", link),
    }
    out = returned(listed(repacked(workbook(lambda sheet: None, True), changes)))
    assert 'nextId="7" unboundColumnsRight="3"><queryTableFields count="5"' in member(out, "xl/query.xml")
    assert re.findall(r'queryTableFieldId="(\d)', member(out, "xl/tables/table1.xml")) == ["4", "5", "6"]


def test_an_ods_sheet_shows_filters_and_prints_the_new_columns(returned):
    out = returned(read_list(FIXTURES / "filtered.ods"), "out.ods")
    content = member(out, "content.xml")
    assert re.findall(r'(?:print-ranges|target-range-address)="[^"]*\.(\w+)"', content) == ["G8", "G8"]
    assert 'style:scale-to-X="1"' in member(out, "styles.xml")
    assert [list(span[:1]) for span in read_list(out).grid().survey.hidden_columns] == [[3], [7]]


@pytest.mark.parametrize("source", ["filtered.ods", "filtered.xls"])
def test_what_is_hidden_stays_hidden_in_xlsx(returned, source):
    secret, staff = openpyxl.load_workbook(returned(read_list(FIXTURES / source))).worksheets
    assert (secret.sheet_state, staff.sheet_state) == ("hidden", "visible")
    hidden = [column for column in staff.column_dimensions.values() if column.hidden and column.min < 8]
    assert [(column.min, column.max) for column in hidden] == [(4, 4)]


def test_an_xls_sheet_keeps_its_filter_and_print_area(returned):
    staff = openpyxl.load_workbook(returned(read_list(FIXTURES / "filtered.xls"))).worksheets[1]
    assert (staff.auto_filter.ref, staff.print_area[-9:]) == ("A3:G8", "$A$1:$G$8")


@pytest.mark.parametrize(
    ("changes", "rename"),
    [
        ({}, lambda name: name.replace("/", "\\")),
        ({"xl/worksheets/_rels/sheet2.xml.rels": ("table1.xml", "gone.xml")}, str),
        (
            {
                "xl/_rels/workbook.xml.rels": (
                    "<Relationship ",
                    '<Relationship Id="x" Type="a/worksheet" Target="b"/><Relationship ',
                )
            },
            str,
        ),
    ],
    ids=["backslashes", "dangling table", "dangling sheet"],
)
def test_an_untidy_archive_is_exported(listed, returned, changes, rename):
    out = returned(listed(repacked(workbook(lambda sheet: None, True), changes, rename)))
    assert read_list(out).column("Arabic") == ["سالم", "سالم"]
    assert "\\" not in "".join(zipfile.ZipFile(out).namelist())


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".ods"])
def test_notes_get_a_column_once(returned, suffix):
    names = read_list(FIXTURES / "filtered.ods")
    for step, notes in enumerate([False, True, True, False]):
        names = read_list(returned(names, f"{step}{suffix}", notes=notes))
    assert [column.heading for column in names.columns[4:]] == [*ADDED, "Review note"]
    assert names.column("Review note") == ["ask"] * 5
