"""Database errors: the environment's become messages for the user, and the rest stay our bugs."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.project.types import Target


def damaged(path: Path) -> NaqharaError:
    return NaqharaError("{} is damaged, and was left as it is. Open a backup or another copy of it.", path.name)


def foreign(path: Path) -> NaqharaError:
    return NaqharaError("{} is not a Naqhara project.", path.name)


def gone(target: Target) -> NaqharaError:
    is_part = target.kind in ("part", "vowels")
    return NaqharaError("That {} is no longer in the project.", Message("part") if is_part else Message("row"))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the database errors that a user can act on into `NaqharaError`, and let the rest pass."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise damaged(path) from error
    except sqlite3.Error as error:
        if (fault := _fault(path, error)) is None:
            raise
        raise fault from error


def _fault(path: Path, error: sqlite3.Error) -> NaqharaError | None:
    name = getattr(error, "sqlite_errorname", "")
    family = name.removeprefix("SQLITE_").partition("_")[0]
    if family == "NOTADB":
        return foreign(path)
    if family == "CORRUPT" or str(error).startswith(("Could not decode", "unsupported file format")):
        return damaged(path)
    reasons = {
        "FULL": Message("the disk is full. Free some space and try again"),
        "BUSY": Message("it is locked by another window or program. Try again when that has finished"),
        "READONLY": Message("the file or its folder is read-only. Work on a copy in another folder"),
        "CANTOPEN": Message("the file or its folder is read-only or closed to you. Work on a copy in another folder"),
        "PERM": Message("you have no permission to. Work on a copy in another folder"),
        "IOERR": Message("its drive failed, is full or is no longer connected"),
        "TOOBIG": Message("a project cannot hold a single file or model of over 1 GB"),
    }
    if family not in reasons:
        return None
    reason = reasons[family]
    if name == "SQLITE_READONLY_DBMOVED" or not path.exists():
        reason = Message("it was moved, replaced or deleted, or its drive is no longer connected. Open it again")
    return NaqharaError("Cannot use {}: {}. Everything saved earlier is kept.", path.name, reason)
