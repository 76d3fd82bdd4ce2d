import json

import pytest

from naqhara.engine.lab.harness.match_trials import grown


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
    _, *rows = (line.split("\t") for line in cli("match", *lists, "--threshold", 1, "--top", 1).out.splitlines())
    assert (rows[0][3], rows[0][6]) == ("خالد منصور", "near")
    assert (rows[2][1], rows[2][6]) == ("'=1+1", "none")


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
