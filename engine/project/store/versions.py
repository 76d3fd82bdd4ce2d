"""Earlier versions of a list: each is kept with the step that replaced it, so that undo brings it back."""

import json
import zlib
from collections.abc import Iterator
from typing import Any

from sqlite_utils import Database

from naqhara.engine.project.store import errors
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.store.transactions import Store

ROW_COLUMNS = (
    "parts", "cut", "flags", "look", "country", "sex", "uid", "number", "name", "name_key", "identity", "unclear",
)  # fmt: skip
"""What an import writes of each row, after its id and its list's."""
INSERT_ROWS = f"INSERT INTO rows (id, list, {', '.join(ROW_COLUMNS)}) VALUES {{}}"

_KEPT = ", ".join((*ROW_COLUMNS, "doubt", "cell"))
_DESCRIPTION = "title, sheet, imported, headings"
_BATCH = 5000


def next_row_id(db: Database) -> int:
    """No id of a row is ever used twice, so a window that is behind cannot decide the wrong row."""
    return int(
        db.conn.execute("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'rows'").fetchone()[0]
    )


def set_aside(db: Database, step: int, list_id: int) -> None:
    """Move a list's rows and source into the version that belongs to a step."""
    ids = db.conn.execute("SELECT first, first + size FROM lists WHERE id = ?", [list_id]).fetchone()
    found = db.conn.execute(f"SELECT json_array({_KEPT}) FROM rows WHERE id >= ? AND id < ? ORDER BY id", ids)
    packer, packed = zlib.compressobj(1), bytearray()
    while batch := found.fetchmany(_BATCH):
        packed += packer.compress(f"[{','.join(line for (line,) in batch)}]\n".encode())
    db.conn.execute(
        f"""INSERT OR REPLACE INTO versions (step, list, {_DESCRIPTION}, path, layout, data, rows)
        SELECT ?, id, {_DESCRIPTION}, path, coalesce(layout, ''), coalesce(data, x''), ?
        FROM lists LEFT JOIN sources ON list = id WHERE id = ?""",
        (step, bytes(packed + packer.flush()), list_id),
    )
    db.conn.execute("DELETE FROM rows WHERE id >= ? AND id < ?", ids)
    db.conn.execute("DELETE FROM sources WHERE list = ?", [list_id])


def exchange(project: Store, step: int) -> bool:
    """Put a step's version in the place of its list, and the list in the version's. False if the step has none."""
    with project.writing() as db:
        query = f"SELECT list, rows, path, layout, data, {_DESCRIPTION} FROM versions WHERE step = ?"
        if (found := db.conn.execute(query, [step]).fetchone()) is None:
            return False
        list_id, packed, path, layout, data, *description = found
        set_aside(db, step, list_id)
        first = next_row_id(db)
        size = db.conn.executemany(
            f"INSERT INTO rows (id, list, {_KEPT}) VALUES (?, ?, ?, ?{', ?' * len(ROW_COLUMNS)})",
            ((row, list_id, *line) for row, line in enumerate(_unpacked(project, packed), first)),
        ).rowcount
        query = f"UPDATE lists SET ({_DESCRIPTION}, first, size) = (?, ?, ?, ?, ?, ?) WHERE id = ?"
        db.conn.execute(query, (*description, first, size, list_id))
        if layout:
            db.conn.execute("INSERT INTO sources VALUES (?, ?, ?, ?)", (list_id, path, layout, data))
        part_index.recount(project)
        return True


def rows_set_aside(project: Store, list_id: int | None = None) -> Iterator[dict[str, Any]]:
    """The rows of every version that is not in use, or of one list's."""
    with project.reading() as db:
        for (packed,) in db.conn.execute("SELECT rows FROM versions WHERE list = coalesce(?, list)", [list_id]):
            yield from (dict(zip(ROW_COLUMNS, line, strict=False)) for line in _unpacked(project, packed))


def _unpacked(project: Store, packed: bytes) -> Iterator[list[Any]]:
    try:
        batches = zlib.decompress(packed).splitlines()
    except zlib.error as error:
        raise errors.damaged(project.path) from error
    return (line for batch in batches for line in json.loads(batch))
