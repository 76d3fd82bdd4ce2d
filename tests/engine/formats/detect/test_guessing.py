import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.layout import Choices, Layout
from naqhara.engine.tables.lists import paste_list
from naqhara.engine.text.countries import country_code, country_name


@pytest.mark.parametrize("file", ["names.txt", "names.csv", "names.tsv", "names"])
@pytest.mark.parametrize(
    "names",
    [
        ["Ali"],
        ["Ali Hassan", "Ali Hassan", "Huda"],
        ["Smith, John"],
        ["Smith, John", "Nasser, Huda", "Dela Cruz, Maria"],
        ["Smith,John", "Nasser,Huda"],
        ["Smith, Jordan", "Carter, Chad"],
        ["John Carter, MD", "Ali", "Smith, John, Jr."],
        ["English", "Christian", "Person", "Last"],
        ["Christian", "Ali"],
        ["Mary Christian", "John English"],
        ["Jordan", "India", "Chad"],
        ["Ali", "Omar", "Nome", "Name", "Huda"],
        ["12345", "Ali", "Nom"],
        ["Null", "Nan Li", "NA", "None", "TRUE"],
        ["أحمد علي", "Ali", "Иван", "12345"],
        ["العربي", "سالم"],
        ["أسماء", "أسماء علي"],
        ["Nom Sok", "Ali\tHassan", "Huda", "Omar"],
        ["12345"],
        ["Franz List", "Ali"],
        ["'Ali", "O'Neil", '"Abu Ali" Hassan', '"Omar', "<b>Ali</b> & Co", "NASSER<<HUDA<<<<<<"],
    ],
)
def test_a_bare_list_loses_no_name_and_gains_none(listed, file, names):
    assert listed("\n".join(names) + "\n", file).names() == names


@pytest.mark.parametrize(
    "text",
    [
        "Name\nSmith, John\nAli Hassan",
        'full_name\n"Smith, John"\nAli Hassan',
        "Name (last, first)\nSmith, John\nAli Hassan",
        "Staff list 2026\n\nName\n\nSmith, John\nAli Hassan\n\n",
        "Names of new staff\nالاسم\nSmith, John\nAli Hassan",
        'ID,Name\r\n1,"Smith, John"\r\n2,Ali Hassan\r\n',
        'ID,Name\r1,"Smith, John"\r2,Ali Hassan',
        'ID, Name, Department\n1, "Smith, John", HR\n2, Ali Hassan, IT',
        "ID;Name\n1;Smith, John\n2;Ali Hassan",
        "sep=;\nID;Name\n1;Smith, John\n2;Ali Hassan",
        "Staff names, March;;\n;;\nNo.;Company name;Employee Name\n1;Acme;Smith, John\n;;\n2;Acme;Ali Hassan",
        "ID\tName\n1\tSmith, John\nID\tName\n2\tAli Hassan",
        "ID;Name;Department\nالرقم;الاسم;س\n1;Smith, John;HR\n2;Ali Hassan;IT",
        "Manager Name;Father's name;FullName\nHuda Ali;Omar;Smith, John\nHuda Ali;Sami;Ali Hassan",
        "Kennung;Mitarbeiter\n17;Smith, John\n18;Ali Hassan",
        "17;Smith, John;Finance\n18;Ali Hassan;Finance",
        '17,"Smith, John",English\n18,Ali Hassan,Arabic',
        "Employee;Nationality\nSmith, John;British\nAli Hassan;Egypt",
        "Smith, John\t\nAli Hassan",
        "Column1;Column2\n1;Smith, John\n2;Ali Hassan",
        "Ministry of Health\nStaff list\nSmith, John\nAli Hassan",
        "Candidates\nSmith, John\nAli Hassan",
        "Account name;IBAN\nSmith, John;AE1\nAli Hassan;AE2",
        ";Name;\n;Smith, John;\n;Ali Hassan;",
    ],
)
def test_a_sheet_as_people_save_it_gives_the_clean_result(listed, text):
    assert listed(text).names() == ["Smith, John", "Ali Hassan"]


@pytest.mark.parametrize(
    "text",
    [
        "First Name,Last Name\nAli,Omar Hassan",
        "Surname,Given names\nHassan,Ali Omar",
        "Name1,Name2,Name3\nAli,Omar,Hassan",
        "last,first\nHassan,Ali Omar",
        "firstname,middlename,lastname\nAli,Omar,Hassan",
        "Nom,Prénom\nHassan,Ali Omar",
        "Name,Surname\nAli Omar,Hassan",
        "First name,Name\nAli,Ali Omar Hassan",
        "First name,Last name,Full name\nAli,Hassan,Ali Omar Hassan",
        "First name,Father's name,Family name\nAli,Omar,Hassan",
        "First name,Middle name,Last name\nAli Omar,,Hassan",
    ],
)
def test_given_and_family_columns_are_joined_in_speaking_order(listed, text):
    assert listed(text).names() == ["Ali Omar Hassan"]


