"""Propagating a decision on a part to the few rows whose own spellings it also answers."""

from collections.abc import Sequence

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import conflicts, items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.resolution import Content, Subject, heads, opinions
from naqhara.engine.project.types import PartItem, Reviewed
from naqhara.engine.proposals.assembly import assemble


def carry_to_rows(project: Project, journal: decision_log.Journal, decided: Sequence[Reviewed]) -> None:
    """Carry the decisions just made on these items to rows, in the same step: nobody should give one answer twice.

    An imported row that is nothing but the part follows it, and so does a row whose conflict was over this part.
    """
    changed = [before for before in decided if isinstance(before, PartItem) and before.spellings]
    if changed:
        journal.states.finish()
    for before in changed:
        (part,) = items.parts(project, [before.id])
        if not part.ambiguous and part.status is Status.CONFIRMED:
            _carry(project, journal, before, part)


def _carry(project: Project, journal: decision_log.Journal, before: PartItem, part: PartItem) -> None:
    readings = {group.id for group in before.bearers}
    condition = "follows != '' AND follows = ? AND direction = ?"
    for row in conflicts.rows_where(journal.db, condition, (part.key, part.direction)):
        held = _spellings(journal, row)
        covered = any(each and each.id in readings for each in _parts(project, journal, row))
        if covered and held != {part.spelling} and held <= set(before.spellings):
            journal.add(row, Content("clear"))
    if before.status is Status.CONFLICT:
        for row in conflicts.rows_where(journal.db):
            if row.direction == part.direction and part.key in conflicts.keys_of(row.name, row.direction):
                parts = _parts(project, journal, row)
                settled = [each.spelling for each in parts if each and each.status is Status.CONFIRMED]
                if len(settled) == len(parts) and (spelling := assemble(settled)) in _spellings(journal, row):
                    journal.add(row, Content("decide", spelling))


def _parts(project: Project, journal: decision_log.Journal, row: Subject) -> Sequence[PartItem | None]:
    """A row's parts. Of a row that only another copy holds, those that have just one item."""
    if target := decision_log.target_of(journal.db, row):
        return items.rows(project, [target.id])[0].parts
    found = (
        items.find_parts(project, key, Direction(row.direction)) for key in conflicts.keys_of(row.name, row.direction)
    )
    return [each[0] if len(each) == 1 else None for each in found]


def _spellings(journal: decision_log.Journal, row: Subject) -> set[str]:
    return {entry.content.preferred for entry in opinions(heads(decision_log.entries_of(journal.db, row)))}
