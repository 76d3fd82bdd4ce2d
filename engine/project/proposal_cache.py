"""The cache of candidates for each part.

Finding what is wanted and storing it are quick and need the project. Computing is slow and does not, so it can run on
another thread while review goes on.
"""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import items, models
from naqhara.engine.project.handle import Project
from naqhara.engine.project.schema import PROPOSAL
from naqhara.engine.project.store import settings
from naqhara.engine.proposals.proposer import Ask, Proposer
from naqhara.engine.text.keys import search_key

_UNPROPOSED = "direction = ? AND candidates IS NULL AND status = 'UNREVIEWED'"
_BATCH = 4096


class Wanted(NamedTuple):
    id: int
    ask: Ask


def proposer(project: Project, direction: Direction, device: str = "auto") -> Proposer:
    """A proposer with the project's style and model, and its decisions as they stand at each call."""
    with project.reading():
        style, weights = settings.style(project), models.adopted(project, direction)
    return Proposer(direction, style, model=weights, device=device, decided=items.Decided(project, direction))


def wanted(project: Project, proposer: Proposer, limit: int = 256, ids: Iterable[int] | None = None) -> list[Wanted]:
    """Unreviewed parts without candidates, those in most rows first; or any such among `ids`, in their order."""
    if not _is_current(project, proposer):
        return []
    # An update of Naqhara brings another shipped model without the project's knowing.
    if settings.get(project, f"proposer:{proposer.direction}", proposer.model_id) != proposer.model_id:
        with project.writing():
            settings.forget_proposals(project, proposer.direction)
            settings.put(project, f"proposer:{proposer.direction}", proposer.model_id)
    with project.reading() as db:
        if ids is None:
            query = f"SELECT id, key, country FROM parts WHERE {_UNPROPOSED} ORDER BY rows DESC LIMIT ?"
            found = db.conn.execute(query, (proposer.direction, limit))
        else:
            query = """SELECT parts.id, parts.key, country FROM json_each(?) CROSS JOIN parts ON parts.id = value
                WHERE direction = ? AND candidates IS NULL LIMIT ?"""
            found = db.conn.execute(query, (json.dumps(list(ids)), proposer.direction, limit))
        return [Wanted(part, Ask(key, country)) for part, key, country in found]


def compute(proposer: Proposer, wanted: Sequence[Wanted], progress: Progress = unwatched) -> list[list[Candidate]]:
    """The candidates to cache. The project's own decisions stay out of them, since those can be undone."""
    found = proposer.parts([each.ask for each in wanted], progress=progress)
    return [[candidate for candidate in candidates if candidate.source is not Source.PROJECT] for candidates in found]


def store(
    project: Project, proposer: Proposer, wanted: Sequence[Wanted], candidates: Sequence[Sequence[Candidate]]
) -> None:
    """Cache the candidates, unless the style or the model has changed while they were computed."""
    records = []
    for part, found in zip(wanted, candidates, strict=True):
        text, score, source = found[0] if found else (None, None, None)
        listed = json.dumps([(each.text, round(each.score, 5), each.source) for each in found], ensure_ascii=False)
        records.append((text, text and search_key(text), score, source, proposer.model_id, listed, part.id))
    with project.writing() as db:
        if _is_current(project, proposer):
            settings.put(project, f"proposer:{proposer.direction}", proposer.model_id)
            db.conn.executemany(f"UPDATE parts SET ({PROPOSAL}) = (?, ?, ?, ?, ?, ?) WHERE id = ?", records)


def fill(project: Project, proposer: Proposer, progress: Progress = unwatched) -> int:
    """Propose for every unreviewed part that has no candidates yet, and say how many there were."""
    done = 0
    while batch := wanted(project, proposer, _BATCH):
        progress(done, done + missing(project, proposer.direction))
        store(project, proposer, batch, compute(proposer, batch))
        done += len(batch)
    return done


def missing(project: Project, direction: Direction) -> int:
    """How many unreviewed parts still wait for candidates."""
    with project.reading() as db:
        return int(db.conn.execute(f"SELECT count(*) FROM parts WHERE {_UNPROPOSED}", [direction]).fetchone()[0])


def _is_current(project: Project, proposer: Proposer) -> bool:
    with project.reading():
        retrained = {info.id: info.adopted for info in models.versions(project, proposer.direction)}
        in_use = models.adopted_id(project, proposer.direction)
        same_model = proposer.model_id == in_use if in_use else proposer.model_id not in retrained
        return same_model and proposer.style == settings.style(project)
