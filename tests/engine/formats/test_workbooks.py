import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.pairs import read_pairs
from naqhara.engine.formats.write.gold import CORPUS_SUFFIXES, GoldCorpus, GoldEntry, write_corpus
from naqhara.engine.tables.lists import read_list

FIXTURES = Path(__file__).parent


def ods(rows):
    file = io.BytesIO()
    with zipfile.ZipFile(FIXTURES / "staff.ods") as source, zipfile.ZipFile(file, "w") as copy:
        for name in source.namelist():
            table = f'<table:table table:name="List">{rows}</table:table></office:spreadsheet>'
            copy.writestr(name, source.read(name).decode().replace("</office:spreadsheet>", table))
    return file.getvalue()


def ods_row(text, rows=1, columns=1):
    cell = f'office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    return (
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}" {cell}</table:table-row>'
    )


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_password_is_named(suffix):
    with pytest.raises(NaqharaError, match="protected by a password"):
        read_list(FIXTURES / f"password.{suffix}")


@pytest.fixture
def unloadable(monkeypatch):
    monkeypatch.setattr("naqhara.engine.formats.read.workbooks.Workbook.load", None)


@pytest.mark.usefixtures("unloadable")
def test_a_sheet_that_would_take_gigabytes_is_refused_before_it_is_loaded(listed, xlsx):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "Ali")
        sheet.write("CL1048576", "x")
    for data, cause in [
        (file.getvalue(), "row 1,048,576 and column CL"),
        ((FIXTURES / "stray.xls").read_bytes(), "row 65,536 and column IV"),
        (ods(ods_row("Ali", 1_000_000, 90)), "row 1,000,000 and column CL"),
        (ods(ods_row("a" * 30_000, 100_000)), "100 MB of text"),
        (xlsx({"Staff": [["Ali", "a" * 30_000]] * 4000}), "100 MB of text"),
    ]:
        with pytest.raises(NaqharaError, match=cause):
            listed(data)


def test_an_endless_line_is_refused(listed):
    with pytest.raises(NaqharaError, match="line past the limit"):
        listed("Name\n" + "a," * 600_000)


def uncalculated(rows, writer):
    file = io.BytesIO()
    if writer is openpyxl:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(file)
    else:
        with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
            sheet = book.add_worksheet()
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
    return file.getvalue()


@pytest.mark.parametrize("writer", [openpyxl, xlsxwriter])
@pytest.mark.parametrize(
    ("rows", "column"),
    [
        ([["ID", "Name"], [1, "=Other!A1"]], "B"),
        ([["Name"], ["=Other!A1"]], "A"),
        ([["=Other!A1"]], "A"),
        ([["ID", "Name"], [1, "Ali Hassan"], [2, "=Other!A1"]], "B"),
        ([["First name", "Last name"], ["Ali", "=Other!A1"]], "B"),
    ],
)
def test_formulas_with_no_saved_result_are_named(listed, rows, column, writer):
    with pytest.raises(NaqharaError, match=f"Column {column} .* formulas whose results were not saved"):
        listed(uncalculated(rows, writer))


@pytest.mark.parametrize("writer", [openpyxl, xlsxwriter])
def test_they_do_not_matter_in_other_columns(listed, writer):
    rows = [["First name", "Last name", "Full name", "Pay"], ["Ali", "Hassan", "=A2&B2", "=1+1"]]
    assert listed(uncalculated(rows, writer)).names() == ["Ali Hassan"]


def test_they_are_named_in_ods_too(listed):
    formula = '<table:table-row><table:table-cell table:formula="of:=[.B1]"/></table:table-row>'
    with pytest.raises(NaqharaError, match="results were not saved"):
        listed(ods(ods_row("Name") + ods_row("Ali") + formula), sheet="List")


@pytest.mark.parametrize("suffix", CORPUS_SUFFIXES)
@pytest.mark.parametrize("direction", Direction)
def test_exported_gold_is_read_back(tmp_path, suffix, direction):
    pairs = [("Hassan", ["حسن", "حسان"]), ("O'Neil & Co", ["أونيل"])]
    if direction is Direction.TO_LATIN:
        pairs = [("حسن", ["Hassan", "Hasan"]), ("أونيل", ["O'Neil"])]
    facts = ("part", "confirmed", "confirmed", "Huda", "2026-01-01T00:00:00", 1, "m", "ES PT", "spanish")
    path = tmp_path / f"gold{suffix}"
    write_corpus(path, GoldCorpus([GoldEntry(name, tuple(spellings), *facts) for name, spellings in pairs], direction))
    assert read_pairs(path) == pairs


@pytest.mark.parametrize("text", ["<tmx><body><tu>", '{"name": "Ali"}'])
def test_damaged_gold_gets_a_message(tmp_path, text):
    (tmp_path / "gold").write_text(text)
    with pytest.raises(NaqharaError, match=r"damaged|Line 1"):
        read_pairs(tmp_path / "gold")
