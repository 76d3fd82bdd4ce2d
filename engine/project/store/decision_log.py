"""Appending to the decision log, and deriving the present state from it in the same transaction."""

import getpass
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.project.store import errors, part_index, settings
from naqhara.engine.project.store.resolution import Content, LogEntry, State, Subject, rivals, state_of, uid_of
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.project.types import Target
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import search_key

COLUMNS = Subject._fields + Content._fields
"""The columns of `decisions` that are the same in every file."""
INSERT = f"INSERT INTO decisions (uid, step, {', '.join(COLUMNS)}) VALUES (?, ?{', ?' * len(COLUMNS)})"

# The plus hides `kind` from its partial index, for which SQLite would plan this query anew at every call.
_ENTRIES = f"""SELECT d.id, d.uid, d.name, s.time, s.undone, {", ".join(f"d.{name}" for name in Content._fields)}
    FROM decisions d JOIN steps s ON s.id = d.step WHERE d.key = ? AND +d.kind = ? AND d.direction = ?"""
_DERIVED = (*State._fields, "spellings_key", "revision")
_VALUES = ", ".join("?" * len(_DERIVED))
_WRITE_STATE = {
    "part": f"UPDATE parts SET ({', '.join(_DERIVED)}) = ({_VALUES}) WHERE key = ? AND direction = ?",
    "row": f"INSERT OR REPLACE INTO own ({', '.join(_DERIVED)}, key, direction, name) VALUES ({_VALUES}, ?, ?, ?)",
}


def now() -> str:
    """The time to show beside an entry. Nothing is ever decided by it."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def signature(project: Store) -> str:
    """The name that this handle's entries carry: its reviewer, the one that a share was made for, or the login."""
    return clean(project.reviewer) or settings.get(project, "assignee") or clean(getpass.getuser())


def entries_of(db: Database, subject: Subject) -> list[LogEntry]:
    found = db.conn.execute(_ENTRIES, (subject.key, subject.kind, subject.direction))
    return [LogEntry(row[0], row[1], row[2], row[3], row[4], Content._make(row[5:])) for row in found]


def subject_of(db: Database, target: Target) -> Subject:
    if target.kind == "part":
        query = "SELECT direction, key, name FROM parts WHERE id = ?"
    else:
        query = "SELECT direction, r.uid, name, l.uid FROM rows r JOIN lists l ON l.id = r.list WHERE r.id = ?"
    if (found := db.conn.execute(query, [target.id]).fetchone()) is None:
        raise errors.gone(target)
    return Subject(target.kind, *found)


def target_of(db: Database, subject: Subject) -> Target | None:
    """Where this file has a subject. A decision on a row may have come without the row."""
    if subject.kind == "row":
        found = db.conn.execute("SELECT max(id) FROM rows WHERE uid = ?", [subject.key]).fetchone()
        return Target("row", found[0]) if found[0] else None
    query = "SELECT id FROM parts WHERE key = ? AND direction = ?"
    found = db.conn.execute(query, (subject.key.partition("\t")[0], subject.direction)).fetchone()
    return Target("part", found[0]) if found else None


class Journal:
    """Writes the entries of one step."""

    def __init__(self, project: Store, db: Database, label: str) -> None:
        self.db = db
        self.reviewer = signature(project)
        self._label = label
        self._uid = secrets.token_hex(12)
        self._step: int | None = None
        self.states = States(project, db)

    def add(
        self, subject: Subject, content: Content, replaces: Callable[[LogEntry], bool] = lambda entry: True
    ) -> None:
        """Append an entry that supersedes those of its rivals that `replaces` accepts."""
        entries = entries_of(self.db, subject)
        content = content._replace(
            reviewer=content.reviewer or self.reviewer,
            supersedes=" ".join(entry.uid for entry in rivals(entries, content.action) if replaces(entry)),
        )
        uid = uid_of(self._uid, subject, content)
        added = self.db.conn.execute(INSERT, (uid, self._step or self._begin(), *subject, *content))
        self.states.write(subject, [*entries, LogEntry(added.lastrowid or 0, uid, subject.name, "", False, content)])

    def _begin(self) -> int | None:
        self.db.conn.execute("UPDATE steps SET redoable = 0 WHERE redoable AND reviewer = ?", [self.reviewer])
        self._step = self.db.conn.execute(
            "INSERT INTO steps (uid, label, reviewer, time, local) VALUES (?, ?, ?, ?, 1)",
            (self._uid, self._label, self.reviewer, now()),
        ).lastrowid
        return self._step


@contextmanager
def step(project: Store, label: str) -> Iterator[Journal]:
    """One action: its entries are saved together and undone together. With no entries, there is no step."""
    with project.writing() as db:
        journal = Journal(project, db, label)
        yield journal
        journal.states.finish()


def refresh(project: Store, subjects: Iterable[Subject]) -> None:
    """Derive the state of these subjects again, after an undo or a merge."""
    with project.writing() as db:
        states = States(project, db)
        for subject in subjects:
            states.write(subject, entries_of(db, subject))
        states.finish()


class States:
    """Writes derived state, marked with a revision by which the row index finds what has changed."""

    def __init__(self, project: Store, db: Database) -> None:
        self._project = project
        self._db = db
        self._revision = 0
        self._regrouped = False

    def write(self, subject: Subject, entries: list[LogEntry]) -> None:
        if subject.kind == "group":
            self._regrouped = True
            return
        self._revision = self._revision or settings.advance(self._project, "revision")
        state = state_of(entries)
        keys = "\t".join(map(search_key, state.spellings.split("\t")))
        values = (*state, keys, self._revision, subject.key, subject.direction)
        if subject.kind == "row":
            self._db.conn.execute(_WRITE_STATE["row"], (*values, subject.name))
        elif not self._db.conn.execute(_WRITE_STATE["part"], values).rowcount:
            part_index.add_part(self._db, Direction(subject.direction), subject.key, subject.name)
            self._db.conn.execute(_WRITE_STATE["part"], values)

    def finish(self) -> None:
        if self._regrouped:
            part_index.regroup(self._project)
