"""A list's named rows, each with the key under which the log knows the questions about it."""

from collections import defaultdict
from typing import NamedTuple

from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets.column_hints import listed_column
from naqhara.engine.project.store.exports import mark

_ROWS = "SELECT uid, number, name, identity, country FROM rows WHERE id >= ? AND id < ? AND name != ''"


class KeyedRow(NamedTuple):
    """An answer holds only while its row has the same key: a row's uid, and a checksum of its name and ID cells."""

    number: int
    name: str
    identity: str
    key: str


def keyed_rows(project: Project, list_id: int) -> list[KeyedRow]:
    """A list's named rows, in the sheet's order.

    Namesakes with the same ID cells get their uids by position. So that sorting the sheet does not swap their answers,
    their keys go by their spellings in the sheet's other script.
    """
    alike = defaultdict[tuple[str, ...], list[tuple[str, int]]](list)
    with project.reading() as db:
        ids = lists.find(project, list_id).row_ids
        for uid, number, *person in db.conn.execute(_ROWS, (ids.start, ids.stop)):
            alike[tuple(person)].append((uid, number))
    listed, found = listed_column(project, list_id) if any(len(rows) > 1 for rows in alike.values()) else {}, []
    for (name, identity, _), rows in alike.items():
        spelt = sorted((listed.get(number, ""), number) for _, number in rows)
        # A spreadsheet that opens and saves a CSV file takes the leading zeros off its IDs.
        content = [name, identity.strip("\t").lstrip("0")]
        for (uid, _), (spelling, number) in zip(sorted(rows), spelt, strict=True):
            checksum = mark("\0".join(content + [spelling] * (spelt[0][0] != spelt[-1][0]))).hex()
            found.append(KeyedRow(number, name, identity, f"{uid} {checksum}"))
    return sorted(found)
