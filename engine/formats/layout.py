"""A list's layout: the sheet, header row and columns that hold its names."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cache

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import Message
from naqhara.engine.progress import Progress, unwatched


@dataclass(frozen=True)
class Choices:
    """What the user has said about a file; the rest is guessed.

    A column is given by its heading, its letter or its number from 1. `$B` is the second column even where another
    is headed B. An empty one means that there is none.
    """

    sheet: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    """Empty for one name a line."""
    header_row: int | None = None
    """From 1, or 0 for none."""
    columns: tuple[str, ...] = ()
    spelling_column: str | None = None
    approved: bool = False
    country_column: str | None = None
    id_columns: tuple[str, ...] | None = None
    direction: Direction | None = None
    visual: bool | None = None
    """Whether the Arabic is stored last letter first, as text from a PDF often is."""
    sex_column: str | None = None
    progress: Progress = field(default=unwatched, compare=False)
    """Counts the pages of a document while it is read."""
    tell: Callable[[Message], object] = field(default=lambda finding: None, compare=False)
    """Is given each finding about a document, such as a missing row."""


@dataclass(frozen=True)
class Layout:
    """All that is needed to read a file the same way again. Projects store it, so fields may only be added."""

    sheet: str = ""
    encoding: str = ""
    delimiter: str = ""
    header_row: int = 0
    name_columns: tuple[int, ...] = (0,)
    """Columns count from 0."""
    spelling_columns: tuple[int, ...] = ()
    approved: bool = False
    country_column: int | None = None
    id_columns: tuple[int, ...] = ()
    status_column: int | None = None
    """This and the next two are the columns that we wrote ourselves, in a file that has come back."""
    reviewer_column: int | None = None
    variants_column: int | None = None
    direction: Direction = Direction.TO_ARABIC
    visual: bool = False
    sex_column: int | None = None
    interprets: bool = False
    """Whether a total is no name, and a slash parts variants. A layout that was stored without it keeps its rows."""

    def to_json(self) -> str:
        """The layout as a project stores it."""
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> "Layout":
        """The inverse of `to_json`."""
        fields = json.loads(text)
        fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
        return cls(**fields | {"direction": Direction(fields["direction"])})


@cache
def column_letter(index: int) -> str:
    """A for 0, and AA for 26."""
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@cache
def column_index(letters: str) -> int:
    """The inverse of `column_letter`."""
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters))) - 1
