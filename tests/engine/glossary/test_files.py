import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.glossary import editing, entries, files
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.project import history

TABLE = """Approved spellings,,,,,
English,Arabic,Variants,Nationality,Notes,Source
Gary,غاري,جاري; قاري,,=as on the visa,Circular 12
Jorge,خورخي,,Spain,,
Jorge,جورجي,,"BR, PT",,
Mohammed / Muhammad,محمد,Mohamed,,,
Smith,سميث / سمث,,,,
Nobody,???,,,,
"""
TMX = """<tmx version="1.4"><header srclang="en"/><body>
<tu creationid="Amal"><note>the minister</note><tuv xml:lang="en-GB"><seg>Quigley</seg></tuv>
<tuv xml:lang="ar"><seg>كويغلي</seg></tuv></tu>
<tu><tuv xml:lang="en"><seg>The committee met on Monday.</seg></tuv>
<tuv xml:lang="ar"><seg>اجتمعت اللجنة يوم الاثنين.</seg></tuv></tu></body></tmx>"""


@pytest.fixture
def add(glossary, tmp_path):
    def add_it(content, name="table.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return files.add_file(glossary, tmp_path / name, **options)

    return add_it


def test_an_offices_table_keeps_its_variants_notes_sources_and_nationalities(glossary, add):
    assert add(TABLE) == (7, 0, 1, ())
    assert [(e.name, e.spellings, e.countries, e.note, e.source) for e in glossary.all()] == [
        ("Gary", ("غاري", "جاري", "قاري"), [], "=as on the visa", "Circular 12"),
        ("Jorge", ("خورخي",), ["ES"], "", "table.csv"),
        ("Jorge", ("جورجي",), ["BR", "PT"], "", "table.csv"),
        *((name, ("محمد",), [], "", "table.csv") for name in ("Mohamed", "Mohammed", "Muhammad")),
        ("Smith", ("سميث", "سمث"), [], "", "table.csv"),
    ]
    assert add(TABLE) == (0, 7, 1, ())
    history.undo(glossary)
    assert glossary.all() == []


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Gary\tغاري\n", "one.tsv"),
        ("Source,Target\nGary,غاري\n", "terms.csv"),
        ("Foo,Bar\nGary,غاري\n", "odd.csv"),
        ("No.;Name;Name (Arabic);Remarks\n1;Gary;غاري;كما في الجواز\n", "numbered.csv"),
        ("الاسم بالعربية,الاسم بالإنجليزية,ملاحظات\nغاري,Gary,\n", "arabic.csv"),
        ("Name,Arabic\nGary (A1234567),غاري\n".encode("utf-16"), "wide.csv"),
    ],
)
def test_tables_of_every_layout_spell_latin_names(glossary, add, content, name):
    add(content, name)
    assert glossary.spellings() == [("Gary", "غاري")]


def test_a_workbook_that_starts_in_arabic_can_be_taken_one_way(glossary, add, xlsx):
    add(xlsx({"Names": [["Arabic", "Latin"], ["سليمان", "Suleiman"]]}), "t.xlsx", direction=Direction.TO_LATIN)
    assert (glossary.spellings(Direction.TO_LATIN), glossary.spellings()) == ([("سليمان", "Suleiman")], [])


def test_full_names_teach_their_parts_and_a_staff_sheets_other_cells_stay_out(glossary, add):
    add("Staff ID,Name,Arabic,Notes\nA771,Samir Hamid,سمير حامد,on leave\nA772,Omar Hamid,عمر حميد,\n")
    assert {entry.name for entry in glossary.all()} == {"Samir Hamid", "Omar Hamid", "Samir", "Omar", "Hamid"}
    assert [(entry.spellings, entry.ambiguous) for entry in glossary.of("hamid")] == [(("حامد", "حميد"), 1)]
    assert [text for text in (b"A771", b"on leave") if text in glossary.path.read_bytes()] == []


def test_only_a_returned_sheets_confirmed_rows_are_taken(glossary, add):
    add("Name,Arabic,Review status,Reviewer\nGary,غاري,confirmed,Amal\nNoor,نور,unreviewed,\nAli,علي,conflict,\n")
    assert [(entry.name, entry.reviewer) for entry in glossary.all()] == [("Gary", "Amal")]


def test_a_translation_memory_gives_its_names_and_not_its_sentences(glossary, add):
    assert add(TMX, "memory.tmx").unfit == 1
    assert [(e.name, e.reviewer, e.note) for e in glossary.all()] == [("Quigley", "Amal", "the minister")]


@pytest.mark.parametrize("content", ["Gary\nNoor\n", "", TMX[:150], b"SQLite format 3\0" + bytes(200)])
def test_a_file_without_pairs_changes_nothing(glossary, add, content):
    with pytest.raises(NaqharaError):
        add(content)
    assert not entries.has_any(glossary)


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".xlsx", ".jsonl", ".tmx"])
def test_an_export_comes_back_whole(glossary, shelf, add, tmp_path, suffix):
    def said(each):
        return [(e.name, e.spellings, e.countries, e.reviewer, e.note, e.source, e.disputed) for e in each.all()]

    add(TABLE)
    editing.add(glossary, [Entry("Smith", ("صميث", "صمث"), reviewer="Basim", source="letter")])
    assert files.export(glossary, tmp_path / f"out{suffix}") == (8, Direction.TO_ARABIC, 0)
    files.add_file(copy := shelf("copy"), tmp_path / f"out{suffix}")
    assert said(copy) == said(glossary)


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".xlsx", ".jsonl", ".tmx"])
def test_only_an_ambiguous_part_comes_back_ambiguous(glossary, shelf, add, tmp_path, suffix):
    add("English,Arabic,Variants\nGary,غاري,جاري\nSalah,صلاح,\nSalah,صالح,\n")
    editing.add(glossary, [Entry("Adel", ("عادل",), ambiguous=1)])
    files.export(glossary, tmp_path / f"out{suffix}")
    files.add_file(copy := shelf("copy"), tmp_path / f"out{suffix}")
    assert [(entry.name, entry.spellings, bool(entry.ambiguous)) for entry in copy.all()] == [
        ("Adel", ("عادل",), True),
        ("Gary", ("غاري", "جاري"), False),
        ("Salah", ("صلاح", "صالح"), True),
    ]


