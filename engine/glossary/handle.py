"""An open glossary file, and the setting by which a project names its glossary."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Self

from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.project import lists, schema
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import connection, errors, settings

_MARK = "is a glossary"
SUFFIX = ".glossary"
BRIEF_MS = 1000
"""How long a review's background work waits for a locked glossary."""


class Glossary(Project):
    """A project file without lists. History, undo, conflicts and merging work on it as on any other."""

    @classmethod
    def at(cls, path: Path | str, reviewer: str = "", *, create: bool = False, briefly: bool = False) -> Self:
        """Open a glossary, or with `create` make it if it is missing. `briefly` gives up on a lock within a second."""
        path = Path(path)
        if not (create or path.exists()):
            raise NaqharaError("There is no glossary at {}.", path)
        wait = f"PRAGMA busy_timeout = {BRIEF_MS if briefly else connection.PATIENCE_MS}"
        if briefly and path.is_file():
            with errors.explained(path), closing(connection.connect(path, "mode=ro")) as probe:
                probe.conn.execute(wait)
                # A journal that a crash has left is for the real connection to play back.
                if not path.with_name(f"{path.name}-journal").exists():
                    probe.conn.execute("PRAGMA user_version")
        glossary = cls.open(path, reviewer, create=create)
        try:
            with glossary.reading() as db:
                db.conn.execute(wait)
                if lists.all_lists(glossary):
                    raise NaqharaError("{} is a project with lists, and not a glossary.", path.name)
            if create and not settings.get(glossary, _MARK):
                settings.put(glossary, _MARK, True)
        except BaseException:
            glossary.close()
            raise
        return glossary

    @classmethod
    def empty(cls) -> Self:
        """A glossary with nothing in it, and no file."""
        db = connection.connect(Path("empty"), "mode=memory")
        db.conn.deserialize(schema.blank())
        return cls(Path(), db, "")

    def copy_to(self, target: Path) -> None:
        """Write a complete copy at a path where there is no file."""
        if target.exists():
            raise NaqharaError("{} exists already. Choose another name.", target.name)
        with atomic_write(target) as draft, closing(connection.connect(draft)) as copy, self.reading() as db:
            db.conn.backup(copy.conn)


def name_in(project: Project, path: Path | None) -> None:
    """Let a project name its glossary. With None it names none, and the window uses the user's own."""
    places = []
    if path is not None:
        places.append(os.path.realpath(path))
        # Drives have other letters on other computers, and folders move whole.
        with suppress(ValueError):
            places.append(Path(os.path.relpath(places[0], project.path.parent)).as_posix())
    settings.put(project, "glossary", places or None)


def do_without(project: Project) -> None:
    """Keep a project apart from every glossary, the user's own too."""
    settings.put(project, "glossary", [])


def does_without(project: Project) -> bool:
    return bool(settings.get(project, "glossary") == [])


def named_by(project: Project) -> Path | None:
    """The glossary that a project names: where it was, or else at the same place in relation to the project."""
    places = [project.path.parent / str(each) for each in settings.get(project, "glossary") or ()]
    return next((Path(os.path.normpath(each)) for each in (*filter(os.path.exists, places), *places)), None)


def is_glossary(path: Path) -> bool:
    """Whether a file is a glossary, whatever its name. This is quick, and never fails."""
    return _has_setting(path, _MARK)


def may_name_one(path: Path) -> bool:
    """Whether it is worth opening a project to ask for its glossary."""
    return _has_setting(path, "glossary")


def _has_setting(path: Path, name: str) -> bool:
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(connection.connect(path, "mode=ro&immutable=1")) as db:
        query = "SELECT 1 FROM sqlite_master WHERE name = 'settings' AND type = 'table'"
        if db.conn.execute(query).fetchone():
            return bool(db.conn.execute("SELECT 1 FROM settings WHERE name = ?", [name]).fetchone())
    return False
