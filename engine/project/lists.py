"""The project's lists, and the files that they came from."""

import os
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.limits import LARGEST_FILE
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import errors, settings

if TYPE_CHECKING:
    from naqhara.engine.formats.name_list import NameList


class ListInfo(NamedTuple):
    id: int
    title: str
    direction: Direction
    rows: int
    imported: str
    uid: str
    """The same in every copy of the project, and in every version of the sheet."""
    first: int
    headings: str
    sheet: str = ""
    """The worksheet, if it came from a workbook."""

    @property
    def row_ids(self) -> range:
        return range(self.first, self.first + self.rows)


def all_lists(project: Project) -> list[ListInfo]:
    """The lists in the order of their last import."""
    with project.reading() as db:
        query = "SELECT id, title, direction, size, imported, uid, first, headings, sheet FROM lists ORDER BY first, id"
        found = db.conn.execute(query)
        return [ListInfo(line[0], line[1], Direction(line[2]), *line[3:]) for line in found]


def labels(found: Sequence[ListInfo]) -> dict[int, str]:
    """Each list's title, by id, with its worksheet where one workbook gave several."""
    titles = Counter(info.title for info in found)
    return {
        info.id: f"{info.title} ({info.sheet})" if info.sheet and titles[info.title] > 1 else info.title
        for info in found
    }


def latest(project: Project) -> ListInfo:
    if not (found := all_lists(project)):
        raise NaqharaError("{} holds no list.", project.path.name)
    return found[-1]


def find(project: Project, list_id: int) -> ListInfo:
    for info in all_lists(project):
        if info.id == list_id:
            return info
    raise NaqharaError("{} has no list {}.", project.path.name, list_id)


def keep_source(db: Database, list_id: int, names: "NameList") -> None:
    """Store the file that a list came from. Compressing it also gives it a checksum."""
    path = os.fsencode(names.path) if names.path else None
    db.conn.execute(
        "INSERT INTO sources VALUES (?, ?, ?, ?)", (list_id, path, names.layout.to_json(), zlib.compress(names.data, 1))
    )


def has_source(project: Project, list_id: int) -> bool:
    """A share's lists have none."""
    with project.reading() as db:
        return bool(db.conn.execute("SELECT 1 FROM sources WHERE list = ?", [list_id]).fetchone())


def source(project: Project, list_id: int) -> "NameList":
    """The file as it was imported, from the copy that the project keeps."""
    from naqhara.engine.formats.layout import Layout
    from naqhara.engine.formats.name_list import NameList

    with project.reading() as db:
        title = find(project, list_id).title
        found = db.conn.execute("SELECT data, layout, path FROM sources WHERE list = ?", [list_id]).fetchone()
        if found is None:
            raise NaqharaError(
                "{} is a reviewer's share and holds no sheet. Merge it into the project that it came from, and "
                "export the sheet from there.",
                project.path.name,
            )
    packed, layout, path = found
    try:
        data = (unpacker := zlib.decompressobj()).decompress(packed, LARGEST_FILE + 1)
        if unpacker.eof:
            return NameList(
                title, data, Layout.from_json(layout), Path(os.fsdecode(path)) if path else None, admitted=True
            )
    except (zlib.error, ValueError, TypeError, KeyError) as error:
        raise errors.damaged(project.path) from error
    raise errors.damaged(project.path)


def decided_elsewhere(project: Project, info: ListInfo) -> list[str]:
    """The uids of a list's rows, past and present, that were decided in another import of the same sheet."""
    query = """SELECT key FROM decisions WHERE kind = 'row' AND list != ?
        AND EXISTS (SELECT 1 FROM rows r WHERE r.uid = key AND r.list = ?)"""
    with project.reading() as db:
        present = {key for (key,) in db.conn.execute(query, (info.uid, info.id))}
        return sorted(present.union(settings.get(project, f"merged rows:{info.uid}", [])))


def remember_merged_rows(project: Project, info: ListInfo) -> None:
    """Note a list's merged rows before a new version replaces it: nothing else ties those that it drops to it."""
    if keys := decided_elsewhere(project, info):
        settings.put(project, f"merged rows:{info.uid}", keys)
