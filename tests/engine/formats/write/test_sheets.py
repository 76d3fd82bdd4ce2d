import csv
import datetime
import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.rows import RowResult, Status
from naqhara.engine.formats.write.sheets import write_sheet
from naqhara.engine.tables.lists import read_list

ADDED = ["Arabic", "Review status", "Reviewer"]
SALEM = ["سالم", "confirmed", "Huda"]


@pytest.fixture
def returned(tmp_path):
    """Export a list with the same outcome for every row."""

    def export(names, file, spelling="سالم"):
        outcomes = [RowResult(row.number, spelling, Status.CONFIRMED, "Huda") for row in names.rows()]
        write_sheet(names, outcomes, tmp_path / file)
        return tmp_path / file

    return export


def text_cells(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def book_cells(path, sheet=0):
    return CalamineWorkbook.from_path(path).get_sheet_by_index(sheet, load_merged_cells=False).to_python(False)


def repacked(data, change, member="xl/worksheets/sheet1.xml"):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as copy:
        for name in source.namelist():
            content = source.read(name).decode()
            copy.writestr(name, change(content) if name == member else content)
    return file.getvalue()


def test_every_row_and_cell_comes_back_behind_a_byte_order_mark(listed, returned):
    out = returned(listed("Staff list\n\nID,Name,Country\n000417,Nan Li,NA\n\n7, Null \n"), "out.csv")
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    assert text_cells(out) == [
        ["Staff list"],
        [],
        ["ID", "Name", "Country", *ADDED],
        ["000417", "Nan Li", "NA", *SALEM],
        [],
        ["7", " Null ", "", *SALEM],
    ]


def test_semicolons_stay_and_a_bare_list_gains_no_header(listed, returned):
    assert text_cells(returned(listed("sep=;\nID;Name\n1;Ali"), "a.csv"), ";") == [
        ["ID", "Name", *ADDED],
        ["1", "Ali", *SALEM],
    ]
    assert text_cells(returned(listed("Smith, John"), "b.tsv"), "\t") == [["Smith, John", *SALEM]]


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
def test_no_cell_runs_as_a_formula(listed, returned, suffix):
    names = ["=1+1", "@SUM(A1)", "-5", "+971 50 000 0000", "<r>Ali</r>", "http://example.org"]
    out = returned(listed("\n".join(["Name", *names])), f"out{suffix}", "=A1")
    if suffix == ".xlsx":
        assert {cell.data_type for row in openpyxl.load_workbook(out).active for cell in row} == {"s"}
    else:
        rows = text_cells(out, "," if suffix == ".csv" else "\t")[1:]
        assert [row[:2] for row in rows] == [[name, "'=A1"] for name in ["'=1+1", "'@SUM(A1)", *names[2:]]]
    assert read_list(out).names() == names


@pytest.mark.parametrize("text", ["ID,Name,Arabic,Reviewer\n1,Salem,سلام,Omar", "Salem"])
@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_sheet_that_comes_back_does_not_gain_columns_again(listed, returned, text, suffix):
    first = returned(listed(text), f"first{suffix}")
    again = read_list(first, Choices(approved=True))
    assert [row[1:2] + row[4:7] for row in again.rows()] == [("Salem", "سالم", True, "Huda")]
    cells = text_cells if suffix == ".csv" else book_cells
    *head, last = cells(first)
    assert cells(returned(again, f"second{suffix}", "سليم")) == [*head, [*last[:-3], "سليم", *last[-2:]]]
    assert all(len(set(row)) == len(row) for row in head)


@pytest.fixture
def office_workbook():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.add_worksheet("Notes").write("A1", "Keep me")
        sheet, bold = book.add_worksheet("Staff & co"), book.add_format({"bold": True, "bg_color": "#FFFF00"})
        sheet.merge_range("A1:H1", "Staff in March", bold)
        columns = [{"header": heading, "header_format": bold} for heading in ("ID", "Name", "Double")]
        sheet.add_table("A2:C4", {"columns": columns, "data": [[417, "Salem"], ["007", "Ali"]]})
        sheet.write_formula("C3", "=A3*2", None, 834)
        sheet.write_blank("E3", None, bold)
        sheet.write_blank("J3", None, bold)
        sheet.set_column("B:B", 33)
        sheet.set_column("D:Z", None, None, {"hidden": True})
        sheet.insert_textbox("B9", "A text box")
    return file.getvalue()


def test_a_workbook_keeps_its_formatting_formulas_and_other_sheets(listed, returned, office_workbook):
    out = returned(listed(office_workbook, "staff.xlsx"), "out.xlsx", "<سالم> & _x0041_")
    assert book_cells(out, 1)[1:3] == [
        ["ID", "Name", "Double", *ADDED],
        [417, "Salem", 834, "<سالم> & _x0041_", *SALEM[1:]],
    ]
    sheet = openpyxl.load_workbook(out)["Staff & co"]
    assert (sheet["C3"].value, sheet["A4"].value, sheet["D2"].font.b, sheet["J3"].font.b) == (
        "=A3*2",
        "007",
        True,
        True,
    )
    assert [sheet.column_dimensions[letter].hidden for letter in "BDG"] == [False, False, True]
    before, after = zipfile.ZipFile(io.BytesIO(office_workbook)), zipfile.ZipFile(out)
    changed = [name for name in before.namelist() if before.read(name) != after.read(name)]
    assert changed == ["xl/worksheets/sheet2.xml", "xl/tables/table1.xml", "xl/styles.xml"]


def test_sorting_the_returned_table_takes_the_spellings_along(listed, returned, office_workbook):
    [table] = openpyxl.load_workbook(returned(listed(office_workbook), "out.xlsx"))["Staff & co"].tables.values()
    assert (table.ref, table.autoFilter.ref, table.column_names) == ("A2:F4", "A2:F4", ["ID", "Name", "Double", *ADDED])


def test_a_formula_without_a_cached_value_is_not_overwritten(listed, returned, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name"], ["Salem", "=LEN(A2)"]):
        book.active.append(row)
    book.active.auto_filter.ref = "A1:B2"
    book.save(tmp_path / "in.xlsx")
    sheet = openpyxl.load_workbook(returned(read_list(tmp_path / "in.xlsx"), "out.xlsx")).active
    assert ([cell.value for cell in sheet[2]], sheet.auto_filter.ref) == (["Salem", "=LEN(A2)", *SALEM], "A1:E2")


@pytest.mark.parametrize(
    "change",
    [
        lambda xml: re.sub(r' r="\w+"', "", xml),
        lambda xml: re.sub(r"<(/?)(?=\w)", r"<\1x:", xml).replace("xmlns=", "xmlns:x="),
        lambda xml: xml.replace("><", ">\n  <"),
    ],
    ids=["no references", "prefixes", "indented"],
)
def test_workbooks_from_other_writers(listed, returned, xlsx, change):
    out = returned(listed(repacked(xlsx({"Staff": [["ID", "Name"], [1, "Salem"]]}), change)), "out.xlsx")
    assert list(openpyxl.load_workbook(out).active.values) == [("ID", "Name", *ADDED), (1, "Salem", *SALEM)]


@pytest.mark.parametrize(("source", "suffix"), [("staff.ods", ".ods"), ("staff.ods", ".xlsx"), ("staff.xls", ".xlsx")])
def test_other_workbooks_keep_their_values_and_sheets(returned, source, suffix):
    out = returned(read_list(Path(__file__).parents[1] / source), f"out{suffix}")
    assert book_cells(out, 0) == [["Made-up names"]]
    assert book_cells(out, 1) == [
        ["ID", "Name", "Joined", *ADDED],
        ["000417", "Nan Li", datetime.date(2020, 1, 31), *SALEM],
        [""] * 6,
        *[[7, "José Núñez", "", *SALEM]] * 2,
    ]


def test_the_source_is_never_replaced(listed, returned):
    with pytest.raises(NaqharaError, match="never replaced"):
        returned(listed("Ali", "list.csv"), "list.csv")


def test_an_unknown_format_is_refused(listed, returned):
    with pytest.raises(NaqharaError, match=r"one of \.csv, \.xlsx"):
        returned(listed("Ali"), "out.pdf")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(
    st.lists(st.text("Aس0 ,\"'=<&\n_x", min_size=1).filter(str.strip), min_size=1),
    st.sampled_from([".csv", ".tsv", ".xlsx"]),
)
def test_any_cell_survives_the_way_out_and_in(listed, returned, xlsx, cells, suffix):
    names = listed(xlsx({"Staff": [["Name", "Note"], *(["Ali", cell] for cell in cells)]}))
    assert read_list(returned(names, f"out{suffix}")).column("Note") == [cell.strip() for cell in cells]


@pytest.mark.parametrize("size", [7, 150])
def test_a_workbook_is_the_same_however_its_xml_is_cut(listed, returned, office_workbook, monkeypatch, size):
    whole = returned(listed(office_workbook), "whole.xlsx").read_bytes()
    monkeypatch.setattr("naqhara.engine.formats.read.archives._PIECE", size)
    assert returned(listed(office_workbook), "cut.xlsx").read_bytes() == whole


def test_empty_columns_do_not_push_ours_out_of_sight(listed, returned):
    padding = "," * 16_382
    rows = text_cells(returned(listed(f"ID,Name{padding}\n1,Salem{padding}"), "out.csv"))
    assert [row[:5] for row in rows] == [["ID", "Name", *ADDED], ["1", "Salem", *SALEM]]


def test_an_xls_workbook_comes_back_as_xlsx_with_its_formatting(returned):
    book = openpyxl.load_workbook(returned(read_list(Path(__file__).parents[1] / "formatted.xls"), "out.xlsx"))
    sheet = book["Staff"]
    assert [cell.value for cell in sheet[4]] == [
        417,
        "Mohammed Salem",
        "Egypt",
        datetime.datetime(2020, 1, 3),
        834,
        *SALEM,
    ]
    assert (sheet["A4"].number_format, sheet["B6"].data_type, book["Notes"]["A1"].value) == ("000000", "s", "Keep")
    assert (sheet["F3"].font.b, sheet["F3"].fill.fgColor.rgb, sheet["F3"].border.top.style) == (
        True,
        "FFFFFF00",
        "thin",
    )
    assert str(sheet.merged_cells) == "A1:E1"


@pytest.mark.parametrize(("name", "last"), [("Staff", "F"), ("'Staff'", "F"), ("Notes", "C")])
def test_the_filter_of_an_ods_sheet_takes_the_spellings_along(listed, returned, name, last):
    def ranged(last):
        return f'<table:database-range table:name="x" table:target-range-address="{name}.A1:{name}.{last}5"/>'

    def change(xml):
        return xml.replace("</office:spreadsheet>", f"{ranged('C')}</office:spreadsheet>")

    out = returned(
        listed(repacked((Path(__file__).parents[1] / "staff.ods").read_bytes(), change, "content.xml")), "out.ods"
    )
    assert ranged(last) in zipfile.ZipFile(out).read("content.xml").decode()
