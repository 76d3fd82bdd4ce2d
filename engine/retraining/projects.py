"""Retraining a project's model. The project is only written to at the very end, in one transaction."""

from typing import TYPE_CHECKING, Any

from naqhara.engine.candidates import Direction
from naqhara.engine.model.shipped import model_id
from naqhara.engine.project import gold, models
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.retraining.examples import Lesson
from naqhara.engine.retraining.fine_tuning import RetrainingOutcome, try_retraining

if TYPE_CHECKING:
    from naqhara.engine.model.training.loop import Watcher


def retrain(
    project: Project,
    direction: Direction,
    device: str = "auto",
    steps: int | None = None,
    watch: "Watcher | None" = None,
) -> dict[str, Any]:
    """Learn from the gold and adopt the result if it is better. The report is also kept with an adopted model."""
    with project.reading():
        pairs, style = gold.training_parts(project, direction), settings.style(project)
        in_use = models.adopted(project, direction)
    lessons = [Lesson(pair.ask, pair.spellings) for pair in pairs]
    trial = try_retraining(lessons, direction, style, in_use, device, steps, watch)
    report = {
        "adopted": trial.outcome is RetrainingOutcome.BETTER,
        "outcome": trial.outcome,
        "model": model_id(trial.weights),
        "learned": trial.learned,
        "held_out": trial.held_out,
        "general_names": trial.general_names,
        "old": trial.old._asdict(),
        "new": trial.new._asdict(),
        "habits": [habit._asdict() for habit in trial.habits],
        "notice": trial.notice,
    }
    if report["adopted"]:
        models.adopt(project, direction, model_id(trial.weights), trial.weights, report)
    return report
