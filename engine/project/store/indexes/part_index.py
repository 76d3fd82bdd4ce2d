"""The index of a project's name parts, each in every reading that its rows give it, and the count of those rows."""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.project.store import bearers, settings
from naqhara.engine.project.store.connection import execute_in_bulk
from naqhara.engine.project.store.indexes import item_index, row_index
from naqhara.engine.project.store.indexes.row_index import Holdings
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.proposals.ambiguity import is_ambiguous
from naqhara.engine.proposals.request import Ask, asks_for
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Part, SplitName, part_of
from naqhara.engine.text.skeletons import skeleton

_EXAMPLES = 12
_FEW = 64
_NAMED = "name, name_key, skeleton, known_ambiguous"
_ADD = f"INSERT INTO parts (id, direction, key, bearers, {_NAMED}) VALUES {{}}"

Held = tuple[str, str]
"""A part as a row holds it: its key, and the tag of its bearers."""


class Rule(NamedTuple):
    """A reviewer's join or split: wherever parts with these keys stand side by side, the pieces take their place."""

    keys: tuple[str, ...]
    pieces: tuple[Part, ...]
    undone: bool
    uid: str

    def applied(self, parts: Sequence[Held]) -> list[Held]:
        """The pieces are read in the first language among the parts that they replace."""
        result: list[Held] = []
        index, size = 0, len(self.keys)
        while index < len(parts):
            keys, tags = zip(*parts[index : index + size], strict=True)
            if fits := keys == self.keys:
                tag = next((tag for tag in tags if not tag.endswith("//")), tags[0])
                result += [(piece.key, tag) for piece in self.pieces]
            else:
                result.append(parts[index])
            index += size if fits else 1
        return result


def rules(db: Database, direction: Direction) -> list[Rule]:
    """Every join and split, in an order that all copies agree on: a rule ranks after those made before it."""
    query = """SELECT key, spellings, undone, d.uid FROM decisions d JOIN steps s ON s.id = d.step
        WHERE kind = 'group' AND direction = ? ORDER BY rank, d.uid"""
    return [
        Rule(tuple(keys.split("\t")), tuple(part_of(text, direction) for text in pieces.split("\t")), undone, uid)
        for keys, pieces, undone, uid in db.conn.execute(query, [direction])
    ]


def next_rank(project: Store) -> int:
    """The rank of a new rule. A share has none of the rules that came before it, but knows how far they went."""
    with project.reading() as db:
        (last,) = db.conn.execute("SELECT coalesce(max(rank), -1) FROM decisions WHERE kind = 'group'").fetchone()
        return int(max(last + 1, settings.get(project, "rules before", 0)))


class Regrouper:
    """Applies the joins and splits that a project's reviewers made."""

    def __init__(self, db: Database, direction: Direction) -> None:
        self.rules = [rule for rule in rules(db, direction) if not rule.undone]
        self.texts = {piece.key: piece.text for rule in self.rules for piece in rule.pieces}
        self._first_keys = {rule.keys[0] for rule in self.rules}

    def concern(self, asks: Iterable[Ask]) -> bool:
        """Whether a rule may apply to a name."""
        return bool(self.rules) and any(ask.key in self._first_keys for ask in asks)

    def applied(self, parts: Sequence[Held]) -> list[Held]:
        for rule in self.rules:
            parts = rule.applied(parts)
        return list(parts)

    def asks(self, asks: list[Ask]) -> list[Ask]:
        """A name's parts as they are put to the proposer once the rules are applied."""
        if not self.concern(asks):
            return asks
        return [bearers.ask_of(*held) for held in self.applied([(ask.key, bearers.tag_of(ask)) for ask in asks])]


class PartRegister:
    """Gives rows the ids of their parts' readings, and adds those that the project lacks."""

    def __init__(self, db: Database, direction: Direction) -> None:
        self.direction = direction
        self.regrouper = Regrouper(db, direction)
        self._db = db
        self._ids: dict[Held | Ask, str] = {}
        self._names: dict[str, tuple[object, ...]] = {}
        """For each key that has been met, the columns that all its readings share."""
        self._new: list[tuple[object, ...]] = []
        self._next_id = 0

    def enter(self, people: Sequence[tuple[SplitName, str, str]]) -> list[tuple[str, str]]:
        """The `parts` and `cut` columns of rows, each given as its split name, country and sex."""
        ids, found = self._ids, []
        for (split, _, _), asks in zip(people, asks_for(people), strict=True):
            held = []
            for part, ask in zip(split.parts, asks, strict=True):
                if (reading := ids.get(ask)) is None:
                    reading = ids[ask] = self._id_of((ask.key, bearers.tag_of(ask)), part.text)
                held.append(reading)
            regrouped = self.regrouper.concern(asks)
            found.append(
                self._columns([(a.key, bearers.tag_of(a)) for a in asks]) if regrouped else (" ".join(held), "")
            )
        self._save()
        return found

    def regrouped(self, cuts: Iterable[Sequence[Held]]) -> list[tuple[str, str]]:
        """The same columns of rows, each given as its parts as first cut."""
        found = list(map(self._columns, cuts))
        self._save()
        return found

    def _columns(self, cut: Sequence[Held]) -> tuple[str, str]:
        """A row's parts once the rules are applied, and its parts as first cut if those are others."""
        before, after = (" ".join(map(self._id_of, parts)) for parts in (cut, self.regrouper.applied(cut)))
        return after, "" if after == before else before

    def _id_of(self, held: Held, text: str = "") -> str:
        key = held[0]
        if key not in self._names:
            query = f"SELECT id, bearers, {_NAMED} FROM parts WHERE key = ? AND direction = ?"
            known = self._db.conn.execute(query, (key, self.direction)).fetchall()
            self._ids.update(((key, tag), str(reading)) for reading, tag, *_ in known)
            text = text or self.regrouper.texts.get(key, key)
            self._names[key] = known[0][2:] if known else _named(self.direction, key, text)
        if held not in self._ids:
            if not self._new:
                query = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'parts'"
                (self._next_id,) = self._db.conn.execute(query).fetchone()
            reading = self._next_id + len(self._new)
            self._new.append((reading, self.direction.value, *held, *self._names[key]))
            self._ids[held] = str(reading)
        return self._ids[held]

    def _save(self) -> None:
        execute_in_bulk(self._db.conn, _ADD, self._new)
        self._new = []


