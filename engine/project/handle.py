"""An open project file."""

import os
from pathlib import Path
from typing import Self

from sqlite_utils import Database

from naqhara.engine.files import remove_abandoned_drafts
from naqhara.engine.project.store import connection, errors
from naqhara.engine.project.store.transactions import Store

SUFFIX = ".naqhara"


class Project(Store):
    """An open project file, which this package's functions work on. Close it, or use it in a `with` block."""

    @classmethod
    def open(cls, path: Path | str, reviewer: str = "", *, create: bool = False, read_only: bool = False) -> Self:
        """Open a project, or with `create` make it if it is missing. Decisions will carry the name `reviewer`."""
        path = Path(os.path.realpath(path))
        if create and not path.exists():
            connection.create(path)

        def convert(db: Database, version: int) -> None:
            if version == 1:
                from naqhara.engine.project.store import upgrade

                upgrade.convert(Store(path, db, ""))

        with errors.explained(path):
            project = cls(path, connection.open_database(path, read_only, convert), reviewer)
        if not read_only:
            remove_abandoned_drafts(path.parent)
        return project
