"""The cache of candidates for each reading of each part.

Finding what is wanted and storing it are quick and need the project. Computing is slow and does not, so it can run on
another thread while review goes on.
"""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import models
from naqhara.engine.project.handle import Project
from naqhara.engine.project.schema import PROPOSAL
from naqhara.engine.project.store import bearers, settings
from naqhara.engine.project.store.indexes import item_index
from naqhara.engine.project.types import PartItem
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.text.keys import search_key

_UNPROPOSED = """direction = ? AND candidates IS NULL AND status IN ('UNREVIEWED', 'ASSEMBLED')
    AND rows + rows_elsewhere > 0"""
_BATCH = 4096


class Wanted(NamedTuple):
    id: int
    ask: Ask


def proposer(project: Project, direction: Direction, device: str = "auto") -> Proposer:
    """A proposer with the project's style and model. It knows nothing of the decisions, which can be undone."""
    with project.reading():
        style, weights = settings.style(project), models.adopted(project, direction)
    return Proposer(direction, style, model=weights, device=device)


def wanted(project: Project, proposer: Proposer, limit: int = 256, ids: Iterable[int] | None = None) -> list[Wanted]:
    """Unreviewed parts without candidates, those in most rows first; or any such among `ids`, in their order.

    A part comes with all its readings, since its items are known only once each has its proposal.
    """
    if not _is_current(project, proposer):
        return []
    # An update of Naqhara brings another shipped model without the project's knowing.
    if settings.get(project, f"proposer:{proposer.direction}", proposer.model_id) != proposer.model_id:
        with project.writing():
            settings.forget_proposals(project, proposer.direction)
            settings.put(project, f"proposer:{proposer.direction}", proposer.model_id)
    with project.reading() as db:
        if ids is None:
            query = f"SELECT key FROM parts WHERE {_UNPROPOSED} ORDER BY rows + rows_elsewhere DESC LIMIT ?"
            found = db.conn.execute(query, (proposer.direction, limit))
        else:
            query = "SELECT parts.key FROM json_each(?) CROSS JOIN parts ON parts.id = value WHERE direction = ?"
            found = db.conn.execute(query, (json.dumps(list(ids)), proposer.direction))
        query = """SELECT id, bearers FROM parts WHERE key = ? AND direction = ? AND candidates IS NULL
            AND (rows + rows_elsewhere > 0 OR spellings != '')"""
        readings: list[Wanted] = []
        for (key,) in dict.fromkeys(found):
            if len(readings) < limit:
                lacking = db.conn.execute(query, (key, proposer.direction))
                readings += [Wanted(part, bearers.ask_of(key, tag)) for part, tag in lacking]
        return readings


def compute(proposer: Proposer, wanted: Sequence[Wanted], progress: Progress = unwatched) -> list[list[Candidate]]:
    """The candidates to cache."""
    return proposer.parts([each.ask for each in wanted], progress=progress)


def store(
    project: Project, proposer: Proposer, wanted: Sequence[Wanted], candidates: Sequence[Sequence[Candidate]]
) -> None:
    """Cache the candidates, unless the style or the model has changed while they were computed."""
    with project.writing() as db:
        if _is_current(project, proposer):
            settings.put(project, f"proposer:{proposer.direction}", proposer.model_id)
            for part, found in zip(wanted, candidates, strict=True):
                write(db, part.id, found, proposer.model_id)
            item_index.gather(project, {part.ask.key for part in wanted})


def write(db: Database, reading: int | None, candidates: Sequence[Candidate], model: str) -> None:
    text, score, source = candidates[0] if candidates else (None, None, None)
    listed = json.dumps([(each.text, round(each.score, 5), each.source) for each in candidates], ensure_ascii=False)
    values = (text, text and search_key(text), score, source, model, listed, reading)
    db.conn.execute(f"UPDATE parts SET ({PROPOSAL}) = (?, ?, ?, ?, ?, ?) WHERE id = ?", values)


def fill(project: Project, proposer: Proposer, progress: Progress = unwatched) -> int:
    """Propose for every unreviewed part that has no candidates yet, and say how many there were."""
    done = total = 0
    while batch := wanted(project, proposer, _BATCH):
        total = total if done < total else done + missing(project, proposer.direction)
        progress(done, total)
        store(project, proposer, batch, compute(proposer, batch))
        done += len(batch)
    return done


def fill_for(project: Project, proposer: Proposer, ids: Collection[int]) -> None:
    """Propose for those of these parts that have no candidates yet."""
    while batch := wanted(project, proposer, _BATCH, ids):
        store(project, proposer, batch, compute(proposer, batch))


def tell_apart(project: Project, parts: Iterable[PartItem]) -> bool:
    """Propose for those of these parts that have several readings, so that their items are known.

    Says whether any needed it. The model is loaded only then.
    """
    query = """SELECT count(*) > 1 AND count(candidates) < count(*) AND min(spellings) = '' FROM parts
        WHERE key = ? AND direction = ? AND (rows + rows_elsewhere > 0 OR spellings != '')"""
    with project.reading() as db:
        unknown = [part for part in parts if db.conn.execute(query, (part.key, part.direction)).fetchone()[0]]
    for direction in {part.direction for part in unknown}:
        fill_for(project, proposer(project, direction), [part.id for part in unknown])
    return bool(unknown)


def missing(project: Project, direction: Direction) -> int:
    """How many readings still wait for candidates. This reads them all, so do not ask at every batch."""
    with project.reading() as db:
        return int(db.conn.execute(f"SELECT count(*) FROM parts WHERE {_UNPROPOSED}", [direction]).fetchone()[0])


def _is_current(project: Project, proposer: Proposer) -> bool:
    with project.reading():
        retrained = {info.id: info.adopted for info in models.versions(project, proposer.direction)}
        in_use = models.adopted_id(project, proposer.direction)
        same_model = proposer.model_id == in_use if in_use else proposer.model_id not in retrained
        return same_model and proposer.style == settings.style(project)
