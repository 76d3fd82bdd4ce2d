"""Reading the questions about vowels and matches as they stand now, and checking an answer."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.handle import Project
from naqhara.engine.project.items import AMONG
from naqhara.engine.project.questions import other_lists
from naqhara.engine.project.store import bearers
from naqhara.engine.project.store.indexes.question_index import ITEM
from naqhara.engine.project.store.resolution import untabbed
from naqhara.engine.project.types import NO_MATCH, BearerGroup, Offer, Question, Target, TargetKind

_GROUPED = len(ITEM.split())
_LINES = f"""SELECT {ITEM}, id, bearers, rows, latest, name, place, evidence, offers, doubts, reviewer, note
    FROM questions WHERE key IN (SELECT key FROM questions WHERE id {AMONG}) ORDER BY id"""
_GONE = "…"
"""Stands for a row that the other list no longer has."""


def questions(project: Project, ids: Iterable[int]) -> list[Question]:
    """The questions with these ids, in their order, but for any that are gone. Of a part, each is its whole item."""
    ids = list(ids)
    with project.reading() as db:
        parts = defaultdict[tuple[Any, ...], dict[tuple[Any, ...], list[Any]]](dict)
        for line in db.conn.execute(_LINES, [json.dumps(ids)]):
            parts[line[:3]].setdefault(line[:_GROUPED], []).append(line[_GROUPED:])
        found, wanted = dict[int, Question](), set(ids)
        for items in parts.values():
            for shared, lines in items.items():
                if asked := wanted.intersection(line[0] for line in lines):
                    others = tuple(_target(each) for each in items.values() if each is not lines)
                    question = _question(db, shared, lines)._replace(others=others)
                    found.update((each, question._replace(id=each)) for each in asked)
    return [found[each] for each in ids if each in found]


def as_shown(project: Project, target: Target) -> list[Question]:
    """A question as it stands now, but for the readings that were on show and no others."""
    if not target.readings:
        return questions(project, [target.id])
    found = {question.bearers: question for question in questions(project, target.readings)}
    return [
        question._replace(bearers=tuple(group for group in groups if group.id in target.readings))
        for groups, question in found.items()
    ]


def of_kind(project: Project, kind: TargetKind, other_id: int | None = None) -> str:
    """The SQL condition on `questions` for the vowels, or for the matches in an other list, by default the latest."""
    if kind != "match":
        return "kind != 'match'"
    ids = [each.id for each in other_lists.all_of(project) if other_id in (None, each.id)]
    return f"kind = 'match' AND list = {ids[-1] if ids else 0:d}"


def tally(project: Project, kind: TargetKind, other_id: int | None = None) -> Counter[tuple[Status, bool, bool]]:
    """The number of items of each status, by whether they are in doubt and whether they were skipped."""
    query = f"""SELECT status, doubtful, skipped, count(*) FROM (SELECT status, max(doubts != '') doubtful, skipped
        FROM questions WHERE {of_kind(project, kind, other_id)} GROUP BY {ITEM}) GROUP BY 1, 2, 3"""
    with project.reading() as db:
        found = db.conn.execute(query)
        return Counter({(Status[status], bool(doubt), bool(skip)): count for status, doubt, skip, count in found})


def disputed(db: Database, direction: Direction | None = None) -> list[int]:
    query = f"""SELECT min(id) FROM questions WHERE status = 'CONFLICT' AND direction = coalesce(?, direction)
        GROUP BY {ITEM} ORDER BY 1"""
    return [question for (question,) in db.conn.execute(query, [direction])]


def worded(db: Database, target: Target, answers: Sequence[str]) -> tuple[str, ...]:
    """Answers as a person reads them. The log knows a row of the other list by its uid alone."""
    if target.kind != "match":
        return tuple(answers)
    (other_id,) = db.conn.execute("SELECT max(list) FROM questions WHERE id = ?", [target.id]).fetchone()
    rows = other_lists.rows_of(db, other_id, answers)
    return tuple(rows[each].label if each in rows else each if each == NO_MATCH else _GONE for each in answers)


def checked_answer(project: Project, question: Question, answer: str) -> str:
    """An answer as the log holds it, or an error that says what is wrong. A match may be given as it is `worded`."""
    if question.kind == "vowels":
        from naqhara.engine.vowels.choices import checked

        return answer if answer in (offer.answer for offer in question.offers) else checked(question.name, answer)
    with project.reading() as db:
        known = [*question.spellings, *(offer.answer for offer in question.offers)]
        rows = other_lists.rows_of(db, question.list_id, [answer, *known])
    if answer == NO_MATCH or answer in rows:
        return answer
    if found := [uid for uid in known if uid in rows and rows[uid].label == answer]:
        return found[0]
    raise NaqharaError("{} is not a row of the other list.", answer)


def _target(lines: Sequence[Any]) -> Target:
    return Target("vowels", lines[0][0], max(line[3] for line in lines), tuple(line[0] for line in lines))


def _question(db: Database, shared: Sequence[Any], lines: Sequence[Any]) -> Question:
    kind, key, list_id, first, status, spellings, skipped, flagged = shared
    lines = sorted(lines, key=lambda line: -line[2])
    question, _, _, _, name, place, evidence, offers, _, reviewer, note = lines[0]
    groups = tuple(BearerGroup(each, tag, *bearers.origin_of(tag), rows) for each, tag, rows, *_ in lines if tag)
    found = Question(
        question, "match" if kind == "match" else "vowels", key, name, list_id, place if list_id else 0,
        sum(line[2] for line in lines), evidence, tuple(Offer(*each) for each in json.loads(offers)), first,
        tuple(dict.fromkeys(word for line in lines for word in untabbed(line[8]))), Status[status],
        untabbed(spellings), reviewer, bool(skipped), bool(flagged), note, max(line[3] for line in lines), groups,
    )  # fmt: skip
    return found._replace(spelling=worded(db, found.target, [found.answer])[0])
