"""Bringing in another project's decisions.

A merge is the union of two logs, and the state derives from the log alone. So it is idempotent, and its order does not
matter.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import conflicts, gold, history, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log, errors
from naqhara.engine.project.store.resolution import Content, Subject, is_well_formed, tabbed, uid_of, write_pins
from naqhara.engine.project.types import How
from naqhara.engine.text.parts import Kind, kind_of

_BATCH = 5000


class MergeReport(NamedTuple):
    decisions: int
    """The entries that were new to this project."""
    reversals: int
    """The undos and redos that were."""
    conflicts: int
    """All that the project now has."""


def merge(project: Project, *others: Path, progress: Progress = unwatched) -> MergeReport:
    """Add other projects' logs to this one's, all or none. They are only read, and keep their lists and styles."""
    with ExitStack() as stack:
        sources = [stack.enter_context(Project.open(other, read_only=True)) for other in others]
        db = stack.enter_context(project.writing())
        erased = {uid for (uid,) in db.conn.execute("SELECT uid FROM erased_lists")}

        def is_wanted(subject: Subject) -> bool:
            whole_name = subject.kind == "part" and kind_of(subject.key, Direction(subject.direction)) is Kind.KEPT
            may_be_erased = subject.list in erased or (whole_name and bool(erased))
            return not may_be_erased or decision_log.target_of(db, subject) is not None

        added = [
            copy_log(each, project, is_wanted, progress) for each in sources if not each.path.samefile(project.path)
        ]
        return MergeReport(sum(each[0] for each in added), sum(each[1] for each in added), len(conflicts.subjects(db)))


def import_gold(project: Project, *others: Path) -> int:
    """Take other projects' gold for the parts that no person has decided here, as one step. Gives their number.

    Unlike a merge, this can be undone, makes no conflicts, and brings no full names.
    """
    offers = [offer for other in others for offer in _gold_of(other)]
    taken = 0
    with decision_log.step(project, "gold") as journal:
        for subject, content in offers:
            here = items.find_part(project, subject.key, Direction(subject.direction))
            if here is None or here.status not in (Status.CONFIRMED, Status.CONFLICT):
                journal.add(subject, content)
                taken += 1
    return taken


def _gold_of(path: Path) -> Iterator[tuple[Subject, Content]]:
    with Project.open(path, read_only=True) as source:
        marks = {(part.key, part.direction): part.marked_ambiguous for part in items.all_parts(source)}
        for pair in gold.gold_parts(source):
            content = Content("decide", tabbed(pair.spellings), How.IMPORTED, pair.reviewer, copied=1)
            content = content._replace(pins=write_pins(pair.pins), ambiguous=marks.get((pair.key, pair.direction)))
            yield Subject("part", pair.direction, pair.key, pair.source), content


def copy_log(
    source: Project, project: Project, is_wanted: Callable[[Subject], bool], progress: Progress = unwatched
) -> tuple[int, int]:
    """Copy the wanted entries that `project` lacks, with their undos and redos. Gives the number of each."""
    with source.reading() as theirs:
        ids = [entry for (entry,) in theirs.conn.execute("SELECT id FROM decisions ORDER BY id")]
        steps = {step: line for step, *line in theirs.conn.execute("SELECT id, uid, label, reviewer, time FROM steps")}
        query = "SELECT s.uid, turn, r.reviewer, r.time FROM reversals r JOIN steps s ON s.id = r.step"
        reversals = theirs.conn.execute(query).fetchall()
    with project.writing() as db:
        changed: list[Subject] = []
        for start in range(0, len(ids), _BATCH):
            progress(start, len(ids))
            batch = ids[start : start + _BATCH]
            with source.reading() as theirs:
                query = f"SELECT uid, step, {', '.join(decision_log.COLUMNS)} FROM decisions WHERE id BETWEEN ? AND ?"
                lines = theirs.conn.execute(query, (batch[0], batch[-1])).fetchall()
            for uid, step, *fields in lines:
                subject, content = Subject._make(fields[:5]), Content._make(fields[5:])
                if not is_well_formed(content) or uid != uid_of(steps[step][0], subject, content):
                    raise errors.damaged(source.path)
                if is_wanted(subject) and not _holds(db, subject, uid):
                    db.conn.execute(decision_log.INSERT, (uid, _step_here(db, steps[step]), *fields))
                    changed.append(subject)
        added, turned = len(changed), _add_reversals(db, reversals)
        for step in set(turned):
            changed += history.apply_reversals(db, step)
        decision_log.refresh(project, {subject[:3]: subject for subject in changed}.values())
        return added, len(turned)


def _holds(db: Database, subject: Subject, uid: str) -> bool:
    return bool(db.conn.execute("SELECT 1 FROM decisions WHERE key = ? AND uid = ?", (subject.key, uid)).fetchone())


def _step_here(db: Database, step: list[Any]) -> int:
    db.conn.execute("INSERT OR IGNORE INTO steps (uid, label, reviewer, time, local) VALUES (?, ?, ?, ?, 0)", step)
    return int(db.conn.execute("SELECT id FROM steps WHERE uid = ?", step[:1]).fetchone()[0])


def _add_reversals(db: Database, reversals: list[Any]) -> list[int]:
    """Gives the step of each reversal that was new."""
    query = "INSERT OR IGNORE INTO reversals SELECT id, ?2, ?3, ?4 FROM steps WHERE uid = ?1 RETURNING step"
    return [step for reversal in reversals for (step,) in db.conn.execute(query, reversal)]
