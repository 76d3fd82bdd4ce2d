"""Erasing a list, or the names that came by merging, from the bytes of a project file.

This is the one exception to the append-only log. It cannot be undone, and merging does not bring anything back.
"""

import json
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from sqlite3 import Error as DatabaseError

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.items import AMONG
from naqhara.engine.project.personal_data import is_whole_name
from naqhara.engine.project.questions import other_lists
from naqhara.engine.project.store import bearers, connection, decision_log, settings, versions
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.store.resolution import ASKED, BY_BEARERS, NAME, ROW_VOWELS, Subject
from naqhara.engine.text.keys import fold

MERGED = 0
"""The id under which names that came by merging, and are in none of the lists, are shown and erased."""

_NOTED = """SELECT 'part', direction, key FROM parts WHERE note != ''
    UNION SELECT kind, direction, key FROM questions WHERE note != ''"""
_OF_PARTS = f"+kind IN {BY_BEARERS}"
_OF_ROWS = f"kind IN ('{ROW_VOWELS}', 'match')"
_IN_USE = """EXISTS (SELECT 1 FROM rows r WHERE r.uid = substr(key, 1, instr(key, ' ') - 1) AND (kind != 'match'
    OR EXISTS (SELECT 1 FROM other_lists o WHERE o.list = r.list AND instr(key, ' ' || o.mark))))"""
"""Whether the project holds the row that an entry on a question is about, and for a match the other list too."""
_STRAY = f"""list NOT IN (SELECT uid FROM lists UNION SELECT uid FROM other_lists) AND iif(kind = 'row',
    NOT EXISTS (SELECT 1 FROM rows r WHERE r.uid = key) AND key NOT IN (SELECT value FROM json_each(?)),
    {_OF_ROWS} AND NOT {_IN_USE})"""


def merged_names(project: Project) -> list[str]:
    """The full names that came with other projects' decisions, and belong to no list here."""
    with project.reading() as db:
        query = f"SELECT name, iif(action = '{NAME}', spellings, '') FROM decisions WHERE {_STRAY}"
        names = {name for both in db.conn.execute(query, [_tied(project)]) for name in both if name}
        rules = {name for (name,) in db.conn.execute("SELECT name FROM decisions WHERE kind = 'group'")}
        whole = [line for line in _rowless(db, 0) if is_whole_name(line.key, Direction(line.direction))]
        if whole or rules:
            use = _Use(project, db)
            names |= {line.name for line in whole if line.key not in use.keys}
            names |= {name for _, name in use.idle_rules(0)}
        return sorted(names)


def delete_list(project: Project, list_id: int) -> None:
    """Erase a list: its rows in every version, their own decisions, its joined names and the notes made on it.

    The other lists that it was compared with go too, and each can be erased alone by its own id, with the decisions
    on its matches. Decisions on parts stay. The id `MERGED` stands for `merged_names`.
    """
    with project.writing() as db:
        noted = set[str]()
        if list_id == MERGED:
            erased = db.conn.execute(f"DELETE FROM decisions WHERE {_STRAY} RETURNING list", [_tied(project)])
            uids = {("",), *erased}
        else:
            in_use = [entry for (entry,) in db.conn.execute(f"SELECT id FROM decisions WHERE {_OF_ROWS} AND {_IN_USE}")]
            others = [each for each in other_lists.all_of(project) if list_id in (each.id, each.list_id)]
            uids = {(each.uid,) for each in others}
            if all(each.id != list_id for each in others):
                info = lists.find(project, list_id)
                noted = notes_about(project, info)
                uids |= _remove(project, db, info)
            for each in others:
                other_lists.remove(db, each.id)
            query = f"DELETE FROM decisions WHERE {_OF_ROWS} AND (id {AMONG} OR list {AMONG}) AND NOT {_IN_USE}"
            gone = json.dumps([uid for (uid,) in uids])
            uids |= set(db.conn.execute(f"{query} RETURNING list", (json.dumps(in_use), gone)))
        db.conn.execute("DELETE FROM own WHERE key NOT IN (SELECT key FROM decisions WHERE kind = 'row')")
        db.conn.executemany("INSERT OR IGNORE INTO erased_lists VALUES (?)", uids)
        part_index.recount(project)
        sweep(project, noted=noted)
    compact(project)


