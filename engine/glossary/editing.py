"""Adding, changing and removing a glossary's entries on purpose. Each function is one step of undo."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.glossary.entries import BATCH, Entry, Logged, as_one, in_force, includes, log_of, look_up
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.limits import LONGEST_NAME
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project.personal_data import is_whole_name, name_alone, without_extras
from naqhara.engine.project.store import bearers, decision_log
from naqhara.engine.project.store.resolution import Content, Subject, ancestors, tabbed, uid_of, write_pins
from naqhara.engine.project.types import How
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts import Kind, split_name
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import script_of

Line = tuple[Subject, Content]


class Added(NamedTuple):
    """What became of the entries that a glossary was given."""

    new: int = 0
    known: int = 0
    """It had them already, or had them and has corrected them since."""
    unfit: int = 0
    """They were no name with a spelling in the other script."""
    disputes: tuple[str, ...] = ()
    """The names for which it now holds different spellings."""


def keyed(entry: Entry) -> Entry | None:
    """An entry with its name cleaned and its key, or None if it is no name with a spelling in the other script."""
    script = TARGET_SCRIPT[entry.direction]
    spellings = (without_extras(clean(text)) for text in entry.spellings if len(text) <= LONGEST_NAME)
    kept = tuple(dict.fromkeys(text for text in spellings if script_of(text) is script))
    if not kept or len(entry.name) > LONGEST_NAME or not bearers.is_scope(" ".join(entry.tags)):
        return None
    name = clean(entry.name)
    if (split := split_name(name, entry.direction)).flags:
        split = split_name(name := name_alone(name, entry.direction), entry.direction)
    if not split.parts or any(part.kind in (Kind.KEPT, Kind.UNREADABLE) for part in split.parts):
        return None
    key = " ".join(part.key for part in split.parts)
    is_full_name = len(split.parts) > 1 and is_whole_name(key, entry.direction)
    return entry._replace(name=name, spellings=kept, key=key, is_full_name=is_full_name)


def require_fit(entry: Entry) -> Entry:
    """`keyed`, for an entry that a person has typed: none of its spellings may be passed over."""
    if (found := keyed(entry)) and all(keyed(entry._replace(spellings=(text,))) for text in entry.spellings):
        return found
    raise NaqharaError("An entry needs a name in one script and a spelling in the other.")


def add(glossary: Glossary, entries: Iterable[Entry], progress: Progress = unwatched) -> Added:
    """Add approved spellings, all or none. One that differs from the glossary's stands beside it, as a dispute."""
    given: dict[Direction, defaultdict[str, list[Entry]]] = {direction: defaultdict(list) for direction in Direction}
    unfit = 0
    for entry in (each if each.key else keyed(each) for each in entries):
        if entry is None:
            unfit += 1
        else:
            given[entry.direction][entry.key] += _apart(entry)
    total = sum(len(same) for named in given.values() for same in named.values())
    done, new, disputes = 0, 0, list[str]()
    with decision_log.step(glossary, "gold") as journal:
        for direction, named in given.items():
            keys = list(named)
            for batch in (keys[start : start + BATCH] for start in range(0, len(keys), BATCH)):
                progress(done, total)
                log = log_of(glossary, direction, batch)
                lines = [line for key in batch for line in _new_lines(named[key], log.get(key, []), journal.reviewer)]
                append(glossary, journal.begin, lines)
                disputes += disputes_among(
                    glossary, direction, {s.key for s, _ in lines if s.key in log or len(named[s.key]) > 1}
                )
                done, new = done + sum(len(named[key]) for key in batch), new + len(lines)
    return Added(new, total - new, unfit, tuple(disputes))


def replaced_by(glossary: Glossary, entry: Entry) -> list[Entry]:
    """A name's entries, as far as the countries of this one go. One for anyone stands for them all."""
    key = " ".join(part.key for part in split_name(entry.name, entry.direction).parts)
    found = look_up(glossary, entry.direction, [key]).get(key, [])
    if not entry.tags:
        return found
    countries = set(entry.countries)
    narrowed = (each._replace(tags=tuple(t for t in each.tags if t.partition("/")[0] in countries)) for each in found)
    return [each for each in narrowed if each.tags]


