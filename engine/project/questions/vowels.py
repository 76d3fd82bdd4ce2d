"""The review of vowels: asking about each part of the Arabic lists, with what is known of how its bearers say it."""

import json
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from naqhara.engine.candidates import Direction
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.items import AMONG
from naqhara.engine.project.sheets.column_hints import listed_column, listed_spelling
from naqhara.engine.project.store import bearers, decision_log, settings
from naqhara.engine.project.store.indexes import question_index
from naqhara.engine.project.store.indexes.question_index import Asking
from naqhara.engine.project.types import Offer
from naqhara.engine.text.scripts import Script, script_of

if TYPE_CHECKING:
    from naqhara.engine.vowels.vowelizer import Vowelized, Vowelizer

_NOTHING_YET = ("", "[]", 0.0, "")
_READINGS = """SELECT p.id, p.key, p.bearers, p.name, CAST(examples AS INTEGER), p.rows,
    iif(p.status = 'CONFIRMED', p.spellings, ''), q.id, q.evidence, q.place, q.rows
    FROM parts p LEFT JOIN questions q ON q.key = p.key AND q.kind = 'vowels' AND q.bearers = p.bearers
    WHERE p.direction = ? AND p.rows > 0 ORDER BY p.id"""


def prepare(project: Project, vowelizer: "Vowelizer", progress: Progress = unwatched) -> None:
    """Bring the parts' questions up to date. Only a part that is new, or whose evidence has changed, is vowelized.

    The evidence is the part's confirmed Latin spelling or else the one that its list's Latin column gives it.
    """
    with project.reading() as db:
        readings = db.conn.execute(_READINGS, [Direction.TO_LATIN]).fetchall()
        gone = {question for (question,) in db.conn.execute("SELECT id FROM questions WHERE kind = 'vowels'")}
    wanted, moved, listed = [], [], _listed(project)
    for done, (reading, key, tag, name, place, rows, confirmed, question, heard, *before) in enumerate(readings):
        progress(done, len(readings))
        if script_of(name) in (Script.ARABIC, Script.MIXED):
            gone.discard(question)
            if (evidence := confirmed.partition("\t")[0] or listed(reading)) != heard:
                wanted.append(
                    Asking("vowels", key, tag, 0, Direction.TO_LATIN, name, place, rows, evidence, *_NOTHING_YET)
                )
            elif before != [place, rows]:
                moved.append((place, rows, question))
    if not (wanted or moved or gone):
        return
    countries = [bearers.origin_of(each.bearers)[0] for each in wanted]
    names, latin = [each.name for each in wanted], [each.evidence for each in wanted]
    results = vowelizer.names(names, latin, progress=progress, countries=countries) if wanted else []
    with project.writing() as db:
        db.conn.execute(f"DELETE FROM questions WHERE id {AMONG}", [json.dumps(list(gone))])
        db.conn.executemany("UPDATE questions SET place = ?, rows = ? WHERE id = ?", moved)
        question_index.put(db, map(_with_readings, wanted, results))
        # A list that was deleted meanwhile must not come back.
        db.conn.execute("DELETE FROM questions WHERE kind = 'vowels' AND key NOT IN (SELECT key FROM parts WHERE rows)")
        keys = {each.key for each in wanted}
        decision_log.refresh(project, [each for each in question_index.logged(db, "vowels", 0) if each.key in keys])


def _listed(project: Project) -> Callable[[int], str]:
    """The function that gives a reading's spelling in its lists. What it finds is kept until the rows change."""
    arabic = [info.id for info in lists.all_lists(project) if info.direction is Direction.TO_LATIN]
    if not any(listed_column(project, list_id) for list_id in arabic):
        return lambda reading: ""
    if project.cache.get("listed", [None])[0] != (layout := settings.get(project, "layout", 0)):
        project.cache["listed"] = layout, cache(partial(listed_spelling, project))
    found: Callable[[int], str] = project.cache["listed"][1]
    return found


def _with_readings(asking: Asking, result: "Vowelized") -> Asking:
    offers = [Offer(reading.text, reading.score) for reading in result.readings]
    return asking._replace(
        first=offers[0].answer if offers else "",
        offers=question_index.packed(offers),
        confidence=float(result.reliability),
        doubts="\t".join(result.doubtful),
    )
