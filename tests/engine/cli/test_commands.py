import json
import shutil

import pytest


@pytest.fixture
def run(cli, project):
    """A command on the project, which must succeed."""

    def run_it(command, *arguments):
        result = cli(command, project.path, *arguments)
        assert result.code == 0, result.err
        return result.out

    return run_it


def status(cli, path):
    return json.loads(cli("status", path, "--format", "json").out)


def test_a_team_splits_disagrees_merges_in_both_orders_and_gets_the_same_gold(cli, run, project, tmp_path):
    run("split", "Amal", "Badr", "--overlap", 1)
    shares = [tmp_path / f"staff-{name}.naqhara" for name in ("Amal", "Badr")]
    for share, gary in zip(shares, ("غاري", "جاري"), strict=True):
        for name, spelling in {"Gary": gary, "Michel": 1, "Khalid": 1, "Fatima": 2}.items():
            assert cli("decide", share, name, spelling).code == 0
    for share in shares:
        assert cli("undo", share).out == "Undone: decide Fatima.\n"
    golds = []
    for number, order in enumerate((shares, shares[::-1])):
        lead = shutil.copy(project.path, tmp_path / f"lead-{number}.naqhara")
        for share in (*order, order[0]):
            assert cli("merge", lead, share).code == 0
        assert (status(cli, lead)["decided"], status(cli, lead)["conflicts"]) == (2, 1)
        assert (
            cli("conflicts", lead).out.partition("\n")[2]
            == "part\tGary\t1\tغاري\tAmal\t\tGB\npart\tGary\t2\tجاري\tBadr\t\tGB\n"
        )
        (pair,) = json.loads(cli("agreement", lead, "--format", "json").out)["pairs"]
        assert (pair["parts"], pair["exact"], pair["style_blind"]) == (3, 2 / 3, 1)
        assert "Krippendorff" in cli("agreement", lead).out
        assert cli("settle", lead, "gary", 2, "--reviewer", "Lead").out == "Conflicts left: 0.\n"
        cli("export", lead, tmp_path / "gold.jsonl")
        lines = (tmp_path / "gold.jsonl").read_text(encoding="utf-8").splitlines()
        golds.append([json.loads(line) | {"time": ""} for line in lines])
    assert golds[0] == golds[1]
    assert len(golds[0]) == 4
    assert "جاري ميشيل" in str(golds[0][-1])


def test_reviewing_on_the_command_line(cli, run, project):
    assert run("queue", "--limit", 1).splitlines()[1:] == ["Mohammed\t3\tunreviewed\t\t\tمحمد 0.99\tمحمود 0.01"]
    run("decide", "Mohammed", 1, "--reviewer", "Badr")
    run("decide", "--row", "gary michel", "غاري ميشال")
    run("mark", "Hamid", "flag", "--note", "ask")
    assert json.loads(run("queue", "--flag", "flagged", "--format", "json"))["note"] == "ask"
    assert "غاري ميشال" in run("queue", "--rows", "--status", "confirmed")
    assert "\tBadr\tconfirmed\tمحمد\tin force" in run("history", "Mohammed")
    assert run("regroup", "Fatima", "--join", "Khalid") == "Fatima Khalid\t1\n"
    assert (run("undo"), run("redo")) == ("Undone: join Fatima Khalid.\n", "Redone: join Fatima Khalid.\n")
    assert json.loads(run("style", "--hard-g", "ج", "--format", "json"))["hard_g"] == "ج"
    assert json.loads(run("errors", "--format", "json"))["models"][0]["top1"] == 1
    assert "\n1\tstaff.csv\tarabic\t6\t" in run("lists")
    assert "Decisions on parts stay" in cli("delete", project.path, 1, "--yes").err
    assert (status(cli, project.path)["rows"], status(cli, project.path)["decided"]) == (0, 0)
    assert project.part("Mohammed").spellings == ("محمد",)


def test_bulk_acceptance_on_the_command_line(cli, run, project):
    sample = [line.split("\t")[0] for line in run("bulk", "--threshold", 0.9, "--sample", 2).splitlines()]
    assert cli("bulk", project.path, "--apply").code == 1
    assert "Wrong: 1 of 2 (50.0%; 95% interval 9.5% to 90.5%)" in run("bulk", "--checked", "--wrong", sample[0])
    assert "accepted in bulk: 2" in run("bulk", "--apply")


@pytest.mark.parametrize(
    "arguments",
    [
        ("decide", "Nobody", "س"),
        ("decide", "Gary", "9"),
        ("decide", "Gary", " "),
        ("decide", "Gary", "Gary"),
        ("decide", "Gary", "=1+1"),
        ("decide", "--row", "9" * 30, "س"),
        ("settle", "Gary", "1"),
        ("undo",),
        ("delete", "7", "--yes"),
        ("queue", "--list", "7"),
        ("merge", "missing.naqhara"),
        ("split", "Amal", "--folder", "no/such/folder"),
        ("bulk", "--threshold", "1"),
    ],
)
def test_bad_input_is_one_line_and_changes_nothing(cli, project, arguments):
    before = project.path.read_bytes()
    result = cli(arguments[0], project.path, *arguments[1:])
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert project.path.read_bytes() == before