def sweep(project: Project, after: int | None = None, noted: Collection[str] = ()) -> bool:
    """Erase what the log says, past any given point, of people who are in no list. Says whether there was anything.

    That is their whole names, the joins that made those, and the notes on their parts and on the `noted` entries.
    """
    with project.writing() as db:
        merging, after = after is not None, after or 0
        before, use = db.conn.total_changes, _Use(project, db)
        db.conn.executemany("DELETE FROM decisions WHERE id = ?", [(rule,) for rule, _ in use.idle_rules(after)])
        gone = [line for line in _rowless(db, after) if line.key not in use.keys and not _is_worth_keeping(db, line)]
        query = "DELETE FROM decisions WHERE key = ? AND direction = ? AND +kind = ? AND id > ?"
        db.conn.executemany(query, [(line.key, line.direction, line.kind, after) for line in gone])
        _erase_notes(db, use, after, noted)
        if merging and db.conn.total_changes == before:
            return False
        with_notes = [Subject(*line) for line in db.conn.execute(_NOTED).fetchall()]
        decision_log.refresh(project, [*gone, *with_notes])
        unused = """rows = 0 AND rows_elsewhere = 0 AND id NOT IN (SELECT value FROM json_each(?))
            AND NOT (latest AND EXISTS (SELECT 1 FROM decisions d WHERE d.key = parts.key AND d.spellings != ''))"""
        db.conn.execute(f"DELETE FROM parts WHERE {unused}", [json.dumps(list(map(int, use.readings)))])
        decision_log.regroup(project)
        idle = "NOT IN (SELECT step FROM decisions UNION SELECT step FROM versions)"
        db.conn.execute(f"DELETE FROM reversals WHERE step {idle}")
        db.conn.execute(f"DELETE FROM steps WHERE id {idle}")
        return True


def notes_about(project: Project, info: lists.ListInfo) -> set[str]:
    """The uids of the entries on a list's parts whose notes have a word that is in its cells, and in no other list's.

    Such a note is about one of its people, though the part is in other lists too.
    """
    with project.reading() as db:
        query = f"SELECT uid, key, note FROM decisions WHERE {_OF_PARTS} AND note != ''"
        if not (notes := [(uid, key, set(fold(note).split())) for uid, key, note in db.conn.execute(query)]):
            return set()
        noted, ours, others = set[str]().union(*(words for *_, words in notes)), set[str](), set[str]()
        for each in lists.all_lists(project):
            (ours if each.id == info.id else others).update(noted.intersection(_words_in(project, db, each)))
        rows = [*db.conn.execute("SELECT parts || ' ' || cut FROM rows WHERE list = ?", [info.id])]
        rows += [(f"{row['parts']} {row['cut']}",) for row in versions.rows_set_aside(project, info.id)]
        readings = part_index.readings_by_id(db)
        keys = {readings[part][0] for (held,) in rows for part in held.split()}
        return {uid for uid, key, words in notes if key in keys and not words.isdisjoint(ours - others)}


def _words_in(project: Project, db: Database, info: lists.ListInfo) -> Iterator[str]:
    """The words of a list's rows in every version, and of its sheet's other cells. A share has no sheet."""
    lines = [f"{row['name']} {row['identity']}" for row in versions.rows_set_aside(project, info.id)]
    lines += (line for (line,) in db.conn.execute("SELECT name || ' ' || identity FROM rows WHERE list = ?", [info.id]))
    with suppress(NaqharaError):
        names = lists.source(project, info.id)
        lines += map(" ".join, islice(names.grid().cells(), names.layout.header_row, None))
    return (word for line in lines for word in fold(line).split())


def compact(project: Project) -> None:
    try:
        project.compact()
    except NaqharaError as error:
        raise NaqharaError("The list is deleted, but traces of it may be left in the file. {}", error) from error


def backups_holding(project: Project, list_id: int) -> list[Path]:
    """The backups beside the project that still hold a list, or that cannot be read and so may."""
    known = {each.id: each.uid for each in other_lists.all_of(project)}
    uid = None if list_id == MERGED else known.get(list_id) or lists.find(project, list_id).uid

    def holds(path: Path) -> bool:
        try:
            with closing(connection.connect(path, "mode=ro")) as backup:
                return not uid or bool(backup.conn.execute("SELECT 1 FROM lists WHERE uid = ?", [uid]).fetchone())
        except DatabaseError:
            return True

    return [path for path in connection.backups(project.path) if holds(path)]


