"""The whole main job, from the real entry point."""

import csv

from naqhara.engine.candidates import Direction
from naqhara.engine.project import models
from naqhara.engine.review.navigation import read_items

LEFT_FOR_THE_MODEL = ("Szczepańska", "Weiß", "Prasad", "Cristina", "Santos")


def with_habit(spelling):
    """This client writes ص for س."""
    return spelling.replace("س", "ص")


def test_review_the_sample_quit_resume_export_gold_retrain_and_get_new_proposals(
    launch, tmp_path, pick_file, shown_messages, monkeypatch
):
    user = launch()
    user.window.welcome.sample_button.click()
    user.settle()
    user.dialog.setTextValue("Layla")
    user.dialog.accept()
    user.settle()
    assert len(user.candidates) == 5
    assert user.page.side.inspector.explanation.spelling == user.candidates[0]

    parts = user.read(lambda project: read_items(project, "part", user.page.navigator.position.ids))
    unreviewed = [part for part in parts if part.text not in LEFT_FOR_THE_MODEL]
    accepted = {part.text: part.spelling for part in unreviewed[:5] if "س" not in part.spelling}
    corrected = {part.text: with_habit(part.spelling) for part in unreviewed if "س" in part.spelling}
    for name in accepted:
        user.go_to(name)
        user.press("Return")
    for name, spelling in corrected.items():
        user.go_to(name)
        user.correct(spelling)
    stopped_at, project = user.name, user.session.path
    user.window.close()

    user = launch()
    user.press("Return")
    assert (user.session.path, user.name) == (project, stopped_at)

    user.press("Ctrl+G")
    user.dialog.export.click()
    pick_file(tmp_path / "gold.tsv")
    user.settle()
    assert "gold.tsv" in shown_messages()[0]
    with (tmp_path / "gold.tsv").open(encoding="utf-8-sig", newline="") as file:
        gold = {name: spelling for name, spelling, *_ in csv.reader(file, delimiter="\t")}
    assert (accepted | corrected).items() <= gold.items()
    assert not set(LEFT_FOR_THE_MODEL) & set(gold)

    before = {name: user.part(name).spelling for name in LEFT_FOR_THE_MODEL}
    user.menu("Retrain the model…")
    dialog = user.dialog
    dialog.start.click()
    user.until(lambda: dialog.report is not None)
    user.settle()
    assert dialog.verdict.text().startswith("The new model is better"), str(dialog.report)
    assert user.item.model == user.read(lambda project: models.adopted_id(project, Direction.TO_ARABIC))
    assert any(user.part(name).spelling == with_habit(old) != old for name, old in before.items())
    assert {name: user.part(name).spelling for name in corrected} == corrected
