import csv

import pytest
import xlsxwriter

from naqhara.engine.errors import NaqharaError
from naqhara.engine.lab.harness.printed_lists import write_package
from naqhara.engine.mining.parallel_text import TableChoices, read_parallel

PAIRS = [
    ('"We agree, Mr Smith said; nobody left.', '"قال السيد سميث, نوافق؛ ولم يغادر أحد.'),
    ('And so it ended," he wrote.', 'وكتب: وهكذا انتهى الأمر"'),
    ("Dear Ms Haddad,", "عزيزتي السيدة حداد،"),
]


def read(*arguments, **options):
    return [(pair.latin.strip(), pair.arabic.strip()) for pair in read_parallel(*arguments, **options)]


def written(path, text, encoding="utf-8"):
    path.write_text(text, encoding=encoding)
    return path


def sides(folder, encoding="utf-8"):
    latin, arabic = ("\n".join(side) for side in zip(*PAIRS, strict=True))
    return written(folder / "en.txt", latin + "\n\n"), written(folder / "ar.txt", arabic, encoding)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
def test_two_texts_are_read_in_either_order(tmp_path, encoding):
    latin, arabic = sides(tmp_path, encoding)
    assert read(latin, arabic) == read(arabic, latin) == PAIRS


def test_texts_of_different_lengths_or_one_script_are_refused(tmp_path):
    latin, _ = sides(tmp_path)
    with pytest.raises(NaqharaError, match=r"en.txt has 3 lines and short.txt has 1"):
        read(latin, written(tmp_path / "short.txt", "سطر واحد\n"))
    with pytest.raises(NaqharaError, match="the other in Arabic"):
        read(latin, latin)


def test_quotation_marks_between_tabs_swallow_no_rows(tmp_path):
    assert read(written(tmp_path / "both.tsv", "".join(f"{one}\t{other}\n" for one, other in PAIRS))) == PAIRS


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_the_two_languages_are_found_among_a_tables_columns(tmp_path, delimiter):
    with (tmp_path / "jobs.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(number, "Legal", arabic, latin) for number, (latin, arabic) in enumerate(PAIRS)]
        csv.writer(file, delimiter=delimiter).writerows(rows)
    assert read(tmp_path / "jobs.csv") == PAIRS


def test_rows_of_both_directions_are_turned_one_way(tmp_path):
    rows = [PAIRS[0], PAIRS[1][::-1], PAIRS[2]]
    assert read(written(tmp_path / "both.tsv", "".join(f"{one}\t{other}\n" for one, other in rows))) == PAIRS


def test_a_workbooks_sheets_are_all_read_unless_one_is_chosen(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "jobs.xlsx") as book:
        book.add_worksheet("Notes").write_row(0, 0, ["Nothing here", "at all"])
        book.add_worksheet("May").write_row(0, 0, PAIRS[0])
        june = book.add_worksheet("June")
        june.write_row(0, 0, ["English", "French", "Arabic"])
        june.write_row(1, 0, [PAIRS[2][0], "Chère Haddad", PAIRS[2][1]])
    assert read(path)[::2] == [PAIRS[0], PAIRS[2]]
    assert read(path, choices=TableChoices("French", sheet="June"))[1:] == [("Chère Haddad", PAIRS[2][1])]


def word_table(*rows):
    def cell(lines):
        return "<w:tc>" + "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines) + "</w:tc>"

    return "<w:tbl>" + "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows) + "</w:tbl>"


def test_paragraphs_of_a_word_row_are_paired_only_where_both_sides_have_as_many(tmp_path):
    latin, arabic = zip(*PAIRS * 2, strict=True)
    write_package(path := tmp_path / "lease.docx", word_table([latin, arabic], [latin, ("عقد", *arabic)]), {})
    assert read(path) == [*PAIRS * 2, (" ".join(latin), " ".join(("عقد", *arabic)))]


def test_a_word_files_table_is_read_and_a_pdf_is_refused(tmp_path):
    write_package(tmp_path / "lease.docx", word_table(*([[arabic], [latin]] for latin, arabic in PAIRS)), {})
    assert read(tmp_path / "lease.docx") == PAIRS
    with pytest.raises(NaqharaError, match="only the tables of a Word file"):
        read(written(tmp_path / "lease.pdf", "%PDF-1.7"))


def test_a_translation_memory_gives_its_units_and_reports_progress(tmp_path):
    units = "".join(
        f'<tu><tuv xml:lang="en"><seg>{latin}</seg></tuv><tuv xml:lang="ar"><seg>{arabic}</seg></tuv></tu>'
        for latin, arabic in PAIRS
    )
    path = written(tmp_path / "memory.tmx", f'<tmx version="1.4"><header srclang="en"/><body>{units}</body></tmx>')
    reports = []
    assert read(path, progress=lambda *report: reports.append(report)) == PAIRS
    assert reports
    with pytest.raises(NaqharaError, match="by itself"):
        read(path, sides(tmp_path)[1])


@pytest.mark.parametrize("text", ["", "One language only, and a comma.\n", "لغة واحدة\tفقط\n"])
def test_a_file_without_both_languages_is_refused(tmp_path, text):
    with pytest.raises(NaqharaError, match="has no sentences in Latin letters with their Arabic"):
        read(written(tmp_path / "one.txt", text))