class _Use:
    """What the rows of the project's lists make use of, in any version that undo can bring back."""

    def __init__(self, project: Project, db: Database) -> None:
        self._db = db
        aside = {(row["parts"], row["cut"]) for row in versions.rows_set_aside(project)}
        cuts = {cut for (cut,) in db.conn.execute("SELECT DISTINCT cut FROM rows WHERE cut != ''")}
        cuts |= {cut or parts for parts, cut in aside}
        self.readings = {str(part) for (part,) in db.conn.execute("SELECT id FROM parts WHERE rows > 0")}
        self.readings.update(part for held in (*cuts, *(parts for parts, _ in aside)) for part in held.split())
        held = part_index.readings_by_id(db)
        self.tags: dict[str, list[str]] = {}
        for key, tag in map(held.__getitem__, self.readings):
            self.tags.setdefault(key, []).append(tag)
        self.keys = set(self.tags)
        self._applied = set[str]()
        for direction in Direction:
            self._follow(part_index.Regrouper(db, direction), ([held[part] for part in cut.split()] for cut in cuts))

    def idle_rules(self, after: int) -> list[tuple[int, str]]:
        """The id and name of each join or split of a whole name that no row has."""
        query = """SELECT d.id, d.uid, name, key, direction, undone FROM decisions d JOIN steps s ON s.id = step
            WHERE kind = 'group' AND d.id > ?"""
        return [
            (rule, name)
            for rule, uid, name, key, direction, undone in self._db.conn.execute(query, [after]).fetchall()
            if uid not in self._applied
            and ("\t" in key or is_whole_name(key, Direction(direction)))
            and not (undone and self._is_in_a_row(name))
        ]

    def _follow(self, regrouper: part_index.Regrouper, names: Iterator[list[part_index.Held]]) -> None:
        for parts in names if regrouper.rules else ():
            for rule in regrouper.rules:
                if parts != (parts := rule.applied(parts)):
                    self._applied.add(rule.uid)
                    self.keys.update(key for key, _ in parts)

    def _is_in_a_row(self, name: str) -> bool:
        query = "SELECT 1 FROM rows WHERE instr(name_key, ?)"
        return bool(self._db.conn.execute(query, [fold(name).replace(" ", "")]).fetchone())


def _tied(project: Project) -> str:
    """The uids of rows that were decided elsewhere, and that an earlier version of a list here had."""
    uids = (settings.get(project, f"merged rows:{info.uid}", []) for info in lists.all_lists(project))
    return json.dumps([uid for each in uids for uid in each])


def _remove(project: Project, db: Database, info: lists.ListInfo) -> set[tuple[str]]:
    """Take out a list and its rows' decisions. Gives the uids under which it is known in any copy."""
    keys = json.dumps(lists.decided_elsewhere(project, info))
    db.conn.execute("DELETE FROM versions WHERE list = ?", [info.id])
    db.conn.execute("DELETE FROM rows WHERE id >= ? AND id < ?", (info.first, info.first + info.rows))
    db.conn.execute("DELETE FROM sources WHERE list = ?", [info.id])
    db.conn.execute("DELETE FROM cuttings WHERE list = ?", [info.id])
    db.conn.execute("DELETE FROM lists WHERE id = ?", [info.id])
    # The parts' questions are asked anew, since their evidence may have come from this list.
    db.conn.execute("DELETE FROM questions WHERE list IN (0, ?)", [info.id])
    db.conn.execute("DELETE FROM exports WHERE list = ?", [info.uid])
    db.conn.execute("DELETE FROM settings WHERE name = ?", [f"merged rows:{info.uid}"])
    erased = db.conn.execute(
        f"""DELETE FROM decisions WHERE kind = 'row' AND (list = ? OR key {AMONG})
        AND NOT EXISTS (SELECT 1 FROM rows r WHERE r.uid = key) RETURNING list""",
        (info.uid, keys),
    )
    return {(info.uid,), *erased}


def _rowless(db: Database, after: int) -> list[Subject]:
    """The parts that the log names past this point, and that no row has."""
    query = f"""SELECT kind, direction, key, min(name) FROM decisions d WHERE id > ? AND {_OF_PARTS}
        AND NOT EXISTS (SELECT 1 FROM parts p WHERE p.key = d.key AND p.direction = d.direction AND rows > 0)
        GROUP BY kind, direction, key"""
    return [Subject(*line) for line in db.conn.execute(query, [after])]


def _is_worth_keeping(db: Database, part: Subject) -> bool:
    """A part without rows stays for the sake of its spelling, if it has one and is no whole name."""
    query = "SELECT 1 FROM parts WHERE key = ? AND direction = ? AND spellings != ''"
    if part.kind in ASKED:
        query = "SELECT 1 FROM decisions WHERE key = ? AND direction = ? AND +kind = 'vowels' AND spellings != ''"
    decided = db.conn.execute(query, (part.key, part.direction)).fetchone()
    return bool(decided) and not is_whole_name(part.key, Direction(part.direction))


def _erase_notes(db: Database, use: _Use, after: int, noted: Collection[str]) -> None:
    """A note on a part stays only while some row is among those that it was made for."""
    query = f"SELECT id, uid, key, bearers FROM decisions WHERE id > ? AND {_OF_PARTS} AND note != ''"
    erased = [
        (entry,)
        for entry, uid, key, scope in db.conn.execute(query, [after])
        if not any(not scope or bearers.includes(scope, tag) for tag in use.tags.get(key, ())) or uid in noted
    ]
    db.conn.executemany("UPDATE decisions SET note = '', note_erased = 1 WHERE id = ?", erased)
