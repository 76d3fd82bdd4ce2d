"""Bringing in another project's decisions.

A merge is the union of two logs, and the state derives from the log alone. So it is idempotent, and its order does not
matter.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import conflicts, erasing, gold, history, items, lists
from naqhara.engine.project.gold import Gold
from naqhara.engine.project.handle import Project
from naqhara.engine.project.personal_data import is_whole_name
from naqhara.engine.project.store import aliases, bearers, covers, decision_log, errors
from naqhara.engine.project.store.resolution import (
    COVER,
    DOUBT,
    ROW_VOWELS,
    Content,
    Subject,
    is_well_formed,
    tabbed,
    uid_of,
    write_pins,
)
from naqhara.engine.project.types import How, PartItem

_BATCH = 5000


class MergeReport(NamedTuple):
    decisions: int
    """The entries that were new to this project."""
    reversals: int
    """The undos and redos that were."""
    conflicts: int
    """All that the project now has."""


class Disagreement(NamedTuple):
    """A part that another project's gold spells otherwise than a person did here. Ours stands."""

    name: str
    ours: str
    theirs: str
    reviewer: str
    """Theirs."""


class GoldTaken(NamedTuple):
    parts: int
    disagreements: list[Disagreement]


def merge(project: Project, *others: Path, progress: Progress = unwatched) -> MergeReport:
    """Add other projects' logs to this one's, all or none. They are only read, and keep their lists and styles."""
    with ExitStack() as stack:
        sources = [stack.enter_context(Project.open(other, read_only=True)) for other in others]
        db = stack.enter_context(project.writing())
        before = decision_log.last_id(db)
        erased = {uid for (uid,) in db.conn.execute("SELECT uid FROM erased_lists")}
        turned = [
            step
            for source in sources
            if not source.path.samefile(project.path)
            for step in _copy_log(source, project, erased, progress)
        ]
        covers.cover(project, before)
        gone = ((each, info) for each in sources for info in lists.all_lists(each) if info.uid in erased)
        swept = bool(erased) and erasing.sweep(
            project, before, {uid for held in gone for uid in erasing.notes_about(*held)}
        )
        query = f"SELECT count(*) FROM decisions WHERE id > ? AND action NOT IN ('{COVER}', '{DOUBT}')"
        reversals = sum(bool(db.conn.execute("SELECT 1 FROM steps WHERE id = ?", [step]).fetchone()) for step in turned)
        report = MergeReport(db.conn.execute(query, [before]).fetchone()[0], reversals, conflicts.count(db))
    if swept:
        erasing.compact(project)
    return report


def import_gold(project: Project, *others: Path) -> GoldTaken:
    """Take other projects' gold for the bearers whom no person has decided here, as one step.

    Unlike a merge, this can be undone, makes no conflicts, and brings no full names.
    """
    offers: defaultdict[tuple[str, Direction], list[Gold]] = defaultdict(list)
    for other in others:
        with Project.open(other, read_only=True) as source:
            for pair in gold.gold_parts(source):
                offers[pair.key, pair.direction].append(pair)
    taken, disagreements = 0, list[Disagreement]()
    with project.writing() as db:
        before = decision_log.last_id(db)
        with decision_log.step(project, "gold") as journal:
            for (key, direction), pairs in offers.items():
                here = items.find_parts(project, key, direction)
                if here or not is_whole_name(key, direction):
                    decided = [
                        part for part in here if part.spellings and part.status not in (Status.BULK, Status.SILVER)
                    ]
                    disagreements += _disagreements(decided, pairs)
                    taken += _take(journal, pairs, here, decided)
        covers.cover(project, before)
    return GoldTaken(taken, disagreements)


def _take(journal: decision_log.Journal, pairs: list[Gold], here: list[PartItem], decided: list[PartItem]) -> int:
    """Each pair goes to its nationalities and languages, unless a person or an earlier pair has spoken for those."""
    ours = [group.tag for part in here for group in part.bearers]
    closed, taken = {group.tag for part in decided for group in part.bearers}, 0
    for pair in pairs:
        theirs = {tag for other in pairs for tag in other.tags}
        scope = bearers.scope_of(pair.tags, theirs)
        tags = {*pair.tags, *(tag for tag in ours if bearers.includes(scope, tag))} - closed
        if tags and (scope or not closed):
            content = Content("decide", tabbed(pair.spellings), How.IMPORTED, pair.reviewer, copied=1)
            content = content._replace(pins=write_pins(pair.pins), ambiguous=pair.ambiguous, language=pair.language)
            journal.add(Subject("part", pair.direction, pair.key, pair.source), content, tags=tags)
            closed, taken = closed | tags, taken + 1
    return taken


