"""Propagating a decision on a part to the few rows whose own spellings it also answers."""

from naqhara.engine.formats.rows import Status
from naqhara.engine.project import conflicts, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.resolution import Content, Subject, heads, opinions
from naqhara.engine.project.types import PartItem, RowItem
from naqhara.engine.proposals.assembly import assemble


def carry_to_rows(project: Project, journal: decision_log.Journal, before: PartItem | RowItem) -> None:
    """Carry the decision just made on `before` to rows, in the same step: nobody should give one answer twice.

    An imported row that is nothing but the part follows it, and so does a row whose conflict was over this part.
    """
    if not isinstance(before, PartItem) or not before.spellings:
        return
    (part,) = items.parts(project, [before.id])
    if part.ambiguous or part.status is not Status.CONFIRMED:
        return
    condition = "follows != '' AND follows = ? AND direction = ?"
    for row in conflicts.rows_where(journal.db, condition, (part.key, part.direction)):
        held = _spellings(journal, row)
        if held != {part.spelling} and held <= set(before.spellings):
            journal.add(row, Content("clear"))
    if before.status is Status.CONFLICT:
        for row in conflicts.rows_where(journal.db):
            if row.direction == part.direction and part.key in (keys := conflicts.keys_of(row.name, row.direction)):
                parts = [items.find_part(project, key, part.direction) for key in keys]
                settled = [each.spelling for each in parts if each and each.status is Status.CONFIRMED]
                if len(settled) == len(keys) and (spelling := assemble(settled)) in _spellings(journal, row):
                    journal.add(row, Content("decide", spelling))


def _spellings(journal: decision_log.Journal, row: Subject) -> set[str]:
    return {entry.content.preferred for entry in opinions(heads(decision_log.entries_of(journal.db, row)))}
