"""The review of matches: looking a list's names up in an other list, and asking about each row that has candidates."""

import json
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, NamedTuple

from naqhara.engine.formats.rows import Row
from naqhara.engine.matching.methods import MODEL, THRESHOLDS
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.items import AMONG, list_changed
from naqhara.engine.project.questions import other_lists
from naqhara.engine.project.questions.keyed_rows import KeyedRow, keyed_rows
from naqhara.engine.project.questions.other_lists import OtherList, OtherRow
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.indexes import question_index
from naqhara.engine.project.store.indexes.question_index import Asking
from naqhara.engine.project.types import NO_MATCH, Offer

if TYPE_CHECKING:
    from naqhara.engine.formats.name_list import NameList

MOST_OFFERS = 50
"""Of a name that more rows hold, the first so many are on offer."""
_NEAR = 0.5
"""A near miss is on offer from this share of the threshold."""


class _Cells(NamedTuple):
    """The first list's headings, its rows' cells by number, and the columns of its names."""

    headings: list[str]
    rows: dict[int, list[str]]
    name_columns: tuple[int, ...]

    def packed(self, number: int) -> str:
        return json.dumps(list(zip(self.headings, self.rows.get(number, ()), strict=False)), ensure_ascii=False)

    def as_other(self, rows: Sequence[KeyedRow]) -> list[OtherRow]:
        """The list's own rows, with their names as corrected, to be looked in for duplicates."""
        return other_lists.other_rows((row.number, row.name, row.identity, self.rows[row.number]) for row in rows)


def compare(
    project: Project,
    names: "NameList",
    list_id: int | None = None,
    *,
    method: str = MODEL,
    threshold: float | None = None,
    device: str = "auto",
    progress: Progress = unwatched,
) -> OtherList:
    """Look the names of a list, by default the latest, up in another, which the project keeps. It is all or nothing.

    A new version of an other list takes the old one's place. Decisions stay, and those that it outdates need a look.
    """
    info = lists.latest(project) if list_id is None else lists.find(project, list_id)
    listed, rows = other_lists.read_rows(names, progress), keyed_rows(project, info.id)
    threshold = THRESHOLDS.get(method, 0) if threshold is None else threshold
    cells = _cells(project, info.id)
    itself = (len(listed), names.layout.name_columns) == (len(rows), cells.name_columns)
    itself = itself and all(cells.rows.get(row.number) == row.cells for row in listed)
    listed = cells.as_other(rows) if itself else listed
    offers = _look_up(rows, listed, itself, method, threshold, device, progress)
    with project.writing():
        other_id = other_lists.keep(project, info.id, names, method, threshold, itself)
        other = other_lists.fill(project, other_id, [column.label for column in names.columns], listed)
        return _ask(project, other, rows, offers, cells)


def prepare(
    project: Project, other_id: int | None = None, device: str = "auto", progress: Progress = unwatched
) -> OtherList:
    """Look the names up again if the first list has changed since they were."""
    other = other_lists.find(project, other_id)
    rows = keyed_rows(project, other.list_id)
    if _checksum(project, other, rows) == other.compared:
        return other
    cells = _cells(project, other.list_id)
    with project.reading() as db:
        listed = cells.as_other(rows) if other.is_itself else list(other_lists.rows_of(db, other.id).values())
    offers = _look_up(rows, listed, other.is_itself, other.method, other.threshold, device, progress)
    with project.writing():
        if other_lists.find(project, other.id) != other:
            raise list_changed()
        if other.is_itself:
            other = other_lists.fill(project, other.id, cells.headings, listed)
        return _ask(project, other, rows, offers, cells)


def _look_up(
    rows: Sequence[KeyedRow],
    listed: Sequence[OtherRow],
    itself: bool,
    method: str,
    threshold: float,
    device: str,
    progress: Progress,
) -> list[list[Offer]]:
    """A list that is compared with `itself` gives its duplicates: no row is offered as its own match."""
    from naqhara.engine.matching.rows import match_rows

    queries, against = ([Row(row.number, row.name) for row in each] for each in (rows, listed))
    found = match_rows(queries, against, method=method, device=device, progress=progress)
    return [
        [
            Offer(listed[place].uid, match.score, match.parts)
            for match, *_ in matches
            if match.score >= threshold * _NEAR
            for place in match.places[:MOST_OFFERS]
            if not (itself and listed[place].number == row.number)
        ][:MOST_OFFERS]
        for row, matches in zip(rows, found, strict=True)
    ]


def _ask(
    project: Project,
    other: OtherList,
    rows: Sequence[KeyedRow],
    offers: Sequence[list[Offer]],
    cells: _Cells,
) -> OtherList:
    """A row with nothing on offer is asked about only if somebody has decided it before."""
    with project.writing() as db:
        direction, keys = lists.find(project, other.list_id).direction, []
        decided = {key for (key,) in db.conn.execute("SELECT key FROM decisions WHERE kind = 'match'")}

        def askings() -> Iterator[Asking]:
            for row, found in zip(rows, offers, strict=True):
                if (key := f"{row.key} {other.mark}") in decided or found:
                    keys.append(key)
                    passing = [each.answer for each in found if round(each.score, 4) >= other.threshold]
                    yield Asking(
                        "match", key, "", other.id, direction, row.name, row.number, 1, row.identity,
                        (passing or [NO_MATCH])[0], question_index.packed(found),
                        float(found[0].score) if found else 0.0, "several" * (len(passing) > 1),
                        cells.packed(row.number),
                    )  # fmt: skip

        question_index.put(db, askings())
        db.conn.execute(f"DELETE FROM questions WHERE list = ? AND key NOT {AMONG}", (other.id, json.dumps(keys)))
        db.conn.execute("UPDATE other_lists SET compared = ? WHERE id = ?", (_checksum(project, other, rows), other.id))
        decision_log.refresh(project, question_index.logged(db, "match", other.id))
        return other_lists.find(project, other.id)


def _cells(project: Project, list_id: int) -> _Cells:
    names = lists.source(project, list_id)
    return _Cells([column.label for column in names.columns], dict(names.body(unwatched)), names.layout.name_columns)


def _checksum(project: Project, other: OtherList, rows: Sequence[KeyedRow]) -> str:
    digest = blake2b(str(lists.find(project, other.list_id).first).encode(), digest_size=12)
    for row in rows:
        digest.update(repr(tuple(row)).encode())
    return digest.hexdigest()