def test_two_glossaries_merge_with_their_removals(glossary, shelf, add):
    add(TABLE)
    glossary.copy_to(glossary.path.with_name("laptop.glossary"))
    laptop = shelf("laptop")
    editing.replace(laptop, laptop.of("gary"))
    editing.replace(laptop, laptop.of("smith"), Entry("Smith", ("صميث",), note="by the circular"))
    assert files.add_file(glossary, laptop.path).disputes == ()
    assert glossary.spellings() == laptop.spellings()
    assert [(entry.spellings, entry.note) for entry in glossary.of("smith")] == [(("صميث",), "by the circular")]


def test_search_finds_either_script_and_puts_the_very_name_first(glossary):
    editing.add(glossary, [Entry("Khalil", ("خليل",)), Entry("Ali", ("علي",)), Entry("Abdulali", ("عبد العلي",))])
    found = {text: [key for key, _ in entries.names(glossary, text)] for text in ("ALI", "على", "%")}
    assert (found["ALI"][0], len(found["ALI"]), found["على"][0], found["%"]) == ("ali", 3, "ali", [])


@pytest.mark.parametrize(
    "content",
    [
        "Name,Arabic,Status\nGary,جاري,Rejected\nGary,غاري,Approved\nNair,نير,not approved\nLee,لي,\n",
        "Name,Arabic,Approved?\nGary,جاري,no\nGary,غاري,yes\n",
        "Name,الاسم,الحالة\nGary,جاري,مرفوض\nGary,غاري,معتمد\n",
        "Name,Arabic,Status\nGary,غاري,on leave\n",
        "Name,Wrong spelling,Right spelling\nGary,جاري,غاري\n",
        "Name,Proposed spelling,Final spelling\nGary,جاري,غاري\n",
        "Name,Arabic,Variants to avoid\nGary,غاري,جاري\n",
        "Name,الاسم المعتمد\nGary,غاري\n",
    ],
)
def test_only_what_a_table_approves_is_taken(glossary, add, content):
    add(content)
    assert glossary.spellings() == [("Gary", "غاري")]


def test_a_name_that_means_approved_is_no_verdict(glossary, add):
    add("Name,Approved spelling,Approved by\nMaqbool,مقبول,Amal\nGary,غاري,Basim\n")
    assert [(entry.name, entry.reviewer) for entry in glossary.all()] == [("Gary", "Basim"), ("Maqbool", "Amal")]


def test_a_comma_parts_variants_only_in_the_arabic_of_one_part(glossary, add):
    add('Name,Arabic\nGary,غاري، جاري\nAbdul Aziz,عبد العزيز، عبدالعزيز\n"Rahman, Abdul",عبد الرحمن\n')
    assert glossary.spellings() == [
        ("Abdul Aziz", "عبد العزيز", "عبدالعزيز"),
        ("Gary", "غاري", "جاري"),
        ("Rahman, Abdul", "عبد الرحمن"),
    ]


def test_a_full_name_and_its_parts_keep_their_nationality(glossary, add):
    add("Name,Arabic,Country of origin\nJorge Silva,جورجي سيلفا,Brazil\n")
    assert {entry.name: entry.countries for entry in glossary.all()} == {
        name: ["BR"] for name in ("Jorge Silva", "Jorge", "Silva")
    }


def test_a_full_name_that_is_removed_for_one_country_stays_for_another(glossary):
    editing.add(glossary, [Entry("Jorge Silva", ("جورجي سيلفا",), tags=("BR/", "PT/"))])
    editing.replace(glossary, editing.replaced_by(glossary, Entry("Jorge Silva", (), tags=("BR/",))))
    assert [entry.countries for entry in glossary.all()] == [["PT"]]


def test_a_staff_sheet_in_name_columns_gives_no_notes_numbers_or_sponsors(glossary, add):
    add("ID,First name,Last name,Arabic,Notes,Visa reference,Sponsored by\n7,Gary,Lee,غاري لي,on leave,V-2231,Huda\n")
    assert {(e.note, e.source, e.reviewer) for e in glossary.all()} == {("", "table.csv", "Keeper")}


def test_a_memory_of_sentences_gives_no_translated_words(glossary, add):
    unit = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="ar"><seg>{}</seg></tuv></tu>'.format
    units = unit("Price", "السعر") + unit("May", "مايو") + unit("Ministry of Health", "وزارة الصحة")
    assert add(TMX.replace("</body>", f"{units}</body>"), "memory.tmx").unfit == 4
    add(f'<tmx version="1.4"><header srclang="en"/><body>{unit("Jesus", "عيسى")}</body></tmx>', "names.tmx")
    assert glossary.spellings() == [("Jesus", "عيسى"), ("Quigley", "كويغلي")]


def test_a_typed_entry_loses_none_of_its_spellings_silently(glossary):
    with pytest.raises(NaqharaError, match="in the other"):
        editing.replace(glossary, (), Entry("Gary", ("Garry", "غاري")))
