"""A returned sheet is ready for a form: spelt column by column, with what is not confirmed in plain sight."""

import csv
import zipfile
from pathlib import Path

import openpyxl
import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import RowResult, Status
from naqhara.engine.formats.write.form_columns import corrected_cells, divided
from naqhara.engine.formats.write.looks import TINT
from naqhara.engine.formats.write.sheets import write_columns, write_sheet
from naqhara.engine.project import decisions, source_names
from naqhara.engine.tables.exporting import export_sheet
from naqhara.engine.tables.lists import read_list


@pytest.mark.parametrize(
    ("cells", "spelling", "pieces"),
    [
        (["Abdulrahman", "Al Mansoori"], "عبد الرحمن المنصوري", ["عبد الرحمن", "المنصوري"]),
        (["Mary Ann", "van der Berg"], "ماري آن فان دير بيرغ", ["ماري آن", "فان دير بيرغ"]),
        (["Sami", "", "Abu Zaid"], "سامي أبو زيد", ["سامي", "", "أبو زيد"]),
        (["FNU", "Ravi Kumar"], "رافي كومار", ["", "رافي كومار"]),
        (["Wei", "Zhang"], "تشانغ وي", ["وي", "تشانغ"]),
        (["Abdul", "Rahman"], "عبدالرحمن", None),
        (["Peter", "Smith"], "هدى علي ناصر", None),
        (["Peter", "Smith"], "", ["", ""]),
    ],
)
def test_a_spelling_is_divided_by_its_sounds_or_not_at_all(cells, spelling, pieces):
    assert divided(cells, spelling, Direction.TO_ARABIC) == pieces


def test_a_latin_spelling_and_a_corrected_name_are_divided_too():
    assert divided(["عبدالله", "الكتبي"], "Abd Allah Al Ketbi", Direction.TO_LATIN) == ["Abd Allah", "Al Ketbi"]
    assert corrected_cells(["Mary An", "", "Smth"], "Mary Ann Smith") == ["Mary Ann", "", "Smith"]


def test_given_and_family_columns_and_notes_come_back(opened, fake_model, tmp_path):
    project = opened("people")
    project.add("ID,Last name,First name\n1,Al Ketbi,Abdulla\n2,Salhe,Omar\n3,Rahman,Abdul\n4,Saleh,Dr. Omar\n")
    for name, spelling in {"Al Ketbi": "الكتبي", "Abdulla": "عبد الله", "Omar": "عمر", "Dr.": "د."}.items():
        project.decide(name, spelling)
    project.decide("Saleh", "صالح", note="as in the passport")
    project.decide("3", "عبدالرحمن")
    source_names.correct(project, project.row("2").target, "Omar Saleh")
    decisions.flag(project, project.row("1").target, "ask")

    def exported(**options):
        export_sheet(project, tmp_path / "out.csv", **options)
        return list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))

    assert [row[1:7] + row[8:] for row in exported()] == [
        [
            "Last name",
            "First name",
            "Arabic: First name",
            "Arabic: Last name",
            "Arabic",
            "Review status",
            "Review note",
        ],
        ["Al Ketbi", "Abdulla", "عبد الله", "الكتبي", "عبد الله الكتبي", "needs a look", "ask"],
        ["Salhe", "Omar", "عمر", "صالح", "عمر صالح", "confirmed", "name corrected to Omar Saleh"],
        ["Rahman", "Abdul", "", "", "عبدالرحمن", "confirmed", "divide the spelling by hand"],
        ["Saleh", "Dr. Omar", "د. عمر", "صالح", "د. عمر صالح", "confirmed", ""],
    ]
    assert exported(notes=True)[4][-1] == "Saleh: as in the passport; title"


def written(names, target, *statuses):
    outcomes = [RowResult(row.number, "سالم", status) for row, status in zip(names.rows(), statuses, strict=True)]
    write_sheet(names, outcomes, target)
    return target


@pytest.mark.parametrize("source", ["workbook", "text"])
def test_unconfirmed_rows_are_tinted_until_they_are_confirmed(listed, xlsx, tmp_path, source):
    def looks(path):
        rows = openpyxl.load_workbook(path).active["B2:D3"]
        assert all((row[0].alignment.readingOrder, row[0].alignment.horizontal) == (2, "right") for row in rows)
        assert all(row[0].alignment.indent and not row[1].alignment.readingOrder for row in rows)
        return [{cell.fill.fgColor.rgb == f"FF{TINT}" for cell in row} for row in rows]

    names = listed(xlsx({"Staff": [["Name"], ["Salem"], ["Salim"]]}) if source == "workbook" else "Name\nSalem\nSalim")
    first = written(names, tmp_path / "first.xlsx", Status.CONFIRMED, Status.BULK)
    assert looks(first) == [{False}, {True}]
    assert looks(written(read_list(first), tmp_path / "again.xlsx", Status.CONFLICT, Status.CONFIRMED)) == [
        {True},
        {False},
    ]


def test_an_ods_sheet_is_tinted_and_gains_its_styles_once(tmp_path):
    statuses = (Status.CONFIRMED, Status.UNREVIEWED, Status.CONFIRMED)
    first = written(read_list(Path(__file__).parents[1] / "staff.ods"), tmp_path / "first.ods", *statuses)
    again = written(read_list(first), tmp_path / "again.ods", *statuses)
    before, after = (zipfile.ZipFile(path).read("content.xml").decode() for path in (first, again))
    assert (before.count('table:style-name="look3-'), TINT in before, after) == (1, True, before)


def test_other_columns_can_be_added(listed, tmp_path):
    write_columns(listed("ID,Name\n1,Ali\n2,Omar"), ["ID", "Score"], [(3, ["7", "0.9"])], tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").split("\n") == [
        "ID,Name,ID 2,Score",
        "1,Ali",
        "2,Omar,7,0.9",
        "",
    ]
