import pytest

from naqhara.engine.formats.layout import Choices
from naqhara.engine.lab.harness.printed_lists import Design, write_docx, write_package
from naqhara.engine.tables.lists import read_list

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def run(text, before=""):
    return f"<w:r>{before}<w:t>{text}</w:t></w:r>"


def paragraph(*runs, setting=""):
    return f"<w:p><w:pPr>{setting}</w:pPr>{''.join(runs)}</w:p>"


def cell(content, setting=""):
    if content.startswith("<w:tc>"):
        return content
    return f"<w:tc><w:tcPr>{setting}</w:tcPr>{content if content[:1] == '<' else paragraph(run(content))}</w:tc>"


def wide(content, span):
    return cell(content, f'<w:gridSpan w:val="{span}"/>')


def lines(*texts):
    return "".join(paragraph(run(text)) for text in texts)


def doubted(listed):
    return [row.name for row in listed.rows() if row.doubtful]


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


def test_a_dragged_border_does_not_part_a_column(word, names):
    upper = ([str(number), wide(name, 2), wide("مصر", 2)] for number, name in enumerate(names[:3], 1))
    lower = ([wide(str(number), 2), wide(name, 2), "مصر"] for number, name in enumerate(names[3:], 4))
    listed = word(grid(["م", wide("الاسم", 2), wide("الجنسية", 2)], *upper, *lower, [wide("المجموع", 4), "6"]))
    assert listed.names() == [*names, ""]
    assert listed.column("الجنسية") == ["مصر"] * 6 + ["6"]


def test_a_cell_merged_down_is_in_each_of_its_rows(word, names):
    top, rest = cell("مصر", '<w:vMerge w:val="restart"/>'), cell("", "<w:vMerge/>")
    listed = word(grid(["الاسم", "الجنسية"], *zip(names, [top, rest, rest, "", "العراق"], strict=False)))
    assert [row.country for row in listed.rows()] == ["EG", "EG", "EG", "", "IQ"]


def test_a_heading_across_the_table_is_no_name(word, names):
    rows = [[name, "مصر"] for name in names]
    section = [wide("إدارة الموارد البشرية", 2)]
    assert word(grid(["الاسم", "الجنسية"], section, *rows[:3], section, *rows[3:])).names() == names


def test_a_table_in_a_cell_is_that_cells_text_or_else_a_list(word, names):
    papers = grid(["جواز", "A1234"], ["إقامة", "5678"])
    staff = grid(["الاسم", "الوثائق"], [grid([names[0]]), ""], *([name, papers] for name in names[1:]))
    for body in (staff, grid([lines("وزارة الداخلية") + staff])):
        listed = word(body)
        assert (listed.names(), listed.column("الوثائق")[1]) == (names, "جواز A1234 إقامة 5678")


def test_struck_out_text_styles_that_hide_and_a_forms_prompts_are_not_read(word):
    def field(text):
        return f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{lines(text)}</w:sdtContent></w:sdt>"

    cells = [
        paragraph(run("Ali "), run("Hasan", "<w:rPr><w:strike/></w:rPr>"), run("Hassan")),
        paragraph(run("Mary Smith"), run(" (ask her)", '<w:rPr><w:rStyle w:val="Note"/></w:rPr>')),
        paragraph(run("Omar Kha"), setting="<w:rPr><w:del/></w:rPr>") + lines("lil"),
        lines("Huda Al-", "Amin"),
        field("John Brown"),
        field("Enter a name."),
    ]
    listed = word(
        grid(["Name", "Nationality"], *([each, "Canada"] for each in cells)),
        styles=f'<w:styles {W}><w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>',
        glossaryDocument=f"<w:docPart {W}><w:docPartBody>{lines('Enter a name.')}</w:docPartBody></w:docPart>",
    )
    assert listed.names() == ["Ali Hassan", "Mary Smith", "Omar Khalil", "Huda Al-Amin", "John Brown", ""]


def test_lists_of_one_pattern_count_on_unless_one_restarts(word, names):
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    lists = "".join(
        f'<w:num w:numId="{at}"><w:abstractNumId w:val="0"/>{restart * (at == 3)}</w:num>' for at in (1, 2, 3)
    )
    numbering = (
        f'<w:numbering {W}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"/></w:abstractNum>{lists}</w:numbering>'
    )
    numbers = (paragraph(setting=f'<w:numPr><w:numId w:val="{at}"/></w:numPr>') for at in "112233")
    listed = word(grid(["م", "الاسم"], *zip(numbers, names, strict=True)), numbering=numbering)
    assert listed.column("م") == list("123412")


def test_a_blank_line_keeps_the_columns_in_one_row_in_step(word, names):
    listed = word(grid(["الاسم", "الجنسية"], [lines(*names), lines("مصر", "", *["العراق"] * 4)]))
    assert [row.country for row in listed.rows()] == ["EG", "", "IQ", "IQ", "IQ", "IQ"]


def test_two_people_in_a_cell_and_a_block_of_signatures_are_doubtful(word):
    cells = ["Ali Hassan", lines("Mary Smith", "John Smith"), lines("Omar Khalil", "Ibrahim"), "Sara Ahmed"]
    signatures = lines("Yours faithfully,") + grid(["Peter Jones", "Huda Saleh"])
    listed = word(grid(["Name", "Nationality"], *([each, "Canada"] for each in cells)) + signatures)
    assert doubted(listed) == ["Mary Smith John Smith", "Peter Jones"]


def test_the_letter_around_a_plain_list_is_left_out_or_doubtful(word, names):
    opening = lines("السيد مدير الإدارة المحترم", "تحية طيبة وبعد،", "نرجو إصدار تأشيرات للسادة التالية أسماؤهم:")
    listed = word(opening + lines(*names, "وتفضلوا بقبول فائق الاحترام", "سمير خليل عودة", "مدير الموارد البشرية"))
    assert [row.name for row in listed.rows() if not row.doubtful] == names
