"""Connecting to a project file: making one, refusing what is not one, and bringing an old one up to date."""

import os
import secrets
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from pathlib import Path
from urllib.parse import quote

from sqlite_utils import Database

from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.project import schema
from naqhara.engine.project.store import errors
from naqhara.engine.project.store.integrity import is_sound

PATIENCE_MS = 15_000
"""How long to wait for another program's lock."""

_CHECKED_ON_OPENING = 32 << 20
"""A larger file takes too long to read through, so its damage is reported when a damaged page is reached."""

_VALUES_AT_ONCE = 4096

# The rollback journal stays, since a write-ahead log is unsafe on network drives and is lost from a copied file.
_PRAGMAS = (
    "trusted_schema = OFF",
    "cell_size_check = ON",
    "foreign_keys = ON",
    "synchronous = EXTRA",
    "fullfsync = ON",
    "secure_delete = ON",
    "temp_store = MEMORY",
    "cache_size = -65536",
)


def connect(path: Path, options: str = "mode=rw") -> Database:
    """A connection that never creates a file and begins no transaction of its own accord."""
    uri = f"file:{quote(os.fsencode(path))}?{options}"
    connection = sqlite3.connect(uri, PATIENCE_MS / 1000, uri=True, isolation_level=None, check_same_thread=False)
    return Database(connection, execute_plugins=False, recursive_triggers=False)


def create(path: Path) -> bool:
    """Make an empty project appear whole. False if another program has just made it."""
    draft = path.with_name(f".naqhara-{secrets.token_hex(6)}")
    try:
        with draft.open("xb") as file:
            file.write(schema.blank())
            file.flush()
            os.fsync(file.fileno())
        # A link never replaces a file, as renaming may. Memory sticks have no links.
        with suppress(OSError):
            path.hardlink_to(draft)
            return True
        if path.exists():
            return False
        draft.rename(path)
        return True
    except OSError as error:
        raise NaqharaError("Cannot create {} in {}: {}.", path.name, path.parent, error.strerror) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def open_database(path: Path, read_only: bool, convert: Callable[[Database, int], None]) -> Database:
    """The checked and up-to-date database. A file that is refused, or opened `read_only`, is not changed.

    `convert` brings the contents of an older version up to date, once its tables are. An older file that cannot be
    written to is read as a converted copy in memory.
    """
    _refuse_strangers(path)
    db = connect(path)
    try:
        _configure(db, path)
        version = _checked_version(db, path)
        outdated = version < len(schema.known())
        read_only = read_only or (outdated and not _is_writable(path))
        if outdated and read_only:
            original, db = db, Database(memory=True, execute_plugins=False)
            with closing(original):
                original.conn.backup(db.conn)
            db.conn.isolation_level = None
            _migrate(db, path, convert)
        elif outdated:
            _upgrade(db, path, version, convert)
        if read_only or path.stat().st_size <= _CHECKED_ON_OPENING:
            with db.atomic():
                verify(db, path)
        db.conn.execute("PRAGMA query_only = ON" if read_only else "PRAGMA journal_mode = DELETE")
    except BaseException:
        db.close()
        raise
    return db


def execute_in_bulk(sqlite: sqlite3.Connection, statement: str, rows: Iterable[Sequence[object]]) -> None:
    """Run a statement whose `{}` stands for a list of values, on many rows at a time.

    That takes a fraction of the time of one for each row, and lets other threads run meanwhile.
    """
    rows = iter(rows)
    for first in rows:
        batch = [first, *islice(rows, _VALUES_AT_ONCE // len(first))]
        values = ",".join([f"(?{',?' * (len(first) - 1)})"] * len(batch))
        sqlite.execute(statement.format(values), list(chain.from_iterable(batch)))


def verify(db: Database, path: Path) -> None:
    """Read the whole file, and raise if it is damaged."""
    if not is_sound(db):
        raise errors.damaged(path)


def backups(path: Path) -> list[Path]:
    """The copies that were made of this file before it was migrated."""
    prefix = f"{path.name}.backup-"
    return sorted(file for file in path.parent.iterdir() if file.name.startswith(prefix))


def _configure(db: Database, path: Path) -> None:
    try:
        for pragma in _PRAGMAS:
            db.conn.execute(f"PRAGMA {pragma}")
    except UnicodeDecodeError as error:
        # SQLite's complaint about a damaged schema quotes its bytes.
        raise errors.damaged(path) from error


def _refuse_strangers(path: Path) -> None:
    if not path.exists():
        raise NaqharaError("There is no project at {}.", path)
    if not path.is_file():
        raise errors.foreign(path)
    # An ordinary connection may write to another program's database merely by opening it. This one cannot, but it
    # also ignores locks and journals, so a project that is being written may look damaged to it.
    with closing(connect(path, "immutable=1")) as db:
        try:
            (application,) = db.conn.execute("PRAGMA application_id").fetchone()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_CORRUPT:
                return
            raise
    if application != schema.APPLICATION_ID:
        raise errors.foreign(path)


def _checked_version(db: Database, path: Path) -> int:
    known = schema.known()
    with db.atomic():
        (version,) = db.conn.execute("PRAGMA user_version").fetchone()
        if version <= len(known) and not schema.is_ours(db, version):
            raise NaqharaError(
                "{} was altered by another program: its tables are not Naqhara's, or it holds triggers or views. "
                "It was left as it is.",
                path.name,
            )
        if version > len(known) or any(step.name not in known for step in schema.migrations.applied(db)):
            raise NaqharaError("{} was saved by a newer version of Naqhara. Update Naqhara to open it.", path.name)
    return int(version)


def _is_writable(path: Path) -> bool:
    effective = os.access in os.supports_effective_ids
    return all(os.access(each, os.W_OK, effective_ids=effective) for each in (path, path.parent))


def _upgrade(db: Database, path: Path, version: int, convert: Callable[[Database, int], None]) -> None:
    """A migration that fails leaves the file as it was, and so leaves no backup either."""
    backup = path.with_name(f"{path.name}.backup-v{version}-{secrets.token_hex(3)}")
    with atomic_write(backup) as draft, closing(connect(draft)) as copy:
        db.conn.backup(copy.conn)
    try:
        _migrate(db, path, convert)
    except BaseException:
        with suppress(OSError):
            backup.unlink()
        raise


def _migrate(db: Database, path: Path, convert: Callable[[Database, int], None]) -> None:
    db.conn.execute("BEGIN IMMEDIATE")
    # Another program may have migrated the file while this one waited for it.
    (version,) = db.conn.execute("PRAGMA user_version").fetchone()
    if db.conn.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise errors.damaged(path)
    schema.migrate(db)
    verify(db, path)
    convert(db, version)
    verify(db, path)
    db.commit()
