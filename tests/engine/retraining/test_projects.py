import json

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import models
from naqhara.engine.project.handle import Project
from naqhara.engine.proposals.proposer import Ask
from naqhara.engine.retraining import fine_tuning
from naqhara.engine.retraining.examples import Lesson
from naqhara.engine.retraining.fine_tuning import RetrainedModel, RetrainingOutcome, Scores
from naqhara.engine.retraining.projects import retrain


def proposed(cli, project, name):
    listing = project.with_name("new.txt")
    listing.write_text(name, encoding="utf-8")
    return json.loads(cli("transliterate", listing, "--project", project, "--format", "jsonl").out)["candidates"][0]


def test_a_habit_is_learned_adopted_and_rolled_back(cli, habit_project, tmp_path):
    cli("export", habit_project, tmp_path / "before.tsv", "--what", "gold")
    assert "ز" in proposed(cli, habit_project, "Fizomar")["text"]

    result = cli("retrain", habit_project, "--steps", 100)
    assert result.out.startswith("Adopted the new model")
    assert "[z] is ظ" in result.out
    assert "ظ" in proposed(cli, habit_project, "Fizomar")["text"]
    assert proposed(cli, habit_project, "Mohammed")["text"] == "محمد"
    cli("export", habit_project, tmp_path / "after.tsv", "--what", "gold")
    assert (tmp_path / "after.tsv").read_bytes() == (tmp_path / "before.tsv").read_bytes()

    assert cli("retrain", habit_project, "--roll-back").out == "The shipped model is in use again.\n"
    assert "ز" in proposed(cli, habit_project, "Fizomar")["text"]


def test_too_little_gold_gets_a_plain_message(cli, tmp_path):
    (tmp_path / "few.csv").write_text("Name,Arabic\nSalem,سالم\n", encoding="utf-8")
    cli("import", tmp_path / "few.naqhara", tmp_path / "few.csv", "--gold-column", "Arabic", "--reviewer", "Tester")
    result = cli("retrain", tmp_path / "few.naqhara")
    assert result.code == 1
    assert "too little gold" in result.err


def test_a_retraining_that_is_stopped_leaves_the_file_as_it_was(habit_project):
    def stop(*_):
        raise NaqharaError("Stopped.")

    before = habit_project.read_bytes()
    with Project.open(habit_project) as project:
        with pytest.raises(NaqharaError, match="Stopped"):
            retrain(project, Direction.TO_ARABIC, "cpu", 10, stop)
        assert models.adopted(project, Direction.TO_ARABIC) is None
    assert habit_project.read_bytes() == before


def test_a_part_stays_on_its_side_as_the_gold_grows():
    gold = [Lesson(Ask(f"{a}a{b}o"), ["س"]) for a in "bdfgklmnprst" for b in "bdfgklmnprst"]
    learned, held_out = fine_tuning._divided(gold[:100])
    assert 10 < len(held_out) < 30
    assert len(learned) + len(held_out) == 100
    assert not [lesson for lesson in fine_tuning._divided(gold)[1] if lesson in learned]


@pytest.mark.parametrize(
    ("new", "outcome"),
    [
        (Scores(0.9, 0.9, 0.488), RetrainingOutcome.BETTER),
        (Scores(0.9, 0.9, 0.48), RetrainingOutcome.FORGETFUL),
        (Scores(0.5, 0.7, 0.5), RetrainingOutcome.BETTER),
        (Scores(0.5, 0.6, 0.6), RetrainingOutcome.NO_BETTER),
    ],
)
def test_a_model_is_adopted_only_if_it_is_better_and_has_not_forgotten(new, outcome):
    assert RetrainedModel(b"", 160, 40, 1500, Scores(0.5, 0.6, 0.5), new, 50, [], "").outcome is outcome
