"""Fragments, the runs of rows that stand together on one page, and what their cells say about their columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from naqhara.engine.formats.detect.headings import NAMING, Role, heads_a_bare_list, is_plain, role_of
from naqhara.engine.formats.documents.document import Cutting
from naqhara.engine.formats.documents.images.raster import Box
from naqhara.engine.formats.documents.numbering import UNREAD, is_serial, number_and_rest
from naqhara.engine.formats.documents.ocr.voting import KnownWords
from naqhara.engine.text.countries import country_code
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.scripts import Script, script_of

_HEADING_ROWS = 3


class Cell(NamedTuple):
    """A cell, or one line of it."""

    text: str = ""
    doubtful: bool = False
    box: Box | None = None
    level: float = 0
    """How far down the page the middle of its ink is."""


@dataclass
class LooseRow:
    """A row before it has been given its place in a table."""

    cells: list[Cell]
    page: int
    cutting: Cutting | None = None
    spanning: bool = False
    """Whether it is one merged cell across a Word table."""

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


@dataclass
class Fragment:
    """Rows with the same columns, which are in reading order."""

    entries: list[LooseRow]
    ruled: bool = False
    """Whether it is plainly a table. Otherwise its first and last rows may be titles or a page's furniture."""
    spans: list[tuple[float, float]] = field(default_factory=list)
    """Where each column's text lies across the page, as shares of its width. A Word file has none."""
    scanned: bool = False

    @property
    def columns(self) -> list[list[str]]:
        return [list(column) for column in zip(*(entry.texts for entry in self.entries), strict=True)]


class ColumnKind(Enum):
    """What most of a column's cells are."""

    NOTHING = auto()
    NUMBERS = auto()
    ARABIC = auto()
    LATIN = auto()


def content_of(cells: Sequence[str]) -> ColumnKind:
    """What these cells hold."""
    counts = Counter(_content(cell) for cell in cells if cell)
    return max(counts, key=counts.__getitem__, default=ColumnKind.NOTHING)


def _content(cell: str) -> ColumnKind:
    letters = re.sub(r"[\W\d_]", "", cell)
    if len(letters) <= sum(map(str.isdigit, cell)) or cell == UNREAD:
        return ColumnKind.NUMBERS
    return ColumnKind.ARABIC if script_of(letters[0]) == Script.ARABIC else ColumnKind.LATIN


def heads_names(cell: str) -> bool:
    """Whether a cell is the heading of a column of names."""
    plain = is_plain(cell) and role_of(cell, headed=True, anyone=True) in (*NAMING, Role.PERSON)
    return len(cell.split()) < 6 and ":" not in cell and (heads_a_bare_list(cell) or plain)


def is_heading_row(cells: Sequence[str]) -> bool:
    """Whether a row is of headings, with one for names among them."""
    return any(map(heads_names, filter(None, cells))) and not any(len(cell) > 1 and cell.isdigit() for cell in cells)


def are_alike(one: str, other: str) -> bool:
    """Whether two texts are the same but for OCR's slips and a page's number."""
    return ratio(*(re.sub(r"\d", "", search_key(text)) for text in (one, other))) >= 80


def holds_names(cells: Sequence[str], vocabulary: KnownWords) -> bool:
    """Whether a column is mostly of people's names."""
    filled = [cell for cell in cells if cell][:60]
    people = [cell for cell in set(filled) if not country_code(cell) and vocabulary.known_share(cell) >= 0.5]
    return 2 * len(people) >= len(filled) > 0


def with_numbers_apart(column: list[Cell], surely: bool = False) -> list[list[Cell]]:
    """A column as one or, where its lines are numbered, as the numbers and the rest. Bullets are dropped."""
    parted = [number_and_rest(cell.text) for cell in column]
    numbers = [number for number, _ in parted if number]
    few = len(numbers) < 3 or numbers.count(UNREAD) > 0
    if not numbers or not (is_serial(numbers) or (2 * len(numbers) >= len(column) and (few or surely))):
        return [
            [cell if number else cell._replace(text=rest) for cell, (number, rest) in zip(column, parted, strict=True)]
        ]
    return [
        [cell._replace(text=number, doubtful=False) for cell, (number, _) in zip(column, parted, strict=True)],
        [cell._replace(text=rest) for cell, (_, rest) in zip(column, parted, strict=True)],
    ]


class SideBySide:
    """Tells lists that stand side by side from the columns of one table."""

    def __init__(self, vocabulary: KnownWords) -> None:
        self._vocabulary = vocabulary
        self._headed: dict[int, int] = {}

    def width(self, columns: Sequence[Sequence[str]], ruled: bool) -> int:
        """How many of these columns make one list. Headings on an earlier page hold for a page that has none."""
        count = len(columns)
        filled = [[cell for cell in column if cell] for column in columns]
        headings = [next(filter(heads_names, column[:_HEADING_ROWS]), "") for column in filled]
        tops = [column[0] for column in filled if column]
        widths = [width for width in range(1, count // 2 + 1) if not count % width]
        if sum(map(bool, headings)) > 1 or (any(headings) and not any(map(self._is_full_name, tops))):
            repeating = (width for width in widths if all(map(_same_heading, headings, headings[width:])))
            self._headed[count] = next(repeating, count)
        if count in self._headed:
            return self._headed[count]
        return next((width for width in widths if self._repeats(filled, width, ruled)), count)

    def _repeats(self, columns: Sequence[Sequence[str]], width: int, ruled: bool) -> bool:
        contents = [content_of(column) for column in columns]
        if contents[width:] != contents[:-width]:
            return False
        lists = [columns[start : start + width] for start in range(0, len(columns), width)]
        if width > 1 and contents[0] == ColumnKind.NUMBERS and any(is_serial(each[0]) for each in lists):
            return all(is_serial(each[0]) or len(each[0]) < 3 or UNREAD in each[0] for each in lists)
        if all(sum(map(self._holds_full_names, each)) == 1 for each in lists):
            return True
        # Single names in columns are given and family names, unless the last column stops short.
        short = len(columns[-1]) < len(columns[0]) - 1 and len(columns[-2]) >= len(columns[0]) - 1
        return width == 1 and short and not ruled and all(holds_names(each, self._vocabulary) for each in columns)

    def _holds_full_names(self, cells: Sequence[str]) -> bool:
        several = 3 * sum(" " in cell for cell in cells) >= 2 * len(cells)
        return (
            several
            and (len(cells) < 3 or holds_names(cells, self._vocabulary))
            and content_of(cells) != ColumnKind.NUMBERS
        )

    def _is_full_name(self, cell: str) -> bool:
        return " " in cell and role_of(cell) == Role.UNKNOWN and self._vocabulary.known_share(cell) == 1


def _same_heading(one: str, other: str) -> bool:
    return search_key(one) == search_key(other) or (
        role_of(one) == role_of(other) == Role.NAME and ratio(one, other) > 90
    )
