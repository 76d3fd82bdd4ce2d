"""Retrained models, kept in the project file so that they travel with it."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log, settings

_KEPT = 3
"""Weights are megabytes each. Older versions keep their reports, and rolling back past them gives the shipped model."""


class ModelInfo(NamedTuple):
    id: str
    time: str
    report: dict[str, Any]
    adopted: bool


def adopted(project: Project, direction: Direction) -> bytes | None:
    """The weights in use, or None for the shipped ones."""
    weights: bytes | None = _adopted(project, direction, "weights")
    return weights


def adopted_id(project: Project, direction: Direction) -> str | None:
    model_id: str | None = _adopted(project, direction, "uid")
    return model_id


def adopt(project: Project, direction: Direction, model_id: str, blob: bytes, report: Mapping[str, Any]) -> None:
    """Use this model from now on. Parts are proposed again, and decisions stay as they are."""
    with project.writing() as db:
        parent = _adopted(project, direction, "id")
        added = db.conn.execute(
            "INSERT INTO models (uid, direction, parent, adopted, time, report, weights) VALUES (?, ?, ?, 0, ?, ?, ?)",
            (model_id, direction, parent, decision_log.now(), json.dumps(report), blob),
        )
        db.conn.execute(
            """WITH RECURSIVE line(id) AS
                (VALUES (?1) UNION ALL SELECT parent FROM models JOIN line USING (id) LIMIT ?2)
            UPDATE models SET weights = x'' WHERE direction = ?3 AND id NOT IN (SELECT id FROM line WHERE id)""",
            (added.lastrowid, _KEPT, direction),
        )
        _use(project, direction, added.lastrowid)


def roll_back(project: Project, direction: Direction) -> str | None:
    """Go back to the model that was in use before this one. Gives its id, or None for the shipped one."""
    with project.writing() as db:
        if adopted_id(project, direction) is None:
            raise NaqharaError("The shipped model is in use, so there is nothing to roll back.")
        query = "SELECT max(id) FROM models WHERE id = ? AND length(weights)"
        _use(project, direction, db.conn.execute(query, [_adopted(project, direction, "parent")]).fetchone()[0])
        return adopted_id(project, direction)


def versions(project: Project, direction: Direction) -> list[ModelInfo]:
    """Every model that was adopted, oldest first."""
    with project.reading() as db:
        found = db.conn.execute("SELECT uid, time, report, adopted FROM models WHERE direction = ?", [direction])
        return [ModelInfo(uid, time, json.loads(report), bool(used)) for uid, time, report, used in found]


def _adopted(project: Project, direction: Direction, column: str) -> Any:
    with project.reading() as db:
        found = db.conn.execute(f"SELECT {column} FROM models WHERE adopted AND direction = ?", [direction]).fetchone()
        return found[0] if found else None


def _use(project: Project, direction: Direction, model: int | None) -> None:
    with project.writing() as db:
        query = "UPDATE models SET adopted = (id IS ?1) WHERE direction = ?2 AND (adopted OR id IS ?1)"
        db.conn.execute(query, (model, direction))
        settings.forget_proposals(project, direction)
