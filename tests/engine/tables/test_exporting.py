"""Lists into a project and out again, through the commands."""

import csv
import json
import sqlite3
from contextlib import closing
from itertools import pairwise
from xml.etree import ElementTree

import openpyxl
import pytest

from naqhara.engine.formats.pairs import read_pairs
from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.types import How

STAFF = """ID,Name,Nationality,Salary
000417,Mona Salem,NA,9911
000418,Hamid Salem,SD,9912
000419,Hamid Salem,SD,9913
000420,Omar Salem,EG,9914
000421,Khalid,EG,9915
000422,Gary,GB,9916
000423,,GB,9917
000424,12345,GB,9918
000417,Mona Salem,NA,9911
"""
GOLD = {"Hamid": ["حامد"], "Mona": ["منى"], "Salem": ["سالم", "سليم"], "Mona Salem": ["منى سالم"]}
GOLD["Hamid Salem"] = ["حميد سالم"]


@pytest.fixture
def project(cli, tmp_path, monkeypatch, fake_model):
    """Three parts confirmed, one accepted in bulk, one voted, one open, and one row with its own spelling."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "staff.csv").write_text(STAFF, encoding="utf-8")
    assert cli("import", "p.naqhara", "staff.csv").code == 0
    with Project.open("p.naqhara", "Huda") as opened:
        for how, spellings in {
            How.CONFIRMED: {name: GOLD[name] for name in ("Hamid", "Mona", "Salem")},
            How.BULK: {"Omar": ["عمر"]},
            How.VOTED: {"Khalid": ["خالد"]},
        }.items():
            decisions.decide_parts(opened, {items.find_part(opened, n).id: s for n, s in spellings.items()}, how)
        decisions.decide(opened, items.find_rows(opened, "Hamid Salem")[1].target, ["حميد سالم"])
    return tmp_path / "p.naqhara"


@pytest.fixture
def export(cli, project):
    def run(file, *options, of=project):
        result = cli("export", of, file, *options)
        assert result.code == 0, result.err
        return project.with_name(file)

    return run


@pytest.fixture
def sheet(export):
    def rows(*options, **source):
        text = export("out.csv", "--what", "sheet", *options, **source).read_text("utf-8-sig")
        return list(csv.reader(text.splitlines()))

    return rows


def jsonl(path):
    lines = map(json.loads, path.read_text("utf-8").splitlines())
    return {line["name"]: [line["spelling"], *line["variants"]] for line in lines}


def tmx(path):
    pairs = {}
    for unit in ElementTree.parse(path).iter("tu"):
        name, spelling = (segment.text for segment in unit.iter("seg"))
        pairs.setdefault(name, []).append(spelling)
    return pairs


def news(path):
    corpus = ElementTree.parse(path).getroot()
    assert int(corpus.get("CorpusSize")) == len(corpus)
    return {name.findtext("SourceName"): [each.text for each in name.iter("TargetName")] for name in corpus}


def table(path):
    return dict(read_pairs(path))


FORMATS = {".tsv": table, ".csv": table, ".xlsx": table, ".jsonl": jsonl, ".tmx": tmx, ".xml": news}


def test_every_row_comes_back_unchanged_and_says_how_far_it_is(sheet):
    rows = sheet("--reviewed-only")
    assert [row[:4] for row in rows] == [line.split(",") for line in STAFF.splitlines()]
    assert [row[4:] for row in rows] == [
        ["Arabic", "Review status", "Reviewer"],
        ["منى سالم", "confirmed", "Huda"],
        ["حامد سالم", "needs a look", "Huda"],
        ["حميد سالم", "confirmed", "Huda"],
        ["عمر سالم", "bulk-accepted", "Huda"],
        ["خالد", "silver", "Huda"],
        ["", "unreviewed", ""],
        ["", "not a name", ""],
        ["", "not a name", ""],
        ["منى سالم", "confirmed", "Huda"],
    ]


def test_an_unreviewed_row_gets_a_proposal_that_never_returns_as_gold(cli, sheet, export):
    spelling, status, _ = sheet()[6][4:]
    assert spelling
    assert status == "unreviewed"
    assert "confirmed or empty" in cli("import", "new.naqhara", "out.csv", "--gold-column", "Arabic").out
    assert set(jsonl(export("gold.jsonl", "--by", "name", of="new.naqhara"))) == {"Mona Salem", "Hamid Salem"}


@pytest.mark.parametrize("suffix", FORMATS)
def test_gold_holds_what_a_person_confirmed_in_every_format(export, suffix):
    path = export(f"gold{suffix}")
    assert FORMATS[suffix](path) == GOLD
    text = str(list(openpyxl.load_workbook(path).active.values)) if suffix == ".xlsx" else path.read_text("utf-8")
    assert "Huda" in text
    assert not {"000417", "9911", "Salary"} & set(text.replace("'", " ").replace(",", " ").split())


@pytest.mark.parametrize("suffix", FORMATS)
def test_markup_and_formulas_stay_text_in_gold(cli, export, tmp_path, suffix):
    pairs = {"Ali": ["<ب>علي & عمر"], "Omar Saleh": ["=عمر+صالح"], "Sami O'Neil": ['@سامي "س"']}
    (tmp_path / "odd.tsv").write_text("".join(f"{name}\t{s[0]}\n" for name, s in pairs.items()), encoding="utf-8")
    assert cli("import", "odd.naqhara", "odd.tsv", "--gold-column", "B", "--reviewer", "=A1").code == 0
    path = export(f"gold{suffix}", "--by", "name", of="odd.naqhara")
    assert FORMATS[suffix](path) == pairs
    if suffix == ".xlsx":
        assert "f" not in {cell.data_type for row in openpyxl.load_workbook(path).active for cell in row}
    elif suffix == ".csv":
        assert "\nOmar Saleh,'=عمر+صالح,confirmed,'=A1" in path.read_text("utf-8")


def test_gold_by_part_by_name_and_silver(export):
    assert set(jsonl(export("parts.jsonl", "--by", "part"))) == {"Hamid", "Mona", "Salem"}
    assert set(jsonl(export("names.jsonl", "--by", "name"))) == {"Mona Salem", "Hamid Salem"}
    assert jsonl(export("silver.jsonl", "--what", "silver")) == {"Khalid": ["خالد"]}


@pytest.mark.parametrize(("what", "returned"), [("gold", GOLD), ("silver", {})])
def test_exported_gold_is_gold_in_another_project_and_silver_is_not(cli, export, what, returned):
    assert cli("import", "new.naqhara", export("pairs.xlsx", "--what", what), "--gold-column", "Arabic").code == 0
    again = jsonl(export("again.jsonl", "--by", "name", of="new.naqhara"))
    assert again == returned


def test_a_split_corpus_has_no_part_in_two_files(cli, export, tmp_path):
    words = {a + b + "an": x + y + "ان" for a, x in zip("BDFKLMNR", "بدفكلمنر", strict=True)
             for b, y in zip(["ab", "ad", "af", "ak", "al", "am"], "بدفكلم", strict=True)}  # fmt: skip
    pairs = list(words.items())
    pairs += [(f"{a} {b}", f"{x} {y}") for (a, x), (b, y) in pairwise(pairs)]
    (tmp_path / "many.tsv").write_text("".join(f"{a}\t{x}\n" for a, x in pairs), encoding="utf-8")
    cli("import", "many.naqhara", "many.tsv", "--gold-column", "B")
    out = cli("export", "many.naqhara", "c.jsonl", "--split", "--by", "both").out
    portions = [jsonl(tmp_path / f"c.{portion}.jsonl") for portion in ("train", "dev", "test")]
    held = [{word for name in portion for word in name.split()} for portion in portions]
    assert all(held)
    assert sum(map(len, held)) == len(words)
    assert f"Left out {len(pairs) - sum(map(len, portions))} full names" in out
    assert "| Name pairs | {} | {} | {} |".format(*map(len, portions)) in out
    assert "| Shortest Latin name | 5 | 5 | 5 |" in out


@pytest.mark.parametrize("what", ["gold", "sheet"])
def test_a_source_is_never_replaced_even_after_it_has_moved(cli, project, tmp_path, what):
    (tmp_path / "moved.csv").write_bytes((tmp_path / "staff.csv").read_bytes())
    (tmp_path / "staff.csv").write_text("Edited since")
    for file in ("staff.csv", "moved.csv"):
        before = (tmp_path / file).read_bytes()
        assert "never replaced" in cli("export", project, file, "--what", what).err
        assert (tmp_path / file).read_bytes() == before


def test_a_split_writes_all_of_its_files_or_none(cli, project, tmp_path):
    for file in ("gold.test.csv", "~$gold.test.csv"):
        (tmp_path / file).touch()
    result = cli("export", project, "gold.csv", "--split")
    assert (result.code, "locked by another program" in result.err) == (1, True)
    assert {path.name for path in tmp_path.iterdir()} == {"staff.csv", "p.naqhara", "gold.test.csv", "~$gold.test.csv"}


@pytest.mark.parametrize("content", [b"", bytes(range(256)), b'ID,Name\n1,Ali\n2,"Omar\n3,Huda', b"Ali\n" + b"a" * 600])
def test_a_failed_import_leaves_nothing_behind(cli, project, tmp_path, content):
    (tmp_path / "bad.csv").write_bytes(content)
    before = project.read_bytes()
    for path in (project, tmp_path / "new.naqhara"):
        result = cli("import", path, "bad.csv")
        assert (result.code, result.err.count("\n")) == (1, 1)
    assert project.read_bytes() == before
    assert not (tmp_path / "new.naqhara").exists()


@pytest.mark.parametrize("change", [str, lambda line: line.lstrip("0")], ids=["as it was", "without leading zeros"])
def test_a_re_sorted_sheet_keeps_each_rows_own_spelling(cli, project, sheet, tmp_path, change):
    header, *lines = STAFF.splitlines()
    (tmp_path / "staff.csv").write_text("\n".join([header, *map(change, reversed(lines))]), encoding="utf-8")
    assert "Replaced list 1" in cli("import", project, "staff.csv").out
    assert {row[3]: row[4] for row in sheet("--reviewed-only") if "Hamid" in row[1]} == {
        "9912": "حامد سالم",
        "9913": "حميد سالم",
    }


@pytest.mark.parametrize("encoding", ["cp1256", "utf-8", "utf-8-sig", "utf-16"])
def test_an_arabic_list_is_imported_alike_from_every_encoding(cli, project, sheet, tmp_path, encoding):
    (tmp_path / "arabic.csv").write_bytes("الرقم;الاسم\r\n1;سالم\r\n".encode(encoding))
    cli("import", project, "arabic.csv")
    assert sheet("--reviewed-only") == [["الرقم;الاسم;Latin;Review status;Reviewer"], ["1;سالم;;unreviewed;"]]


def test_glyphs_and_direction_marks_are_not_stored(cli, project, export, tmp_path):
    (tmp_path / "glyphs.csv").write_text("Name,Arabic\nSalem (HR-2),\u202bﺳﺎﻟﻢ (HR-2)\u202c", encoding="utf-8")
    cli("import", "new.naqhara", "glyphs.csv", "--gold-column", "Arabic")
    with closing(sqlite3.connect("new.naqhara")) as db:
        assert db.execute("SELECT spellings FROM decisions WHERE kind = 'row'").fetchall() == [("سالم (HR-2)",)]


def test_sheets_that_were_not_read_are_named(cli, project, xlsx, tmp_path):
    (tmp_path / "book.xlsx").write_bytes(xlsx({"Doha": [["Name"], ["Ali"]], "Muscat": [["Name"], ["Huda"]]}))
    assert "other sheets (Muscat)" in cli("import", project, "book.xlsx").out
    assert "Added list 3" in cli("import", project, "book.xlsx", "--sheet", "Muscat").out