def add_reading(db: Database, direction: Direction, key: str, tag: str, text: str) -> int | None:
    """Add a reading of a part. `decision_log.refresh_new` gives it the state that the log has for it."""
    sibling = f"SELECT {_NAMED} FROM parts WHERE key = ? AND direction = ? LIMIT 1"
    named = db.conn.execute(sibling, (key, direction)).fetchone() or _named(direction, key, text)
    return db.conn.execute(_ADD.format("(?, ?, ?, ?, ?, ?, ?, ?)"), (None, direction, key, tag, *named)).lastrowid


def _named(direction: Direction, key: str, text: str) -> tuple[object, ...]:
    return text, search_key(key), skeleton(key), int(is_ambiguous(key, direction))


def readings_by_id(db: Database) -> dict[str, Held]:
    return {str(part): (key, tag) for part, key, tag in db.conn.execute("SELECT id, key, bearers FROM parts")}


def regroup(project: Store) -> None:
    """Apply the joins and splits anew to every name that one has touched or now touches. No name is read again."""
    with project.writing() as db:
        holdings, readings = row_index.take(project).holdings, readings_by_id(db)
        regrouped = holdings.among(row for (row,) in db.conn.execute("SELECT id FROM rows WHERE cut != ''"))
        for direction in Direction:
            register, touched = PartRegister(db, direction), regrouped.copy()
            for rule in register.regrouper.rules:
                found = (db.conn.execute("SELECT id FROM parts WHERE key = ?", [key]) for key in rule.keys)
                touched |= np.logical_and.reduce([holdings.holding(part for (part,) in ids) for ids in found])
            touched &= holdings.to_latin == (direction is Direction.TO_LATIN)
            query = "SELECT id, iif(cut = '', parts, cut) FROM rows WHERE id IN (SELECT value FROM json_each(?))"
            cuts = db.conn.execute(query, [json.dumps(holdings.ids[touched].tolist())]).fetchall()
            columns = register.regrouped([readings[part] for part in cut.split()] for _, cut in cuts)
            recut = [(*each, row) for each, (row, _) in zip(columns, cuts, strict=True)]
            db.conn.executemany("UPDATE rows SET parts = ?, cut = ? WHERE id = ?", recut)
        recount(project)


def recount(project: Store, readings: Collection[int] | None = None) -> None:
    """After rows have changed: each reading's count and examples, and the items. A reading with no rows is kept.

    If the rows' own state tells of the change, it is enough to give the `readings` that they lost and gained.
    """
    if readings is not None and len(readings) <= _FEW:
        _recount_few(project, readings)
        return
    with project.writing() as db:
        settings.advance(project, "layout")
        holdings = Holdings.read(db)
        size = max(len(holdings.ids), 1)
        parts, rows = np.divmod(_distinct(holdings.held * np.int64(size) + holdings.row_of_each()), size)
        bounds = np.searchsorted(parts, np.arange(holdings.part_limit + 1)).tolist()
        examples, changes = holdings.ids[rows], []
        for part, *before in db.conn.execute("SELECT id, rows, examples FROM parts"):
            start, end = bounds[part], bounds[part + 1]
            first = " ".join(map(str, examples[start : min(end, start + _EXAMPLES)].tolist()))
            if (after := [end - start, first]) != before:
                changes.append((*after, part))
        query = "UPDATE parts SET rows = column1, examples = column2 FROM (VALUES {}) WHERE id = column3"
        execute_in_bulk(db.conn, query, changes)
        item_index.gather(project, marked=False)


def _recount_few(project: Store, readings: Collection[int]) -> None:
    with project.writing() as db:
        holdings, keys = row_index.take(project).holdings, []
        revision = settings.advance(project, "revision")
        for part in readings:
            rows = _distinct(np.searchsorted(holdings.starts, np.flatnonzero(holdings.held == part), "right") - 1)
            first = " ".join(map(str, holdings.ids[rows[:_EXAMPLES]].tolist()))
            query = f"UPDATE parts SET rows = ?, examples = ?, revision = {revision:d} WHERE id = ? RETURNING key"
            keys += [key for (key,) in db.conn.execute(query, (len(rows), first, part))]
        item_index.gather(project, keys)


def _distinct(values: row_index.Ids) -> row_index.Ids:
    # np.unique hashes before it sorts, which takes many times longer on millions of distinct values.
    values.sort()
    return values.compress(np.diff(values, prepend=-1) != 0)
