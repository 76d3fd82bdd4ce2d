import json

import pytest


def explained(cli, *arguments):
    return [json.loads(line) for line in cli("explain", *arguments, "--format", "json").out.splitlines()]


def test_each_name_gets_a_line_with_its_parts_in_either_script(cli):
    latin, arabic = explained(cli, "Khalid Martin", "خالد")
    assert ["".join(part["letters"]) for part in latin["parts"] + arabic["parts"]] == ["khalid", "martin", "خالد"]
    for part in latin["parts"] + arabic["parts"]:
        assert {len(layer) for layer in part["memory"]} == {len(part["letters"])}
    for line in (latin, arabic):
        weights = line["parts"][0]["memory"][-1][0]
        assert max(weights, key=weights.get) == "KH"


def test_a_pin_and_a_typed_spelling_are_explained(cli):
    ((pinned,),) = [line["parts"] for line in explained(cli, "Michel", "--pin", "3=K")]
    assert pinned["memory"][-1][2]["K"] == 1
    assert "ك" in pinned["spelling"]
    assert cli("explain", "Michel", "--spelling", "ميخائيل").out.splitlines()[0].endswith("ميخائيل  (typed)")


@pytest.mark.parametrize(
    "arguments",
    [["123"], [""], ["Michel", "--pin", "9=K"], ["Michel", "--pin", "gary:1=G"], ["Ali Hassan", "--spelling", "علي"]],
)
def test_what_cannot_be_explained_is_one_line(cli, arguments):
    result = cli("explain", *arguments)
    assert (result.code > 0, result.out, result.err.count("\n")) == (True, "", 1)


def test_a_projects_joins_and_decisions_are_explained_as_they_are_transliterated(cli, tmp_path):
    project, names = tmp_path / "joined.naqhara", tmp_path / "names.txt"
    names.write_text("Mary Ann Smith\n")
    cli("import", project, names)
    cli("regroup", project, "Mary", "--join", "Ann")
    cli("decide", project, "Mary Ann", "ماريان")
    ((joined, last),) = [line["parts"] for line in explained(cli, "Mary Ann Smith", "--project", project)]
    assert ("".join(joined["letters"]), joined["spelling"], joined["source"]) == ("mary ann", "ماريان", "project")
    spelled = cli("transliterate", names, "--project", project, "--top", 1).out
    assert spelled == f"Mary Ann Smith\tماريان {last['spelling']}\n"
