"""Reviewing a page at a time: one key confirms every line that reads right, and only a wrong one costs more."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from naqhara.engine.candidates import Candidate, Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import decisions, items, queue
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import settings
from naqhara.engine.project.types import Selection
from naqhara.engine.review.candidates import Item, candidates_for, decided_spellings, parts_of
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import script_of

LINES = 9
"""One for each digit's key."""


class PageUnit(StrEnum):
    """The kind of item on a page: parts, doubtful rows or all rows."""

    PARTS = "parts"
    DOUBTFUL_ROWS = "doubtful rows"
    ALL_ROWS = "all rows"


_STATUSES = {
    PageUnit.PARTS: frozenset({Status.UNREVIEWED, Status.ASSEMBLED}),
    PageUnit.DOUBTFUL_ROWS: frozenset({Status.ASSEMBLED}),
    PageUnit.ALL_ROWS: frozenset(Status) - {Status.CONFLICT, Status.NO_NAME},
}


@dataclass
class PageLine:
    """A part or a row on a page, and what confirming the page would say of it."""

    item: Item
    example: str = ""
    """A full name that holds the part."""
    candidates: list[Candidate] = field(init=False)
    spelling: str = field(init=False)
    later: bool = False
    typed: str = ""
    """What the candidates complete or respell, if they are no longer the item's own."""

    def __post_init__(self) -> None:
        self.candidates = candidates_for(self.item)
        doubted = any(part.doubted for part in parts_of(self.item))
        self.spelling = self.candidates[0].text if doubted and self.candidates else self.item.spelling

    @property
    def chosen(self) -> int | None:
        return next((index for index, each in enumerate(self.candidates) if each.text == self.spelling), None)

    @property
    def is_respelling(self) -> bool:
        """What was typed is not yet in the script that is spelled into."""
        typed = self.spelling not in ("", self.item.spelling) and self.chosen is None
        return typed and script_of(self.spelling) is not TARGET_SCRIPT[self.item.direction]

    def step(self, by: int = 1) -> None:
        """Take the next candidate, or the first in place of something typed."""
        if self.candidates:
            index = 0 if self.chosen is None else (self.chosen + by) % len(self.candidates)
            self.spelling, self.later = self.candidates[index].text, False


def waiting(project: Project, direction: Direction, reading: PageUnit) -> list[int]:
    """The ids to read, in the queue's order. Reading all rows resumes where it stopped, unless that was the end."""
    selection = Selection(direction, statuses=_STATUSES[reading])
    if reading is PageUnit.PARTS:
        return queue.part_ids(project, selection)
    ids = queue.row_ids(project, selection)
    last = settings.get(project, f"read:{direction}", 0) if reading is PageUnit.ALL_ROWS else 0
    return [row for row in ids if row > last] or ids


def lines(project: Project, reading: PageUnit, ids: Sequence[int]) -> list[PageLine]:
    """A page. What has been decided or disputed elsewhere since `waiting` is left off it."""
    with project.reading():
        if reading is not PageUnit.PARTS:
            return [PageLine(row) for row in items.rows(project, ids) if row.status in _STATUSES[reading]]
        parts = [
            part
            for part in items.parts(project, ids)
            if part.status in _STATUSES[reading] and not (part.flagged and part.spellings)
        ]
        return [PageLine(part, "".join(row.name for row in items.examples(project, part, 1))) for part in parts]


def confirm(project: Project, reading: PageUnit, page: Sequence[PageLine]) -> bool:
    """Save a page as one step of undo, and say whether it needed one. An empty line is skipped.

    A confirmed row that was left alone gets no spelling of its own, and so goes on following its parts.
    """
    choices = [
        (line.item, None if line.later or not line.spelling else _spellings(line))
        for line in page
        if line.item.status is not Status.CONFIRMED or (line.spelling != line.item.spelling and not line.later)
    ]
    with project.writing():
        if reading is PageUnit.ALL_ROWS and page:
            settings.put(project, f"read:{page[-1].item.direction}", page[-1].item.id)
        return decisions.decide_items(project, choices) > 0


def _spellings(line: PageLine) -> Sequence[str]:
    earlier = decided_spellings(line.item)
    return earlier if earlier[:1] == (line.spelling,) else [line.spelling]
