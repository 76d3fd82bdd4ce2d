"""Gold pairs, which a person confirmed, and silver ones, which systems voted for, by part or by full name.

They hold names alone: whatever else was in a cell, such as a passport's number, is left out.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.model.queries import Pins
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.personal_data import name_alone, without_extras
from naqhara.engine.project.store import bearers
from naqhara.engine.project.store.resolution import read_pins, untabbed
from naqhara.engine.project.types import How
from naqhara.engine.proposals.request import Ask
from naqhara.engine.text.parts import Kind, kind_of, split_name
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import Script, script_of

_PROVENANCE = "d.how, x.reviewer, s.time, d.rank, d.model, d.offered, x.pins"
_HEAD = "JOIN decisions d ON d.id = x.head JOIN steps s ON s.id = d.step"


class Gold(NamedTuple):
    """A pair, with where it came from. An assembled full name has the time of its latest part."""

    source: str
    key: str
    """A part's key; empty for a full name."""
    spellings: tuple[str, ...]
    direction: Direction
    country: str
    """A part's commonest nationality."""
    how: How
    reviewer: str
    time: str
    rank: int = 0
    model: str = ""
    offered: str = ""
    pins: Pins = ()
    rows: int = 1
    tags: tuple[str, ...] = ()
    """The readings for which a part was confirmed, those with most rows first."""
    language: str = ""
    """The language that the reviewer chose for them, if any."""
    ambiguous: int | None = None

    @property
    def asks(self) -> list[Ask]:
        """A part as it was put to the proposer for each of its readings, with the reviewer's language and pins."""
        asks = (bearers.ask_of(self.key, tag)._replace(pins=self.pins) for tag in self.tags)
        return list(dict.fromkeys(ask._replace(languages=(self.language,)) if self.language else ask for ask in asks))

    @property
    def ask(self) -> Ask:
        """The same for its commonest reading."""
        return self.asks[0]

    @property
    def countries(self) -> list[str]:
        return list(dict.fromkeys(ask.country for ask in self.asks if ask.country))


def gold_parts(
    project: Project, direction: Direction | None = None, status: Status = Status.CONFIRMED
) -> Iterator[Gold]:
    """The items that a person confirmed and nobody disputes, in an order that all copies share."""
    query = f"""SELECT x.item, x.bearers, x.rows + x.rows_elsewhere, x.language, x.ambiguous,
        d.name, x.key, x.spellings, x.direction, '', {_PROVENANCE}
        FROM parts x {_HEAD} JOIN parts leader ON leader.id = x.item
        WHERE x.status = ? AND x.direction = coalesce(?, x.direction)
        ORDER BY x.key, x.direction, leader.bearers, x.rows + x.rows_elsewhere DESC, x.bearers"""
    with project.reading() as db:
        lines = db.conn.execute(query, (status.name, direction)).fetchall()
    for _, same in groupby(lines, lambda line: line[0]):
        _, tags, rows, languages, marks, *columns = zip(*same, strict=True)
        pair = _pair([column[0] for column in columns])
        if pair.spellings and _is_a_name(pair.key, pair.direction, any(rows)):
            pair = pair._replace(rows=sum(rows), tags=tags, language=languages[0], ambiguous=marks[0])
            yield pair._replace(country=pair.ask.country)


def training_parts(project: Project, direction: Direction) -> list[Gold]:
    """The gold that a model can learn from: no titles, initials or particles, which rules spell."""
    return [pair for pair in gold_parts(project, direction) if kind_of(pair.key, direction) is Kind.NAME]


def gold_names(
    project: Project,
    direction: Direction | None = None,
    progress: Progress = unwatched,
    status: Status = Status.CONFIRMED,
) -> Iterator[Gold]:
    """Distinct full names: the rows that the sheet calls confirmed, and those confirmed in a list that is not here.

    With the `status` of silver, those whose parts are voted or better.
    """
    seen: set[int] = set()
    for pairs in (_listed(project, direction, status, progress), _unlisted(project, direction, status)):
        for pair in pairs:
            mark = hash((pair.source, pair.spellings, pair.country))
            readable = script_of(pair.source) not in (Script.NONE, TARGET_SCRIPT[pair.direction])
            if readable and pair.spellings and mark not in seen:
                seen.add(mark)
                yield pair


def _listed(project: Project, direction: Direction | None, status: Status, progress: Progress) -> Iterator[Gold]:
    with project.reading() as db:
        query = f"SELECT x.id, s.time, d.how, x.spellings FROM parts x {_HEAD}"
        parts = {str(part): details for part, *details in db.conn.execute(query)}
    columns = f""", r.name, r.country, r.flags != '', r.parts, o.spellings, (SELECT json_array({_PROVENANCE})
        FROM own x {_HEAD} WHERE x.rowid = o.rowid)"""
    for info in lists.all_lists(project):
        if direction not in (None, info.direction):
            continue
        for outcome, _, name, country, odd, held, own, said in items.outcomes_with(project, info.id, columns, progress):
            if outcome.status is not status:
                continue
            source = name_alone(name, info.direction) if odd else name
            if own:
                yield _pair([source, "", own, info.direction, country, *json.loads(said)])
            # A part that was decided after this began is left for the next time.
            elif all(details := [parts.get(part) for part in held.split()]):
                times, hows, spellings = zip(*filter(None, details), strict=True)
                if How.BULK not in hows:
                    accepted = _bare(spellings[0] if len(spellings) == 1 else outcome.spelling)
                    how = How(max(hows, key=list(How).index))
                    yield Gold(source, "", accepted, info.direction, country, how, outcome.reviewer, max(times))


def _unlisted(project: Project, direction: Direction | None, status: Status) -> Iterator[Gold]:
    query = f"""SELECT d.name, '', x.spellings, x.direction, '', {_PROVENANCE} FROM own x {_HEAD}
        WHERE x.status = ? AND x.checked IS NOT 0 AND x.direction = coalesce(?, x.direction)
        AND NOT EXISTS (SELECT 1 FROM rows WHERE uid = x.key) AND NOT EXISTS
            (SELECT 1 FROM parts p WHERE p.key = x.follows AND p.direction = x.direction AND p.status = 'CONFLICT')
        ORDER BY x.key"""
    with project.reading() as db:
        lines = db.conn.execute(query, (status.name, direction)).fetchall()
    return (pair._replace(source=name_alone(pair.source, pair.direction)) for pair in map(_pair, lines))


def _is_a_name(key: str, direction: Direction, has_rows: bool) -> bool:
    """An earlier version took placeholders such as NULL for parts."""
    if kind_of(key, direction) is Kind.KEPT or without_extras(key) != key:
        return False
    return has_rows or bool(split_name(key, direction).parts)


def _pair(line: Sequence[Any]) -> Gold:
    source, key, spellings, direction, country, how, reviewer, time, rank, model, offered, pins = line
    return Gold(
        source, key, _bare(spellings), Direction(direction), country, How(how), reviewer, time, rank, model, offered,
        read_pins(pins),
    )  # fmt: skip


def _bare(spellings: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(without_extras, untabbed(spellings)))))
