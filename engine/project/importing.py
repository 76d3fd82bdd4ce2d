"""Adding a list to a project, whole or not at all."""

import secrets
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.collector import without_collection
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Row
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.sheets import approved_column, cuttings, reimport
from naqhara.engine.project.store import aliases, connection, decision_log, versions
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.store.indexes.row_index import needs_a_look
from naqhara.engine.project.types import DOUBTFUL_READING, DUPLICATE
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import split_name

_BATCH = 8192


class RowsDroppedError(NaqharaError):
    """A sheet would take the place of a list that has rows which it lacks. Import it with `replace` or `separate`."""

    def __init__(self, title: str, earlier: ListInfo, dropped: int) -> None:
        super().__init__(
            "{} looks like a new version of list {}, but lacks {:,} of its {:,} rows. Nothing was imported. Add "
            "--replace {} to drop those rows, or --separate to keep both lists.",
            title, earlier.id, dropped, earlier.rows, earlier.id,
        )  # fmt: skip
        self.earlier, self.dropped = earlier, dropped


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
    disputed: int = 0
    """The spellings that were changed in a returned sheet and in the project too. Each is now a conflict."""
    outdated: int = 0
    """The spellings that are as they were exported, and have been corrected in the project since."""
    unsure: int = 0
    """The spellings that need a look: perhaps typed in an unknown export, or typed for a name since corrected."""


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

    `replace` names that version, if it is not recognised or if rows would be dropped; with `separate`, no list is
    replaced. One undo takes back a replacement, and any approved spellings with it.
    """
    direction = name_list.layout.direction
    with without_collection(), project.writing() as db:
        earlier = [info for info in lists.all_lists(project) if info.direction is direction]
        if replace is not None and lists.find(project, replace) not in earlier:
            raise NaqharaError("{} cannot replace a list of names in the other script.", name_list.title)
        aliases.make_secret(project)
        last_reading, parts_before = decision_log.last_reading(db), _count_parts(db)
        info = add_list(
            db, name_list.title, direction, secrets.token_hex(12), _headings(name_list), name_list.layout.sheet
        )
        flags = Counter[str]()
        info = fill_list(
            db, info, _records(name_list.rows(progress), info, part_index.PartRegister(db, direction), flags)
        )
        if not info.rows:
            raise NaqharaError("{} holds no names.", name_list.title)
        match = reimport.match_earlier(db, info, [each for each in earlier if replace in (None, each.id)], replace)
        replaced = match.earlier if replace or (not separate and match.is_new_version(info, name_list)) else None
        if replaced and match.missing and not replace:
            raise RowsDroppedError(name_list.title, replaced, match.missing)
        with decision_log.step(project, "import") as journal:
            if replaced:
                lists.remember_merged_rows(project, replaced)
                versions.set_aside(db, journal.begin(), replaced.id)
                info = _put_in_place_of(db, replaced, info)
            lists.keep_source(db, info.id, name_list)
            if name_list.is_document:
                cuttings.keep(project, info.id, name_list.cuttings())
            part_index.recount(project)
            decision_log.refresh_new(project, last_reading)
            decision_log.apply_corrections(project)
            taken = approved_column.record(project, journal, name_list, info, replaced is not None, progress)
        dropped = replaced.rows - match.matched if replaced else 0
        return ImportReport(
            info.id, info.rows, _count_parts(db) - parts_before, dict(flags), taken.rows, taken.parts,
            replaced is not None, match.matched, match.doubtful, dropped, taken.disputed, taken.outdated,
            taken.unsure,
        )  # fmt: skip


def add_list(db: Database, title: str, direction: Direction, uid: str, headings: str = "", sheet: str = "") -> ListInfo:
    """An empty list."""
    title, time, first = title.encode(errors="replace").decode(), decision_log.now(), versions.next_row_id(db)
    added = db.conn.execute(
        """INSERT INTO lists (uid, title, direction, first, size, imported, headings, sheet)
        VALUES (?, ?, ?, ?, 0, ?, ?, ?)""",
        (uid, title, direction, first, time, headings, sheet),
    )
    return ListInfo(added.lastrowid or 0, title, direction, 0, time, uid, first, headings, sheet)


def fill_list(db: Database, info: ListInfo, records: Iterator[tuple[object, ...]]) -> ListInfo:
    """Write a new list's rows, each given as the values of `versions.ROW_COLUMNS`."""
    size = 0
    while batch := list(islice(records, _BATCH)):
        numbered = ((at, info.id, *row) for at, row in enumerate(batch, info.first + size))
        connection.execute_in_bulk(db.conn, versions.INSERT_ROWS, numbered)
        size += len(batch)
    db.conn.execute("UPDATE lists SET size = ? WHERE id = ?", (size, info.id))
    return info._replace(rows=size)


def _count_parts(db: Database) -> int:
    return int(db.conn.execute("SELECT count(*) FROM (SELECT DISTINCT key, direction FROM parts)").fetchone()[0])


def _records(
    rows: Iterator[Row], info: ListInfo, register: part_index.PartRegister, tally: Counter[str]
) -> Iterator[tuple[object, ...]]:
    # A row's uid comes from its content, so that two people who import the same sheet can merge their work on it.
    repeats: dict[bytes, int] = {}
    while batch := list(islice(rows, _BATCH)):
        people = [(split_name(row.name, info.direction), row.country, row.sex) for row in batch]
        for row, (split, _, _), columns in zip(batch, people, register.enter(people), strict=True):
            content = f"{info.direction}\0{row.name}\0{row.identity or row.country}"
            digest = blake2b(content.encode(), digest_size=8).digest()
            repeats[digest] = count = repeats.get(digest, 0) + 1
            uid, flags = digest.hex(), list[str](split.flags)
            if count > 1:
                uid = f"{uid}-{count}"
                flags += [DUPLICATE] * bool(split.parts)
            if flags:
                tally.update(map(str, flags))
            if row.doubtful:
                tally[DOUBTFUL_READING] += 1
            yield (
                *columns, " ".join(flags), int(needs_a_look(flags)), row.country, row.sex, uid, row.number, row.name,
                search_key(row.name), row.identity, int(row.doubtful),
            )  # fmt: skip


def _headings(name_list: NameList) -> str:
    header_row = name_list.layout.header_row
    return "\t".join(next(islice(name_list.grid().cells(), header_row - 1, None), [])) if header_row else ""


def _put_in_place_of(db: Database, old: ListInfo, new: ListInfo) -> ListInfo:
    db.conn.execute("DELETE FROM lists WHERE id = ?", [old.id])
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
