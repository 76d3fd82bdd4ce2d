import json

import pytest

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import models
from naqhara.engine.project.handle import Project
from naqhara.engine.retraining.projects import retrain


def proposed(cli, project, name):
    listing = project.with_name("new.txt")
    listing.write_text(name, encoding="utf-8")
    return json.loads(cli("transliterate", listing, "--project", project, "--format", "jsonl").out)["candidates"][0]


def test_a_habit_is_learned_adopted_and_rolled_back(cli, habit_project, tmp_path):
    cli("export", habit_project, tmp_path / "before.tsv", "--what", "gold")
    assert "ز" in proposed(cli, habit_project, "Fizomar")["text"]

    result = cli("retrain", habit_project)
    assert result.out.startswith("Adopted the new model")
    assert "is ظ, not ز" in result.out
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
            retrain(project, Direction.TO_ARABIC, "cpu", stop)
        assert models.adopted(project, Direction.TO_ARABIC) is None
    assert habit_project.read_bytes() == before


def test_a_new_project_learns_from_its_glossary_and_a_missing_one_stops_nothing(cli, habit_project, tmp_path):
    glossary, new = tmp_path / "office.glossary", tmp_path / "new.naqhara"
    (tmp_path / "list.txt").write_text("Mazora\n", encoding="utf-8")
    assert cli("glossary", "add", glossary, habit_project).code == 0
    assert cli("import", new, tmp_path / "list.txt", "--glossary", glossary).code == 0
    assert cli("retrain", new).out.startswith("Adopted the new model")
    assert "ظ" in proposed(cli, new, "Fizomar")["text"]
    assert cli("retrain", habit_project, "--glossary", tmp_path / "missing.glossary").code == 0
