import pytest

from naqhara.engine.formats.layout import Choices
from naqhara.engine.lab.harness.printed_lists import Design, write_docx, write_package
from naqhara.engine.tables.lists import read_list

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def run(text, before=""):
    return f"<w:r>{before}<w:t>{text}</w:t></w:r>"


def paragraph(*runs, setting=""):
    return f"<w:p><w:pPr>{setting}</w:pPr>{''.join(runs)}</w:p>"


def cell(content):
    return f"<w:tc>{content if content[:1] == '<' else paragraph(run(content))}</w:tc>"


def grid(*rows):
    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


@pytest.fixture
def word(tmp_path):
    def read(body, choices=None, **parts):
        write_package(tmp_path / "list.docx", body, parts)
        return read_list(tmp_path / "list.docx", choices or Choices())

    return read


@pytest.mark.parametrize(
    "design",
    [
        Design({"serial": 10, "name": 60, "country": 30}, indic=True),
        Design({"serial": 10, "name": 60}, across=2),
        Design({}, numbered=True),
        Design({}),
    ],
)
def test_the_names_are_read_without_the_title(tmp_path, names, design):
    write_docx(tmp_path / "list.docx", design, "Arial", [(name, name) for name in names])
    assert [(row.name, row.doubtful) for row in read_list(tmp_path / "list.docx").rows()] == [(n, False) for n in names]


def test_what_the_reader_does_not_see_is_not_read(word):
    tracked = paragraph(run("Ali "), f"<w:del>{run('Hasan')}</w:del><w:ins>{run('Hassan')}</w:ins>")
    hidden = paragraph(run("Mary Smith"), run(" (ask her)", "<w:rPr><w:vanish/></w:rPr>"))
    controlled = f"<w:sdt><w:sdtContent>{paragraph(run('Omar Khalil'))}</w:sdtContent></w:sdt>"
    listed = word(grid(["Name", "ID"], [tracked, "17"], [hidden, "18"], [controlled, "19"]))
    assert listed.names() == ["Ali Hassan", "Mary Smith", "Omar Khalil"]


def test_pages_are_those_that_word_noted_or_else_unknown(word):
    turn = "<w:lastRenderedPageBreak/>"
    rows = [["Name", "ID"], ["Ali Hassan", "17"], [paragraph(run("Mary Smith", turn)), paragraph(run("18", turn))]]
    assert [cells[-1] for cells in word(grid(*rows)).grid().cells()] == ["Page", "1", "2"]
    assert [cells[-1] for cells in word(grid(*rows[:2])).grid().cells()] == ["Page", ""]


def test_automatic_numbers_are_counted(word, names):
    numbering = (
        f'<w:numbering {W}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/>'
        '<w:numFmt w:val="decimal"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        "</w:numbering>"
    )
    number = paragraph(setting='<w:numPr><w:numId w:val="1"/></w:numPr>')
    listed = word(grid(["م", "الاسم"], *([number, name] for name in names)), numbering=numbering)
    assert listed.column("م") == list("123456")


def test_tables_with_the_same_headings_are_one_and_another_is_named(word, names):
    staff = [grid(["الاسم", "الجنسية"], *([name, "مصر"] for name in half)) for half in (names[:3], names[3:])]
    visitors = grid(["Name", "ID", "Nationality"], ["Mary Smith", "17", "Canada"], ["Ali Hassan", "18", "Egypt"])
    body, told = paragraph().join([visitors, *staff]), []
    assert word(body, Choices(tell=lambda finding: told.append(str(finding)))).names() == names
    assert told == ["Table 1 was not read. Its rows: 3, beginning “Nationality”."]
    assert word(body, Choices(sheet="1")).names() == ["Mary Smith", "Ali Hassan"]
