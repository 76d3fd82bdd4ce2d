import json

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.lexicon.lexicon import Lexicon
from naqhara.engine.proposals.ranking import shipped_ranker


@pytest.fixture(autouse=True)
def _brief_fitting(monkeypatch):
    monkeypatch.setattr("naqhara.engine.lab.fitting.ranker._STEPS", 20)


def test_the_lexicon_comes_from_the_two_corpora_that_allow_it(cli, corpora, tmp_path):
    assert cli("corpus", "compile", "--corpora", corpora, "--bench", corpora / "bench", "--out", tmp_path).code == 0
    lexicon = Lexicon((tmp_path / "lexicon.zip").read_bytes())
    assert (lexicon.arabic("mustafa"), lexicon.arabic("ayoub")) == ({"مصطفى": 50}, {"أيوب": 1})
    assert not any(map(lexicon.arabic, ("gary", "carter", "salwa", "whitcombe")))
    assert "whitcombe" not in lexicon.latin_names


def test_calibration_writes_rankings_of_the_shipped_shape(cli, corpora, tmp_path):
    result = cli("corpus", "calibrate", "--corpora", corpora, "--bench", corpora / "bench", "--out", tmp_path)
    assert (result.code, result.err) == (0, "")
    for direction in Direction:
        weights = json.loads((tmp_path / f"ranking-{direction}.json").read_text())
        assert len(weights["linear"]) == len(shipped_ranker(direction).linear)


def test_one_direction_can_be_calibrated_alone(cli, corpora, tmp_path):
    options = ["--corpora", corpora, "--bench", corpora / "bench", "--out", tmp_path, "--to", "arabic"]
    assert cli("corpus", "calibrate", *options).code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["ranking-arabic.json"]


def test_missing_held_out_names_are_asked_for_and_nothing_is_written(cli, corpora, tmp_path):
    result = cli("corpus", "compile", "--corpora", corpora, "--bench", tmp_path, "--out", tmp_path)
    assert (result.code, "--bench" in result.err, list(tmp_path.iterdir())) == (1, True, [])


def test_the_benchmark_prints_its_table_and_draws_its_plot(cli, corpora, tmp_path):
    result = cli("benchmark", "names", "--corpora", corpora, "--bench", corpora / "bench", "--plot", tmp_path / "a.svg")
    assert "| unseen-latin.tsv | 1 |" in result.out
    assert "Arab name parts" in (tmp_path / "a.svg").read_text(encoding="utf-8")
