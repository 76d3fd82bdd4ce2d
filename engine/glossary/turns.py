"""Short turns at a project, for background work that a reviewer's decision must not wait for."""

import time
from collections.abc import Iterator
from typing import Any

from naqhara.engine.project.handle import Project

_SCANNED = 2000
_PAUSE_SECONDS = 0.001


def give_way() -> None:
    """Let a waiting thread have the project. Its lock is not fair: a thread that lets go and asks again keeps it."""
    time.sleep(_PAUSE_SECONDS)


def scanned(project: Project, query: str, table: str = "parts", *parameters: object) -> Iterator[Any]:
    """The lines of a query whose first two parameters bound a table's ids, read a piece at a time."""
    with project.reading() as db:
        (last,) = db.conn.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()
    for start in range(0, last + 1, _SCANNED):
        give_way()
        with project.reading() as db:
            lines = db.conn.execute(query, (start, start + _SCANNED, *parameters)).fetchall()
        yield from lines
