"""Cuttings: the picture of each row's name as it stood on a scanned or printed page.

They are kept by the row's uid, and so outlast a sheet that comes back in the document's place.
"""

from collections.abc import Iterable

from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project


def keep(project: Project, list_id: int, pictures: Iterable[tuple[int, bytes]]) -> None:
    """Store pictures, each given with the number of its row in the list."""
    with project.writing() as db:
        ids = lists.find(project, list_id).row_ids
        uids = dict(db.conn.execute("SELECT number, uid FROM rows WHERE id >= ? AND id < ?", (ids.start, ids.stop)))
        db.conn.executemany(
            "INSERT OR REPLACE INTO cuttings VALUES (?, ?, ?)",
            ((list_id, uids[number], picture) for number, picture in pictures if number in uids),
        )


def any_in(project: Project, list_id: int) -> bool:
    with project.reading() as db:
        return bool(db.conn.execute("SELECT 1 FROM cuttings WHERE list = ?", [list_id]).fetchone())


def of(project: Project, row_id: int) -> bytes | None:
    """A row's picture, if it has one."""
    query = "SELECT picture FROM rows r JOIN cuttings c ON c.row = r.uid AND c.list = r.list WHERE r.id = ?"
    with project.reading() as db:
        return next((picture for (picture,) in db.conn.execute(query, [row_id])), None)