def _disagreements(decided: list[PartItem], pairs: list[Gold]) -> Iterator[Disagreement]:
    """Ours is set against their gold for the same bearers or, failing that, for any."""
    for part in decided:
        ours = {bearers.broad(group.tag) for group in part.bearers}
        alike = [pair for pair in pairs if not ours.isdisjoint(map(bearers.broad, pair.tags))]
        if alike or not any(part.spelling in pair.spellings for pair in pairs):
            for pair in alike or pairs[:1]:
                if pair.spellings[0] != part.spelling:
                    yield Disagreement(part.text, part.spelling, pair.spellings[0], pair.reviewer)


def _copy_log(source: Project, project: Project, erased: set[str], progress: Progress) -> list[int]:
    """Copy the entries that `project` lacks, with their undos and redos. Gives the step of each new reversal."""
    with source.reading() as theirs:
        query = "SELECT s.uid, turn, r.reviewer, r.time FROM reversals r JOIN steps s ON s.id = r.step"
        reversals = theirs.conn.execute(query).fetchall()
    with project.writing() as db:
        changed: list[Subject] = []
        covered = {uid for (uid,) in db.conn.execute(f"SELECT follows FROM decisions WHERE action = '{COVER}'")}
        for uid, step, subject, content, note_erased in _entries(source, project, progress):
            unwanted = subject.kind in ("row", ROW_VOWELS, "match") and subject.list in erased
            unwanted = unwanted and not decision_log.target_of(db, subject)
            # Whom a decision covers is settled once.
            settled = content.action in (COVER, DOUBT) and content.follows in covered
            if not (unwanted or settled or _holds(db, subject, uid)):
                added = db.conn.execute(
                    decision_log.INSERT, (uid, decision_log.step_here(db, step), *subject, *content)
                )
                if note_erased:
                    db.conn.execute("UPDATE decisions SET note_erased = 1 WHERE id = ?", [added.lastrowid])
                changed.append(subject)
        turned = _add_reversals(db, reversals)
        for step_id in sorted(set(turned), reverse=True):
            changed += history.apply_reversals(project, db, step_id)
        decision_log.refresh(project, {subject[:3]: subject for subject in changed}.values())
        return turned


def _entries(
    source: Project, project: Project, progress: Progress
) -> Iterator[tuple[str, list[str], Subject, Content, bool]]:
    """Another project's entries, checked, each with its uid, its step, and whether its note was erased.

    What a share says of a row under its alias is said again of the row itself, always in the same words.
    """
    with source.reading() as theirs:
        ids = [entry for (entry,) in theirs.conn.execute("SELECT id FROM decisions ORDER BY id")]
        steps = {step: line for step, *line in theirs.conn.execute("SELECT id, uid, label, reviewer, time FROM steps")}
        keys = {key for (key,) in theirs.conn.execute("SELECT key FROM own") if key.startswith(aliases.PREFIX)}
    rows, renamed = aliases.resolved(project, keys), dict[str, str]()
    query = f"SELECT uid, step, note_erased, {', '.join(decision_log.COLUMNS)} FROM decisions WHERE id BETWEEN ? AND ?"
    for start in range(0, len(ids), _BATCH):
        progress(start, len(ids))
        with source.reading() as theirs:
            lines = theirs.conn.execute(query, (ids[start], ids[start : start + _BATCH][-1])).fetchall()
        for uid, step, note_erased, *fields in lines:
            subject, content = Subject._make(fields[:5]), Content._make(fields[5:])
            if not is_well_formed(content) or not (note_erased or uid == uid_of(steps[step][0], subject, content)):
                raise errors.damaged(source.path)
            if subject.kind == "row" and (row := rows.get(subject.key)) and row[0] != subject.key:
                subject = subject._replace(key=row[0])
                content = content._replace(
                    supersedes=" ".join(renamed.get(each, each) for each in content.supersedes.split()),
                    corrected=row[1] if content.action == "decide" else "",
                )
                renamed[uid] = uid_of(steps[step][0], subject, content)
            yield renamed.get(uid, uid), steps[step], subject, content, note_erased


def _holds(db: Database, subject: Subject, uid: str) -> bool:
    return bool(db.conn.execute("SELECT 1 FROM decisions WHERE key = ? AND uid = ?", (subject.key, uid)).fetchone())


def _add_reversals(db: Database, reversals: list[Any]) -> list[int]:
    """Gives the step of each reversal that was new."""
    query = "INSERT OR IGNORE INTO reversals SELECT id, ?2, ?3, ?4 FROM steps WHERE uid = ?1 RETURNING step"
    return [step for reversal in reversals for (step,) in db.conn.execute(query, reversal)]
