"""Dividing the unreviewed parts among reviewers, each of whom gets a project file to work in."""

import random
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.rows import Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import importing, items, lists, merging, models, schema
from naqhara.engine.project.handle import SUFFIX, Project
from naqhara.engine.project.store import decision_log, part_index, settings
from naqhara.engine.project.types import DOUBTFUL_MATCH, PartItem, RowItem
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import search_key

OVERLAP = 0.1


class Share(NamedTuple):
    reviewer: str
    path: Path
    parts: int
    overlap: int
    """How many of those parts every reviewer has."""
    keystrokes: int
    """The effort that is expected."""


def split_work(
    project: Project,
    reviewers: Sequence[str],
    folder: Path,
    overlap: float = OVERLAP,
    *,
    seed: int | None = None,
    progress: Progress = unwatched,
) -> list[Share]:
    """Write a share for each reviewer, or none at all. Nothing in a share tells which parts the others have too."""
    reviewers = [clean(reviewer) for reviewer in reviewers]
    paths = _paths(project, reviewers, folder)
    if not 0 <= overlap <= 1:
        raise NaqharaError("The overlap is a share of the parts, from 0 to 1.")
    parts = [part for part in items.all_parts(project) if part.status is Status.UNREVIEWED]
    if not parts:
        raise NaqharaError("{} has no unreviewed parts to share out.", project.path.name)
    size = max(round(overlap * len(parts)), 1) if overlap and len(reviewers) > 1 else 0
    common = random.Random(seed).sample(parts, size)
    shares = []
    with ExitStack() as drafts:
        for index, own in enumerate(_balanced(parts, common, len(reviewers))):
            progress(index, len(reviewers))
            assigned = sorted(own + common, key=lambda part: part.id)
            draft = drafts.enter_context(atomic_write(paths[index]))
            draft.write_bytes(schema.blank())
            with Project.open(draft) as share, share.writing():
                _fill(share, project, reviewers[index], assigned)
            shares.append(Share(reviewers[index], paths[index], len(assigned), size, round(sum(map(effort, assigned)))))
    return shares


def effort(part: PartItem) -> float:
    """The keys that a part is likely to take: one to accept it, and its letters as often as the proposal fails."""
    confidence = part.candidates[0].score if part.candidates else 0.5
    return 1 + (1 - confidence) * len(part.key)


def _paths(project: Project, reviewers: Sequence[str], folder: Path) -> list[Path]:
    names = [re.sub(r"\W+", "-", reviewer).strip("-") for reviewer in reviewers]
    if not names or not all(names) or len({name.casefold() for name in names}) < len(names):
        raise NaqharaError("Give each reviewer a name of their own.")
    paths = [folder / f"{project.path.stem}-{name}{SUFFIX}" for name in names]
    for path in paths:
        if path.exists():
            raise NaqharaError("{} exists already, and may hold a reviewer's work. Choose another folder.", path.name)
    return paths


def _balanced(parts: Sequence[PartItem], common: Sequence[PartItem], count: int) -> list[list[PartItem]]:
    """The hardest part goes first, each to whoever has least to do so far."""
    taken = {part.id for part in common}
    hands: list[list[PartItem]] = [[] for _ in range(count)]
    loads = [0.0] * count
    for part in sorted(parts, key=lambda part: (-effort(part), -part.rows)):
        if part.id not in taken:
            lightest = loads.index(min(loads))
            hands[lightest].append(part)
            loads[lightest] += effort(part)
    return hands


def _fill(share: Project, project: Project, reviewer: str, assigned: Sequence[PartItem]) -> None:
    settings.set_style(share, settings.style(project))
    settings.put(share, "assignee", reviewer)
    for direction in {part.direction for part in assigned}:
        for info in models.versions(project, direction):
            if info.adopted:
                models.adopt(share, direction, info.id, models.adopted(project, direction) or b"", info.report)
    rows = items.rows(project, sorted({row for part in assigned for row in items.example_ids(project, part.id)}))
    with project.reading() as db:
        uids = {row.id: decision_log.subject_of(db, row.target).key for row in rows}
    shown = {part.id: part for row in rows for part in row.parts}
    keys = {*uids.values(), *(part.key for part in shown.values())}
    merging.copy_log(project, share, lambda subject: subject.kind == "group" or subject.key in keys)
    for source in lists.all_lists(project):
        if examples := [row for row in rows if row.list_id == source.id]:
            _add_examples(share, source, examples, uids)
    part_index.recount(share)
    with share.writing() as db:
        db.conn.execute("UPDATE parts SET assigned = 0")
        query = "UPDATE parts SET assigned = 1, rows_elsewhere = ? - rows WHERE key = ? AND direction = ?"
        db.conn.executemany(query, [(part.rows, part.key, part.direction) for part in assigned])
    _copy_proposals(share, project, list(shown))


def _add_examples(share: Project, source: lists.ListInfo, rows: Sequence[RowItem], uids: dict[int, str]) -> None:
    """Names alone: the identifying cells and the nationality stay behind."""
    with share.writing() as db:
        info = importing.add_list(db, source.title, source.direction, source.uid)
        splitter = part_index.PartSplitter(db, source.direction)
        records = (
            (
                row_id, info.id, splitter.enter(splitter.cut(row.name).parts),
                " ".join(flag for flag in row.flags if flag != DOUBTFUL_MATCH), "", uids[row.id], row.number, row.name,
                search_key(row.name), "",
            )
            for row_id, row in enumerate(rows, info.first)
        )  # fmt: skip
        importing.fill_list(db, info, records)


def _copy_proposals(share: Project, project: Project, ids: list[int]) -> None:
    columns = schema.PROPOSAL
    with project.reading() as db:
        query = f"SELECT {columns}, key, direction FROM parts WHERE candidates IS NOT NULL AND id {items.AMONG}"
        cached = db.conn.execute(query, [str(ids)]).fetchall()
    with share.writing() as db:
        db.conn.executemany(
            f"UPDATE parts SET ({columns}) = (?, ?, ?, ?, ?, ?) WHERE key = ? AND direction = ?", cached
        )
    for name in (f"proposer:{direction}" for direction in Direction):
        if model := settings.get(project, name):
            settings.put(share, name, model)
