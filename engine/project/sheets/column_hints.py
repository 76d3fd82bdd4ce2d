"""Hints for a name part from the transliterations that its list already has, whether or not they are approved."""

from collections import Counter
from contextlib import suppress

from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets.approved_column import aligned


def listed_spelling(project: Project, part_id: int) -> str:
    """A part's commonest spelling in the first rows that hold it and align with certainty. Empty if none does."""
    found = Counter[str]()
    for row in (row for item in items.parts(project, [part_id]) for row in items.examples(project, item)):
        if spelling := listed_column(project, row.list_id).get(row.number):
            pieces = aligned([part.key for part in row.parts], spelling, row.direction)
            paired = zip(row.parts, pieces, strict=True)
            found.update(piece for part, piece in paired if piece and part_id in (part.id, part.item_id))
    return max(found, key=found.__getitem__, default="")


def listed_column(project: Project, list_id: int) -> dict[int, str]:
    """A list's spellings, by row number. The file is read once for each version of the list."""
    spellings: dict[int, str]
    version, spellings = project.cache.get(f"listed:{list_id}", (None, {}))
    # A reviewer's share holds no sheet, and the list may have been deleted meanwhile.
    with suppress(NaqharaError):
        if version != (first := lists.find(project, list_id).first):
            names = lists.source(project, list_id)
            spellings = {row.number: row.spelling for row in names.rows()} if names.layout.spelling_columns else {}
            project.cache[f"listed:{list_id}"] = (first, spellings)
    return spellings
