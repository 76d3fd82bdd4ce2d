import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _office(tmp_path, monkeypatch, fake_model, cli):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("naqhara.engine.glossary.handle.BRIEF_MS", 10)
    Path("table.csv").write_text("Name,Arabic\nQuigley,كويغلي\nZhang Qiang,جانغ تشيانغ\n", encoding="utf-8")
    Path("list.csv").write_text("Name,Nationality\nJorge Quigley,ES\nJorge,BR\nZhang Qiang,CN\n", encoding="utf-8")
    assert cli("glossary", "add", "office.glossary", "table.csv", "--reviewer", "Amal").code == 0


def firsts(result):
    return [tuple(json.loads(line)["candidates"][0].values())[::2] for line in result.out.splitlines()]


def test_transliterate_uses_a_glossary_only_where_it_is_named(cli):
    cli("glossary", "set", "office.glossary", "Jorge", "خورخه", "--country", "ES")
    assert firsts(cli("transliterate", "list.csv", "--glossary", "office.glossary", "--format", "jsonl")) == [
        ("خورخه كويغلي", "glossary"),
        ("جورجي", "model"),
        ("جانغ تشيانغ", "glossary"),
    ]
    assert "كويغلي" not in cli("transliterate", "list.csv").out
    missing = cli("transliterate", "list.csv", "--glossary", "other.glossary")
    assert (missing.code, missing.out, missing.err.count("\n")) == (1, "", 1)


def test_a_full_name_for_one_nationality_leads_for_that_one(cli):
    cli("glossary", "set", "office.glossary", "Jorge Silva", "جورجي سلفا", "--country", "BR")
    Path("list.csv").write_text("Name,Nationality\nJorge Silva,BR\nJorge Silva,ES\n", encoding="utf-8")
    brazilian, spaniard = firsts(cli("transliterate", "list.csv", "--glossary", "office.glossary", "--format", "jsonl"))
    assert brazilian == ("جورجي سلفا", "glossary")
    assert spaniard[1] != "glossary"


def test_a_projects_decision_leads_its_glossarys_and_overwrites_nothing(cli):
    imported = cli("import", "p.naqhara", "list.csv", "--glossary", "office.glossary", "--reviewer", "Basim")
    assert "Confirmed from office.glossary" in imported.out
    assert "Amal" in cli("history", "p.naqhara", "Quigley").out
    assert "disagrees with the glossary: 1 (Quigley)" in cli("decide", "p.naqhara", "Quigley", "كيغلي").err
    spelled = cli("transliterate", "list.csv", "--project", "p.naqhara").out.splitlines()[0].split("\t")
    assert (spelled[1], "خورخي كويغلي" in spelled) == ("خورخي كيغلي", True)
    assert cli("glossary", "search", "office.glossary", "--disputed").out.count("\tconflict\t") == 2
    cli("undo", "p.naqhara")
    assert "كيغلي" not in cli("glossary", "search", "office.glossary").out


def test_without_confirming_the_hits_are_proposals(cli):
    cli("import", "p.naqhara", "list.csv", "--glossary", "office.glossary", "--no-confirm")
    assert "unreviewed\t\t\tكويغلي" in cli("queue", "p.naqhara").out
    assert "Confirmed from" in cli("glossary", "use", "office.glossary", "p.naqhara").out


@pytest.mark.parametrize("fault", ["locked", "missing", "damaged"])
def test_a_glossary_out_of_order_stops_nothing_and_catches_up(cli, fault):
    path = Path("office.glossary")
    sound = path.read_bytes()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        if fault == "locked":
            other.execute("BEGIN EXCLUSIVE")
        elif fault == "missing":
            other.close()
            path.unlink()
        else:
            path.write_bytes(sound[:4096] + b"\xff" * (len(sound) - 4096))
        results = [
            cli("import", "p.naqhara", "list.csv", "--glossary", path),
            cli("decide", "p.naqhara", "Jorge", "خورخه"),
        ]
    assert [(each.code, "will catch up later" in each.err) for each in results] == [(0, True)] * 2
    path.write_bytes(sound)
    assert cli("status", "p.naqhara").err == ""
    assert "خورخه" in cli("glossary", "search", path, "jorge").out


def test_deleting_takes_a_lists_parts_out_when_asked(cli):
    cli("import", "p.naqhara", "list.csv", "--glossary", "office.glossary")
    cli("decide", "p.naqhara", "Jorge", "خورخه")
    assert cli("delete", "p.naqhara", 1, "--yes", "--from-glossary").code == 0
    assert b"orge" not in Path("office.glossary").read_bytes()
    assert "Quigley" in cli("glossary", "search", "office.glossary").out


def test_a_failed_addition_leaves_no_glossary_and_a_project_is_not_one(cli):
    assert (cli("glossary", "add", "new.glossary", "list.csv").code, Path("new.glossary").exists()) == (1, False)
    cli("import", "p.naqhara", "list.csv")
    assert "not a glossary" in cli("glossary", "add", "p.naqhara", "table.csv").err
    assert "glossary itself" in cli("glossary", "add", "office.glossary", "office.glossary").err
    assert "not a list" in cli("import", "office.glossary", "list.csv").err
