"""Retraining a project's model. The project is only written to at the very end, in one transaction."""

from pathlib import Path
from typing import Any, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.glossary import entries
from naqhara.engine.glossary.handle import Glossary, named_by
from naqhara.engine.model.shipped import model_id
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import gold, models
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.proposals.proposer import Proposer
from naqhara.engine.retraining.trial import Lesson, RetrainingOutcome, try_retraining


class Standing(NamedTuple):
    """What tells whether a project has something new to teach."""

    corrections: int
    """The confirmed parts whose spelling was not the first candidate."""
    learned: int | None
    """The same when the model in use was made. None if that is the shipped model."""
    rolled_back: bool
    """Whether the newest model was taken back. Nothing is then learned until someone asks for it."""


def retrain(
    project: Project,
    direction: Direction,
    device: str = "auto",
    progress: Progress = unwatched,
    glossary: Path | None = None,
) -> dict[str, Any]:
    """Learn from the gold and adopt the result if it is better. The report is also kept with an adopted model."""
    report, weights = retrained(project, direction, device, progress, glossary)
    if report["adopted"]:
        models.adopt(project, direction, report["model"], weights, report)
    return report


def retrained(
    project: Project, direction: Direction, device: str, progress: Progress, glossary: Path | None
) -> tuple[dict[str, Any], bytes]:
    """The report and the model that the project's gold and its glossary, or the one given, make. Nothing is written."""
    with project.reading():
        own, style = gold.training_parts(project, direction), settings.style(project)
        in_use, corrections = models.adopted(project, direction), standing(project, direction).corrections
        since = next((version.time for version in models.versions(project, direction) if version.adopted), "")
    pairs = [
        pair
        for source in (own, _approved(glossary or named_by(project), project, direction))
        for pair in sorted(source, key=lambda pair: pair.time, reverse=True)
    ]
    lessons = [Lesson(ask, pair.spellings, pair.time > since) for pair in pairs for ask in pair.asks]
    trial = try_retraining(lessons, Proposer(direction, style, device=device), in_use, progress)
    report = {
        "adopted": trial.outcome is RetrainingOutcome.BETTER,
        "outcome": trial.outcome,
        "model": model_id(trial.weights),
        "learned": trial.learned,
        "corrections": corrections,
        "held_out": trial.held_out,
        "old": trial.old._asdict(),
        "new": trial.new._asdict(),
        "populations": [gain._asdict() for gain in trial.gains],
        "habits": [habit._asdict() for habit in trial.habits],
        "notice": trial.notice,
    }
    return report, trial.weights


def standing(project: Project, direction: Direction) -> Standing:
    query = """SELECT count(DISTINCT x.item) FROM parts x JOIN decisions d ON d.id = x.head
        WHERE x.status = 'CONFIRMED' AND x.direction = ? AND d.rank IS NOT 1"""
    with project.reading() as db:
        (corrections,), versions = db.conn.execute(query, [direction]).fetchone(), models.versions(project, direction)
    learned = next((version.report.get("corrections", 0) for version in versions if version.adopted), None)
    return Standing(corrections, learned, bool(versions) and not versions[-1].adopted)


def _approved(path: Path | None, project: Project, direction: Direction) -> list[gold.Gold]:
    """A glossary that cannot be read stops nothing."""
    if path is None:
        return []
    try:
        with Glossary.at(path, project.reviewer, briefly=True) as glossary:
            return entries.training_parts(glossary, direction)
    except (NaqharaError, OSError):
        return []
