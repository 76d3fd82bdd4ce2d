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
