"""The record of each export, by which an edited file is told from an untouched one, and a changed cell likewise.

It holds checksums alone: of the file's name and bytes, and of each row's uid and spelling.
"""

import zlib
from collections.abc import Iterator
from hashlib import blake2b, file_digest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from naqhara.engine.formats.rows import VARIANT_SEPARATOR, Status
from naqhara.engine.project.store import errors
from naqhara.engine.project.store.indexes.row_index import CODE
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.text.cleaning import clean

CELLS = np.dtype([("row", "S8"), ("spelling", "S8"), ("status", "i1")])


class Export(NamedTuple):
    """A sheet as it went out."""

    name: str
    """The mark of the file's name; empty for the state in which a project of format 1 was found."""
    seen: int
    """How far the log went."""
    cells: NDArray[np.void]


def mark(text: str) -> bytes:
    return blake2b(text.encode(errors="replace"), digest_size=8).digest()


def name_mark(name: str) -> str:
    return mark(name.casefold()).hex()


def spelling_mark(spelling: str) -> bytes:
    """What reading a cell does to it, such as parting it at slashes, is no change."""
    return mark(" ".join(clean(spelling).replace("/", " ").replace(VARIANT_SEPARATOR, " ").split()))


def packed(uid: str, spelling: str, status: Status = Status.UNREVIEWED) -> bytes:
    """A row as one element of `CELLS`."""
    return mark(uid) + spelling_mark(spelling) + bytes([CODE[status]])


def record(project: Store, path: Path | None, list_uid: str = "", seen: int = 0, cells: bytes = b"") -> None:
    """Remember a file that was just written and, if it is a list's sheet, its rows."""
    values = (list_uid, name_mark(path.name) if path else "", digest_of(path) if path else "", seen)
    with project.writing() as db:
        query = "SELECT 1 FROM exports WHERE list = ? AND name = ? AND digest = ? AND seen = ?"
        if not db.conn.execute(query, values).fetchone():
            query = "INSERT INTO exports (list, name, digest, seen, cells) VALUES (?, ?, ?, ?, ?)"
            db.conn.execute(query, (*values, zlib.compress(cells, 1)))


def was_edited(project: Store, path: Path) -> bool:
    """Whether a file of this name was exported, and this one is not as any export left it."""
    with project.reading() as db:
        known = db.conn.execute("SELECT name, digest FROM exports").fetchall()
    if name_mark(path.name) not in {name for name, _ in known} or not path.is_file():
        return False
    return digest_of(path) not in {digest for _, digest in known}


def sheets(project: Store) -> Iterator[Export]:
    """The sheets that were exported, oldest first."""
    with project.reading() as db:
        for name, seen, cells in db.conn.execute("SELECT name, seen, cells FROM exports WHERE list != '' ORDER BY id"):
            try:
                yield Export(name, seen, np.frombuffer(zlib.decompress(cells), CELLS))
            except (zlib.error, ValueError) as error:
                raise errors.damaged(project.path) from error


def digest_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""
