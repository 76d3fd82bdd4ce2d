import csv
import io
import json
from importlib.resources import files

import pytest

from naqhara.engine.tables import spelling


@pytest.fixture
def listing(tmp_path):
    def write(*names):
        (tmp_path / "names.txt").write_text("\n".join(names), encoding="utf-8")
        return tmp_path / "names.txt"

    return write


def firsts(result):
    assert (result.code, result.err) == (0, "")
    return [line.split("\t")[1] for line in result.out.splitlines()]


def test_every_row_of_the_sample_gets_a_line_in_order(cli):
    sample = files("naqhara.data") / "sample.csv"
    lines = list(map(json.loads, cli("transliterate", sample, "--format", "jsonl").out.splitlines()))
    names = [row["Name"] for row in csv.DictReader(io.StringIO(sample.read_text(encoding="utf-8")))]
    assert [line["name"] for line in lines] == names
    assert len(lines[0]["candidates"]) == 5
    assert lines[0]["candidates"][0] | {"score": 1} == {"text": "محمد أحمد المنصوري", "score": 1, "source": "attested"}
    assert lines[-1] == {"name": "Иван", "candidates": [], "flags": ["unsupported_script"], "languages": [None]}


def test_standard_input_and_the_direction_are_detected(cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("عمر\n".encode())))
    assert cli("transliterate", "-", "--top", 1).out == "عمر\tOmar\n"


def test_blocks_do_not_change_the_result(cli, listing, monkeypatch):
    path = listing("Ali Omar", "Omar Salem", "Huda Ali", "Ali Omar", "Salem")
    whole = firsts(cli("transliterate", path))
    monkeypatch.setattr(spelling, "_CANDIDATES_AT_ONCE", 10)
    assert firsts(cli("transliterate", path)) == whole == ["علي عمر", "عمر سالم", "هدى علي", "علي عمر", "سالم"]


def test_rows_without_candidates_are_accounted_for(cli, listing):
    result = cli("transliterate", listing("Ali", "123", "李明", "Omar", "456"))
    assert (result.code, result.err) == (0, "Rows without candidates: 3 (not a name 2, unsupported script 1).\n")


def test_no_cell_runs_as_a_formula(cli, listing):
    assert cli("transliterate", listing("Ali", "=1+1", "Omar"), "--top", 1).out.splitlines()[1] == "'=1+1"


def test_style_country_pins_and_baselines(cli, listing):
    path = listing("Gary Abdullah", "Salim", "Michel")
    assert firsts(cli("transliterate", path, "--hard-g", "ج", "--fuse-abd"))[0] == "جاري عبدالله"
    assert firsts(cli("transliterate", path, "--country", "Algeria"))[1] == "سليم"
    assert "ك" in firsts(cli("transliterate", path, "--pin", "Michel:3=k"))[2]
    assert firsts(cli("transliterate", path, "--system", "lookup"))[0] == "غاري عبد الله"


def test_a_project_brings_its_decisions_and_style(cli, listing, tmp_path):
    path, project = listing("Samir Gary", "Hamid Ali"), tmp_path / "staff.naqhara"
    assert cli("import", project, path).code == 0
    assert cli("style", project, "--hard-g", "ج").code == 0
    assert cli("decide", project, "Samir", "سامر").code == 0
    assert cli("decide", project, "--row", "Hamid Ali", "حميد عالي").code == 0
    assert firsts(cli("transliterate", path, "--project", project)) == ["سامر جاري", "حميد عالي"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--pin", "3"], "michel:3=K"),
        (["--pin", "omar:1=K"], "No name has"),
        (["--pin", "ali:9=K"], "letter 9"),
        (["--pin", "ali:2=SH"], "cannot be pinned"),
        (["--pin", "1=AH", "--system", "lookup"], "only one"),
        (["--hard-g", "ج", "--system", "lookup"], "do not follow"),
        (["--country", "Atlantis"], "Atlantis"),
        (["--project", "missing.naqhara"], "missing.naqhara"),
        (["--top", "0"], "--top"),
    ],
)
def test_a_bad_option_is_one_line(cli, listing, options, message):
    result = cli("transliterate", listing("Ali"), *options)
    assert (result.code != 0, result.out, result.err.count("\n")) == (True, "", 1)
    assert message in result.err


@pytest.mark.parametrize("content", [b"", b"123\n!!!", b"\x00\x01\x02\xff" * 50, None])
def test_a_bad_file_is_one_line(cli, tmp_path, content):
    if content is not None:
        (tmp_path / "names.txt").write_bytes(content)
    result = cli("transliterate", tmp_path / "names.txt")
    assert (result.code, result.out, result.err.count("\n")) == (1, "", 1)
