"""Applying the log's corrections of source names to the rows, each of which is then cut into parts anew."""

import json
from collections.abc import Collection

from naqhara.engine.candidates import Direction
from naqhara.engine.project.store import settings
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.store.indexes.row_index import needs_a_look
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.project.types import DUPLICATE
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import split_name

_NAMED = "SELECT key FROM own WHERE corrected != '' UNION SELECT uid FROM rows WHERE cell IS NOT NULL"
_OUTDATED = """SELECT r.id, coalesce(corrected, ''), coalesce(cell, r.name), country, sex, flags, parts, r.uid
    FROM rows r JOIN lists l ON l.id = r.list LEFT JOIN own ON key = r.uid
    WHERE r.uid IN ({}) AND l.direction = ? AND coalesce(corrected, '') != iif(cell IS NULL, '', r.name)"""
_WRITE = "UPDATE rows SET (parts, cut, flags, look, name, name_key, cell) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?"


def apply(project: Store, uids: Collection[str] | None = None) -> bool:
    """Bring these rows, or all, into line with their own state. Says whether any changed."""
    query = _OUTDATED.format(_NAMED if uids is None else "SELECT value FROM json_each(?)")
    values = [] if uids is None else [json.dumps(list(uids))]
    touched, changed = set[str](), list[tuple[str]]()
    with project.writing() as db:
        for direction in Direction:
            if not (lines := db.conn.execute(query, [*values, direction]).fetchall()):
                continue
            people = [(split_name(name or cell, direction), country, sex) for _, name, cell, country, sex, *_ in lines]
            cuts = part_index.PartRegister(db, direction).enter(people)
            for line, (split, _, _), (parts, cut) in zip(lines, people, cuts, strict=True):
                row, corrected, cell, _, _, old_flags, old_parts, uid = line
                flags = [*map(str, split.flags), *[DUPLICATE] * (DUPLICATE in old_flags.split())]
                name = corrected or cell
                named = (name, search_key(name), cell if corrected else None)
                db.conn.execute(_WRITE, (parts, cut, " ".join(flags), needs_a_look(flags), *named, row))
                touched.update(parts.split(), cut.split(), old_parts.split())
                changed.append((uid,))
        if changed:
            revision = settings.advance(project, "revision")
            db.conn.executemany(f"UPDATE own SET revision = {revision:d} WHERE key = ?", changed)
            part_index.recount(project, None if uids is None else set(map(int, touched)))
    return bool(changed)
