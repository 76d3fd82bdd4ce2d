"""Undo, redo, and who decided what.

Undoing takes nothing out of the log. It adds a reversal with the next turn number: a step whose highest turn is odd
is undone. Copies that merge keep all reversals, and so agree without asking a clock.
"""

from typing import NamedTuple

from sqlite_utils import Database

from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import asked
from naqhara.engine.project.store import bearers, decision_log, settings, versions
from naqhara.engine.project.store.resolution import LogEntry, Subject, concerning, corrected_name, heads, untabbed
from naqhara.engine.project.types import How, Step, Target

_UNDO = "SELECT id, label FROM steps WHERE local AND NOT undone AND reviewer = coalesce(?, reviewer) ORDER BY id DESC"
_REDO = "SELECT id, label FROM steps WHERE redoable AND undone AND reviewer = coalesce(?, reviewer) ORDER BY id"


class Event(NamedTuple):
    """A line of a part's or a row's history. An undo or redo repeats the spellings that it concerns."""

    time: str
    reviewer: str
    action: str
    spellings: tuple[str, ...]
    how: How
    note: str
    current: bool
    undone: bool
    countries: tuple[str, ...] = ()
    """The nationalities for which it was said of a part."""
    language: str = ""


def undo(project: Project) -> Step | None:
    """Undo the reviewer's last step in this file, or anybody's if the handle names no reviewer."""
    return _reverse(project, _UNDO)


def redo(project: Project) -> Step | None:
    return _reverse(project, _REDO)


def pending(project: Project) -> tuple[Step | None, Step | None]:
    """The steps that `undo` and `redo` would act on."""
    with project.reading() as db:
        last, following = (_next(project, db, query) for query in (_UNDO, _REDO))
        return last and _described(db, *last), following and _described(db, *following)


def history(project: Project, target: Target) -> list[Event]:
    """All that was said about a part's item, a row or a question, in the order in which this file learned of it."""
    with project.reading() as db:
        entries = decision_log.entries_of(db, decision_log.subject_of(db, target))
        tags = decision_log.tags_of(db, target) if entries else []
        seen = {tuple(concerning(entries, tag)) for tag in tags} if tags else {tuple(entries)}
        standing = {entry.uid for each in seen for entry in _in_force(heads(each))}
        entries = sorted({entry.id: entry for each in seen for entry in each}.values(), key=lambda entry: entry.id)
        query = """SELECT r.time, r.reviewer, turn FROM reversals r JOIN decisions d USING (step)
            WHERE d.id = ? ORDER BY turn"""
        events = []
        for entry in entries:
            said = entry.content
            countries = {bearers.ask_of("", tag).country for tag in (entry.cover or said).bearers.split()}
            spellings = asked.worded(db, target, untabbed(said.spellings))
            event = Event(
                entry.time, said.reviewer, said.action, spellings, How(said.how), said.note,
                entry.uid in standing, bool(entry.undone), tuple(sorted(countries - {""})), said.language,
            )  # fmt: skip
            events.append(event)
            for time, reviewer, turn in db.conn.execute(query, [entry.id]):
                events.append(Event(time, reviewer, "undo" if turn % 2 else "redo", *event[3:5], "", False, False))
        return events


def apply_reversals(project: Project, db: Database, step: int) -> list[Subject]:
    """Mark a step as its reversals say, and give the subjects whose state that changes.

    If the step replaced a list, the list and its other version change places.
    """
    undone = "(SELECT max(turn) % 2 FROM reversals WHERE step = ?1)"
    if not db.conn.execute(f"UPDATE steps SET undone = {undone} WHERE id = ?1 AND undone != {undone}", [step]).rowcount:
        return []
    if versions.exchange(project, step):
        decision_log.regroup(project)
        decision_log.apply_corrections(project)
    query = "SELECT kind, direction, key, name FROM decisions WHERE step = ?"
    return [Subject(*line) for line in db.conn.execute(query, [step])]


def _in_force(standing: list[LogEntry]) -> list[LogEntry]:
    name = corrected_name(standing)
    return [entry for entry in standing if entry.content.action != "decide" or entry.content.corrected == name]


def _next(project: Project, db: Database, query: str) -> tuple[int, str] | None:
    reviewer = decision_log.signature(project) if project.reviewer else None
    found: tuple[int, str] | None = db.conn.execute(f"{query} LIMIT 1", [reviewer]).fetchone()
    return found


def _reverse(project: Project, query: str) -> Step | None:
    with project.writing() as db:
        if (found := _next(project, db, query)) is None:
            return None
        step, label = found
        db.conn.execute(
            "INSERT INTO reversals SELECT ?1, coalesce(max(turn), 0) + 1, ?2, ?3 FROM reversals WHERE step = ?1",
            (step, decision_log.signature(project), decision_log.now()),
        )
        decision_log.refresh(project, apply_reversals(project, db, step))
        db.conn.execute("UPDATE steps SET redoable = undone WHERE id = ?", [step])
        described = _described(db, step, label)
        if described.target:
            settings.set_position(project, described.target)
        return described


def _described(db: Database, step: int, label: str) -> Step:
    (size,) = db.conn.execute("SELECT count(*) FROM decisions WHERE step = ?", [step]).fetchone()
    if replaced := db.conn.execute("SELECT title FROM versions WHERE step = ?", [step]).fetchone():
        return Step(label, 1, None, replaced[0])
    query = "SELECT bearers, kind, direction, key, name FROM decisions WHERE step = ? ORDER BY id LIMIT 1"
    scope, *about = db.conn.execute(query, [step]).fetchone()
    subject = Subject(*about)
    return Step(label, size, decision_log.target_of(db, subject, scope), subject.name)
