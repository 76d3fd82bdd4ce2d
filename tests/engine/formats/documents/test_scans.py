import csv
import io

import numpy as np
import pytest
from PIL import Image, ImageDraw

from naqhara.engine.errors import CancelledError, NaqharaError
from naqhara.engine.formats.documents.ocr.voting import ReadWord, vocabulary_of, vote
from naqhara.engine.formats.layout import Choices
from naqhara.engine.formats.pairs import read_pairs
from naqhara.engine.lexicon.lexicon import shipped_lexicon
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets import cuttings
from naqhara.engine.tables.lists import read_list

INDIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


def numbered(names):
    return [["م", "الاسم"], *([number, name] for number, name in enumerate(names, 1))]


@pytest.mark.parametrize(("turn", "suffix", "border"), [(90, ".png", 1), (184, ".jpg", 0), (0, ".pdf", 1)])
def test_a_skewed_or_turned_page_is_read(scanned, table, names, turn, suffix, border):
    path = scanned(
        table(numbered(names), border),
        suffix=suffix,
        change=lambda page: page.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor=230),
    )
    assert read_list(path).names() == names


def test_arabic_indic_numbers_are_read_and_a_missing_one_is_reported(scanned, names):
    lines = (f"<p dir=rtl>{number}- {name}</p>" for number, name in zip((8, 9, 10, 12, 13, 14), names, strict=True))
    told = []
    listed = read_list(scanned("".join(lines).translate(INDIC)), Choices(tell=lambda each: told.append(str(each))))
    assert listed.names() == names
    assert "These numbered rows are missing: 1–7, 11." in told


def test_light_headings_and_drawn_out_letters_are_read(scanned, table, names):
    rows = numbered([name.replace("حم", "حـــــــم") for name in names])
    listed = read_list(scanned(table(rows).replace("<tr>", "<tr bgcolor=#203060 style='color: white'>", 1)))
    assert (listed.label(1), listed.names()) == ("الاسم", names)


def test_an_accent_is_read_or_doubted(scanned):
    people = ["Peter Müller", "Suhail Al-Ali", "François Martin", "Mary Smith"]
    rows = list(read_list(scanned("".join(f"<p>{name}</p>" for name in people))).rows())
    assert all(row.doubtful or row.name == name for row, name in zip(rows, people, strict=True))
    assert (rows[1].name, rows[3].name, rows[3].doubtful) == ("Suhail Al-Ali", "Mary Smith", False)


def test_progress_counts_pages_and_can_cancel(scanned, table, names):
    path, seen = scanned(table(numbered(names[:2])), table(numbered(names[2:]))), []

    def progress(done, total):
        seen.append((done, total))
        if done:
            raise CancelledError

    with pytest.raises(CancelledError):
        read_list(path, Choices(progress=progress))
    assert (seen[0], seen[-1]) == ((0, 2), (1, 2))


def stamped(page):
    """With a black ring over the second name."""
    page = page.copy()
    dark = np.asarray(page) < 110
    rows, columns = np.flatnonzero(dark[: page.height * 2 // 3].sum(axis=1) > 20), np.flatnonzero(dark.sum(axis=0) > 20)
    x, y = np.median(columns), rows[0] + (rows[-1] - rows[0]) * 2.5 / 7
    ImageDraw.Draw(page).ellipse((x - 70, y - 70, x + 70, y + 70), outline=0, width=6)
    return page


def test_a_misread_name_is_not_confirmed_until_it_is_corrected(scanned, table, names, cli, tmp_path):
    scan = scanned(table(numbered(names)), change=stamped)
    path, out = tmp_path / "scan.naqhara", tmp_path / "out.csv"
    assert "need a look" in cli("import", path, scan).err
    scan.unlink()
    with Project.open(path) as project:
        info = lists.latest(project)
        rows = list(lists.source(project, info.id).rows())
        picture = Image.open(io.BytesIO(cuttings.of(project, info.first + 1)))
    assert (picture.text["page"], rows[1].doubtful, rows[-1].doubtful) == ("1", True, False)

    def exported():
        assert cli("export", path, out, "--what", "sheet", "--reviewed-only").code == 0
        return list(csv.DictReader(out.read_text(encoding="utf-8-sig").splitlines()))

    for number in (2, 6):
        assert cli("decide", path, number, "Some Name", "--row").code == 0
    sheet = exported()
    assert [sheet[at]["Review status"] for at in (1, -1)] == ["needs a look", "confirmed"]
    assert cli("mark", path, 2, "correct", "--row", "--as", "صالح إبراهيم الحداد").code == 0
    assert cli("decide", path, 2, "Saleh Ibrahim Al Haddad", "--row").code == 0
    row = exported()[1]
    assert (row["الاسم"], row["Page"], row["Review status"]) == ("صالح إبراهيم الحداد", "1", "confirmed")


@pytest.mark.parametrize(
    ("readings", "text", "doubtful"),
    [
        ([("محمد", 92)] * 3, "محمد", False),
        ([("مصطفي", 92)] * 3, "مصطفي", False),
        ([("زرنبوخ", 93)] * 3, "زرنبوخ", False),
        ([("زرنبوخ", 70)] * 3, "زرنبوخ", True),
        ([("مخمد", 95)] * 3, "مخمد", True),
        ([("خمد", 40), ("محمد", 60), ("مد", 30)], "محمد", True),
        ([("صلاح", 90), ("صالح", 90), ("صلاح", 90)], "صلاح", True),
    ],
)
def test_the_lexicon_never_has_a_say_in_silence(readings, text, doubtful):
    verdict = vote([[ReadWord(*each)] for each in readings], vocabulary_of(shipped_lexicon()))
    assert verdict[:2] == (text, doubtful)


def test_pairs_are_not_taken_on_trust_from_a_scan(scanned, table, names):
    with pytest.raises(NaqharaError, match="may be misread"):
        read_pairs(scanned(table([["الاسم", "Name"], [names[0], "Salah Mahmoud"], [names[1], "Saleh Ibrahim"]])))


def test_a_picture_of_noise_holds_no_names(ocr, tmp_path):
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (300, 300), np.uint8)).save(tmp_path / "noise.png")
    with pytest.raises(NaqharaError):
        read_list(tmp_path / "noise.png")
