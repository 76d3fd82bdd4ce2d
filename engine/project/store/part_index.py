"""The index of a project's distinct name parts: splitting names into them, and counting the rows of each."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.project.store import row_index, settings
from naqhara.engine.project.store.row_index import Holdings
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.proposals.ambiguity import is_ambiguous
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Part, SplitName, part_of, split_name
from naqhara.engine.text.skeletons import skeleton

_EXAMPLES = 12


class Rule(NamedTuple):
    """A reviewer's join or split: wherever parts with these keys stand side by side, the pieces take their place."""

    keys: tuple[str, ...]
    pieces: tuple[Part, ...]
    undone: bool

    def applied(self, parts: Sequence[Part]) -> tuple[Part, ...]:
        result: list[Part] = []
        index, size = 0, len(self.keys)
        while index < len(parts):
            fits = tuple(part.key for part in parts[index : index + size]) == self.keys
            result += self.pieces if fits else [parts[index]]
            index += size if fits else 1
        return tuple(result)


def rules(db: Database, direction: Direction) -> list[Rule]:
    """Every join and split, in an order that all copies agree on: a rule's rank is the number made before it."""
    query = """SELECT key, spellings, undone FROM decisions d JOIN steps s ON s.id = d.step
        WHERE kind = 'group' AND direction = ? ORDER BY rank, d.uid"""
    return [
        Rule(tuple(keys.split("\t")), tuple(part_of(text, direction) for text in pieces.split("\t")), undone)
        for keys, pieces, undone in db.conn.execute(query, [direction])
    ]


class PartSplitter:
    """Splits names into parts, following the joins and splits that this project's reviewers made."""

    def __init__(self, db: Database, direction: Direction) -> None:
        self.direction = direction
        self.new_parts = 0
        self._db = db
        self._rules = [rule for rule in rules(db, direction) if not rule.undone]
        self._first_keys = {rule.keys[0] for rule in self._rules}
        self._ids: dict[str, str] = {}

    def cut(self, name: str) -> SplitName:
        split = split_name(name, self.direction)
        if not self._rules or not any(part.key in self._first_keys for part in split.parts):
            return split
        parts = split.parts
        for rule in self._rules:
            parts = rule.applied(parts)
        return SplitName(parts, split.flags)

    def enter(self, parts: Sequence[Part]) -> str:
        """A row's `parts` column. Parts that the project lacks are added to it."""
        return " ".join([self._ids.get(part.key) or self._enter(part) for part in parts])

    def _enter(self, part: Part) -> str:
        query = "SELECT id FROM parts WHERE key = ? AND direction = ?"
        found = self._db.conn.execute(query, (part.key, self.direction)).fetchone()
        self.new_parts += not found
        self._ids[part.key] = str(found[0] if found else add_part(self._db, self.direction, part.key, part.text))
        return self._ids[part.key]


def add_part(db: Database, direction: Direction, key: str, text: str) -> int | None:
    return db.conn.execute(
        "INSERT INTO parts (direction, key, name, name_key, skeleton, known_ambiguous) VALUES (?, ?, ?, ?, ?, ?)",
        (direction, key, text, search_key(key), skeleton(key), is_ambiguous(key, direction)),
    ).lastrowid


def regroup(project: Store) -> None:
    """Cut again every name that a join or split has touched or now touches."""
    with project.writing() as db:
        holdings = row_index.take(project).holdings
        for direction in Direction:
            ids = dict(db.conn.execute("SELECT key, id FROM parts WHERE direction = ?", [direction]))
            touched = holdings.among([])
            for rule in rules(db, direction):
                for keys in (rule.keys, [piece.key for piece in rule.pieces]):
                    if all(key in ids for key in keys):
                        touched |= np.logical_and.reduce([holdings.holding([ids[key]]) for key in keys])
            query = "SELECT id, name FROM rows WHERE id IN (SELECT value FROM json_each(?))"
            names = db.conn.execute(query, [json.dumps(holdings.ids[touched].tolist())]).fetchall()
            splitter = PartSplitter(db, direction)
            recut = [(splitter.enter(splitter.cut(name).parts), row) for row, name in names]
            db.conn.executemany("UPDATE rows SET parts = ? WHERE id = ?", recut)
        recount(project)


def recount(project: Store) -> None:
    """After rows have changed: each part's count, commonest country and examples. Parts that nothing needs go."""
    with project.writing() as db:
        settings.advance(project, "layout")
        holdings = Holdings.read(db)
        size = max(len(holdings.ids), 1)
        parts, rows = np.divmod(_distinct(holdings.held * np.int64(size) + holdings.row_of_each()), size)
        bounds = np.searchsorted(parts, np.arange(holdings.part_limit + 1)).tolist()
        countries, examples = _commonest_countries(db, parts, rows), holdings.ids[rows]
        changes = []
        for part, *before in db.conn.execute("SELECT id, rows, country, examples FROM parts"):
            start, end = bounds[part], bounds[part + 1]
            first = " ".join(map(str, examples[start : min(end, start + _EXAMPLES)].tolist()))
            if (after := [end - start, countries.get(part, ""), first]) != before:
                changes.append((*after, part))
        db.conn.executemany("UPDATE parts SET rows = ?, country = ?, examples = ? WHERE id = ?", changes)
        db.conn.execute("DELETE FROM parts WHERE rows = 0 AND latest = 0")


def _distinct(values: row_index.Ids) -> row_index.Ids:
    # np.unique hashes before it sorts, which takes many times longer on millions of distinct values.
    values.sort()
    return values.compress(np.diff(values, prepend=-1) != 0)


def _commonest_countries(db: Database, parts: row_index.Ids, rows: row_index.Ids) -> dict[int, str]:
    codes = {"": 0}
    found = db.conn.execute("SELECT country FROM rows ORDER BY id")
    by_row = np.fromiter((codes.setdefault(country, len(codes)) for (country,) in found), np.int64)
    # Alphabetical order breaks ties, so that the order of the rows does not.
    names = sorted(codes)
    countries = np.array([names.index(country) for country in codes])[by_row][rows]
    pairs, counts = np.unique((parts * len(names) + countries)[countries > 0], return_counts=True)
    rising = pairs[np.argsort(counts, kind="stable")].tolist()
    return {pair // len(names): names[pair % len(names)] for pair in rising}
