"""The items of review: gathering a part's readings into groups that are decided together.

Undecided readings belong together if their first proposals agree. Decided ones stay as they were gathered when they
were decided, whatever a later model proposes. The reading with most rows leads an item, and gives it its id.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from naqhara.engine.candidates import leading_spelling, read_hits
from naqhara.engine.project.store import settings
from naqhara.engine.project.store.connection import execute_in_bulk
from naqhara.engine.project.store.transactions import Store


class _Line(NamedTuple):
    id: int
    key: str
    direction: str
    rows: int
    all_rows: int
    assigned: int
    spellings: str
    proposal: str | None
    offered: str
    marks: str
    item: int
    queued: int
    precedent: str
    sets_precedent: int
    glossary: str


SETS_PRECEDENT = "status = 'CONFIRMED' AND NOT alone"

_LINES = f"""SELECT id, key, direction, rows, rows + rows_elsewhere, assigned, spellings, proposal, offered,
    json_array(status, spellings, offered, language, pins, ambiguous, skipped, flagged, note, assigned),
    item, queued, precedent, {SETS_PRECEDENT}, glossary FROM parts"""
_ORDER = "ORDER BY key, direction, rows + rows_elsewhere DESC, bearers"


def gather(project: Store, keys: Iterable[str] | None = None, *, marked: bool = True) -> None:
    """Work out the items of these parts, or of all, after their rows, proposals or decisions have changed.

    Those that change are `marked` with a revision, unless the row index is to be read anew in any case.
    """
    with project.writing() as db:
        if keys is None:
            found = db.conn.execute(f"{_LINES} {_ORDER}")
        else:
            query = f"{_LINES} WHERE key IN (SELECT value FROM json_each(?)) {_ORDER}"
            found = db.conn.execute(query, [json.dumps(list(keys))])
        parts = groupby(map(_Line._make, found), lambda line: (line.key, line.direction))
        if changes := [change for _, readings in parts for change in _changes(list(readings))]:
            mark = f", revision = {settings.advance(project, 'revision'):d}" if marked else ""
            query = f"UPDATE parts SET item = column1, queued = column2, precedent = column3{mark} FROM (VALUES {{}})"
            execute_in_bulk(db.conn, f"{query} WHERE id = column4", sorted(changes, key=itemgetter(3)))


def precedents(confirmed: Iterable[tuple[str, Iterable[str | None]]]) -> dict[str | None, str]:
    """The confirmed spelling that goes before each first proposal, for bearers who have no decision of their own.

    Each reading, commonest first, is given as its spellings, with what the model proposed for it then and now.
    """
    found: dict[str | None, str] = {}
    for spellings, proposals in confirmed:
        for proposal in filter(None, proposals):
            found.setdefault(proposal, spellings.partition("\t")[0])
    return found


def _changes(readings: Sequence[_Line]) -> Iterator[tuple[int, int, str, int]]:
    leading = precedents((line.spellings, (line.offered, line.proposal)) for line in readings if line.sets_precedent)
    items: defaultdict[object, list[_Line]] = defaultdict(list)
    leads = {
        line.id: leading_spelling(read_hits(line.glossary), line.proposal, leading.get(line.proposal, ""))
        for line in readings
        if not line.spellings and (leading or line.glossary)
    }
    for line in readings:
        undecided = (line.marks, leads.get(line.id) or line.proposal) if line.all_rows else line.id
        items[line.marks if line.spellings else undecided].append(line)
    # A share counts rows that it does not hold, but not those of a part that a join or split has done away with.
    in_use = any(line.rows for line in readings)
    for members in items.values():
        leader = members[0]
        rows = sum(line.all_rows for line in members) if in_use and leader.assigned else 0
        precedent = leads.get(leader.id, "")
        for line in members:
            now = (leader.id, rows if line is leader else 0, precedent)
            if now != (line.item, line.queued, line.precedent):
                yield (*now, line.id)