@pytest.mark.parametrize(
    ("text", "name", "spelling", "direction"),
    [
        ("Name,Arabic\nSalem,سالم", "Salem", "سالم", Direction.TO_ARABIC),
        ("name_ar,name_en\nسالم,Salem", "Salem", "سالم", Direction.TO_ARABIC),
        ("Salem,سالم", "Salem", "سالم", Direction.TO_ARABIC),
        ("Name,القسم,الجنسية\nSalem,المالية,مصري", "Salem", "", Direction.TO_ARABIC),
        ("Name,Whatever\nSalem,المالية", "Salem", "", Direction.TO_ARABIC),
        ("الرقم,الاسم\n1,سالم", "سالم", "", Direction.TO_LATIN),
        ("Name,Department\nسالم,Finance", "سالم", "", Direction.TO_LATIN),
        ("Name,Whatever\nسالم,Finance", "سالم", "", Direction.TO_LATIN),
        ("Name (English),Name (Arabic)\n,سالم", "سالم", "", Direction.TO_LATIN),
        ("Name,Latin,Review status,Reviewer\nسالم,Salem,confirmed,Huda", "سالم", "Salem", Direction.TO_LATIN),
    ],
)
def test_the_direction_and_the_other_spelling_are_found(listed, text, name, spelling, direction):
    names = listed(text)
    [row] = names.rows()
    assert (row.name, row.spelling, names.layout.direction, row.approved) == (name, spelling, direction, False)


def test_a_command_that_knows_its_direction_gets_that_script(listed):
    assert listed("Name,Arabic\nSalem,سالم", direction=Direction.TO_LATIN).names() == ["سالم"]


def test_our_status_overrules_the_users_approval(listed):
    text = "Name,Arabic,Review status,Reviewer\nA,سالم,confirmed,Huda\nB,علي,unreviewed,\nC,عمر,bulk-accepted,Huda\n"
    rows = listed(text + "D,منى,,\nE,,,", approved=True).rows()
    assert [(row.approved, row.reviewer) for row in rows] == [
        (True, "Huda"),
        (False, ""),
        (False, "Huda"),
        (True, ""),
        (False, ""),
    ]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Name,Arabic,Comment,Review status\nSalem,سالم,,confirmed\nAli,علي,Ask him,unreviewed", "Arabic"),
        ("Name,Arabic,ملاحظات,Review status\nSalem,سالم,,confirmed\nAli,علي,يراجع,unreviewed", "Arabic"),
        ("Name,Spelled,,Review status\nSalem,سالم,,confirmed\nAli,علي,,unreviewed", "Spelled"),
        ("ID,Name,Review status,Arabic\n1,Salem,confirmed,سالم\n2,Ali,unreviewed,علي", "Arabic"),
        (
            "Name,Arabic,Note,Review status,Arabic 2,Review status 2\n"
            "Salem,سالم,,confirmed,سالم,confirmed\nAli,عالي,,unreviewed,علي,confirmed",
            "Arabic",
        ),
        ("الاسم,Latin,Review status\nسالم,Salem,confirmed\nعلي,Ali,unreviewed", "الاسم"),
        ("Salem,سالم,confirmed\nAli,علي,unreviewed\nOmar,,ask him", "B"),
    ],
)
def test_our_status_holds_after_columns_were_added_moved_or_written_in(listed, text, column):
    rows = list(listed(text, spelling_column=column, approved=True).rows())
    assert [(row.name, row.approved) for row in rows[:2]] == [("Salem", True), ("Ali", False)]


def test_a_sheets_own_arabic_column_does_not_become_its_identity_once_it_has_been_out(listed):
    before = listed("Name,Arabic,Nationality\nSalem,سالم,AE")
    after = listed("Name,Arabic,Nationality,Arabic 2,Review status,Reviewer\nSalem,سالم,AE,سالم,unreviewed,")
    assert [row.identity for names in (before, after) for row in names.rows()] == ["", ""]


def test_a_personnel_status_is_not_ours(listed):
    names = listed("Name,Arabic,Status\nSalem,سالم,confirmed\nAli,علي,probation", approved=True)
    assert [row.approved for row in names.rows()] == [True, True]


