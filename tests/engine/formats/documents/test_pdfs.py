import re
from pathlib import Path

import pypdfium2
import pytest

from naqhara.engine.formats.documents.images.lines import Piece, lines_of_glyphs
from naqhara.engine.formats.documents.images.raster import Box
from naqhara.engine.formats.documents.ocr import tesseract
from naqhara.engine.formats.documents.pages.text_layer import Glyph, is_unclear, pieces_of, text_of
from naqhara.engine.formats.layout import Choices
from naqhara.engine.tables.lists import read_list


def numbered(names, start=1):
    return [["م", "الاسم", "الجنسية"], *([number, name, "مصر"] for number, name in enumerate(names, start))]


def test_lam_alef_and_wrapped_cells_come_out_right_without_ocr(monkeypatch):
    monkeypatch.setattr(tesseract, "data_folder", lambda language: None)
    rows = list(read_list(Path(__file__).with_name("libreoffice.pdf")).rows())
    assert [row.name for row in rows[:3]] == ["صلاح علاء الدين الملا", "صالح إبراهيم النجار", "عبد الله بلال الأسعد"]
    assert len(rows) == 6
    assert all(row.country and not row.doubtful for row in rows)


@pytest.mark.parametrize("lam_alef", ["\ufefc", "لا", "ال"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_ligature_stays_whole_however_it_is_mapped_and_printed(lam_alef, order):
    seen = ["ح", lam_alef, "ـ", "\ufebb", " ", "-", "1", "2"]
    glyphs = [Glyph(text, "", (5 * at, 0), (5 * at + 5, 0), 10, 0) for at, text in enumerate(seen)]
    assert text_of(pieces_of(glyphs[::order] * 2, lambda point: point, 1)) == "12- صلاح"


def test_latin_words_keep_their_order_inside_an_arabic_line():
    seen = "(Al Ali) " + "أحمد العلي"[::-1]
    pieces = [Piece(Box(5 * at, 0, 5 * at + 5, 9), 0, text) for at, text in enumerate(seen)]
    assert text_of(pieces) == "أحمد العلي (Al Ali)"


@pytest.mark.parametrize("border", [0, 1])
def test_a_table_runs_over_pages_and_its_gaps_are_reported(printed, table, names, border):
    title = "<p align=center>كشف بأسماء الموظفين لعام 2020</p>"
    path = printed(title + table(numbered(names[:3]), border), title + table(numbered(names[3:], 6), border))
    told = []
    listed = read_list(path, Choices(tell=lambda finding: told.append(str(finding))))
    assert listed.names() == names
    assert list(listed.grid().cells())[::4] == [["م", "الاسم", "الجنسية", "Page"], ["6", names[3], "مصر", "2"]]
    assert told == ["Rows, with their pages in brackets: 3 (1–2).", "These numbered rows are missing: 4–5."]


def test_cells_wrap_without_rules(printed, table, names):
    longer = [f"{name} {names[-at]}" if at % 2 else name for at, name in enumerate(names)]
    assert read_list(printed(table(numbered(longer), 0, 65))).names() == longer


def test_lists_side_by_side_are_read_one_after_the_other(printed, table, names):
    assert read_list(printed(table(zip(names[:3], names[3:], strict=True), 0))).names() == names
    pairs = [["م", "الاسم"] * 2, *([at + 1, names[at], at + 4, names[at + 3]] for at in range(3))]
    assert read_list(printed(table(pairs))).names() == names


def test_a_column_of_mothers_is_not_a_second_list_on_a_page_without_headings(printed, table, names):
    rows = list(zip(names, names[::-1], strict=True))
    assert read_list(printed(table([["الاسم", "اسم الأم"], *rows[:3]]), table(rows[3:]))).names() == names


def test_a_name_outside_the_list_is_reported(printed, table, names):
    told = []
    path = printed(table(numbered(names)) + "<br><br><br><p>سمير خليل عودة</p>")
    assert read_list(path, Choices(tell=lambda finding: told.append(str(finding)))).names() == names
    assert "“سمير خليل عودة”" in told[-1]


def test_a_turned_page_is_read(printed, table, names):
    path = printed(table(numbered(names)))
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        pdf[0].set_rotation(270)
        pdf.save(path)
    assert read_list(path).names() == names


def test_a_cell_merged_down_is_in_each_of_its_rows(printed, table, names):
    rows = [["الاسم", "الجنسية"], *([name, "" if at in (1, 2, 4) else "مصر"] for at, name in enumerate(names))]
    html = table(rows).replace("<td align=right></td>", "", 2).replace(">مصر", " rowspan=3 valign=middle>مصر", 1)
    assert [(row.country, row.doubtful) for row in read_list(printed(html)).rows()] == [
        (country, not country) for country in ("EG", "EG", "EG", "EG", "", "EG")
    ]


def set_in(text, x=0, y=0, size=10):
    ends = [(x + at * size / 2, y) for at in range(len(text) + 1)]
    return [Glyph(letter, "", ends[at], ends[at + 1], size, 0) for at, letter in enumerate(text)]


def lines_read(glyphs, rules=()):
    lines = lines_of_glyphs(pieces_of(glyphs, lambda point: point, 1), 7, rules)
    return {text_of(line.pieces): is_unclear(line.pieces) for line in lines}


def test_a_level_watermark_is_left_out_and_a_large_title_is_not():
    glyphs = set_in("List", y=-40, size=30) + set_in("DRAFT", y=25, size=50) + set_in("Mary Smith")
    assert lines_read(glyphs + set_in("Ali Hassan", y=20)) == {"List": False, "Mary Smith": False, "Ali Hassan": False}


def test_text_that_is_printed_over_or_has_loose_vowel_signs_is_doubtful():
    assert list(lines_read(set_in("Omar Khalil") + set_in("Signed", 11, 1, 7)).values()) == [True]
    assert list(lines_read([*set_in("رمع"), Glyph("\u064f", "", (9, 0), (9, 0), 10, 0)]).values()) == [True]


@pytest.mark.parametrize("x", [30, 37, 55])
def test_a_name_that_runs_under_the_next_cell_is_doubtful(x):
    rule = [Box(x - 0.5, -20, x + 0.5, 20)]
    assert list(lines_read(set_in("Ibrahim Khalil"), rule).values()) == [True, True]
    assert lines_read(set_in("17", x - 11) + set_in("Ali", x + 1), rule) == {"17": False, "Ali": False}


def remapped(path, change):
    """Give the glyphs other letters, without moving anything in the file."""

    def one(found):
        return b"<%04X>" % ord(change(chr(int(found[1], 16))))

    data = path.read_bytes()
    changed = re.sub(rb"begincmap.*?endcmap", lambda cmap: re.sub(rb"<(06..|FE..)>", one, cmap[0]), data, flags=re.S)
    assert changed != data
    path.write_bytes(changed)
    return path


@pytest.mark.parametrize(
    "change",
    [lambda letter: chr(0x41 + ord(letter) % 26), lambda letter: chr(0xE000 + ord(letter) % 256), lambda letter: "ب"],
)
def test_a_garbled_text_layer_gives_way_to_ocr(ocr, printed, table, names, change):
    assert read_list(remapped(printed(table(numbered(names))), change)).names() == names


def test_one_wrongly_mapped_letter_is_noticed(ocr, printed, table, names):
    forms = "ح\ufea1\ufea2\ufea3\ufea4"
    path = remapped(printed(table(numbered(names))), lambda letter: "ظ" if letter in forms else letter)
    assert all(row.doubtful or row.name == name for row, name in zip(read_list(path).rows(), names, strict=True))
