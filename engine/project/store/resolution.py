"""The entries of the decision log, and resolving those about one part or row into its present state.

An entry names the entries that it supersedes. Those that nothing supersedes are the heads, and heads that differ are
a conflict. Neither the order of the entries nor their times count, so copies that hold the same entries agree.
"""

import json
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins
from naqhara.engine.project.store import bearers
from naqhara.engine.project.types import DECIDED, Decision, How
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import Script, script_of

COVER, DOUBT = "cover", "doubt"
"""The actions of entries that give a scope to a decision without one: whom it confirms, and who needs a look."""
NAME = "name"
"""The action of an entry that says what a row's name is: its `spellings`, or the user's cell if it has none."""

ROW_VOWELS = "row vowels"
ASKED = ("vowels", ROW_VOWELS, "match")
"""The kinds of subject that are questions."""
BY_BEARERS = ("part", "vowels")
"""The kinds of subject whose entries say for which bearers they were made."""

_FIRST_FIELDS = 13
"""The number of `Content`'s fields in format 1."""
_TOPICS = {"flag": "flag", "unflag": "flag", NAME: NAME}
_STATUSES = {
    How.CONFIRMED: Status.CONFIRMED,
    How.IMPORTED: Status.CONFIRMED,
    How.BULK: Status.BULK,
    How.FOUND: Status.ASSEMBLED,
}


class Subject(NamedTuple):
    """The part, row or regrouping that a log entry is about, in terms that hold in every project file."""

    kind: str
    """`part`, `row`, `group` for a rule that joins or splits parts, or a question: `vowels`, `row vowels`, `match`."""
    direction: str
    key: str
    """A part's key, a row's uid, or the keys that a rule replaces."""
    name: str = ""
    list: str = ""
    """The uid of a row's list or, for a match, of the other list."""


class Content(NamedTuple):
    """A log entry's action, spellings and provenance, as they are stored."""

    action: str
    """`decide`, `clear`, `skip`, `flag`, `unflag`, `regroup`, `name`, `cover` or `doubt`."""
    spellings: str = ""
    """Joined by tabs."""
    how: str = How.CONFIRMED
    reviewer: str = ""
    rank: int = 0
    model: str = ""
    offered: str = ""
    pins: str = ""
    note: str = ""
    ambiguous: int | None = None
    copied: int = 0
    """It repeats a decision made elsewhere, so it is no second opinion."""
    follows: str = ""
    """For an approved row of one part, that part's key: deciding the part anew decides the row too.

    For `cover` and `doubt`, the uid of the decision.
    """
    supersedes: str = ""
    """Uids, joined by spaces."""
    bearers: str = ""
    """For a part, the scope: for whom it was made. Entries of format 1 have none."""
    language: str = ""
    """The language that the reviewer chose to read the part in."""
    alone: int = 0
    """It left out bearers who had the same proposal, so it is no precedent."""
    corrected: str = ""
    """For a row's spelling, the corrected name that it spells. It holds only while the row has that name."""

    @property
    def preferred(self) -> str:
        return self.spellings.partition("\t")[0]


class LogEntry(NamedTuple):
    """An entry as one file holds it."""

    id: int
    uid: str
    name: str
    time: str
    undone: bool
    content: Content
    cover: Content | None = None
    """For a decision without a scope, the entry by which it concerns the reading at hand."""

    @property
    def doubted(self) -> bool:
        """Whether it was made for other bearers, and only format 1 gave it to these too."""
        return self.cover is not None and self.cover.action == DOUBT

    def decision(self) -> Decision:
        said = self.content
        ambiguous = None if said.ambiguous is None else bool(said.ambiguous)
        return Decision(
            self.uid, untabbed(said.spellings), How(said.how), said.reviewer, self.time, said.rank, said.model,
            said.offered, read_pins(said.pins), said.note, ambiguous,
        )  # fmt: skip


class State(NamedTuple):
    """The columns that `parts` and `own` derive from the log."""

    status: str
    spellings: str
    head: int
    reviewer: str
    pins: str
    ambiguous: int | None
    skipped: bool
    flagged: bool
    note: str
    latest: int
    follows: str
    offered: str
    language: str
    alone: int
    objection: str


def tabbed(spellings: Sequence[str]) -> str:
    """Spellings as the log holds them: cleaned, distinct and not empty."""
    distinct = dict.fromkeys(filter(None, map(clean, [spellings] if isinstance(spellings, str) else spellings)))
    if not distinct:
        raise NaqharaError("A spelling cannot be empty.")
    return "\t".join(distinct)


def is_spelling(text: str, direction: Direction) -> bool:
    """Whether it has letters of the script that is spelled into."""
    return script_of(text) in (TARGET_SCRIPT[direction], Script.MIXED)


def untabbed(text: str) -> tuple[str, ...]:
    return tuple(text.split("\t")) if text else ()


def write_pins(pins: Pins) -> str:
    return json.dumps(pins) if pins else ""


def read_pins(text: str) -> Pins:
    return tuple((int(index), str(symbol)) for index, symbol in json.loads(text)) if text else ()


