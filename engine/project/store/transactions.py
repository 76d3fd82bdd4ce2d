"""Transactions on a project file's one connection."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Self

from sqlite_utils import Database

from naqhara.engine.project.store import connection, errors


class Store:
    """One connection, which threads take turns at. The modules beside this one do the work through it."""

    def __init__(self, path: Path, db: Database, reviewer: str) -> None:
        self.path = path
        self.reviewer = reviewer
        self.cache: dict[str, Any] = {}
        """What modules have worked out from the file. Each checks its own entry's age; a rollback empties it."""
        self._db = db
        self._lock = threading.RLock()
        self._version = self._data_version()
        self._changes = 0

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def reading(self) -> AbstractContextManager[Database]:
        """A consistent view. Keep it short, since other programs cannot save meanwhile."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Database]:
        """All or nothing, and on the disk when the block ends. Inside another such block, it is part of that one."""
        # Taking the lock at once lets SQLite wait for it; a reader that turns writer is refused without waiting.
        return self._transaction("BEGIN IMMEDIATE")

    @property
    def has_written(self) -> bool:
        """Whether the transaction under way has changed anything. The counters of revisions may then lag behind."""
        return self._db.conn.total_changes != self._changes

    def changed_elsewhere(self) -> bool:
        """Whether another handle has saved anything since the last call. It never waits for a lock on the file."""
        with self._lock, errors.explained(self.path):
            before = self._version
            self._db.conn.execute("PRAGMA busy_timeout = 0")
            try:
                self._version = self._data_version()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
            finally:
                self._db.conn.execute(f"PRAGMA busy_timeout = {connection.PATIENCE_MS}")
            return self._version != before

    def verify(self) -> None:
        """Read the whole file, and raise `NaqharaError` if it is damaged."""
        with self.reading() as db:
            connection.verify(db, self.path)

    def compact(self) -> None:
        """Write the file afresh, so that nothing deleted is left in the gaps of its pages."""
        with self._lock, errors.explained(self.path):
            self._db.conn.execute("VACUUM")

    def _data_version(self) -> int:
        return int(self._db.conn.execute("PRAGMA data_version").fetchone()[0])

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Database]:
        with self._lock, errors.explained(self.path):
            sqlite = self._db.conn
            if sqlite.in_transaction:
                yield self._db
                return
            sqlite.execute(begin)
            self._changes = sqlite.total_changes
            try:
                yield self._db
                sqlite.commit()
            except BaseException:
                self.cache.clear()
                sqlite.rollback()
                raise
