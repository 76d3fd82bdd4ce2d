"""The rows of a name list, and the spelling, status and reviewer that an export adds to each."""

from enum import StrEnum
from typing import NamedTuple

STATUS_HEADING = "Review status"
REVIEWER_HEADING = "Reviewer"
NOTE_HEADING = "Review note"
VARIANT_SEPARATOR = "|"


class Status(StrEnum):
    """The words of our status column. Only the first stands for a person's approval."""

    CONFIRMED = "confirmed"
    ASSEMBLED = "needs a look"
    BULK = "bulk-accepted"
    SILVER = "silver"
    CONFLICT = "conflict"
    UNREVIEWED = "unreviewed"
    NO_NAME = "not a name"


class Row(NamedTuple):
    """One row of a list. Rows with no text in any cell are not rows; one with an empty name is."""

    number: int
    """Where it stands in the sheet, from 1, counting title, header and blank rows."""
    name: str
    """As the user gave it, but for the spaces around it. Given and family columns are joined by a space."""
    identity: str = ""
    """Its identifying cells, joined by tabs."""
    country: str = ""
    """An ISO 3166 two-letter code."""
    spelling: str = ""
    """The cleaned cell of the column in the other script, if the sheet has one."""
    approved: bool = False
    """The user said that the column is approved, and our own status column, if any, agrees."""
    reviewer: str = ""
    """From our own reviewer column."""
    variants: tuple[str, ...] = ()
    """Further accepted spellings, from our own variants column or after a slash in an approved cell."""
    sex: str = ""
    """"m" or "f", if the sheet tells."""
    doubtful: bool = False
    """Its name may have been misread from a page."""


class RowResult(NamedTuple):
    """What the returned sheet says beside the row of this number."""

    number: int
    spelling: str
    status: Status
    reviewer: str = ""
    note: str = ""
    """Why the row is flagged."""
    corrected: str = ""
    """Its name, if a reviewer has corrected that."""
    parts: tuple[tuple[str, str], ...] = ()
    """The key and spelling of each of its parts, by which its spelling is divided among given and family columns."""
