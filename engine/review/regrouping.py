"""Joining and splitting parts where the guess was wrong. The rules are log entries: they undo and merge."""

from collections.abc import Sequence

from naqhara.engine.errors import NaqharaError
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import decision_log, errors
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.store.resolution import Content, Subject
from naqhara.engine.project.types import PartItem, Target
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import search_key


def join(project: Project, first_part_id: int, second_part_id: int) -> int:
    """Make one part of two wherever they stand side by side, in this list and later ones. Gives its id."""
    with project.writing():
        first, second = _part(project, first_part_id), _part(project, second_part_id)
        return _replace(project, "join", [first, second], [f"{first.text} {second.text}"])[0]


def split(project: Project, part_id: int, pieces: Sequence[str]) -> list[int]:
    """Make several parts of one, everywhere. Gives their ids."""
    with project.writing():
        part = _part(project, part_id)
        pieces = [clean(piece) for piece in pieces if search_key(piece)]
        if len(pieces) < 2 or search_key("".join(pieces)) != search_key(part.text):
            raise NaqharaError("Give two or more pieces that together have the part's letters, in its order.")
        return _replace(project, "split", [part], pieces)


def _part(project: Project, part_id: int) -> PartItem:
    if not (found := items.parts(project, [part_id])):
        raise errors.gone(Target("part", part_id))
    return found[0]


def _rows_with(project: Project, part: PartItem) -> int:
    return sum(each.rows for each in items.find_parts(project, part.key, part.direction))


def _replace(project: Project, label: str, parts: Sequence[PartItem], pieces: Sequence[str]) -> list[int]:
    direction = parts[0].direction
    name = " ".join(part.text for part in parts)
    before = _rows_with(project, parts[0])
    with decision_log.step(project, label) as journal:
        rank = part_index.next_rank(project)
        subject = Subject("group", direction, "\t".join(part.key for part in parts), name)
        journal.add(subject, Content("regroup", "\t".join(map(clean, pieces)), rank=rank), lambda entry: False)
    made = [items.find_part(project, piece, direction) for piece in pieces]
    if not all(made) or _rows_with(project, parts[0]) == before:
        raise NaqharaError("No name has those parts side by side, in that order.")
    return [part.id for part in made if part]