@pytest.mark.parametrize(
    ("text", "identity"),
    [
        ("ID,Name,Phone\n000417,Nan Li,555", "000417"),
        ("S/N,Staff No,Name\n1,17,Nan Li", "17"),
        ("S.No,Passport No.,Name,Manager ID\n1,X9,Nan Li,4", "X9"),
        ("Serial Number,Name,Email\n1,Nan Li,nan@example.org", "nan@example.org"),
        ("#,Name,Department\n1,Nan Li,HR", "HR"),
        ("No,Name\n1,Nan Li", ""),
        ("No,Name\n1.0,Nan Li", ""),
        ("Passport,Name,Badge\nX9,Nan Li,7", "7\tX9"),
    ],
)
def test_identity_comes_from_identifying_cells_and_never_from_position(listed, text, identity):
    assert next(listed(text).rows()).identity == identity


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        *[(cell, "EG") for cell in ("EG", "egy", "Egypt", "EGYPTIAN", "Égypte", "مصر", "المصرية")],
        *[(cell, "AE") for cell in ("U.A.E.", "Emirati", "الامارات")],
        ("NA", "NA"),
        ("N/A", ""),
        ("", ""),
        ("Atlantis", ""),
    ],
)
def test_nationalities_become_country_codes(cell, code):
    assert country_code(cell) == code


def test_a_nationality_column_is_found_without_a_heading(listed):
    rows = listed("Ali Hassan,Egypt\nMaria Cruz,Filipino\nNan Li,NA").rows()
    assert [(row.name, row.country) for row in rows] == [("Ali Hassan", "EG"), ("Maria Cruz", "PH"), ("Nan Li", "NA")]


def test_rows_without_a_name_are_kept_with_their_numbers(listed):
    rows = listed("ID,Name\n1,Ali\n,\n2,\n3,Ali\n4,12345").rows()
    assert [(row.number, row.name) for row in rows] == [(2, "Ali"), (4, ""), (5, "Ali"), (6, "12345")]


@pytest.mark.parametrize("column", ["Who", "who", "B", "b", "2"])
def test_the_user_chooses_a_column_by_heading_letter_or_number(listed, column):
    assert listed("ID,Who,Name\n1,Ali,Omar", columns=(column,)).names() == ["Ali"]


def test_a_chosen_heading_shows_where_the_header_is(listed):
    assert listed("Wer,Wo\nAli,Doha", columns=("Wer",)).names() == ["Ali"]
    assert listed("Wer\nAli", columns=("Wer",)).names() == ["Ali"]


def test_the_user_overrules_header_and_delimiter(listed):
    assert listed("Name\nAli", header_row=0).names() == ["Name", "Ali"]
    assert listed("Ali,Hassan", columns=("A", "B")).names() == ["Ali Hassan"]
    assert listed("17,Ali", delimiter="").names() == ["17,Ali"]


@pytest.mark.parametrize(
    ("text", "choices", "cause"),
    [
        ("1;Ali;Hassan\n2;Huda;Nasser", {}, r"more than one of its columns \(B, C\)"),
        ("ID,Nationality\n1,EG\n2,AE", {}, "none of its columns"),
        ("ID,Name,,Country\n1,Ali,Hassan,EG", {}, "column C has no heading"),
        ("ID,Salary\n1,5000", {}, "none of its columns"),
        ("ID,Name\n1,Ali", {"columns": ("Nom",)}, "no column “Nom”. The columns are: ID, Name"),
        ("ID,Name\n", {}, "no names under its header"),
        ("ID,Name,Country\n1,Smith, John,US", {}, "Row 2 .* 4 cells under 3 headings"),
        ('ID,Name\n1,Huda\n2,"Ali\n3,Omar\n', {}, "Line 3 .* quotation mark"),
        ("Name,Arabic\nAli,علي", {"columns": ("A",), "spelling_column": "A"}, "cannot hold both"),
    ],
)
def test_real_ambiguity_names_its_cause(listed, text, choices, cause):
    with pytest.raises(NaqharaError, match=cause):
        listed(text, **choices).names()


def test_a_paste_is_one_name_a_line_unless_it_has_tabs():
    assert paste_list("Smith, John\nAli").names() == ["Smith, John", "Ali"]
    assert paste_list("7\tSmith, John\n8\tAli").names() == ["Smith, John", "Ali"]
    assert paste_list("Ali\tHassan", Choices(columns=("A", "B"))).names() == ["Ali Hassan"]


def test_a_layout_survives_being_stored(listed):
    layout = listed("ID;الاسم;Nationality\n1;سالم;OM").layout
    assert Layout.from_json(layout.to_json()) == layout


def test_a_country_is_named_in_either_language():
    assert [country_name("EG"), country_name("EG", arabic=True), country_name("XX")] == ["Egypt", "مصر", "XX"]
