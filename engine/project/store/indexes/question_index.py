"""The index of the questions that a project asks about vowels and matches, with their state from the log.

A line of `questions` is one reading of a part, or one row. It caches what is on offer, and can be made again.
"""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlite_utils import Database

from naqhara.engine.formats.rows import Status
from naqhara.engine.project.store import bearers, errors
from naqhara.engine.project.store.resolution import LogEntry, State, Subject, concerning, state_of
from naqhara.engine.project.types import NO_MATCH, Offer, Target

ITEM = "kind, key, list, first, status, spellings, skipped, flagged"
"""The readings of a part that agree in these columns are one item, and are decided together."""

_STATE = ("status", "spellings", "reviewer", "skipped", "flagged", "note", "latest")
_WRITE = f"UPDATE questions SET ({', '.join(_STATE)}) = ({', '.join('?' * len(_STATE))}) WHERE id = ?"
_WITH_IT = f"({ITEM}) = (SELECT {ITEM} FROM questions WHERE id = ?1)"
_OF_ITS_PART = "(key, kind, list) = (SELECT key, kind, list FROM questions WHERE id = ?1)"


class Asking(NamedTuple):
    """A question as it is put, before the log has its say."""

    kind: str
    key: str
    bearers: str
    list: int
    direction: str
    name: str
    place: int
    """A row's number, or where a part first stands."""
    rows: int
    evidence: str
    first: str
    """The proposal. It is empty if nothing can be an answer."""
    offers: str
    confidence: float
    doubts: str
    """Joined by tabs."""
    cells: str = "[]"
    """For a match, the heading and text of each of the row's cells, so that showing it never reads the workbook."""


def packed(offers: Iterable[Offer]) -> str:
    return json.dumps([(answer, round(float(score), 4), pairs) for answer, score, pairs in offers], ensure_ascii=False)


def put(db: Database, askings: Iterable[Asking]) -> None:
    """Add questions, or renew them under the ids that they have."""
    fields = Asking._fields
    query = f"""INSERT INTO questions ({", ".join(fields)}) VALUES ({", ".join("?" * len(fields))})
        ON CONFLICT DO UPDATE SET ({", ".join(fields)}) = ({", ".join(f"excluded.{name}" for name in fields)})"""
    db.conn.executemany(query, askings)
    db.conn.execute("UPDATE questions SET status = 'NO_NAME' WHERE first = ''")


def logged(db: Database, kind: str, list_id: int) -> list[Subject]:
    """Those of these questions of which the log has something to say."""
    query = """SELECT DISTINCT kind, direction, key FROM questions q WHERE kind = ? AND list = ?
        AND EXISTS (SELECT 1 FROM decisions d WHERE d.key = q.key AND +d.kind = q.kind)"""
    return [Subject(*line) for line in db.conn.execute(query, (kind, list_id))]


def write_state(db: Database, subject: Subject, entries: Sequence[LogEntry]) -> None:
    query = "SELECT id, bearers, list, first, offers FROM questions WHERE key = ? AND kind = ?"
    for question, tag, list_id, first, offers in db.conn.execute(query, (subject.key, subject.kind)).fetchall():
        state = state_of(concerning(entries, tag) if tag else entries)
        if not first:
            state = state._replace(status=Status.NO_NAME.name)
        elif (
            subject.kind == "match" and state.status == Status.CONFIRMED.name and _outdated(db, state, list_id, offers)
        ):
            state = state._replace(status=Status.ASSEMBLED.name)
        db.conn.execute(_WRITE, (*(getattr(state, name) for name in _STATE), question))


def tags_of(db: Database, target: Target) -> list[str]:
    """The readings that a question stands for: those that were on show, or else its whole item. A row has none."""
    query = f"SELECT id, bearers FROM questions WHERE {_OF_ITS_PART if target.readings else _WITH_IT}"
    found = [tag for each, tag in db.conn.execute(query, [target.id]) if each in (target.readings or [each])]
    if not found:
        raise errors.gone(target)
    return list(filter(None, found))


def subject_of(db: Database, target: Target) -> Subject:
    query = """SELECT kind, direction, key, name, coalesce((SELECT uid FROM lists WHERE id = q.list),
        (SELECT uid FROM other_lists WHERE id = q.list), '') FROM questions q WHERE id = ?"""
    if (found := db.conn.execute(query, [target.id]).fetchone()) is None:
        raise errors.gone(target)
    return Subject(*found)


def target_of(db: Database, subject: Subject, scope: str = "") -> Target | None:
    """Where this file asks about a subject, if it does."""
    query = "SELECT id, bearers FROM questions WHERE key = ? AND kind = ? ORDER BY id"
    found = db.conn.execute(query, (subject.key, subject.kind))
    question = next((each for each, tag in found if not scope or bearers.includes(scope, tag)), None)
    return None if question is None else Target("match" if subject.kind == "match" else "vowels", question)


def _outdated(db: Database, state: State, list_id: int, offers: str) -> bool:
    """Whether the other list has lost the row that was accepted, or has one on offer that a rejection never saw."""
    if state.spellings == NO_MATCH:
        return not {answer for answer, *_ in json.loads(offers)} <= set(state.offered.split())
    query = "SELECT 1 FROM other_rows WHERE list = ? AND uid = ?"
    return not db.conn.execute(query, (list_id, state.spellings)).fetchone()
