from dataclasses import replace
from itertools import product

import pytest

from naqhara.engine.lab.experiments.recipes import SystemRun, load_recipe, shipped_recipes
from naqhara.engine.lab.experiments.reports import PUBLISHED, REPORTS, error_rates, memories
from naqhara.engine.lab.experiments.runs import RunResult

RECIPE = """
report = "accuracies"
data = "toy_{}"
splits = ["train", "dev", "test"]
epochs = 1
model = { memory = "none", width = 16, decoder_width = 16, encoder_layers = 1, decoder_layers = 1 }
schedule = { batch = 32, checks = 1 }

[[runs]]
label = "Joint"
system = "joint-ngram"

[[runs]]
label = "Network"
reverse = true
"""


@pytest.fixture
def experiment(cli, tmp_path):
    letters = dict(zip("mano", "мано", strict=True))
    rows = [f"{''.join(word)}\t{' '.join(map(letters.get, word))}\t1\n" for word in product(letters, repeat=3)]
    for split, part in {"train": rows[::2], "dev": rows[1::4], "test": rows[3::4]}.items():
        (tmp_path / f"toy_{split}").write_text("".join(part) + "oo\tо о\t2\n", encoding="utf-8")

    def run(recipe, *options):
        (tmp_path / "toy.toml").write_text(recipe, encoding="utf-8")
        return cli("experiment", tmp_path / "toy.toml", "--corpora", tmp_path, "--out", tmp_path / "out", *options)

    return run


def test_an_experiment_keeps_its_runs_and_repeats_only_those_that_changed(experiment, tmp_path):
    first = experiment(RECIPE, "--device", "cpu")
    assert "| Joint | 1.000 |" in first.out
    assert "2 of 2 runs" in first.out
    assert {path.name for path in (tmp_path / "out" / "toy").iterdir()} == {"joint-1.json", "network-1.json"}
    kept = (tmp_path / "out" / "toy" / "network-1.json").read_bytes()
    assert experiment(RECIPE).out == first.out
    assert (tmp_path / "out" / "toy" / "network-1.json").read_bytes() == kept
    assert "1 of 2 runs" in experiment(RECIPE.replace("reverse = true", "reverse = false"), "--so-far").out


def test_changed_data_is_measured_again_and_missing_data_is_named(experiment, tmp_path):
    recipe = RECIPE.rpartition("[[runs]]")[0]
    assert "| Joint | 1.000 |" in experiment(recipe).out
    (tmp_path / "toy_test").write_text("mam\tм а м\nnon\tм а м\n", encoding="utf-8")
    assert "| Joint | 0.500 |" in experiment(recipe).out
    (tmp_path / "toy_test").unlink()
    assert "toy_test is missing" in experiment(recipe).err


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(("epochs", "epoch"), "epoch"), (("checks", "cheks"), "cheks"), (("Network", "Joint"), "same label")],
)
def test_a_faulty_recipe_fails_before_any_training(experiment, tmp_path, fault, cause):
    assert cause in experiment(RECIPE.replace(*fault)).err
    assert not (tmp_path / "out").exists()


def test_shipped_recipes_cover_every_published_row():
    recipes = {name: load_recipe(name) for name in shipped_recipes()}
    assert {recipe.report for recipe in recipes.values()} == set(REPORTS)
    for name, table in [("tian", "tian"), ("tian-full", "tian"), ("merhav", "merhav"), ("baselines", "baselines")]:
        assert set(PUBLISHED[table]) <= {run.label for run in recipes[name].runs}
    assert len({run.seed for run in recipes["tian"].runs}) >= 3


def result(memory, seed, right, repeated=None):
    run = SystemRun(memory, "", [], seed=seed, model={"backbone": "lstm", "memory": memory})
    scores = dict.fromkeys(["acc", "top2", "top3", "mrr", "f", "map", "cer"], right / 1000)
    return RunResult(run, "", "cpu", 0, scores, scores, "1" * right + "0" * (1000 - right), repeated)


@pytest.mark.parametrize(
    ("with_memory", "verdict"),
    [
        ([530, 532, 528], "outside the noise"),
        ([560, 499, 531], "within the noise"),
        ([501, 501, 502], "within the noise"),
        ([530, 532], "fewer than three seeds"),
    ],
)
def test_a_gain_must_hold_over_names_and_over_seeds(with_memory, verdict):
    sides = {"none": [500, 500, 500], "published": with_memory}
    results = [result(memory, seed, right) for memory in sides for seed, right in enumerate(sides[memory])]
    (gain,) = list(memories(results))[-1][1]
    assert (gain["model"], gain["against"], gain["verdict"]) == ("published", "none", verdict)


def test_the_singleton_table_crosses_both_trainings_with_both_tests():
    full, filtered = result("none", 1, 550, 0.7), result("none", 1, 500, 0.6)
    filtered = filtered._replace(run=replace(filtered.run, drop_singletons=True))
    (row,) = list(error_rates([full, filtered]))[-1][1]
    assert list(row.values())[1:5] == pytest.approx([0.45, 0.3, 0.5, 0.4])
