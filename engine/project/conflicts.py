"""Parts, rows and questions on which reviewers differ. `decisions.settle` settles one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import asked
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.resolution import Subject, concerning, heads, opinions
from naqhara.engine.project.types import Decision, PartItem, Question, Target
from naqhara.engine.text.parts import split_name


class Conflict(NamedTuple):
    """`target` is None for a row of a list that only another copy holds."""

    target: Target | None
    name: str
    key: str
    """The part's key; empty for a row."""
    direction: Direction
    opinions: tuple[Decision, ...]
    subject: Subject
    countries: tuple[str, ...] = ()
    """The nationalities whose reading of a part is in dispute."""

    @property
    def spellings(self) -> list[str]:
        """The preferred spellings that compete."""
        return list(dict.fromkeys(opinion.spellings[0] for opinion in self.opinions))

    def backing(self, spelling: str) -> list[Decision]:
        """The opinions that prefer a spelling."""
        return [opinion for opinion in self.opinions if opinion.spellings[0] == spelling]

    def accepted_with(self, spelling: str) -> list[str]:
        """A spelling, and the further ones that its backers accept. Taking an opinion takes these too."""
        return list(dict.fromkeys([spelling, *(text for each in self.backing(spelling) for text in each.spellings)]))


def conflicts(project: Project) -> list[Conflict]:
    """Parts first, those in most rows foremost, then rows, and then questions."""
    with project.reading() as db:
        parts, rows = disputed(db)
        found = [
            _conflict(db, Subject("part", each.direction, each.key, each.text), each)
            for each in items.parts(project, parts)
        ]
        found += [_conflict(db, row) for row in rows]
        return found + [_over(db, question) for question in asked.questions(project, asked.disputed(db))]


def count(db: Database, direction: Direction | None = None) -> int:
    parts, rows = disputed(db, direction)
    return len(parts) + len(rows) + len(asked.disputed(db, direction))


def disputed(db: Database, direction: Direction | None = None) -> tuple[list[int], list[Subject]]:
    """The items and rows in conflict. A row waits until its parts are settled, since that usually settles the row."""
    query = """SELECT id, key FROM parts WHERE status = 'CONFLICT' AND item = id AND direction = coalesce(?, direction)
        ORDER BY queued DESC, key, bearers"""
    parts = dict(db.conn.execute(query, [direction]))
    keys, rows = set(parts.values()), (row for row in rows_where(db) if direction in (None, row.direction))
    return list(parts), [row for row in rows if keys.isdisjoint(keys_of(row.name, row.direction))]


def rows_where(db: Database, condition: str = "status = 'CONFLICT'", parameters: Sequence[str] = ()) -> list[Subject]:
    """The rows whose own state is a conflict, or meets another condition, whether or not this file has their list."""
    query = f"""SELECT direction, key, name, (SELECT list FROM decisions WHERE id = head) FROM own
        WHERE {condition} ORDER BY key"""
    return [Subject("row", *line) for line in db.conn.execute(query, parameters)]


@lru_cache(maxsize=1 << 16)
def keys_of(name: str, direction: str) -> tuple[str, ...]:
    return tuple(part.key for part in split_name(name, Direction(direction)).parts)


def _over(db: Database, question: Question) -> Conflict:
    """Its opinions are worded as a person reads them, and `decisions.settle` takes them so."""
    target = question.target
    entries = decision_log.entries_of(db, subject := decision_log.subject_of(db, target))
    held = opinions(heads(concerning(entries, question.bearers[0].tag) if question.bearers else entries))
    said = (entry.decision() for entry in held)
    worded = tuple(each._replace(spellings=asked.worded(db, target, each.spellings)) for each in said)
    return Conflict(target, question.name, "", Direction.TO_ARABIC, worded, subject, tuple(question.countries))


def _conflict(db: Database, subject: Subject, part: PartItem | None = None) -> Conflict:
    entries = decision_log.entries_of(db, subject)
    target = part.target if part else decision_log.target_of(db, subject)
    held = opinions(heads(concerning(entries, part.own_bearers.tag) if part else entries))
    return Conflict(
        target and replace(target, seen=max(entry.id for entry in entries)),
        subject.name,
        subject.key if part else "",
        Direction(subject.direction),
        tuple(entry.decision() for entry in held),
        subject,
        tuple(part.countries) if part else (),
    )
