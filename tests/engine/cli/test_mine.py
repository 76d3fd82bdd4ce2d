import json

import pytest

ROWS = [
    ("Mr Graham wrote to Walid in Nairobi.", "كتب السيد جراهام لوليد في نيروبي."),
    ("Mr Graham left.", "غادر السيد غراهام."),
    ("Graham said so.", "قال غراهام ذلك."),
]


@pytest.fixture
def table(tmp_path):
    (tmp_path / "jobs.tsv").write_text("".join(f"{latin}\t{arabic}\n" for latin, arabic in ROWS), encoding="utf-8")
    return tmp_path / "jobs.tsv"


def test_jsonl_has_a_line_for_each_distinct_pair(cli, tmp_path):
    for name, side in zip(("en.txt", "ar.txt"), zip(*ROWS, strict=True), strict=True):
        (tmp_path / name).write_text("\n".join(side), encoding="utf-8")
    result = cli("mine", tmp_path / "en.txt", tmp_path / "ar.txt", "--format", "jsonl")
    lines = [json.loads(line) for line in result.out.splitlines()]
    assert all(list(line) == ["name", "spelling", "count", "score"] and 0.5 <= line["score"] <= 1 for line in lines)
    assert [tuple(line.values())[:3] for line in lines] == [
        ("Graham", "غراهام", 2),
        ("Graham", "جراهام", 1),
        ("Walid", "وليد", 1),
    ]


def test_the_table_shows_where_the_office_was_inconsistent(cli, table):
    header, *rows = (line.split("\t") for line in cli("mine", table, "--inconsistent").out.splitlines())
    assert header == ["name", "spelling", "count", "score", "other spellings", "line"]
    assert [(row[1], *row[4:]) for row in rows] == [("غراهام", "جراهام (1)", "2"), ("جراهام", "غراهام (2)", "1")]


def test_a_fault_is_one_line_and_prints_no_pairs(cli, table):
    for arguments in ([table, "--latin-column", "Spanish"], ["-", "-"], [table.with_name("missing.tmx")]):
        result = cli("mine", *arguments)
        assert (result.code > 0, result.out, result.err.count("\n")) == (True, "", 1)