def replace(glossary: Glossary, old: Sequence[Entry], new: Entry | None = None) -> None:
    """Remove entries, or put one in their place. What has arrived since they were read stays."""
    new = new and require_fit(new._replace(follows="", offered="", alone=False))
    with decision_log.step(glossary, "decide" if new else "clear") as journal:
        lines = [withdrawal(entry, journal.reviewer) for entry in old]
        for each in _apart(new) if new else ():
            subject, content = line_of(each._replace(reviewer=journal.reviewer), How.CONFIRMED)
            replaced = (entry.uid for entry in old if (entry.key, entry.tags) == (each.key, each.tags))
            lines.insert(0, (subject, content._replace(supersedes=" ".join(replaced))))
        append(glossary, journal.begin, lines)


def settle(glossary: Glossary, kept: Sequence[Entry], seen: Sequence[Entry]) -> None:
    """End a dispute in favour of the `kept` entries, among those of the name that were `seen`.

    A rival for other bearers too stays for those. One for anyone stays, and the kept spelling is an exception to it.
    """
    winner = as_one(kept)
    rivals = [entry for entry in seen if entry.disputed and entry.spellings[0] != winner.spellings[0]]
    if not winner.tags:
        replace(glossary, rivals)
        return
    beaten = (entry._replace(tags=tuple(tag for tag in entry.tags if _overlaps(tag, winner.tags))) for entry in rivals)
    replace(glossary, [*kept, *(entry for entry in beaten if entry.tags)], winner)


def _apart(entry: Entry) -> list[Entry]:
    """A full name gets an entry for each nationality. The log holds it as a row, which is withdrawn only whole."""
    return [entry._replace(tags=(tag,)) for tag in entry.tags] if entry.is_full_name and entry.tags else [entry]


def _overlaps(tag: str, tags: Sequence[str]) -> bool:
    return any(includes(tag, bearers.reading_for(each)) or includes(each, bearers.reading_for(tag)) for each in tags)


def line_of(entry: Entry, how: How = How.IMPORTED) -> Line:
    """An entry as the log holds it."""
    return entry.subject._replace(list=clean(entry.source)), Content(
        "decide", tabbed(entry.spellings), how, clean(entry.reviewer), offered=entry.offered,
        pins=write_pins(entry.pins), note=clean(entry.note), ambiguous=entry.ambiguous, copied=int(bool(entry.follows)),
        follows=entry.follows, bearers=" ".join(entry.tags), language=entry.language, alone=int(entry.alone),
    )  # fmt: skip


def withdrawal(entry: Entry, reviewer: str) -> Line:
    """The line of the log that takes an entry out."""
    return entry.subject, Content("clear", reviewer=reviewer, supersedes=entry.uid, bearers=" ".join(entry.tags))


def append(glossary: Glossary, step: Callable[[], int], lines: Sequence[Line]) -> None:
    """Write lines to the log, and derive the state. `step` gives their step's id, and is not called for nothing."""
    if not lines:
        return
    with glossary.writing() as db:
        number, uid = db.conn.execute("SELECT id, uid FROM steps WHERE id = ?", [step()]).fetchone()
        records = [(uid_of(uid, *line), number, *line[0], *line[1]) for line in dict.fromkeys(lines)]
        db.conn.executemany(decision_log.INSERT, records)
        decision_log.refresh(glossary, {subject[:3]: subject for subject, _ in lines}.values())


def disputes_among(glossary: Glossary, direction: Direction, keys: Iterable[str]) -> list[str]:
    """Those of these names that are in dispute."""
    found = map(in_force, log_of(glossary, direction, keys).values())
    return [entries[0].name for entries in found if any(entry.disputed for entry in entries)]


def _new_lines(given: Sequence[Entry], logged: Logged, reviewer: str) -> list[Line]:
    log = [entry for _, entry in logged]
    corrected = ancestors(log, [entry for entry in log if entry.content.action == "decide" and not entry.undone])
    known = corrected | {entry.uid for entry in in_force(logged) if not entry.follows}
    said = {(e.content.spellings, e.content.bearers, e.content.note) for e in log if e.uid in known}
    lines = []
    for entry in given:
        subject, content = line_of(entry._replace(reviewer=entry.reviewer or reviewer))
        if (gist := (content.spellings, content.bearers, content.note)) not in said:
            said.add(gist)
            lines.append((subject, content))
    return lines
