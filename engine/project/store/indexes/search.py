"""Exact and fuzzy search for parts and rows, by text in either script."""

from functools import reduce

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA
from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.project.store.indexes.row_index import Holdings, Mask
from naqhara.engine.project.store.transactions import Store
from naqhara.engine.text.keys import fold, search_key
from naqhara.engine.text.skeletons import skeleton

_SCANNED_AT_ONCE = 50_000
_SHORTEST_WITH_TYPO = 5


def parts_holding(db: Database, text: str, direction: Direction) -> set[int]:
    """The parts whose name or present spelling holds the text, once both are folded."""
    if not (key := search_key(text)):
        return set()
    query = """SELECT id FROM parts WHERE direction = ?1
        AND (instr(name_key, ?2) OR instr(iif(spellings = '', proposal_key, spellings_key), ?2)
        OR (precedent != '' AND instr(precedent, ?3)))"""
    return {part for (part,) in db.conn.execute(query, (direction, key, text.strip()))}


def parts_like(db: Database, text: str, direction: Direction) -> set[int]:
    """The parts with the same consonants, or one slip of the finger away."""
    key, consonants = search_key(text), skeleton(text)
    query = "SELECT id FROM parts WHERE direction = ? AND skeleton = ? AND length(skeleton) > 1"
    found = {part for (part,) in db.conn.execute(query, (direction, consonants))}
    if len(key) >= _SHORTEST_WITH_TYPO:
        query = "SELECT id, name_key FROM parts WHERE direction = ? AND abs(length(name_key) - ?) <= 1"
        keys = dict(db.conn.execute(query, (direction, len(key))))
        found.update(near[2] for near in process.extract(key, keys, scorer=OSA.distance, score_cutoff=1, limit=None))
    return found


def rows_found(project: Store, holdings: Holdings, text: str, direction: Direction) -> tuple[Mask, Mask]:
    """The rows that hold the text or all its words, and those that hold something like each word."""
    exact, like = [], []
    for word in fold(text).split():
        with project.reading() as db:
            parts, others = parts_holding(db, word, direction), parts_like(db, word, direction)
            own = _own_holding(db, word)
        exact.append(holdings.holding(parts) | holdings.among(own))
        like.append(exact[-1] | holdings.holding(others))
    nothing = holdings.among([])
    found = holdings.among(_names_holding(project, holdings, text))
    if len(exact) > 1:
        with project.reading() as db:
            parts = parts_holding(db, text, direction)
        found |= holdings.holding(parts)
    return found | reduce(np.logical_and, exact or [nothing]), reduce(np.logical_and, like or [nothing])


def _own_holding(db: Database, key: str) -> list[int]:
    query = "SELECT id FROM own CROSS JOIN rows ON uid = key WHERE instr(spellings_key, ?)"
    return [row for (row,) in db.conn.execute(query, [key])]


def _names_holding(project: Store, holdings: Holdings, text: str) -> list[int]:
    """This also finds fused words, rows with no parts, and identifying cells. Others can save between its pieces."""
    key = search_key(text)
    condition = "instr(name_key, :key)" if key else "instr(name, :text)"
    if any(map(str.isdigit, text)):
        condition += " OR instr(lower(identity), lower(:text))"
    query = f"SELECT id FROM rows WHERE id BETWEEN :first AND :last AND ({condition})"
    found: list[int] = []
    for start in range(0, len(holdings.ids), _SCANNED_AT_ONCE):
        ids = holdings.ids[start : start + _SCANNED_AT_ONCE]
        with project.reading() as db:
            values = {"key": key, "text": text.strip(), "first": int(ids[0]), "last": int(ids[-1])}
            found += [row for (row,) in db.conn.execute(query, values)]
    return found