def uid_of(step_uid: str, subject: Subject, content: Content) -> str:
    """A log entry's id: unique because the step's uid is random, and a checksum of everything else too."""
    # Later fields count only where they are set, so that the entries of earlier formats keep their ids.
    later = [f"{name}={value}" for name, value in list(content._asdict().items())[_FIRST_FIELDS:] if value]
    text = "\0".join(map(str, (step_uid, *subject, *content[:_FIRST_FIELDS], *later)))
    return blake2b(text.encode(), digest_size=12).hexdigest()


def is_well_formed(content: Content) -> bool:
    """Whether another file's entry can be taken into ours."""
    try:
        read_pins(content.pins)
    except (ValueError, TypeError):
        return False
    spelled = content.action == NAME or bool(content.spellings) == (content.action in ("decide", "regroup"))
    return bearers.is_scope(content.bearers) and spelled


def concerning(entries: Sequence[LogEntry], tag: str) -> list[LogEntry]:
    """Those of a part's entries that are about one of its readings."""
    found, covers = [], dict[str, Content]()
    for entry in entries:
        said = entry.content
        if not said.bearers or bearers.includes(said.bearers, tag):
            if said.action not in (COVER, DOUBT):
                found.append(entry)
            elif said.action == COVER or said.follows not in covers:
                covers[said.follows] = said
    return [
        entry._replace(cover=covers[entry.uid]) if entry.uid in covers else entry
        for entry in found
        if entry.content.bearers or entry.content.action != "decide" or tag == bearers.UNKNOWN or entry.uid in covers
    ]


def ancestors(entries: Sequence[LogEntry], of: Iterable[LogEntry]) -> set[str]:
    """The uids that `of` supersede, directly or through others, even through undone ones."""
    parents = {entry.uid: entry.content.supersedes for entry in entries}
    found: set[str] = set()
    waiting = [uid for entry in of for uid in entry.content.supersedes.split()]
    while waiting:
        if (uid := waiting.pop()) not in found:
            found.add(uid)
            waiting += parents.get(uid, "").split()
    return found


def heads(entries: Sequence[LogEntry]) -> list[LogEntry]:
    """The entries in force, in an order that every copy agrees on."""
    active = [entry for entry in entries if not entry.undone]
    if len(active) < 2:
        return active
    superseded = ancestors(entries, active)
    standing = (entry for entry in active if entry.uid not in superseded)
    return sorted(standing, key=lambda entry: (entry.content.reviewer, entry.uid))


def rivals(entries: Sequence[LogEntry], action: str) -> list[LogEntry]:
    """The heads that a new entry may supersede. Flags, names and spellings leave each other alone."""
    return [entry for entry in heads(entries) if _TOPICS.get(entry.content.action) == _TOPICS.get(action)]


def names(standing: Sequence[LogEntry]) -> list[str]:
    """What the heads say that a row's name is, the one in use first. An empty one stands for the user's cell."""
    said = dict.fromkeys(entry.content.spellings for entry in standing if entry.content.action == NAME)
    return sorted(said, key=lambda name: not name)


def corrected_name(standing: Sequence[LogEntry]) -> str:
    return next(iter(names(standing)), "")


def opinions(standing: Sequence[LogEntry]) -> list[LogEntry]:
    """The heads that give spellings. A person's silence those that were accepted in bulk or voted.

    One that was made for these very bearers silences those that were made for others.
    """
    name = corrected_name(standing)
    decided = [entry for entry in standing if entry.content.action == "decide" and entry.content.corrected == name]
    personal = [entry for entry in decided if How(entry.content.how).by_person]
    if any(entry.content.bearers for entry in personal):
        return [entry for entry in personal if not entry.doubted]
    return personal or decided


def state_of(entries: Sequence[LogEntry]) -> State:
    """A decision that is flagged, or that was made for other bearers, keeps its spellings and needs a look."""
    standing = heads(entries)
    held = opinions(standing)
    flags = [entry for entry in standing if entry.content.action == "flag"]
    preferred = dict.fromkeys(entry.content.preferred for entry in held)
    accepted = preferred | dict.fromkeys(text for entry in held for text in untabbed(entry.content.spellings))
    status = _STATUSES.get(How(held[0].content.how), Status.SILVER) if held else Status.UNREVIEWED
    if status in DECIDED and (flags or all(entry.doubted for entry in held)):
        status = Status.ASSEMBLED
    first = held[0].content if held else Content("")
    return State(
        status=(Status.CONFLICT if len(preferred) > 1 else status).name,
        spellings="\t".join(accepted),
        head=held[0].id if held else 0,
        reviewer=joined(entry.content.reviewer for entry in held),
        pins=first.pins,
        ambiguous=max((entry.content.ambiguous for entry in held if entry.content.ambiguous is not None), default=None),
        skipped=len(preferred) != 1 and any(entry.content.action == "skip" for entry in standing),
        flagged=bool(flags),
        note=joined([*(entry.content.note for entry in flags + held), *names(standing)[1:]], "; "),
        latest=max((entry.id for entry in entries), default=0),
        follows=first.follows if all(entry.content.follows for entry in held) else "",
        offered=(held[0].cover or first).offered if held else "",
        language=first.language,
        alone=first.alone,
        objection=joined((entry.content.note for entry in flags), "; "),
    )


def joined(texts: Iterable[str], separator: str = ", ") -> str:
    """The distinct texts that say something, in their order."""
    return separator.join(dict.fromkeys(filter(None, texts)))
