"""A glossary's say in a project: its entries among the candidates, and the confirming of its exact hits."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple, cast

from naqhara.engine.candidates import Direction, Fit, write_hits
from naqhara.engine.formats.rows import Status
from naqhara.engine.glossary import entries
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.glossary.flow import FROM_GLOSSARY, decision_uids
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.glossary.turns import give_way, scanned
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import items, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.items import AMONG
from naqhara.engine.project.store import bearers, decision_log, settings
from naqhara.engine.project.store.indexes import item_index
from naqhara.engine.project.store.indexes.row_index import needs_a_look
from naqhara.engine.project.store.resolution import Content, Subject, tabbed, write_pins
from naqhara.engine.project.types import DOUBTFUL_READING, How
from naqhara.engine.proposals.request import Ask, with_languages
from naqhara.engine.text.keys import loose_key, search_key

_KEYS = 500
_KEYS_IN_REVIEW = 25
"""How many parts are cached at once. A decision may have to wait for the smaller number."""
_UNFINISHED = [None, None]
"""The stamp of a project whose parts are being consulted, and may be left so if the program is killed."""
_WAITING = "status = 'UNREVIEWED' AND NOT (skipped OR flagged) AND assigned AND rows + rows_elsewhere > 0"
_AGREED = f"""glossary != '' AND json_extract(glossary, '$[0][1]') = {Fit.EXACT:d}
    AND json_extract(glossary, '$[1][1]') IS NOT {Fit.EXACT:d}"""


class Confirmed(NamedTuple):
    """What confirming a glossary's exact hits came to."""

    parts: int
    rows: int
    """Those that took the spelling of a full name's entry."""
    left: int
    """The parts whose entry is for anyone, but whose bearers here say them in another language."""


class _Hit(NamedTuple):
    subject: Subject
    tag: str
    entry: Entry


@dataclass
class _Round:
    """A consulting that is under way: the state of both files when it began, and the parts that are left."""

    stamp: list[Any] | None
    parts: list[tuple[str, str]]
    is_worth_noting: bool
    done: int = 0


def consult(
    project: Project,
    glossary: Glossary | None,
    progress: Progress = unwatched,
    must_stop: Callable[[], bool] | None = None,
) -> bool:
    """Cache in a project what the glossary says of its parts, or with None drop that. Says whether anything changed.

    Only what is new in either is read. Entries that repeat the project's own decisions are left out. It stops after
    some parts if it `must_stop`, and the next call goes on from there.
    """
    changed = False
    while turn := _round(project, glossary):
        while batch := turn.parts[turn.done : turn.done + (_KEYS_IN_REVIEW if must_stop else _KEYS)]:
            progress(turn.done, len(turn.parts))
            give_way()
            for direction, same in groupby(sorted(batch), lambda part: part[0]):
                changed |= _cache(project, glossary, Direction(direction), [key for _, key in same])
            turn.done, turn.is_worth_noting = turn.done + len(batch), turn.is_worth_noting or changed
            if must_stop and must_stop() and turn.done < len(turn.parts):
                return changed
        if turn.is_worth_noting:
            settings.put(project, "consulted", turn.stamp)
        project.cache |= {"consulted": turn.stamp, "consulting": None}
    return changed


def is_under_way(project: Project) -> bool:
    """Whether `consult` stopped before the end."""
    return bool(project.cache.get("consulting"))


def count_hits(project: Project) -> int:
    """How many unreviewed parts have an undisputed entry for their bearers, as of the last consulting."""
    query = f"SELECT DISTINCT key FROM parts WHERE id >= ? AND id < ? AND {_WAITING} AND {_AGREED}"
    return len(set(scanned(project, query))) if settings.get(project, "consulted") else 0


