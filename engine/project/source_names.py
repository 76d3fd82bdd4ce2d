"""Correcting a typing or reading error in a row's name. The user's own cell stays as it was."""

from naqhara.engine.errors import NaqharaError
from naqhara.engine.limits import LONGEST_NAME
from naqhara.engine.project import decisions, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import aliases, decision_log, errors
from naqhara.engine.project.store.resolution import NAME, Content
from naqhara.engine.project.types import DOUBTFUL_READING, RowItem, Target
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts.kinds import SOURCE_SCRIPT
from naqhara.engine.text.scripts import Script, script_of


def correct(project: Project, target: Target, name: str) -> None:
    """Give a row another name, as one step. It follows its new parts: its own spelling was that of the old name.

    This also ends any doubt over its reading. To take a correction back, give what the cell holds.
    """
    name = clean(name)
    with decision_log.step(project, "correct") as journal:
        row = _row(project, target)
        cell = clean(row.name if row.cell is None else row.cell)
        if name == clean(row.name) and DOUBTFUL_READING not in row.flags:
            return
        if decision_log.subject_of(journal.db, target).key.startswith(aliases.PREFIX):
            raise NaqharaError("A name cannot be corrected in a reviewer's share. Flag the row, with a note.")
        if name != cell:
            _require_name(name, row)
        decisions.add_entry(journal, target, Content(NAME, "" if name == cell else name))


def approve(project: Project, *targets: Target) -> int:
    """Say that these rows' names are rightly read, as one step. Gives the number that were in doubt."""
    with decision_log.step(project, "approve") as journal:
        rows = {row.id: row for row in items.rows(project, (target.id for target in targets))}
        doubted = [target for target in targets if target.id in rows and DOUBTFUL_READING in rows[target.id].flags]
        for target in doubted:
            row = rows[target.id]
            decisions.add_entry(journal, target, Content(NAME, "" if row.cell is None else row.name))
    return len(doubted)


def _row(project: Project, target: Target) -> RowItem:
    if not (found := items.rows(project, [target.id]) if target.kind == "row" else []):
        raise errors.gone(target)
    return found[0]


def _require_name(name: str, row: RowItem) -> None:
    if len(name) > LONGEST_NAME:
        raise NaqharaError("A name has at most {} characters.", LONGEST_NAME)
    if script_of(name) not in (SOURCE_SCRIPT[row.direction], Script.MIXED):
        raise NaqharaError("Write the corrected name in the script of the list's names.")
