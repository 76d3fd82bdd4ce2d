"""The other lists: those in which a list's names are looked up. They have no parts, and no share or gold has them."""

import json
import os
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqlite_utils import Database

from naqhara.engine.errors import NaqharaError
from naqhara.engine.progress import Progress
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.exports import mark, name_mark

if TYPE_CHECKING:
    from naqhara.engine.formats.name_list import NameList

_ROWS = "SELECT uid, number, name, identity, cells FROM other_rows WHERE list = ?"
_ITSELF = "itself"
"""The mark of a list that is compared with itself, whatever its file is called."""


class OtherList(NamedTuple):
    id: int
    """No list of the project has the same."""
    uid: str
    list_id: int
    """The list whose names are looked up in it."""
    mark: str
    """The checksum of its title, by which every copy of the project and every version of the file knows it."""
    title: str
    rows: int
    imported: str
    method: str
    threshold: float
    compared: str
    """The checksum of the first list's rows as they were when they were looked up."""

    @property
    def is_itself(self) -> bool:
        """Whether it is the first list over again, whose rows it then follows through every change."""
        return self.mark == _ITSELF


class OtherRow(NamedTuple):
    uid: str
    number: int
    name: str
    identity: str
    cells: list[str]

    @property
    def label(self) -> str:
        """Its name, with what tells it from a namesake."""
        return f"{self.name} ({' '.join(self.identity.split()) or f'#{self.number}'})"


def all_of(project: Project) -> list[OtherList]:
    """The other lists, in the order of their last import."""
    query = """SELECT id, uid, list, mark, title, size, imported, method, threshold, compared FROM other_lists
        ORDER BY imported, id"""
    with project.reading() as db:
        return [OtherList(*line) for line in db.conn.execute(query)]


def find(project: Project, other_id: int | None = None) -> OtherList:
    """An other list, by default the latest. The id of a first list gives the latest that it was compared with."""
    if found := [each for each in all_of(project) if other_id in (None, each.id, each.list_id)]:
        return found[-1]
    if other_id is None:
        raise NaqharaError("No list of {} has been compared with another.", project.path.name)
    raise NaqharaError("{} has no list {} that was compared with another.", project.path.name, other_id)


def other_rows(rows: Iterable[tuple[int, str, str, list[str]]]) -> list[OtherRow]:
    """Rows with their uids. A uid comes from a row's name and ID or, if it has no ID, from all its cells."""
    found, repeats = [], Counter[str]()
    for number, name, identity, cells in rows:
        uid = mark("\0".join([name, *([identity] if identity.strip() else cells)])).hex()
        repeats[uid] += 1
        found.append(OtherRow(f"{uid}-{repeats[uid]}", number, name, identity, cells))
    return found


def read_rows(names: "NameList", progress: Progress) -> list[OtherRow]:
    """A file's named rows."""
    rows = zip(names.rows(), names.body(progress), strict=True)
    if found := other_rows((row.number, row.name, row.identity, cells) for row, (_, cells) in rows if row.name):
        return found
    raise NaqharaError("{} holds no names.", names.title)


def keep(project: Project, list_id: int, names: "NameList", method: str, threshold: float, itself: bool) -> int:
    """Add an other list, for `fill` to give its rows, and give its id.

    It takes the place of one of the same title that the same list was compared with.
    """
    title = names.title.encode(errors="replace").decode()
    title += f" ({names.layout.sheet})" * (len(names.sheets) > 1)
    known = _ITSELF if itself else name_mark(title)
    with project.writing() as db:
        lists.find(project, list_id)
        earlier = (each[:2] for each in all_of(project) if (each.list_id, each.mark) == (list_id, known))
        other_id, uid = next(earlier, None) or (_next_list_id(db), secrets.token_hex(12))
        path, digest = os.fsencode(names.path) if names.path else None, sha256(names.data).hexdigest()
        db.conn.execute(
            "INSERT OR REPLACE INTO other_lists VALUES (?, ?, ?, ?, ?, 0, ?, '[]', ?, ?, ?, ?, '')",
            (other_id, uid, list_id, known, title, decision_log.now(), path, digest, method, threshold),
        )
        return other_id


def fill(project: Project, other_id: int, headings: list[str], rows: list[OtherRow]) -> OtherList:
    """Give an other list these headings and rows, in place of any that it has."""
    with project.writing() as db:
        query = "UPDATE other_lists SET headings = ?, size = ? WHERE id = ?"
        db.conn.execute(query, (json.dumps(headings), len(rows), other_id))
        db.conn.execute("DELETE FROM other_rows WHERE list = ?", [other_id])
        lines = ((other_id, *row[:4], json.dumps(row.cells, ensure_ascii=False)) for row in rows)
        db.conn.executemany("INSERT INTO other_rows VALUES (?, ?, ?, ?, ?, ?)", lines)
        return find(project, other_id)


def rows_of(db: Database, other_id: int, uids: Iterable[str] | None = None) -> dict[str, OtherRow]:
    """An other list's rows in the sheet's order, or those that it has of these, by uid."""
    if uids is None:
        found = db.conn.execute(f"{_ROWS} ORDER BY number", [other_id])
    else:
        found = db.conn.execute(f"{_ROWS} AND uid IN (SELECT value FROM json_each(?))", (other_id, json.dumps([*uids])))
    return {line[0]: OtherRow._make([*line[:4], json.loads(line[4])]) for line in found}


def headings_of(db: Database, other_id: int) -> list[str]:
    found = db.conn.execute("SELECT value FROM other_lists o, json_each(headings) WHERE o.id = ?", [other_id])
    return [str(heading) for (heading,) in found]


def sources(project: Project) -> Iterator[tuple[Path | None, str]]:
    """The path and SHA-256 of each file that an other list came from."""
    with project.reading() as db:
        found = db.conn.execute("SELECT path, digest FROM other_lists").fetchall()
    return ((Path(os.fsdecode(path)) if path else None, digest) for path, digest in found)


def remove(db: Database, other_id: int) -> None:
    """Take out an other list and its questions. `erasing.delete_list` sees to the log."""
    db.conn.execute("DELETE FROM questions WHERE list = ?", [other_id])
    db.conn.execute("DELETE FROM other_rows WHERE list = ?", [other_id])
    db.conn.execute("DELETE FROM other_lists WHERE id = ?", [other_id])


def _next_list_id(db: Database) -> int:
    query = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'lists' RETURNING seq"
    return int(db.conn.execute(query).fetchall()[0][0])