def confirm_hits(project: Project, glossary: Glossary, progress: Progress = unwatched) -> Confirmed:
    """Confirm every unreviewed part and row that the glossary has for such bearers, as one step of undo.

    Each decision carries the name of the reviewer who first approved it. Disputed entries confirm nothing.
    """
    consult(project, glossary, progress)
    found = list(_hits(project, glossary))
    foreign = _for_other_bearers(project, [hit for hit in found if not hit.entry.tags], progress)
    chosen: defaultdict[tuple[Subject, Content], set[str]] = defaultdict(set)
    for hit in found:
        if (hit.subject, hit.tag) not in foreign:
            chosen[hit.subject, _content(hit.entry)].add(hit.tag)
    full_names, decided = _full_names(project, glossary), set[Subject]()
    with decision_log.step(project, FROM_GLOSSARY) as journal:
        query = f"SELECT bearers FROM parts WHERE key = ? AND direction = ? AND {_WAITING}"
        for done, ((subject, content), tags) in enumerate(chosen.items()):
            progress(done, len(chosen))
            if tags := tags & {tag for (tag,) in journal.db.conn.execute(query, (subject.key, subject.direction))}:
                journal.add(subject, content, tags=tags)
                decided.add(subject)
        journal.states.finish()
        rows = sum(_confirm_row(project, journal, row, entry) for row, entry in full_names)
    return Confirmed(len(decided), rows, len({subject for subject, _ in foreign}))


def extent(glossary: Glossary) -> list[Any]:
    """How often entries were undone or erased, and then the id and uid of the last."""
    with glossary.reading() as db:
        (reversals,) = db.conn.execute("SELECT count(*) FROM reversals").fetchone()
        last = db.conn.execute("SELECT id, uid FROM decisions ORDER BY id DESC LIMIT 1").fetchone()
        return [reversals, settings.get(glossary, "erasures", 0), *(last or (0, ""))]


def _round(project: Project, glossary: Glossary | None) -> _Round | None:
    """The round that is under way, or else the next if anything is new."""
    path, turn = glossary and glossary.path, project.cache.get("consulting")
    if turn and project.cache.get("consulting from") == path:
        return cast(_Round, turn)
    # A round with another glossary has left some parts with its entries, and some without.
    before = None if turn else project.cache.get("consulted") or settings.get(project, "consulted")
    now = [settings.get(project, "layout", 0), *extent(glossary)] if glossary else None
    is_cached = bool(turn or settings.get(project, "consulted"))
    if before == now and not turn:
        return None
    appended = _appended(glossary, before, now) if glossary and before and now else None
    if appended is not None:
        turn = _Round(now, appended, False)
    elif is_cached or (glossary and entries.has_any(glossary)):
        settings.put(project, "consulted", _UNFINISHED)
        project.cache.pop("consulted", None)
        turn = _Round(now, _parts(project), True)
    else:
        turn = _Round(now, [], False)
    project.cache |= {"consulting": turn, "consulting from": path}
    return turn


def _appended(glossary: Glossary, before: Sequence[Any], now: Sequence[Any]) -> list[tuple[str, str]] | None:
    """The names with new entries, or None if more than that has changed."""
    *unchanged, last, uid = before
    with glossary.reading() as db:
        same = db.conn.execute("SELECT 1 FROM decisions WHERE id = ? AND uid = ?", (last, uid)).fetchone()
        if unchanged != now[:-2] or (last and not same):
            return None
        return db.conn.execute("SELECT DISTINCT direction, key FROM decisions WHERE id > ?", [last]).fetchall()


def _parts(project: Project) -> list[tuple[str, str]]:
    """Those in most rows first, as the queue has them."""
    rows: defaultdict[tuple[str, str], int] = defaultdict(int)
    query = "SELECT direction, key, sum(rows) FROM parts WHERE id >= ? AND id < ? GROUP BY 1, 2"
    for direction, key, count in scanned(project, query):
        rows[direction, key] -= count
    return sorted(rows, key=rows.__getitem__)


def _foreign_entries(
    project: Project, glossary: Glossary, direction: Direction, keys: Sequence[str]
) -> dict[str, list[Entry]]:
    found = entries.look_up(glossary, direction, keys)
    own = decision_uids(project, found) if found else set()
    return {key: [e for e in each if e.follows not in own and not e.is_full_name] for key, each in found.items()}


def _cache(project: Project, glossary: Glossary | None, direction: Direction, keys: Sequence[str]) -> bool:
    found = _foreign_entries(project, glossary, direction, keys) if glossary else {}
    query = f"SELECT id, key, bearers, glossary FROM parts WHERE key {AMONG} AND +direction = ?"
    with project.reading() as db:
        readings = db.conn.execute(query, (json.dumps(keys), direction)).fetchall()
    changes = [
        (hits, reading, key)
        for reading, key, tag, cached in readings
        if (hits := write_hits(entries.hits_for(found[key], tag)) if found.get(key) else "") != cached
    ]
    if changes:
        with project.writing() as db:
            db.conn.executemany("UPDATE parts SET glossary = ? WHERE id = ? AND key = ?", changes)
            item_index.gather(project, {key for _, _, key in changes})
    return bool(changes)


