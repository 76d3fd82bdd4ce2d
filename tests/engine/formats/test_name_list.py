import csv
import datetime
import io
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats import name_list
from naqhara.engine.formats.detect.guessing import guess
from naqhara.engine.formats.formulas import guarded, unguarded
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.name_list import NameList, as_guessed
from naqhara.engine.formats.pairs import read_pairs
from naqhara.engine.formats.read import delimited, workbooks
from naqhara.engine.tables.lists import paste_list, read_list

PLAIN = [f"John {letter}{vowel}son" for letter in "BCDFGHJKLM" for vowel in "aeiou" * 9]


@pytest.mark.parametrize("encoding", ["cp1256", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("names", [["سالم"], ["كويث"], ["سالم", "Ali", "هدى ناصر"], [*PLAIN, "رين", *PLAIN]])
def test_arabic_reads_the_same_in_every_encoding(listed, names, encoding):
    assert listed("\r\n".join(names).encode(encoding)).names() == names


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("names", [["José Núñez"], ["Ádám"], ["Weiß", "O’Neil"], [*PLAIN, "João", *PLAIN]])
def test_accents_read_the_same_in_every_encoding(listed, names, encoding):
    assert listed("\n".join(names).encode(encoding)).names() == names


def test_the_user_overrules_the_encoding(listed):
    assert listed("سالم".encode("cp1256"), encoding="cp1252").names() == ["ÓÇáã"]
    with pytest.raises(NaqharaError, match="is not utf-8 throughout"):
        listed("سالم".encode("cp1256"), encoding="utf-8")
    with pytest.raises(NaqharaError, match="no encoding"):
        listed("Ali", encoding="klingon")


def test_what_the_user_gave_is_never_changed(listed):
    names = ["ﺳﺎﻟﻢ", "Jose\u0301  NUNEZ", "سالم (HR-2)"]
    assert listed("\n".join(names)).names() == names


def test_a_spelling_is_cleaned(listed):
    assert next(listed("Name,Arabic\nSalem,\u200fﺳﺎﻟﻢ").rows()).spelling == "سالم"


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("ID,Name\n1,سالم".encode("cp1256"))))
    assert read_list("-").names() == ["سالم"]


def test_a_workbook_is_searched_for_its_list(listed, xlsx):
    notes = [["Prepared by", "Huda"], ["Name of client", "Acme"]]
    staff = [
        [],
        [None, "Staff"],
        [None, "ID", "Name", "Born"],
        [None, 417, "Ali", datetime.date(1990, 5, 1)],
        [],
        [None, 2.5, 12],
    ]
    names = listed(xlsx({"Empty": [], "Notes": notes, "Staff": staff}), "list.xlsx")
    assert [row[:3] for row in names.rows()] == [(4, "Ali", "417"), (6, "12", "2.5")]
    assert names.column("Born") == ["1990-05-01", ""]
    assert NameList(names.title, names.data, names.layout).names() == ["Ali", "12"]


def test_the_user_chooses_a_sheet(listed, xlsx):
    book = xlsx({"Doha": [["Name"], ["Ali"]], "Muscat": [["Name"], ["Huda"], ["Omar"]]})
    assert listed(book, "list.xlsx").names() == ["Ali"]
    assert listed(book, "list.xlsx", sheet="muscat").names() == listed(book, sheet="2").names() == ["Huda", "Omar"]
    with pytest.raises(NaqharaError, match="Its sheets are: Doha, Muscat"):
        listed(book, sheet="Cairo")


