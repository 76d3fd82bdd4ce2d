"""Reading a glossary's entries, and finding those that fit the bearers of a name."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from naqhara.engine.candidates import Direction, Fit, GlossaryHit
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.model.queries import Pins
from naqhara.engine.project.gold import Gold
from naqhara.engine.project.items import AMONG
from naqhara.engine.project.store import bearers
from naqhara.engine.project.store.resolution import Content, LogEntry, Subject, ancestors, read_pins, untabbed
from naqhara.engine.project.types import How
from naqhara.engine.text.keys import search_key
from naqhara.engine.text.parts import Kind, kind_of

BATCH = 1000

_LOG = f"""SELECT d.id, d.uid, d.name, s.time, s.undone, kind, key, list, {", ".join(f"d.{f}" for f in Content._fields)}
    FROM decisions d JOIN steps s ON s.id = d.step WHERE key {AMONG} AND +direction = ? AND +kind != 'group'
    ORDER BY d.id"""
_SPELT = """SELECT key, direction, name_key, spellings_key FROM parts WHERE spellings != ''
    UNION ALL SELECT key, direction, replace(key, ' ', ''), spellings_key FROM own WHERE spellings != ''"""

Logged = list[tuple[Subject, LogEntry]]
"""What the log holds of one name, oldest first. A subject's `list` is the entry's source."""


class Entry(NamedTuple):
    """The approved spellings of a name part or a full name, the preferred one first."""

    name: str
    spellings: tuple[str, ...]
    direction: Direction = Direction.TO_ARABIC
    tags: tuple[str, ...] = ()
    """Whom it is for: `ES/spanish`, or `ES/` in any language. With none it is for anyone."""
    reviewer: str = ""
    note: str = ""
    source: str = ""
    language: str = ""
    """The language that the reviewer chose, if any."""
    ambiguous: int | None = None
    key: str = ""
    """This and the rest are known once it is in a glossary."""
    is_full_name: bool = False
    time: str = ""
    pins: Pins = ()
    offered: str = ""
    alone: bool = False
    """It left out bearers who had the same proposal."""
    follows: str = ""
    """The uid of the project's decision that it repeats."""
    uid: str = ""
    disputed: bool = False

    @property
    def countries(self) -> list[str]:
        return sorted({tag.partition("/")[0] for tag in self.tags} - {""})

    @property
    def subject(self) -> Subject:
        return Subject("row" if self.is_full_name else "part", self.direction, self.key, self.name, self.source)


def log_of(glossary: Glossary, direction: Direction, keys: Iterable[str]) -> dict[str, Logged]:
    """The log's entries about these names. Those that it has never had are left out."""
    found: defaultdict[str, Logged] = defaultdict(list)
    with glossary.reading() as db:
        for line in db.conn.execute(_LOG, (json.dumps(list(keys)), direction)).fetchall():
            number, uid, name, time, undone, kind, key, source = line[:8]
            entry = LogEntry(number, uid, name, time, undone, Content._make(line[8:]))
            found[key].append((Subject(kind, direction, key, name, source), entry))
    return found


def in_force(logged: Logged) -> list[Entry]:
    """A name's entries that nothing has superseded, oldest first, each with the bearers for whom that holds."""
    log, overruled = [entry for _, entry in logged], defaultdict[str, list[str]](list)
    for entry in log:
        if entry.content.supersedes and not entry.undone:
            for uid in ancestors(log, [entry]):
                overruled[uid].append(entry.content.bearers)
    found = []
    for subject, entry in logged:
        said, scopes = entry.content, overruled.get(entry.uid, [])
        if said.action == "decide" and not entry.undone and How(said.how).by_person and "" not in scopes:
            tags = tuple(tag for tag in said.bearers.split() if not any(includes(each, tag) for each in scopes))
            if tags or not said.bearers:
                found.append(
                    Entry(
                        entry.name, untabbed(said.spellings), Direction(subject.direction), tags, said.reviewer,
                        said.note, subject.list, said.language, said.ambiguous, subject.key, subject.kind == "row",
                        entry.time, read_pins(said.pins), said.offered, bool(said.alone), said.follows, entry.uid,
                    )
                )  # fmt: skip
    return _with_disputes(found)


def look_up(glossary: Glossary, direction: Direction, keys: Iterable[str]) -> dict[str, list[Entry]]:
    """The entries in force for each of these keys that has any. A full name's key is its parts', joined by spaces."""
    keys = list(dict.fromkeys(keys))
    logs = (log_of(glossary, direction, keys[start : start + BATCH]) for start in range(0, len(keys), BATCH))
    return {key: found for log in logs for key, logged in log.items() if (found := in_force(logged))}


def fitting(entries: Sequence[Entry], tag: str) -> list[Entry]:
    """Those of a name's entries that were approved for a reading. If their spellings differ, they are in dispute.

    An entry for some bearers is an exception to one for anyone, unless it merely flowed in with a new spelling.
    """
    general = [entry for entry in entries if not entry.tags and not entry.follows]
    own = [entry for entry in entries if entry.tags and includes(" ".join(entry.tags), tag)]
    if any(not entry.follows for entry in own):
        return own
    if own and all(each.spellings[0] in entry.spellings for each in own for entry in general):
        return [*own, *(entry for entry in general if entry.spellings[0] == own[0].spellings[0])]
    return [*general, *own]


def is_agreed(entries: Sequence[Entry]) -> bool:
    """Whether there are any, and they all prefer one spelling."""
    return len({entry.spellings[0] for entry in entries}) == 1


