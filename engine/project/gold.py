"""Gold pairs, which a person confirmed, and silver ones, which systems voted for, by part or by full name."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store.resolution import read_pins, untabbed
from naqhara.engine.project.types import DUPLICATE, How
from naqhara.engine.text.parts import Kind, NameFlag, kind_of
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import Script, script_of

_BATCH = 5000
_PROVENANCE = "d.how, x.reviewer, s.time, d.rank, d.model, d.offered, x.pins"
_HEAD = "JOIN decisions d ON d.id = x.head JOIN steps s ON s.id = d.step"
_HARMLESS_FLAGS = {DUPLICATE, NameFlag.TITLE}


class Gold(NamedTuple):
    """A pair, with where it came from. An assembled full name has the time of its latest part."""

    source: str
    key: str
    """A part's key; empty for a full name."""
    spellings: tuple[str, ...]
    direction: Direction
    country: str
    how: How
    reviewer: str
    time: str
    rank: int = 0
    model: str = ""
    offered: str = ""
    pins: Pins = ()
    rows: int = 1


def gold_parts(
    project: Project, direction: Direction | None = None, status: Status = Status.CONFIRMED
) -> Iterator[Gold]:
    """The parts that a person confirmed and nobody disputes, in an order that all copies share."""
    query = f"""SELECT d.name, x.key, x.spellings, x.direction, x.country, {_PROVENANCE}, x.rows + x.rows_elsewhere
        FROM parts x {_HEAD} WHERE x.status = ? AND x.direction = coalesce(?, x.direction)
        ORDER BY x.key, x.direction"""
    with project.reading() as db:
        lines = db.conn.execute(query, (status.name, direction)).fetchall()
    return (pair for pair in map(_pair, lines) if kind_of(pair.key, pair.direction) is not Kind.KEPT)


def silver_parts(project: Project, direction: Direction | None = None) -> Iterator[Gold]:
    return gold_parts(project, direction, Status.SILVER)


def training_parts(project: Project, direction: Direction) -> list[Gold]:
    """The gold that a model can learn from: no titles, initials or particles, which rules spell."""
    return [pair for pair in gold_parts(project, direction) if kind_of(pair.key, direction) is Kind.NAME]


def gold_names(
    project: Project,
    direction: Direction | None = None,
    progress: Progress = unwatched,
    status: Status = Status.CONFIRMED,
) -> Iterator[Gold]:
    """Distinct full names: rows that a person confirmed, and rows whose parts are all confirmed and unambiguous.

    A name that was reordered or lost words on the way to its parts counts only once the row itself is confirmed.
    With the `status` of silver, those that were voted, or whose parts are voted or better.
    """
    seen: set[int] = set()
    for pairs in (_own(project, direction, status), _assembled(project, direction, status, progress)):
        for pair in pairs:
            mark = hash((pair.source, pair.spellings))
            if mark not in seen and script_of(pair.source) not in (Script.NONE, TARGET_SCRIPT[pair.direction]):
                seen.add(mark)
                yield pair


def _own(project: Project, direction: Direction | None, status: Status) -> Iterator[Gold]:
    query = f"""SELECT x.name, '', x.spellings, x.direction, '', {_PROVENANCE}, 1, x.key FROM own x {_HEAD}
        WHERE x.key > ? AND x.status = ? AND x.direction = coalesce(?, x.direction) AND NOT EXISTS
            (SELECT 1 FROM parts p WHERE p.key = x.follows AND p.direction = x.direction AND p.status = 'CONFLICT')
        ORDER BY x.key LIMIT {_BATCH}"""
    last = ""
    while True:
        with project.reading() as db:
            lines = db.conn.execute(query, (last, status.name, direction)).fetchall()
        if not lines:
            return
        yield from (_pair(line[:-1]) for line in lines)
        last = lines[-1][-1]


def _assembled(project: Project, direction: Direction | None, status: Status, progress: Progress) -> Iterator[Gold]:
    with project.reading() as db:
        query = f"SELECT x.id, s.time, d.how, x.spellings FROM parts x {_HEAD}"
        parts = {str(part): details for part, *details in db.conn.execute(query)}
    columns = ", r.name, r.country, r.flags, r.parts, o.spellings"
    for info in lists.all_lists(project):
        if direction not in (None, info.direction):
            continue
        for outcome, name, country, flags, held, own in items.outcomes_with(project, info.id, columns, progress):
            if outcome.status is not status or own or not _HARMLESS_FLAGS.issuperset(flags.split()):
                continue
            # A part that was decided after this began is left for the next time.
            if not all(details := [parts.get(part) for part in held.split()]):
                continue
            times, hows, spellings = zip(*filter(None, details), strict=True)
            if How.BULK not in hows:
                accepted = untabbed(spellings[0]) if len(spellings) == 1 else (outcome.spelling,)
                how = How(max(hows, key=list(How).index))
                yield Gold(name, "", accepted, info.direction, country, how, outcome.reviewer, max(times))


def _pair(line: Any) -> Gold:
    source, key, spellings, direction, country, how, reviewer, time, rank, model, offered, pins, rows = line
    return Gold(
        source, key, untabbed(spellings), Direction(direction), country, How(how), reviewer, time, rank, model,
        offered, read_pins(pins), rows,
    )  # fmt: skip