def _hits(project: Project, glossary: Glossary) -> Iterator[_Hit]:
    query = f"SELECT direction, key, name, bearers FROM parts WHERE id >= ? AND id < ? AND {_WAITING} AND {_AGREED}"
    readings = list(scanned(project, query))
    for direction in Direction:
        own = [line for line in readings if line[0] == direction]
        found = _foreign_entries(project, glossary, direction, [line[1] for line in own])
        for _, key, name, tag in own:
            if entries.is_agreed(fitting := entries.fitting(found.get(key, []), tag)):
                ambiguous = 1 if any(entry.ambiguous for entry in fitting) else fitting[0].ambiguous
                yield _Hit(Subject("part", direction, key, name), tag, fitting[0]._replace(ambiguous=ambiguous))


def _for_other_bearers(project: Project, general: Sequence[_Hit], progress: Progress) -> set[tuple[Subject, str]]:
    """A table's خورخي for Jorge names no nationality, but it is the Spanish reading, and no hit for a Brazilian.

    So where an entry is just what the model writes for the name in its likeliest language, it is not taken for bearers
    in another language for whom the model writes something else.
    """
    plain = {ask.key: ask for ask in with_languages([Ask(key) for key in {hit.subject.key for hit in general}])}
    found = set[tuple[Subject, str]]()
    for direction in Direction:
        asked = ((hit, bearers.ask_of(hit.subject.key, hit.tag)) for hit in general if hit.entry.direction is direction)
        others = [(hit, ask) for hit, ask in asked if ask.languages[:1] not in ((), plain[ask.key].languages[:1])]
        if not others:
            continue
        asks = list(dict.fromkeys(each for _, ask in others for each in (ask, plain[ask.key])))
        proposals = proposal_cache.proposer(project, direction).parts(asks, 1, progress)
        first = {ask: loose_key(each[0].text) if each else "" for ask, each in zip(asks, proposals, strict=True)}
        for hit, ask in others:
            approved = set(map(loose_key, hit.entry.spellings))
            if first[plain[ask.key]] in approved and first[ask] not in approved:
                found.add((hit.subject, hit.tag))
    return found


def _content(entry: Entry) -> Content:
    return Content(
        "decide", tabbed(entry.spellings), How.IMPORTED, entry.reviewer, pins=write_pins(entry.pins),
        ambiguous=entry.ambiguous, copied=1, language=entry.language, alone=int(entry.alone),
    )  # fmt: skip


def _full_names(project: Project, glossary: Glossary) -> list[tuple[int, Entry]]:
    """The rows that may be a full name of the glossary's, each with the entry for its nationality."""
    with glossary.reading() as db:
        query = "SELECT name, key, direction FROM own WHERE spellings != ''"
        named = {search_key(name): (key, Direction(way)) for name, key, way in db.conn.execute(query)}
    if not named:
        return []
    query = "SELECT id, country, name_key FROM rows WHERE id >= ? AND id < ?"
    rows = [line for line in scanned(project, query, "rows") if line[2] in named]
    found = zip(rows, entries.entries_of(glossary, [named[key] for _, _, key in rows]), strict=True)
    fits = ((row, entries.fitting(each, bearers.tag_of(Ask("", country)))) for (row, country, _), each in found)
    return [(row, each[0]) for row, each in fits if entries.is_agreed(each) and not any(e.ambiguous for e in each)]


def _confirm_row(project: Project, journal: decision_log.Journal, row_id: int, entry: Entry) -> bool:
    for row in items.rows(project, [row_id]):
        is_open = row.status not in (Status.CONFIRMED, Status.CONFLICT) and not (row.own or row.skipped)
        in_doubt = (
            needs_a_look(row.flags) or DOUBTFUL_READING in row.flags or row.flagged or any(p.flagged for p in row.parts)
        )
        if is_open and not in_doubt and " ".join(part.key for part in row.parts) == entry.key:
            journal.add(decision_log.subject_of(journal.db, row.target), _content(entry))
            return True
    return False
