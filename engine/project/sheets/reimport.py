"""Reimporting: matching a new sheet's rows with an earlier list's, so that they keep their own decisions.

Rows are compared by their names and identifying cells. A matched row takes over the earlier row's uid, which is what
the log knows it by.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlite_utils import Database

from naqhara.engine.formats.name_list import NameList
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.indexes.row_index import Ids, Mask

Hashes = NDArray[np.void]
"""For each row, the hashes of its name with and without country, its search key, identity and own spellings.

What it lacks is 0. Its `cell` is its name and country as they were before any correction.
"""

_CARRY_UID = """UPDATE rows SET (uid, doubt) = (SELECT uid, doubt FROM rows WHERE id = ?2)
    WHERE id = ?1 AND (uid, doubt) != (SELECT uid, doubt FROM rows WHERE id = ?2)"""
# An unchanged row is read as it was, though a later version would cut it otherwise or hear another language in it.
_CARRY_READINGS = """UPDATE rows SET (parts, cut, flags, look) = (old.parts, old.cut, old.flags, old.look)
    FROM rows old WHERE rows.id = ?1 AND old.id = ?2 AND (rows.parts, rows.look) != (old.parts, old.look)
    AND (rows.name, rows.country) = (old.name, old.country) AND old.sex IN ('', rows.sex)"""
# A sheet that was made from a scan tells nothing of its doubts.
_CARRY_UNCLEAR = (
    "UPDATE rows SET unclear = 1 WHERE id >= ? AND uid IN (SELECT uid FROM rows WHERE (look OR unclear) AND unclear)"
)
_NEARLY_ALL = 0.9
_FIELDS = np.dtype([(name, "i8") for name in ("bearer", "name", "key", "identity", "own", "cell")])


class RowCorrespondence(NamedTuple):
    """How a new list relates to the earlier one that is most like it."""

    earlier: ListInfo | None = None
    recognised: int = 0
    """The rows that speak for its being the same list."""
    matched: int = 0
    doubtful: int = 0
    missing: int = 0
    """The earlier rows that are gone. In a sheet without identifying cells, one whose name was changed is not."""

    def is_new_version(self, new: ListInfo, names: NameList) -> bool:
        """The same file may have lost rows. A file of another name must have every row and column of the old one.

        Another worksheet is another list, as long as the workbook still has the earlier one.
        """
        old = self.earlier
        if old is None or 2 * self.recognised < old.rows:
            return False
        if old.sheet != new.sheet and old.sheet in names.sheets:
            return False
        if names.path and new.title == old.title:
            return True
        has_columns = set(old.headings.split("\t")) <= {"", *new.headings.split("\t")}
        return has_columns and not self.missing and 2 * self.recognised >= new.rows


class _Pairing(NamedTuple):
    """For each new row, the index of the old row that it is, or -1, and what is known about that."""

    partner: Ids
    certain: Mask
    renamed: Mask
    doubtful: Mask
    missing: int


def match_earlier(db: Database, new: ListInfo, earlier: Sequence[ListInfo], chosen: int | None) -> RowCorrespondence:
    """Match the new rows with the `chosen` list, or with one that shares at least half of the smaller list's rows."""
    if not earlier:
        return RowCorrespondence()
    hashes = _hashes(db, new)
    pairings = ((info, _pair(_hashes(db, info), hashes.copy())) for info in reversed(earlier))
    old, pairing = max(pairings, key=lambda each: _likeness(new, *each))
    recognised = _recognised(new, old, pairing)
    if chosen is None and 2 * recognised < min(old.rows, new.rows):
        _keep_apart(db, new, np.zeros(new.rows, bool))
        return RowCorrespondence()
    carried = (pairing.partner >= 0) & ~pairing.renamed
    for query in (_CARRY_UID, _CARRY_READINGS):
        db.conn.executemany(query, zip(_ids(new, carried), map(int, pairing.partner[carried] + old.first), strict=True))
    # Any decision from now on has an id of at least this, and so ends the doubt.
    upcoming = decision_log.last_id(db) + 1
    db.conn.executemany(f"UPDATE rows SET doubt = {upcoming:d} WHERE id = ?", zip(_ids(new, pairing.doubtful)))
    _keep_apart(db, new, carried)
    db.conn.execute(_CARRY_UNCLEAR, [new.first])
    matched = int((pairing.partner >= 0).sum())
    return RowCorrespondence(old, recognised, matched, int(pairing.doubtful.sum()), pairing.missing)


