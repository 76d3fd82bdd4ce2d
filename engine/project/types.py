"""The plain data types of a project: parts, rows, decisions and queue selections."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins

TargetKind = Literal["part", "row"]

DUPLICATE = "duplicate"
"""The flag of a row that repeats the name and identifying cells of an earlier one."""
DOUBTFUL_MATCH = "doubtful_match"
"""The flag of a row that may or may not be one that had its own spelling in an earlier version of the sheet."""

DECIDED = frozenset({Status.CONFIRMED, Status.BULK, Status.SILVER})
"""The statuses that ask nothing more of a reviewer."""
SEVERITY = (Status.CONFIRMED, Status.BULK, Status.SILVER, Status.ASSEMBLED, Status.UNREVIEWED, Status.CONFLICT)
"""An assembled row has the status of whichever part comes last here."""


class How(StrEnum):
    """How a decision was made."""

    CONFIRMED = "confirmed"
    IMPORTED = "imported"
    BULK = "bulk"
    VOTED = "voted"

    @property
    def by_person(self) -> bool:
        return self in (How.CONFIRMED, How.IMPORTED)


@dataclass(frozen=True)
class Target:
    """A part or a row of one project file."""

    kind: TargetKind
    id: int
    seen: int | None = field(default=None, compare=False)
    """How far the log went when it was read. What others have decided since is not overruled, but conflicts."""


class Decision(NamedTuple):
    """Somebody's spellings for a part or a row, the preferred one first."""

    uid: str
    spellings: tuple[str, ...]
    how: How
    reviewer: str
    time: str
    rank: int
    """Where the preferred spelling stood among the candidates, from 1; 0 if it was not among them."""
    model: str
    offered: str
    """The first candidate."""
    pins: Pins
    note: str
    ambiguous: bool | None


class PartItem(NamedTuple):
    """A distinct name part as it stands now."""

    id: int
    key: str
    text: str
    direction: Direction
    rows: int
    country: str
    status: Status
    spellings: tuple[str, ...]
    reviewer: str
    pins: Pins
    ambiguous: bool
    skipped: bool
    flagged: bool
    note: str
    candidates: tuple[Candidate, ...]
    model: str
    marked_ambiguous: int | None
    """What a reviewer said of that, if anything, over the built-in list."""
    seen: int

    @property
    def target(self) -> Target:
        return Target("part", self.id, self.seen)

    @property
    def spelling(self) -> str:
        """What its rows show: the decision, or else the first candidate."""
        return self.spellings[0] if self.spellings else self.candidates[0].text if self.candidates else ""


class RowItem(NamedTuple):
    """A row of a list as it stands now."""

    id: int
    list_id: int
    number: int
    name: str
    identity: str
    country: str
    direction: Direction
    parts: tuple[PartItem, ...]
    spelling: str
    status: Status
    reviewer: str
    own: tuple[str, ...]
    flags: tuple[str, ...]
    flagged: bool
    note: str
    skipped: bool
    seen: int

    @property
    def target(self) -> Target:
        return Target("row", self.id, self.seen)


class Step(NamedTuple):
    """One action, as undo and redo see it. `target` and `name` are those of its first decision."""

    label: str
    size: int
    target: Target | None
    name: str


class Order(StrEnum):
    """How a queue is sorted. Rows have no impact of their own, and take the file's order instead."""

    IMPACT = "impact"
    FILE = "file"
    ALPHABETICAL = "alphabetical"


@dataclass(frozen=True)
class Selection:
    """Which parts or rows a queue holds. A row meets `source`, `confidence` and `keys` if one of its parts does."""

    direction: Direction = Direction.TO_ARABIC
    order: Order = Order.IMPACT
    statuses: frozenset[Status] = frozenset(Status)
    flag: str = ""
    """`flagged`, `skipped`, `ambiguous`, one of a row's flags, or `any`."""
    source: Source | None = None
    confidence: tuple[float, float] = (0.0, 1.0)
    search: str = ""
    list_id: int | None = None
    keys: tuple[str, ...] | None = None
