"""The plain data types of a project: parts, rows, decisions and queue selections."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from naqhara.engine.candidates import Candidate, Direction, GlossaryHit, Source, on_offer
from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins
from naqhara.engine.proposals.request import Ask

QuestionKind = Literal["vowels", "match"]
TargetKind = Literal["part", "row", QuestionKind]
QUESTION_KINDS: tuple[QuestionKind, ...] = ("vowels", "match")
NO_MATCH = "✗"
"""The answer that none of the rows on offer is the person."""

DUPLICATE = "duplicate"
"""The flag of a row that repeats the name and identifying cells of an earlier one."""
DOUBTFUL_MATCH = "doubtful_match"
"""The flag of a row that may or may not be one that had its own spelling in an earlier version of the sheet."""
DOUBTFUL_READING = "doubtful_reading"
"""The flag of a row whose name may be misread, or was corrected in two ways, until a person has settled it."""
MAY_BE_MISREAD = "the name may be misread"
"""What a sheet says of such a row."""
RECUT = "recut"
"""The flag of a row that was finished in a project of format 1, and whose name is now read as other words."""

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
    FOUND = "found"
    """It stood in a returned sheet, where it may have been typed or may be another model's proposal."""

    @property
    def by_person(self) -> bool:
        return self in (How.CONFIRMED, How.IMPORTED)


@dataclass(frozen=True)
class Target:
    """A part, a row or a question of one project file."""

    kind: TargetKind
    id: int
    seen: int | None = field(default=None, compare=False)
    """How far the log went when it was read. What others have decided since is not overruled, but conflicts."""
    readings: tuple[int, ...] = field(default=(), compare=False)
    """The readings of a part that were on show. A decision covers those alone; if none are given, its whole item."""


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


class BearerGroup(NamedTuple):
    """The rows that give a part one reading: they share a nationality, and the language in which it is read."""

    id: int
    tag: str
    country: str
    languages: tuple[str, ...]
    rows: int


class PartItem(NamedTuple):
    """A name part as its bearers say it, as it stands now.

    Its id, country, languages and candidates are those of one reading. Its rows and bearers are those of every reading
    that is decided with that one. Among a row's parts, they are those of the row's own reading alone.
    """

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
    languages: tuple[str, ...] = ()
    language: str = ""
    """The language that a reviewer chose in their place, if any."""
    bearers: tuple[BearerGroup, ...] = ()
    """Those with most rows first."""
    precedent: str = ""
    """What leads the candidates: the glossary's spelling, or one confirmed for bearers with the same proposal."""
    others: tuple[int, ...] = ()
    """The part's other items in the queue."""
    objection: str = ""
    """The notes of its flags."""
    item_id: int = 0
    """The id under which the queue lists it."""
    glossary: tuple[GlossaryHit, ...] = ()
    """What the glossary said of it when it was last consulted."""

    @property
    def target(self) -> Target:
        return Target("part", self.id, self.seen, tuple(group.id for group in self.bearers))

    @property
    def own_bearers(self) -> BearerGroup:
        """Those of the one reading whose id this is."""
        return next(group for group in self.bearers if group.id == self.id)

    @property
    def ask(self) -> Ask:
        """The part as it is put to the proposer, without pins."""
        return Ask(self.key, self.country, (), (self.language,) if self.language else self.languages)

    @property
    def countries(self) -> list[str]:
        """The nationalities that a decision covers, commonest first. An empty one stands for rows that give none."""
        return list(dict.fromkeys(group.country for group in self.bearers))

    @property
    def offers(self) -> tuple[Candidate, ...]:
        """The candidates, with any precedent and the glossary's spellings."""
        return on_offer(self.candidates, self.glossary, self.precedent)

    @property
    def spelling(self) -> str:
        """What its rows show: the decision, or else the first candidate."""
        return self.spellings[0] if self.spellings else self.offers[0].text if self.offers else ""

    @property
    def deferred(self) -> bool:
        """Whether it waits for last: it was skipped, or only a flag keeps it open."""
        return self.skipped or (self.flagged and self.status is Status.ASSEMBLED)

    @property
    def doubted(self) -> bool:
        """Whether its spelling was confirmed for other bearers, in a project of format 1."""
        return self.status is Status.ASSEMBLED and not self.flagged

    def narrowed(self, groups: Iterable[BearerGroup]) -> "PartItem":
        """The item as far as these bearers go."""
        groups = tuple(groups)
        return self._replace(bearers=groups, rows=sum(group.rows for group in groups))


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
    cell: str | None = None
    """The name as the user gave it, if a reviewer has corrected it."""

    @property
    def target(self) -> Target:
        return Target("row", self.id, self.seen)

    @property
    def deferred(self) -> bool:
        """Whether it waits for last: it was skipped, or it has a spelling and a flag or a doubtful reading."""
        disputed = self.flagged or any(part.flagged for part in self.parts)
        disputed = disputed or (bool(self.own) and DOUBTFUL_READING in self.flags)
        return self.skipped or (disputed and self.status is Status.ASSEMBLED)


class Offer(NamedTuple):
    """An answer that is proposed: a vowelization, or the uid of a row of the other list."""

    answer: str
    score: float
    pairs: Sequence[Sequence[str]] = ()
    """For a match, each part of the name with its counterpart."""


class Question(NamedTuple):
    """The vowels of a part or of one full name, or a row's match in another list, as it stands now."""

    id: int
    kind: QuestionKind
    key: str
    name: str
    list_id: int
    """A full name's list, or a match's other list. It is 0 for a part."""
    number: int
    """The row's number in its sheet. It is 0 for a part."""
    rows: int
    evidence: str
    """The Latin spelling from which the vowels were heard."""
    offers: tuple[Offer, ...]
    proposal: str
    doubts: tuple[str, ...]
    """The words whose vowels are in doubt."""
    status: Status
    spellings: tuple[str, ...]
    """The answer in force, or those in conflict."""
    reviewer: str
    skipped: bool
    flagged: bool
    note: str
    seen: int
    bearers: tuple[BearerGroup, ...] = ()
    """The readings of a part that are decided together."""
    others: tuple[Target, ...] = ()
    """The part's other items."""
    spelling: str = ""
    """The answer or else the proposal, as a person reads it."""

    @property
    def target(self) -> Target:
        return Target(self.kind, self.id, self.seen, tuple(group.id for group in self.bearers))

    @property
    def answer(self) -> str:
        return self.spellings[0] if self.spellings else self.proposal

    @property
    def countries(self) -> list[str]:
        return list(dict.fromkeys(group.country for group in self.bearers))

    @property
    def deferred(self) -> bool:
        """Whether it waits for last: it was skipped, or only a flag keeps it open."""
        return self.skipped or (self.flagged and self.status is Status.ASSEMBLED)


Reviewed = PartItem | RowItem | Question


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
    """`flagged`, `skipped`, `ambiguous`, one of a row's flags, or `any`; for questions also `doubtful`."""
    source: Source | None = None
    confidence: tuple[float, float] = (0.0, 1.0)
    search: str = ""
    list_id: int | None = None
    other_id: int | None = None
    """For matches, the other list. By default it is the latest."""
    keys: tuple[str, ...] | None = None
    readings: tuple[int, ...] | None = None
    """Narrows `keys` to some of the parts' bearers."""