def _likeness(new: ListInfo, old: ListInfo, pairing: _Pairing) -> tuple[object, ...]:
    """The same worksheet of the same file goes before a list that has more rows in common."""
    recognised = _recognised(new, old, pairing)
    same_place = (old.title, old.sheet) == (new.title, new.sheet) and 2 * recognised >= old.rows
    return same_place, recognised, old.title == new.title


def _recognised(new: ListInfo, old: ListInfo, pairing: _Pairing) -> int:
    """A file with nearly all the same names is the same list, even if a spreadsheet has rewritten its dates or IDs."""
    named_alike = int(((pairing.partner >= 0) & ~pairing.renamed).sum())
    same_names = new.title == old.title and named_alike >= _NEARLY_ALL * max(new.rows, old.rows)
    return named_alike if same_names else int(pairing.certain.sum())


def _ids(info: ListInfo, rows: Mask) -> Iterator[int]:
    return map(int, np.flatnonzero(rows) + info.first)


def _keep_apart(db: Database, new: ListInfo, carried: Mask) -> None:
    """A row that was not matched must not share a uid, and so a spelling, with a namesake in another list."""
    clashing = "EXISTS (SELECT 1 FROM rows other WHERE other.uid = rows.uid AND other.id != rows.id)"
    query = f"UPDATE rows SET uid = uid || '+' WHERE id = ? AND {clashing}"
    while db.conn.executemany(query, zip(_ids(new, ~carried))).rowcount > 0:
        pass


def _hashes(db: Database, info: ListInfo) -> Hashes:
    # A spreadsheet that opens and saves a CSV file takes the leading zeros off its IDs.
    query = """SELECT r.name || country, r.name, name_key, ltrim(trim(identity, char(9)), '0'), coalesce(spellings, ''),
        coalesce(cell, r.name) || country FROM rows r LEFT JOIN own ON key = uid WHERE id >= ? AND id < ? ORDER BY id"""
    found = db.conn.execute(query, (info.first, info.first + info.rows))
    return np.fromiter((tuple(map(hash, line)) for line in found), _FIELDS, info.rows)


def _pair(old: Hashes, new: Hashes) -> _Pairing:
    if not (identified := _identities_hold(old, new)):
        old["identity"] = new["identity"] = 0
    partner, taken = np.full(len(new), -1), np.zeros(len(old), bool)

    def pair_by(old_keys: Ids, new_keys: Ids, eligible: Mask | bool = True) -> Mask:
        olds, news = np.flatnonzero(~taken), np.flatnonzero((partner < 0) & eligible)
        _, left, right = np.intersect1d(_numbered(old_keys[olds]), _numbered(new_keys[news]), True, True)
        partner[news[right]], taken[olds[left]] = olds[left], True
        return np.isin(np.arange(len(new)), news[right])

    certain, unsure = np.zeros(len(new), bool), np.zeros(len(new), bool)
    for field in ("cell", "bearer", "name", "key"):
        old_keys, new_keys = (rows[field] * 31 + rows["identity"] for rows in (old, new))
        disputed = _disputed(old_keys[~taken], old["own"][~taken])
        paired = pair_by(old_keys, new_keys)
        certain |= paired
        unsure |= paired & np.isin(new_keys, disputed)
    namesakes = pair_by(old["key"], new["key"]) | pair_by(old["cell"], new["cell"])
    renamed = pair_by(old["identity"], new["identity"], new["identity"] != 0)
    retyped = 0 if identified or len(old) != len(new) else int((~taken & (partner < 0)).sum())
    doubtful = unsure | ((namesakes | renamed) & (old["own"][partner] != 0))
    return _Pairing(partner, certain, renamed, doubtful, int((~taken).sum()) - retyped)


def _identities_hold(old: Hashes, new: Hashes) -> bool:
    """Not if either sheet has none, or if they are line numbers: the same ones, but now beside other names."""
    if not (old["identity"].any() and new["identity"].any()):
        return False
    reused = np.isin(new["key"], old["key"]) & np.isin(new["identity"], old["identity"])
    unmoved = np.isin(new["key"] * 31 + new["identity"], old["key"] * 31 + old["identity"])
    return bool(2 * unmoved.sum() >= reused.sum())


def _numbered(keys: Ids) -> Ids:
    """Distinct keys: the first, second and later rows with one key meet their like in the other list."""
    order = np.argsort(keys, kind="stable")
    numbered = np.empty_like(keys)
    numbered[order] = keys[order] + np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return numbered


def _disputed(keys: Ids, own: Ids) -> Ids:
    """The keys of rows that look the same and yet are spelled differently, so that only position tells them apart."""
    order = np.lexsort((own, keys))
    keys, own = keys[order], own[order]
    return keys[1:].compress((keys[1:] == keys[:-1]) & (own[1:] != own[:-1]))
