import csv
import json

import pytest

from naqhara.engine.lab.harness.match_trials import grown
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions.matches import compare
from naqhara.engine.tables.lists import read_list


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "ours.txt").write_text("Khaled Mansour\nJohn Smith\n=1+1\n", encoding="utf-8")
    (tmp_path / "theirs.csv").write_text("ID,الاسم\n1,خالد ناصر\n2,خالد منصور\n3,خالد منصور\n", encoding="cp1256")
    return tmp_path / "ours.txt", "--against", tmp_path / "theirs.csv"


@pytest.fixture
def project(cli, tmp_path):
    (tmp_path / "staff.txt").write_text("Mohamed Salem\nMuhammad Khalid\nMohamed Khaled\n", encoding="utf-8")
    assert cli("import", tmp_path / "staff.naqhara", tmp_path / "staff.txt").code == 0
    return tmp_path / "staff.naqhara"


def lines(result):
    assert result.code == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]


def test_match_gives_a_line_for_each_name(cli, lists):
    found, *others = lines(cli("match", *lists, "--format", "jsonl", "--matches-only"))
    assert [(each["text"], each["rows"], each["match"]) for each in found["candidates"]] == [
        ("خالد منصور", [3, 4], True)
    ]
    assert others == [{"name": "John Smith", "candidates": []}, {"name": "=1+1", "candidates": []}]


def test_match_writes_a_table_under_the_chosen_threshold(cli, lists):
    header, *rows = (line.split("\t") for line in cli("match", *lists, "--threshold", 1, "--top", 1).out.splitlines())
    assert header == ["Row", "Name", "Rank", "Found", "In rows", "Score", "Verdict", "Letters"]
    assert (rows[0][3], rows[0][6]) == ("خالد منصور", "near")
    assert (rows[2][1], rows[2][6]) == ("'=1+1", "none")


@pytest.fixture
def sheets(tmp_path):
    ours = "Name,Grade\nKhaled Mansour,4\nHuda Nasser,7\nSami Nasser,2\nJohn Smith,1\n"
    (tmp_path / "ours.csv").write_text(ours, encoding="utf-8")
    theirs = "ID,الاسم\nA1,خالد منصور\nA2,هدى ناصر\nA3,خالد منصور\n"
    (tmp_path / "theirs.csv").write_text(theirs, encoding="utf-8")
    return tmp_path / "ours.csv", "--against", tmp_path / "theirs.csv"


def returned(cli, sheets, *options):
    out = sheets[0].with_name("out.csv")
    result = cli("match", *sheets, "--out", out, *options)
    assert result.code == 0, result.err
    return [row[:5] + row[6:] for row in csv.reader(out.read_text(encoding="utf-8-sig").splitlines())]


def test_the_first_sheet_comes_back_with_the_matching_rows(cli, sheets):
    assert returned(cli, sheets) == [
        ["Name", "Grade", "Matched ID", "Matched name", "Matched row", "Match verdict"],
        ["Khaled Mansour", "4", "A1 | A3", "خالد منصور", "2 | 4", "several"],
        ["Huda Nasser", "7", "A2", "هدى ناصر", "3", "match"],
        ["Sami Nasser", "2", "", "", "", "none"],
        ["John Smith", "1", "", "", "", "none"],
    ]


def test_a_near_miss_is_written_only_when_asked_for(cli, sheets):
    assert returned(cli, sheets, "--near-misses")[3] == ["Sami Nasser", "2", "A2", "هدى ناصر", "3", "near"]


@pytest.mark.parametrize("options", [(), ("--overwrite",)])
@pytest.mark.parametrize("target", [0, 2])
def test_neither_list_is_written_over(cli, sheets, target, options):
    before = sheets[target].read_bytes()
    assert cli("match", *sheets, "--out", sheets[target], *options).code == 1
    assert sheets[target].read_bytes() == before


def test_variants_are_grouped_decided_together_and_undone_together(cli, project):
    def groups():
        found = lines(cli("variants", project, "--format", "jsonl"))
        return {group["spellings"][0]: {part["text"] for part in group["parts"]} for group in found}

    before = groups()
    assert before == {"محمد": {"Mohamed", "Muhammad"}, "خالد": {"Khalid", "Khaled"}}
    assert cli("variants", project, "--decide", "Muhammad", "محمد").code == 0
    assert list(groups()) == ["خالد"]
    cli("undo", project)
    assert groups() == before
    assert "no group" in cli("variants", project, "--decide", "Salem", "سالم").err


def test_a_grown_list_keeps_its_names_and_repeats_none():
    names = ["خالد منصور", "سالم ناصر", "علي حسن"]
    assert grown(names, 8)[:3] == names
    assert len(set(grown(names, 8))) == 8


def test_variants_are_not_confirmed_with_what_is_no_spelling(cli, tmp_path):
    (tmp_path / "names.txt").write_text("Mohamed\nMohammed\n", encoding="utf-8")
    cli("import", tmp_path / "p.naqhara", tmp_path / "names.txt")
    refused = cli("variants", tmp_path / "p.naqhara", "--decide", "Mohamed", "Mohammed")
    assert (refused.code, "neither a spelling" in refused.err) == (1, True)
    assert cli("variants", tmp_path / "p.naqhara", "--decide", "Mohamed", "1").out.startswith("Confirmed محمد for")


def test_a_project_returns_its_matches_and_erases_the_other_list(cli, lists, tmp_path):
    project, out = tmp_path / "ours.naqhara", tmp_path / "matched.csv"
    cli("import", project, lists[0])
    assert "has been compared" in cli("export", project, out, "--what", "matches").err
    with Project.open(project) as opened:
        compare(opened, read_list(lists[2]), method="levenshtein")
    assert cli("export", project, out, "--what", "matches").code == 0
    assert "Khaled Mansour,2 | 3,خالد منصور,3 | 4," in out.read_text(encoding="utf-8-sig")
    assert "2\ttheirs.csv, compared with list 1" in cli("lists", project).out
    assert cli("delete", project, 2, "--yes").code == 0
    assert "منصور".encode() not in project.read_bytes()