def hits_for(entries: Sequence[Entry], tag: str) -> list[GlossaryHit]:
    """A name's entries as they bear on a reading: one hit for each preferred spelling, the best fit first."""
    exact = fitting(entries, tag)
    ranked = [(Fit.EXACT, entry) for entry in exact]
    ranked += sorted(((_fit(each, entries, tag), each) for each in entries if each not in exact), key=lambda at: at[0])
    alike: defaultdict[str, list[tuple[Fit, Entry]]] = defaultdict(list)
    for fit, entry in ranked:
        alike[entry.spellings[0]].append((fit, entry))
    return [_hit(same[0][0], [entry for _, entry in same]) for same in alike.values()]


def merged(entries: Sequence[Entry]) -> list[list[Entry]]:
    """A name's entries in groups that say the same, such as those of two projects that agree."""
    groups: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[entry.spellings, entry.note, bool(entry.tags), entry.disputed].append(entry)
    return list(groups.values())


def as_one(group: Sequence[Entry]) -> Entry:
    """The first of a group, for the bearers of them all."""
    return group[0]._replace(tags=tuple(sorted({tag for entry in group for tag in entry.tags})))


def names(glossary: Glossary, search: str = "", disputed: bool = False) -> list[tuple[str, Direction]]:
    """The keys in alphabetical order, or those whose name or spelling holds a text: equal ones first.

    With `disputed`, only those on which entries for the same bearers differ.
    """
    query = f"""SELECT key, direction FROM ({_SPELT}) WHERE instr(name_key, ?1) OR instr(spellings_key, ?1)
        GROUP BY key, direction ORDER BY max(?1 IN (name_key, spellings_key)) DESC, key"""
    if search.strip() and not search_key(search):
        return []
    with glossary.reading() as db:
        found = db.conn.execute(query, [search_key(search)]).fetchall()
    directions = {each.value: each for each in Direction}
    keys = [(key, directions[direction]) for key, direction in found]
    return list(filter(set(disputed_names(glossary)).__contains__, keys)) if disputed else keys


def has_any(glossary: Glossary) -> bool:
    """Whether anything was ever entered."""
    with glossary.reading() as db:
        return bool(db.conn.execute("SELECT 1 FROM decisions LIMIT 1").fetchone())


def entries_of(glossary: Glossary, keys: Sequence[tuple[str, Direction]]) -> Iterator[list[Entry]]:
    """The entries of each of these names, in their order."""
    for start in range(0, len(keys), BATCH):
        batch = keys[start : start + BATCH]
        found = {way: look_up(glossary, way, (key for key, each in batch if each is way)) for way in Direction}
        yield from (found[way].get(key, []) for key, way in batch)


def disputed_names(glossary: Glossary) -> list[tuple[str, Direction]]:
    """The names on which entries for the same bearers differ."""
    query = """SELECT key, direction FROM decisions WHERE action = 'decide' GROUP BY key, direction
        HAVING min(spellings) != max(spellings) ORDER BY key"""
    with glossary.reading() as db:
        keys = [(key, Direction(direction)) for key, direction in db.conn.execute(query)]
    found = zip(keys, entries_of(glossary, keys), strict=True)
    return [key for key, entries in found if any(entry.disputed for entry in entries)]


def training_parts(glossary: Glossary, direction: Direction) -> list[Gold]:
    """The undisputed name parts, as a project's gold would give them to retraining."""
    keys = [each for each in names(glossary) if each[1] is direction and kind_of(*each) is Kind.NAME]
    found = (as_one(group) for entries in entries_of(glossary, keys) for group in merged(entries))
    return [
        Gold(
            entry.name, entry.key, entry.spellings, direction, "".join(entry.countries[:1]), How.IMPORTED,
            entry.reviewer, entry.time, pins=entry.pins, language=entry.language, ambiguous=entry.ambiguous,
            tags=tuple(map(bearers.reading_for, entry.tags)) or (bearers.UNKNOWN,),
        )
        for entry in found
        if not (entry.disputed or entry.is_full_name)
    ]  # fmt: skip


def includes(scope: str, tag: str) -> bool:
    """Whether a scope takes in a reading. A country alone stands for all its languages."""
    country = tag.partition("/")[0]
    return bearers.includes(scope, tag) or bool(country and bearers.includes(scope, f"{country}/"))


def _with_disputes(entries: list[Entry]) -> list[Entry]:
    if len(entries) < 2 or is_agreed(entries):
        return entries
    tags = {bearers.UNKNOWN, *(bearers.reading_for(tag) for entry in entries for tag in entry.tags)}
    rivals = (fitting(entries, tag) for tag in tags)
    disputed = {entry.uid for found in rivals if not is_agreed(found) for entry in found}
    return [entry._replace(disputed=entry.uid in disputed) for entry in entries]


def _fit(entry: Entry, entries: Sequence[Entry], tag: str) -> Fit:
    """Latin spellings follow the country, and Arabic ones the language. Of a stranger too little is known to differ."""
    _, country, _, languages = bearers.ask_of("", tag)
    if not entry.tags or (not country and is_agreed(entries)):
        return Fit.ALIKE
    for theirs, language, *_ in (each.split("/") for each in entry.tags if each != bearers.UNKNOWN):
        goes_by_language = entry.direction is Direction.TO_ARABIC or not theirs
        if goes_by_language and language == "".join(languages[:1]) and not (entry.alone or entry.is_full_name):
            return Fit.ALIKE
    return Fit.OTHER


def _hit(fit: Fit, same: Sequence[Entry]) -> GlossaryHit:
    def distinct(texts: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(filter(None, texts)))

    return GlossaryHit(
        distinct(text for entry in same for text in entry.spellings),
        fit,
        distinct(entry.offered for entry in same if not entry.alone),
        same[0].reviewer,
        "; ".join(distinct(entry.note for entry in same)),
        same[0].source,
        as_one(same).countries if same[0].tags else [],
    )
