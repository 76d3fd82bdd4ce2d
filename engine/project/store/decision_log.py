"""Appending to the decision log, and deriving the present state from it in the same transaction."""

import getpass
import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.project.store import bearers, corrections, errors, settings
from naqhara.engine.project.store.indexes import item_index, part_index, question_index
from naqhara.engine.project.store.resolution import (
    ASKED,
    BY_BEARERS,
    COVER,
    DOUBT,
    NAME,
    Content,
    LogEntry,
    State,
    Subject,
    concerning,
    corrected_name,
    heads,
    names,
    rivals,
    state_of,
    uid_of,
)
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.project.types import QUESTION_KINDS, Target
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
_WRITE_READING = f"UPDATE parts SET ({', '.join(_DERIVED)}) = ({_VALUES}) WHERE id = ?"
_WRITE_ROW = f"""INSERT OR REPLACE INTO own ({", ".join(_DERIVED)}, key, direction, name, corrected, checked)
    VALUES ({_VALUES}, ?, ?, ?, ?, ?)"""
_READINGS = f"SELECT id, bearers, rows, {', '.join(State._fields)} FROM parts WHERE key = ? AND direction = ?"


def now() -> str:
    """The time to show beside an entry. Nothing is ever decided by it."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def signature(project: Store) -> str:
    """The name that this handle's entries carry: its reviewer, the one that a share was made for, or the login."""
    return clean(project.reviewer) or settings.get(project, "assignee") or clean(getpass.getuser())


def entries_of(db: Database, subject: Subject) -> list[LogEntry]:
    found = db.conn.execute(_ENTRIES, (subject.key, subject.kind, subject.direction))
    return [LogEntry(row[0], row[1], row[2], row[3], row[4], Content._make(row[5:])) for row in found]


def last_id(db: Database) -> int:
    """How far the log goes. Every later entry has a higher id, even if this one is erased."""
    return int(
        db.conn.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'decisions'").fetchone()[0]
    )


def step_here(db: Database, step: Sequence[str]) -> int:
    """The id of a step that was made elsewhere, given as its uid, label, reviewer and time."""
    db.conn.execute("INSERT OR IGNORE INTO steps (uid, label, reviewer, time, local) VALUES (?, ?, ?, ?, 0)", step)
    return int(db.conn.execute("SELECT id FROM steps WHERE uid = ?", step[:1]).fetchone()[0])


def tags_of(db: Database, target: Target) -> list[str]:
    """The readings that a target stands for. A row has none."""
    if target.kind == "row":
        return []
    if target.kind in QUESTION_KINDS:
        return question_index.tags_of(db, target)
    query = """SELECT o.id, o.bearers, o.item = p.item FROM parts p
        JOIN parts o ON o.key = p.key AND o.direction = p.direction WHERE p.id = ?"""
    found, shown = db.conn.execute(query, [target.id]), set(target.readings)
    if tags := [tag for reading, tag, same in found if (reading in shown if shown else same)]:
        return tags
    raise errors.gone(target)


def subject_of(db: Database, target: Target) -> Subject:
    if target.kind in QUESTION_KINDS:
        return question_index.subject_of(db, target)
    if target.kind == "part":
        query = "SELECT direction, key, name FROM parts WHERE id = ?"
    else:
        query = "SELECT direction, r.uid, name, l.uid FROM rows r JOIN lists l ON l.id = r.list WHERE r.id = ?"
    if (found := db.conn.execute(query, [target.id]).fetchone()) is None:
        raise errors.gone(target)
    return Subject(target.kind, *found)


def target_of(db: Database, subject: Subject, scope: str = "") -> Target | None:
    """Where this file has a subject: of a part, the largest item in `scope`. A row may be missing."""
    if subject.kind in ASKED:
        return question_index.target_of(db, subject, scope)
    if subject.kind == "row":
        found = db.conn.execute("SELECT max(id) FROM rows WHERE uid = ?", [subject.key]).fetchone()
        return Target("row", found[0]) if found[0] else None
    query = "SELECT item, bearers FROM parts WHERE key = ? AND direction = ? ORDER BY queued DESC, rows DESC"
    readings = db.conn.execute(query, (subject.key.partition("\t")[0], subject.direction))
    return next((Target("part", item) for item, tag in readings if not scope or bearers.includes(scope, tag)), None)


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
        self,
        subject: Subject,
        content: Content,
        replaces: Callable[[LogEntry], bool] = lambda entry: True,
        tags: Collection[str] = (),
        seen: int | None = None,
    ) -> None:
        """Append an entry that supersedes those of its rivals that `replaces` accepts.

        An entry about a part is for the readings with these `tags`. A row's spelling is for the name that the row had
        when the log was `seen` that far.
        """
        entries = entries_of(self.db, subject)
        if subject.kind == "row" and content.action == "decide" and entries:
            known = [entry for entry in entries if seen is None or entry.id <= seen]
            content = content._replace(corrected=corrected_name(heads(known)))
        about = [concerning(entries, tag) for tag in tags] if entries and subject.kind in BY_BEARERS else [entries]
        replaced = {entry.uid: entry for each in about for entry in rivals(each, content.action)}
        content = content._replace(
            reviewer=content.reviewer or self.reviewer,
            supersedes=" ".join(uid for uid, entry in replaced.items() if replaces(entry)),
            bearers=self._scope(subject, tags) if subject.kind in BY_BEARERS else "",
        )
        uid = uid_of(self._uid, subject, content)
        added = self.db.conn.execute(INSERT, (uid, self.begin(), *subject, *content))
        self.states.write(subject, [*entries, LogEntry(added.lastrowid or 0, uid, subject.name, "", False, content)])

    def begin(self) -> int:
        """The step's id. The step is made when this is first asked."""
        if self._step is None:
            self.db.conn.execute("UPDATE steps SET redoable = 0 WHERE redoable AND reviewer = ?", [self.reviewer])
            self._step = self.db.conn.execute(
                "INSERT INTO steps (uid, label, reviewer, time, local) VALUES (?, ?, ?, ?, 1)",
                (self._uid, self._label, self.reviewer, now()),
            ).lastrowid
        return self._step or 0

    def _scope(self, subject: Subject, tags: Collection[str]) -> str:
        assert tags
        query = (
            "SELECT bearers FROM parts WHERE key = ? AND direction = ? AND (rows + rows_elsewhere OR spellings != '')"
        )
        return bearers.scope_of(
            set(tags), (tag for (tag,) in self.db.conn.execute(query, (subject.key, subject.direction)))
        )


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


