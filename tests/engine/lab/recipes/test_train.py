import json
from itertools import product

import pytest

from naqhara.engine.lab.corpora.unseen import Excluded
from naqhara.engine.lab.recipes.examples import to_arabic_examples
from naqhara.engine.lab.recipes.recipe import read_recipe, recipe_names
from naqhara.engine.lab.recipes.training_data import TrainingData
from naqhara.engine.languages.names import labelled_names
from naqhara.engine.model.queries import Query
from naqhara.engine.model.speller import Speller

NETWORK = """
[networks.{task}]
task = "{task}"
model = {{ memory = "{memory}", width = 32, decoder_width = 32, encoder_layers = 1, decoder_layers = 1, dropout = 0.0 }}
schedule = {{ steps = 100, batch = 32, rate = 1e-2, checks = 1 }}
"""
RUSSIAN = {"ba": "ба", "do": "до", "ki": "ки", "lo": "ло", "mi": "ми"}


@pytest.fixture(autouse=True)
def _short_dictionary(monkeypatch):
    said = {"gary": "G EH R IY", "smith": "S M IH TH -", "whitcombe": "W - IH T K AH M - -"}
    aligned = {word: tuple(sounds.split()) for word, sounds in said.items()}
    monkeypatch.setattr("naqhara.engine.lab.recipes.training_data.aligned_pronunciations", lambda: aligned)
    few = {language: labelled_names(language)[:12] for language in ("turkish", "arabic")}
    monkeypatch.setattr("naqhara.engine.lab.recipes.training_data.labelled_names", lambda key: few.get(key, []))


@pytest.fixture
def recipe(tmp_path):
    def write(*tasks, memory="supervised"):
        (tmp_path / "small.toml").write_text(
            "distilled = 20" + "".join(NETWORK.format(task=task, memory=memory) for task in tasks)
        )
        return tmp_path / "small.toml"

    return write


@pytest.mark.parametrize("name", recipe_names())
def test_the_shipped_recipes_can_be_read(name):
    assert read_recipe(name).stages


def test_any_two_column_file_trains_a_model_and_a_finished_run_is_kept(cli, recipe, tmp_path):
    pairs, out = tmp_path / "russian.tsv", tmp_path / "run"
    rows = ["".join(word) + "\t" + "".join(map(RUSSIAN.get, word)) + "\n" for word in product(RUSSIAN, repeat=3)]
    pairs.write_text("".join(rows), encoding="utf-8")
    command = ("train", recipe("pairs", memory="none"), "--pairs", pairs, "--out", out)
    model = out / "pairs.safetensors"
    assert cli(*command).out == f"{model}\n"
    assert json.loads(cli("evaluate", pairs, "--model", model, "--format", "json").out)["acc"] > 0.9

    written = model.stat().st_mtime_ns
    assert cli(*command).code == 0
    assert "another recipe or other data" in cli(*command, "--steps", 50).err
    pairs.write_text("".join(rows[1:]), encoding="utf-8")
    assert "another recipe or other data" in cli(*command).err
    assert model.stat().st_mtime_ns == written


def test_the_corpora_train_both_directions(cli, recipe, corpora, tmp_path):
    sources = ("--corpora", corpora, "--bench", corpora / "bench")
    assert (
        cli(
            "train",
            recipe("teacher", "right-to-left", "backward", "to-arabic", "to-latin"),
            *sources,
            "--out",
            tmp_path,
        ).code
        == 0
    )
    forward, backward = (Speller.from_file(tmp_path / f"{name}.safetensors") for name in ("to-arabic", "to-latin"))
    assert "g:غ" in forward.vocabulary.tags
    assert forward.explain(Query("bakilo"), "باكيلو").heard[0] == "B"
    assert backward.explain(Query("باكيلو"), "bakilo").heard[0] == "B"


def test_no_example_holds_a_held_out_name_or_a_translation(corpora):
    material = TrainingData(corpora, Excluded.read(corpora / "bench"))
    examples = to_arabic_examples(material, [])
    assert {"gary", "smith"} <= {example.source for example in examples}
    assert not {"whitcombe", *(pair.latin for pair in material.dev)} & {example.source for example in examples}
    assert not [example for example in examples if example.target == "الحداد"]


@pytest.mark.parametrize(
    ("text", "message"),
    [(None, "There is no recipe"), ("networks = [", "cannot be read"), (NETWORK, "cannot be read")],
)
def test_a_bad_recipe_is_one_line(cli, tmp_path, text, message):
    if text:
        (tmp_path / "bad.toml").write_text(text)
    result = cli("train", tmp_path / "bad.toml", "--out", tmp_path / "run")
    assert (result.code, result.err.count("\n")) == (1, 1)
    assert message in result.err
