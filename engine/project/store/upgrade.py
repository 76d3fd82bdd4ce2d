"""Converting the contents of a format-1 project, once the migration has made its tables those of format 2.

Each old part arrives as a reading with unknown bearers. Rows are given the readings that they have today, and `covers`
says which of those each decision confirms. No entry of the log is changed.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project.store import aliases, bearers, covers, decision_log, exports, settings
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.store.indexes.row_index import needs_a_look
from naqhara.engine.project.store.resolution import Subject
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.project.types import DUPLICATE, RECUT
from naqhara.engine.proposals.assembly import assemble
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Part, SplitName, kind_of, split_name

_BATCH = 8192


class _OldPart(NamedTuple):
    part: Part
    decided: bool
    spelling: str


def convert(project: Store) -> None:
    with project.writing() as db:
        aliases.make_secret(project)
        query = "SELECT id, name, key, direction, spellings, proposal FROM parts"
        old = {
            str(part): _OldPart(
                Part(name, key, kind_of(key, Direction(direction))), bool(spellings),
                spellings.partition("\t")[0] or proposal or "",
            )
            for part, name, key, direction, spellings, proposal in db.conn.execute(query)
        }  # fmt: skip
        # A share has no source, and was given no nationalities: its bearers stay unknown until it is merged.
        query = "SELECT id, uid, direction, first, size, layout FROM lists LEFT JOIN sources ON list = id"
        for list_id, uid, direction, first, size, layout in db.conn.execute(query).fetchall():
            if layout:
                db.conn.execute("UPDATE lists SET sheet = ? WHERE id = ?", (json.loads(layout)["sheet"], list_id))
                cells = b"".join(_converted(db, Direction(direction), range(first, first + size), old))
                exports.record(project, None, uid, 0, cells)
        flagged = db.conn.execute("SELECT id, flags FROM rows WHERE flags != ''").fetchall()
        db.conn.executemany("UPDATE rows SET look = ? WHERE id = ?", [(needs_a_look(f.split()), r) for r, f in flagged])
        part_index.recount(project)
        _drop_unknown_readings(project, db)
        covers.cover(project)
        query = "SELECT DISTINCT kind, direction, key, name FROM decisions WHERE kind = 'part' OR action = 'flag'"
        decision_log.refresh(project, [Subject(*line) for line in db.conn.execute(query).fetchall()])
        part_index.recount(project)


def _converted(db: Database, direction: Direction, ids: range, old: dict[str, _OldPart]) -> Iterator[bytes]:
    """Give a list's rows their readings. Yields each row as an export of format 1 would have had it."""
    register = part_index.PartRegister(db, direction)
    query = """SELECT id, r.name, country, parts, flags, uid, coalesce(spellings, '') FROM rows r
        LEFT JOIN own ON key = uid WHERE id >= ? AND id < ? ORDER BY id"""
    for start in ids[::_BATCH]:
        lines = db.conn.execute(query, (start, min(start + _BATCH, ids.stop))).fetchall()
        people, flags = [], []
        for _, name, country, held, old_flags, uid, own in lines:
            parts = [old[part] for part in held.split()]
            split, row_flags = _split(register, split_name(name, direction), parts, old_flags.split())
            people.append((split, country, ""))
            flags.append(" ".join(row_flags))
            spellings = [each.spelling for each in parts]
            status = Status.CONFIRMED if own or all(each.decided for each in parts) else Status.UNREVIEWED
            yield exports.packed(uid, own.partition("\t")[0] or assemble(spellings if all(spellings) else []), status)
        changes: list[Any] = [
            (*columns, row_flags, line[0])
            for columns, row_flags, line in zip(register.enter(people), flags, lines, strict=True)
        ]
        db.conn.executemany("UPDATE rows SET parts = ?, cut = ?, flags = ? WHERE id = ?", changes)


def _split(
    register: part_index.PartRegister, today: SplitName, old: Sequence[_OldPart], old_flags: list[str]
) -> tuple[SplitName, list[str]]:
    """A row's parts and flags. It is cut as it would be today, unless that would only undo finished work."""
    flags = [*map(str, today.flags), *[DUPLICATE] * (DUPLICATE in old_flags)]
    keys = [key for key, _ in register.regrouper.applied([(part.key, "") for part in today.parts])]
    old_keys = [each.part.key for each in old]
    if keys == old_keys or not (old and all(each.decided for each in old)):
        return today, flags
    if search_key("".join(keys)) == search_key("".join(old_keys)) and set(flags) == set(old_flags):
        return today._replace(parts=tuple(each.part for each in old)), flags
    return today, [*flags, RECUT]


def _drop_unknown_readings(project: Store, db: Database) -> None:
    """An old part gives way to its readings, and the place to resume at goes to the commonest of them."""
    successor = (
        "SELECT n.id FROM parts n WHERE n.key = parts.key AND n.direction = parts.direction AND n.id != parts.id"
    )
    if (position := settings.position(project)) and position.kind == "part":
        query = f"SELECT coalesce(({successor} ORDER BY n.rows DESC), id) FROM parts WHERE id = ?"
        for (part,) in db.conn.execute(query, [position.id]).fetchall():
            settings.put(project, "position", ["part", part])
    query = f"DELETE FROM parts WHERE bearers = ? AND rows = 0 AND (latest = 0 OR EXISTS ({successor} AND n.rows > 0))"
    db.conn.execute(query, [bearers.UNKNOWN])
    for direction in Direction:
        settings.put(project, f"bulk:{direction}", None)