def test_text_that_is_called_a_workbook_is_read_as_text(listed):
    assert listed("ID\tName\n1\tAli", "export.xls").names() == ["Ali"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n\r\n", "is empty"),
        (bytes(range(256)) * 9, "not a list of names"),
        (bytes(500), "not a list of names"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15\xc4\x89\0", "damaged image"),
        (b"SQLite format 3\0\x10\0\x01\x01\0@  " + bytes(100), "not a list of names"),
        (b"%PDF-1.7\n", "damaged PDF"),
        (b"<html><table><tr><td>Ali", "HTML"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
    ],
)
def test_a_file_that_is_no_list_gets_a_clear_message(listed, content, cause):
    with pytest.raises(NaqharaError, match=cause):
        listed(content).names()


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(NaqharaError, match="There is no file"):
        read_list(tmp_path / "missing.csv")
    with pytest.raises(NaqharaError, match="Cannot read"):
        read_list(tmp_path)


def test_a_document_is_no_workbook(listed):
    document = io.BytesIO()
    with zipfile.ZipFile(document, "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    with pytest.raises(NaqharaError, match="is not an xlsx"):
        listed(document.getvalue())


@pytest.mark.parametrize(
    ("module", "limit", "workbook"),
    [
        (name_list, "LARGEST_FILE", False),
        (delimited, "MOST_ROWS", False),
        (workbooks, "MOST_ROWS", True),
        (workbooks, "LARGEST_UNPACKED", True),
    ],
)
def test_past_a_limit_a_file_is_refused_before_any_row_is_given(listed, xlsx, monkeypatch, module, limit, workbook):
    monkeypatch.setattr(module, limit, 5)
    with pytest.raises(NaqharaError, match="limit of"):
        listed(xlsx({"Staff": [["Ali"]] * 9}) if workbook else "Ali\n" * 9)


def test_a_name_past_the_limit_is_refused_and_never_cut(listed):
    assert listed("a" * 500).names() == ["a" * 500]
    with pytest.raises(NaqharaError, match=r"Row 2 .* 500 characters"):
        listed("Ali\n" + "a" * 501).names()


@pytest.mark.parametrize("cell", ["=1+1", "@SUM(A1)", "+cmd", "-2+3", " =1", "'=1"])
def test_a_formula_is_guarded(cell):
    assert guarded(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["-5", "-1.5e3", "+971 50 000 0000", "+971-50-000", "-", "'Ali", "Al-Ali", "a@b"])
def test_a_number_or_a_name_is_not(cell):
    assert guarded(cell) == unguarded(cell) == cell


@given(st.text("'=+-@ 1a"))
def test_a_guard_comes_off_again(cell):
    assert unguarded(guarded(cell)) == cell


@given(
    st.lists(st.text('Aliسé ,;"\n\t-.', min_size=1).map(lambda name: f"K{name}k"), min_size=1), st.sampled_from(",;\t")
)
def test_whatever_a_spreadsheet_writes_is_read_back(names, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("ID", "Name"), *enumerate(names)])
    try:
        assert paste_list(text.getvalue()).names() == names
    except NaqharaError as error:
        # Only a cell whose lines look like whole rows of the table may be asked about.
        assert "either one quoted cell" in str(error)  # noqa: PT017
        assert delimiter == "\t"
        assert any("\n" in name and "\t" in name for name in names)


@given(st.text("Name,;\"\t\n\r 1سé'=\0"), st.sampled_from([(), ("Name",), ("B",)]))
def test_any_text_gives_rows_in_order_or_a_message(text, columns):
    try:
        numbers = [row.number for row in paste_list(text, Choices(columns=columns)).rows()]
    except NaqharaError as error:
        numbers = []
        assert "\n" not in str(error)  # noqa: PT017
    assert numbers == sorted(set(numbers))


@pytest.mark.parametrize(
    "text",
    [
        "english\tإنغليش\nhassan\tحسن\nhassan\tحسان\n",
        "# A comment\nenglish\tإنغليش\t3\nhassan\tحسن|حسان\t1\n",
        "english\tإ ن غ ل ي ش\t3\nhassan\tح س ن\t1\nhassan\tح س ا ن\t1\n",
        "\ufeffLatin,Arabic\r\nenglish,إنغليش\r\nhassan,حسن|حسان\r\n",
        "english\tإنغليش\nhassan\tحسن\tحسان\n",
        "english\tإنغليش\nhassan\tحسن\nHASSAN\tحسان\n",
        "Gold, March\nPrepared by,Huda\n\nName,Arabic\nenglish,إنغليش\nhassan,حسن|حسان\n",
        "Arabic,Name\nإنغليش,english\nحسن|حسان,hassan\n",
        "Name,الاسم\nenglish,إنغليش\nhassan,حسن|حسان\n",
        "Quelle\tZiel\nenglish\tإنغليش\nhassan\tحسن|حسان\n",
        "1\tenglish\tإنغليش\n2\thassan\tحسن|حسان\n",
        "Name,Department,Arabic\nenglish,HR,إنغليش\nhassan,IT,حسن|حسان\n",
        "Name,Arabic,Review status\nenglish,إنغليش,confirmed\nomar,أومار,unreviewed\nhassan,حسن|حسان,confirmed",
        "english,إنغليش,confirmed,Huda\nomar,أومار,unreviewed,\nhassan,حسن|حسان,confirmed,Huda",
        "ID,Name,Arabic\n1,english,إنغليش\n2,hassan,حسن\n3,hassan,حسان\n",
    ],
)
def test_pairs(tmp_path, text):
    (tmp_path / "pairs").write_text(text, encoding="utf-8")
    assert read_pairs(tmp_path / "pairs") == [("english", ["إنغليش"]), ("hassan", ["حسن", "حسان"])]


@pytest.mark.parametrize(
    "pairs",
    [
        {"ali": "علي", "nome": "نومي", "huda": "هدى"},
        {"علي": "ali", "هدى": "huda"},
        {"ivan": "иван", "li": "李"},
        {"abc": "cba", "de": "ed"},
    ],
)
def test_pairs_in_any_alphabet_lose_none_to_a_header(tmp_path, pairs):
    (tmp_path / "pairs").write_text("".join(f"{a}\t{b}\n" for a, b in pairs.items()), encoding="utf-8")
    assert read_pairs(tmp_path / "pairs") == [(name, [spelling]) for name, spelling in pairs.items()]


@pytest.mark.parametrize(
    "text",
    [
        "Ali\0\0\nJosé\0",
        "ID,Name\n1,Ali\0\n2,José",
        "sep=;\nName\nAli\nJosé",
        "sep=,\nAli\nJosé",
        "```csv\nName\nAli\nJosé\n```",
        "ID|Name\n1|Ali\n2|José",
        "| ID | Name |\n|---|:--|\n| 1 | Ali |\n| 2 | José |",
    ],
)
def test_what_other_programs_put_around_the_names_is_no_name(listed, text):
    assert listed(text).names() == ["Ali", "José"]


@pytest.mark.parametrize(
    ("names", "encoding"), [(["سالم", "هدى ناصر", "علي"], "cp1256"), (["José", "Núñez", "André"], "cp1252")]
)
def test_a_line_in_another_encoding_is_named_and_garbles_no_other(listed, names, encoding):
    with pytest.raises(NaqharaError, match="not utf-8 throughout: see line 3"):
        listed("\n".join([*names[:2], ""]).encode() + names[2].encode(encoding))


@given(
    st.lists(st.text("ابتحدرسعلمنهويةىأإ", min_size=3, max_size=8), min_size=1, max_size=5),
    st.sampled_from(["cp1256", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
)
def test_any_arabic_is_decoded(words, encoding):
    text = "\n".join(words)
    assert text.encode(encoding).decode(delimited.guess_encoding("", text.encode(encoding))).lstrip("\ufeff") == text


@given(st.data())
def test_a_damaged_workbook_gives_rows_or_a_message(data):
    book = bytearray((Path(__file__).parent / data.draw(st.sampled_from(["staff.ods", "staff.xls"]))).read_bytes())
    for place in data.draw(st.lists(st.integers(8, len(book) - 1), max_size=3)):
        book[place] ^= 0x55
    with suppress(NaqharaError):
        assert as_guessed("", bytes(book), guess("", bytes(book), Choices())).count() >= 0


def test_reversed_arabic_is_neither_taken_nor_repaired_unasked(listed):
    text = "Name,Arabic\nFatima Ahmed,دمحأ ةمطاف\nSalah Mustafa,ىفطصم حﻼص"
    with pytest.raises(NaqharaError, match="looks reversed"):
        listed(text)
    assert [row.spelling for row in listed(text, visual=True).rows()] == ["فاطمة أحمد", "صلاح مصطفى"]
    assert next(listed(text, visual=False).rows()).spelling == "دمحأ ةمطاف"
    assert listed("ةمطاف\nسالم").names() == ["ةمطاف", "سالم"]


@pytest.mark.parametrize(("row", "cause"), [(3, "reaches column XFD"), (1_048_575, "row 1,048,576 and column XFD")])
def test_a_stray_cell_far_from_the_list_is_named(listed, row, cause):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "Ali")
        sheet.write(row, 16_383, "x")
    with pytest.raises(NaqharaError, match=cause):
        listed(file.getvalue())


def test_a_lone_quotation_mark_between_tabs_swallows_no_row(listed):
    assert listed('1\t"Ali\n2\t"Omar\n3\t"Huda\nNasser"\n4\t"Sami').names() == [
        '"Ali',
        '"Omar',
        "Huda\nNasser",
        '"Sami',
    ]
    assert listed('ID\tName\tUnit\n1\tAli\t"HR\n2\tOmar\tIT\n3\tSami"\tIT').names() == ["Ali", "Omar", 'Sami"']


@pytest.mark.parametrize("cell", ["Ali\tOmar\nSaid", "Ali\nOmar\tSaid\nNasser\nAmin", "Ali\tOmar\nSaid\tAl\tAmin"])
def test_a_quoted_cell_with_a_tab_and_a_line_break_is_one_cell(cell):
    assert paste_list(f'ID\tName\n1\t"{cell}"\n2\tHuda').names() == [cell, "Huda"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('ID\tName\n1\t"Ali\nOmar\tSaid"\n2\tHuda', "From line 2, .* either one quoted cell"),
        ('1\t"Ali\n2\tOmar\n\n3\tSami"', "From line 1, .* either one quoted cell"),
        ('1,"Ali\n2,Omar\n3,Huda', "Line 1 .* not closed"),
    ],
)
def test_quotation_marks_that_read_two_ways_are_named(listed, text, cause):
    with pytest.raises(NaqharaError, match=cause):
        listed(text)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('Name\r\n"Ali\nHassan"\r\nOmar\r\n"Huda\n""Um""\nSaid"', ["Ali\nHassan", "Omar", 'Huda\n"Um"\nSaid']),
        ('"Ali\nHassan"\nOmar', ["Ali\nHassan", "Omar"]),
        ('"Ali\nOmar\n"Huda\nSami', ['"Ali', "Omar", '"Huda', "Sami"]),
        ('"Ali\nOmar\nHuda"', ['"Ali', "Omar", 'Huda"']),
    ],
)
def test_in_one_column_too_a_cell_with_a_line_break_is_one_row(listed, text, names):
    assert listed(text).names() == names
