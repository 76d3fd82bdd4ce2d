"""The project's lists, the files that they came from, and deleting one."""

import json
import os
import zlib
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.limits import LARGEST_FILE
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import connection, errors, part_index, settings
from naqhara.engine.text.parts import Kind, kind_of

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

    @property
    def row_ids(self) -> range:
        return range(self.first, self.first + self.rows)


def all_lists(project: Project) -> list[ListInfo]:
    """The lists in the order of their last import."""
    with project.reading() as db:
        query = "SELECT id, title, direction, size, imported, uid, first, headings FROM lists ORDER BY first, id"
        found = db.conn.execute(query)
        return [ListInfo(line[0], line[1], Direction(line[2]), *line[3:]) for line in found]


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
            return NameList(title, data, Layout.from_json(layout), Path(os.fsdecode(path)) if path else None)
    except (zlib.error, ValueError, TypeError, KeyError) as error:
        raise errors.damaged(project.path) from error
    raise errors.damaged(project.path)


def remove_rows(db: Database, info: ListInfo) -> None:
    """Take a list's rows and file out of the project. The log is left alone."""
    db.conn.execute("DELETE FROM rows WHERE id >= ? AND id < ?", (info.first, info.first + info.rows))
    db.conn.execute("DELETE FROM sources WHERE list = ?", [info.id])
    db.conn.execute("DELETE FROM lists WHERE id = ?", [info.id])


def _decided_elsewhere(project: Project, info: ListInfo) -> list[str]:
    """The uids of a list's rows, past and present, that were decided in another import of the same sheet."""
    query = """SELECT key FROM decisions WHERE kind = 'row' AND list != ?
        AND EXISTS (SELECT 1 FROM rows r WHERE r.uid = key AND r.list = ?)"""
    with project.reading() as db:
        present = {key for (key,) in db.conn.execute(query, (info.uid, info.id))}
        return sorted(present.union(settings.get(project, f"merged rows:{info.uid}", [])))


def remember_merged_rows(project: Project, info: ListInfo) -> None:
    """Note a list's merged rows before a new version replaces it: nothing else ties those that it drops to it."""
    if keys := _decided_elsewhere(project, info):
        settings.put(project, f"merged rows:{info.uid}", keys)


def delete_list(project: Project, list_id: int) -> None:
    """Remove a list, its rows and their own decisions from the file's bytes. Decisions on parts stay.

    This is the one exception to the append-only log, and cannot be undone. Merging does not bring the rows back.
    """
    with project.writing() as db:
        info = find(project, list_id)
        erased = db.conn.execute(
            """DELETE FROM decisions WHERE kind = 'row'
            AND (list = :uid OR key IN (SELECT value FROM json_each(:keys)))
            AND NOT EXISTS (SELECT 1 FROM rows r WHERE r.uid = key AND r.list != :id) RETURNING list""",
            {"uid": info.uid, "id": info.id, "keys": json.dumps(_decided_elsewhere(project, info))},
        )
        uids = {(info.uid,), *erased}
        db.conn.execute("DELETE FROM settings WHERE name = ?", [f"merged rows:{info.uid}"])
        db.conn.execute("DELETE FROM own WHERE key NOT IN (SELECT key FROM decisions WHERE kind = 'row')")
        db.conn.executemany("INSERT OR IGNORE INTO erased_lists VALUES (?)", uids)
        remove_rows(db, info)
        part_index.recount(project)
        _forget_kept_names(db)
        db.conn.execute("DELETE FROM reversals WHERE step NOT IN (SELECT step FROM decisions)")
        db.conn.execute("DELETE FROM steps WHERE id NOT IN (SELECT step FROM decisions)")
    try:
        project.compact()
    except NaqharaError as error:
        raise NaqharaError("The list is deleted, but traces of it may be left in the file. {}", error) from error


def _forget_kept_names(db: Database) -> None:
    """A name that came in the script to be written is one part, however long. It goes with the last of its rows."""
    unused = db.conn.execute("SELECT key, direction FROM parts WHERE rows = 0").fetchall()
    kept = [(key, direction) for key, direction in unused if kind_of(key, Direction(direction)) is Kind.KEPT]
    db.conn.executemany("DELETE FROM decisions WHERE key = ? AND direction = ? AND +kind = 'part'", kept)
    db.conn.executemany("DELETE FROM parts WHERE key = ? AND direction = ?", kept)


def backups_holding(project: Project, list_id: int) -> list[Path]:
    """The backups beside the project that still hold a list, or that cannot be read and so may."""
    uid = find(project, list_id).uid

    def holds(path: Path) -> bool:
        try:
            with Project.open(path, read_only=True) as backup:
                return any(info.uid == uid for info in all_lists(backup))
        except NaqharaError:
            return True

    return [path for path in connection.backups(project.path) if holds(path)]
