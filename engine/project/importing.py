"""Adding a list to a project, whole or not at all."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Row
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import approved_column, lists, reimport
from naqhara.engine.project.handle import Project
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.store import connection, decision_log, part_index
from naqhara.engine.project.types import DUPLICATE
from naqhara.engine.text.keys import search_key

INSERT_ROW = """INSERT INTO rows (id, list, parts, flags, country, uid, number, name, name_key, identity)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""

_BATCH = 5000


class ImportReport(NamedTuple):
    list_id: int
    rows: int
    new_parts: int
    flags: dict[str, int]
    """How many rows have each flag."""
    approved: int
    taught: int
    """The parts that approved spellings decided."""
    replaced: bool
    matched: int
    """The rows that were found in an earlier list."""
    doubtful: int
    dropped: int
    """The rows of the replaced list that this one lacks. Their decisions stay in the log."""


def import_into(path: Path, name_list: NameList, reviewer: str = "", **options: Any) -> ImportReport:
    """`import_list` into the project at `path`, which is made if it is missing and is not left behind on failure."""
    made = not path.exists() and connection.create(path)
    try:
        with Project.open(path, reviewer) as project:
            return import_list(project, name_list, **options)
    except BaseException:
        if made:
            _remove_if_unused(path)
        raise


def import_list(
    project: Project,
    name_list: NameList,
    *,
    replace: int | None = None,
    separate: bool = False,
    progress: Progress = unwatched,
) -> ImportReport:
    """Add a list. A corrected or re-sorted sheet takes the place of its earlier version and keeps its decisions.

    `replace` names that version, if it is not recognised; with `separate`, no list is replaced.
    """
    direction = name_list.layout.direction
    with project.writing() as db:
        earlier = [info for info in lists.all_lists(project) if info.direction is direction]
        if replace is not None and lists.find(project, replace) not in earlier:
            raise NaqharaError("{} cannot replace a list of names in the other script.", name_list.title)
        info = add_list(db, name_list.title, direction, secrets.token_hex(12), _headings(name_list))
        splitter, flags = part_index.PartSplitter(db, direction), Counter[str]()
        info = fill_list(db, info, _records(name_list.rows(progress), info, splitter, flags))
        if not info.rows:
            raise NaqharaError("{} holds no names.", name_list.title)
        match = reimport.match_earlier(db, info, [each for each in earlier if replace in (None, each.id)], replace)
        replaced = match.earlier if replace or (not separate and match.is_new_version(info, name_list.path)) else None
        if replaced:
            lists.remember_merged_rows(project, replaced)
            info = _put_in_place_of(db, replaced, info)
        lists.keep_source(db, info.id, name_list)
        part_index.recount(project)
        approved, taught = approved_column.record(project, name_list, info, replaced is not None, progress)
        dropped = replaced.rows - match.matched if replaced else 0
        return ImportReport(
            info.id, info.rows, splitter.new_parts, dict(flags), approved, taught, replaced is not None, match.matched,
            match.doubtful, dropped,
        )  # fmt: skip


def add_list(db: Database, title: str, direction: Direction, uid: str, headings: str = "") -> ListInfo:
    """An empty list. No id of a row is ever used twice, so a window that is behind cannot decide the wrong row."""
    (first,) = db.conn.execute("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'rows'").fetchone()
    title, time = title.encode(errors="replace").decode(), decision_log.now()
    added = db.conn.execute(
        "INSERT INTO lists (uid, title, direction, first, size, imported, headings) VALUES (?, ?, ?, ?, 0, ?, ?)",
        (uid, title, direction, first, time, headings),
    )
    return ListInfo(added.lastrowid or 0, title, direction, 0, time, uid, first, headings)


def fill_list(db: Database, info: ListInfo, records: Iterator[tuple[object, ...]]) -> ListInfo:
    """Write a new list's rows: `records` are the parameters of `INSERT_ROW`, with ids that count up from its first."""
    size = 0
    while batch := list(islice(records, _BATCH)):
        db.conn.executemany(INSERT_ROW, batch)
        size += len(batch)
    db.conn.execute("UPDATE lists SET size = ? WHERE id = ?", (size, info.id))
    return info._replace(rows=size)


def _records(
    rows: Iterable[Row], info: ListInfo, splitter: part_index.PartSplitter, tally: Counter[str]
) -> Iterator[tuple[object, ...]]:
    # A row's uid comes from its content, so that two people who import the same sheet can merge their work on it.
    repeats: dict[bytes, int] = {}
    for row_id, row in enumerate(rows, info.first):
        parts, name_flags = splitter.cut(row.name)
        digest = blake2b(f"{info.direction}\0{row.name}\0{row.identity}".encode(), digest_size=8).digest()
        repeats[digest] = count = repeats.get(digest, 0) + 1
        uid, flags = digest.hex(), list[str](name_flags)
        if count > 1:
            uid = f"{uid}-{count}"
            flags += [DUPLICATE] * bool(parts)
        if flags:
            tally.update(map(str, flags))
        yield (
            row_id, info.id, splitter.enter(parts), " ".join(flags), row.country, uid, row.number, row.name,
            search_key(row.name), row.identity,
        )  # fmt: skip


def _headings(name_list: NameList) -> str:
    header_row = name_list.layout.header_row
    return "\t".join(next(islice(name_list.grid().cells(), header_row - 1, None), [])) if header_row else ""


def _put_in_place_of(db: Database, old: ListInfo, new: ListInfo) -> ListInfo:
    lists.remove_rows(db, old)
    db.conn.execute("UPDATE lists SET id = ?, uid = ? WHERE id = ?", (old.id, old.uid, new.id))
    db.conn.execute("UPDATE rows SET list = ? WHERE id >= ?", (old.id, new.first))
    return new._replace(id=old.id, uid=old.uid)


def _remove_if_unused(path: Path) -> None:
    """Another program may have imported into the new file meanwhile."""
    with suppress(NaqharaError, OSError):
        with Project.open(path) as project:
            used = lists.all_lists(project)
        if not used:
            path.unlink()
