import csv
import json

import pytest

from naqhara.engine.tables.lists import read_list


@pytest.fixture
def names(tmp_path):
    (tmp_path / "names.csv").write_text("ID,الاسم,English\n1,عمر,Omar\n2,عمر,Amr\n3,,\n4,ةمطاف,\n", encoding="utf-8")
    return tmp_path / "names.csv"


def test_vowelize_gives_a_line_for_each_row_and_hears_the_latin_column(cli, names):
    lines = [json.loads(line) for line in cli("vowelize", names, "--format", "jsonl", "--top", 1).out.splitlines()]
    assert [line["name"] for line in lines] == ["عمر", "عمر", "", "ةمطاف"]
    assert [[each["text"] for each in line["candidates"]] for line in lines] == [["عُمَر"], ["عَمْر"], [], []]
    assert lines[0]["candidates"][0]["patterns"] == ["فُعَل"]
    assert "ة" in lines[3]["fault"]


def test_vowelize_writes_a_table(cli, names):
    headings, *rows = (line.split("\t") for line in cli("vowelize", names).out.splitlines())
    assert rows[0][:6] == ["عمر", "عُمَر", "ʻUmar", "ʿUmar", "Eumar", "فُعَل"]
    assert {len(row) for row in rows} == {len(headings)}
    assert rows[3][headings.index("Status")].startswith("rejected")


@pytest.mark.parametrize(("scheme", "latin"), [("ala-lc", "Khālid"), ("din", "Ḫālid"), ("buckwalter", "xAld")])
def test_romanize(cli, tmp_path, scheme, latin):
    (tmp_path / "one.txt").write_text("خالد\n", encoding="utf-8")
    assert cli("romanize", tmp_path / "one.txt", "--scheme", scheme, "--top", 1).out == f"خالد\t{latin}\n"


@pytest.fixture
def staff(tmp_path):
    rows = "ID,الاسم,Nationality\nA7,سالم الكتبي,Emirati\nB8,خالد بشنقطف,\nC9,الكتبي,\n"
    (tmp_path / "staff.csv").write_text(rows, encoding="utf-8")
    return tmp_path / "staff.csv"


def test_the_nationality_column_or_else_the_option_is_evidence(cli, staff):
    for options, last in (((), "al-Kutubī"), (("--country", "UAE", "--device", "cpu"), "al-Kitbī")):
        lines = cli("romanize", staff, "--top", 1, *options).out.splitlines()
        assert [line.split("\t")[1] for line in lines[::2]] == ["Sālim al-Kitbī", last]


@pytest.mark.parametrize("command", ["vowelize", "romanize"])
def test_the_word_in_doubt_is_named_and_a_saved_copy_keeps_the_lists_columns(cli, staff, tmp_path, command):
    line = json.loads(cli(command, staff, "--format", "jsonl").out.splitlines()[1])
    assert [(word["text"], word["reliable"]) for word in line["words"]] == [("خالد", True), ("بشنقطف", False)]
    assert cli(command, staff, "--out", tmp_path / "out.csv").out == ""
    assert "--overwrite" in cli(command, staff, "--out", tmp_path / "out.csv").err
    assert read_list(tmp_path / "out.csv").layout == read_list(staff).layout
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second, _ = csv.DictReader(file)
    assert (first["ID"], first["Nationality"], first["ALA-LC"]) == ("A7", "Emirati", "Sālim al-Kitbī")
    assert (second["ID"], second["Status"], second["Doubtful words"]) == ("B8", "set aside", "بشنقطف")


def test_a_project_returns_its_list_vowelized(cli, tmp_path):
    project, out = tmp_path / "names.naqhara", tmp_path / "out.tsv"
    (tmp_path / "names.csv").write_text("ID,الاسم\n7,خالد\n", encoding="utf-8")
    cli("import", project, tmp_path / "names.csv")
    assert "reliable 1" in cli("export", project, out, "--what", "vowels", "--scheme", "din").out
    assert "7\tخالد\tخَالِد\treliable\tḪālid\treliable" in out.read_text(encoding="utf-8-sig")
    assert cli("export", project, out, "--what", "sheet", "--scheme", "din").code == 2