def refresh_new(project: Store, since: int) -> None:
    """Give the readings that were added after the one with this id the state that the log has for them."""
    query = """SELECT DISTINCT direction, key FROM parts p
        WHERE id > ? AND EXISTS (SELECT 1 FROM decisions d WHERE d.key = p.key)"""
    with project.writing() as db:
        refresh(project, [Subject("part", *line) for line in db.conn.execute(query, [since]).fetchall()])


def last_reading(db: Database) -> int:
    return int(db.conn.execute("SELECT coalesce(max(id), 0) FROM parts").fetchone()[0])


def regroup(project: Store) -> None:
    """Apply the joins and splits anew."""
    with project.writing() as db:
        since = last_reading(db)
        part_index.regroup(project)
        refresh_new(project, since)


def apply_corrections(project: Store, uids: Collection[str] | None = None) -> None:
    """Give these rows, or all, the names that the log has for them."""
    with project.writing() as db:
        since = last_reading(db)
        if corrections.apply(project, uids):
            refresh_new(project, since)


class States:
    """Writes derived state, marked with a revision by which the row index finds what has changed."""

    def __init__(self, project: Store, db: Database) -> None:
        self._project = project
        self._db = db
        self._regrouped = False
        self._keys: set[str] = set()
        self._named: set[str] = set()
        self._revision = 0

    def write(self, subject: Subject, entries: list[LogEntry]) -> None:
        if subject.kind == "group":
            self._regrouped = True
        elif subject.kind == "row":
            self._write_row(subject, entries)
        elif subject.kind in ASKED:
            question_index.write_state(self._db, subject, entries)
        else:
            self._write_readings(subject, entries)

    def finish(self) -> None:
        """Bring the items, and after a join, a split or a correction the rows, into line."""
        if self._keys:
            item_index.gather(self._project, self._keys)
        if self._regrouped:
            regroup(self._project)
        if self._named:
            apply_corrections(self._project, self._named)
        self._keys, self._named, self._regrouped, self._revision = set(), set(), False, 0

    def _write_row(self, subject: Subject, entries: list[LogEntry]) -> None:
        said: list[str] = []
        if any(entry.content.action == NAME for entry in entries):
            said = names(heads(entries))
            self._named.add(subject.key)
        naming = (said[0], len(said) == 1) if said else ("", None)
        values = (*self._columns(state_of(entries)), subject.key, subject.direction, subject.name, *naming)
        self._db.conn.execute(_WRITE_ROW, values)

    def _write_readings(self, subject: Subject, entries: list[LogEntry]) -> None:
        self._keys.add(subject.key)
        readings = self._db.conn.execute(_READINGS, (subject.key, subject.direction)).fetchall()
        if missing := _unread(entries, {tag: rows for _, tag, rows, *_ in readings}):
            for tag in missing:
                part_index.add_reading(self._db, Direction(subject.direction), subject.key, tag, entries[0].name)
            readings = self._db.conn.execute(_READINGS, (subject.key, subject.direction)).fetchall()
        states: dict[tuple[LogEntry, ...], State] = {}
        changes = []
        for reading, tag, _, *before in readings:
            if (own := tuple(concerning(entries, tag))) not in states:
                states[own] = state_of(own)
            if states[own] != tuple(before):
                changes.append((*self._columns(states[own]), reading))
        self._db.conn.executemany(_WRITE_READING, changes)

    def _columns(self, state: State) -> tuple[object, ...]:
        self._revision = self._revision or settings.advance(self._project, "revision")
        return (*state, "\t".join(map(search_key, state.spellings.split("\t"))), self._revision)


def _unread(entries: Sequence[LogEntry], rows: dict[str, int]) -> list[str]:
    """The readings that decisions are about and no row here has. They are kept for gold and for later lists."""
    said = [entry.content for entry in entries if entry.content.action in ("decide", COVER, DOUBT)]
    wanted = {tag for content in said for tag in content.bearers.split()}
    covered = {content.follows for content in said if content.action != "decide"}
    unscoped = (entry for entry in entries if entry.content.action == "decide" and not entry.content.bearers)
    if not any(rows.values()) and any(entry.uid not in covered for entry in unscoped):
        wanted.add(bearers.UNKNOWN)
    return sorted({bearers.reading_for(tag) for tag in wanted - rows.keys() - set(map(bearers.broad, rows))})
