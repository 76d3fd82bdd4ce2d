"""The flow of a project's confirmed name parts into a glossary, and out again.

Each entry that flows in names the decision that it repeats. So it is found again from any copy of the project, and
whatever could not flow at the time does so later. Rows, whole names and notes never flow.
"""

import json
import os
import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict
from functools import cache, partial
from hashlib import blake2b
from itertools import groupby

from naqhara.engine.candidates import Direction
from naqhara.engine.glossary import editing
from naqhara.engine.glossary.editing import Added, Line
from naqhara.engine.glossary.entries import Entry, Logged, in_force, log_of
from naqhara.engine.glossary.handle import Glossary
from naqhara.engine.glossary.turns import give_way, scanned
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import erasing, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.items import AMONG
from naqhara.engine.project.personal_data import is_whole_name, without_extras
from naqhara.engine.project.store import bearers, decision_log, settings
from naqhara.engine.project.store.resolution import ancestors, read_pins, untabbed

FROM_GLOSSARY = "glossary"
"""The label of a project's step that confirms a glossary's exact hits."""

_BATCH = 200
_TO_ERASE = "erase from the glossary"
_READINGS = f"""SELECT x.key, x.bearers, x.rows + x.rows_elsewhere > 0, iif(x.status = 'CONFIRMED', d.uid, ''), s.label,
    d.name, x.spellings, d.reviewer, x.language, x.ambiguous, x.pins,
    coalesce(nullif(x.offered, ''), x.proposal, ''), x.alone
    FROM parts x LEFT JOIN decisions d ON d.id = x.head LEFT JOIN steps s ON s.id = d.step
    WHERE x.key {AMONG} AND +x.direction = ? AND (x.rows + x.rows_elsewhere > 0 OR x.spellings != '')
    ORDER BY x.key, x.rows DESC, x.bearers"""


def flow(project: Project, glossary: Glossary, progress: Progress = unwatched) -> Added:
    """Bring a glossary into line with what a project has confirmed, withdrawn or deleted since the last time.

    The glossary's own undo passes over this: it is undone in the project.
    """
    _erase_pending(project, glossary)
    mark = f"flowed:{blake2b(os.fsencode(project.path), digest_size=8).hexdigest()}"
    since, step = settings.get(glossary, mark, (0, ""))
    with project.reading() as db:
        revision = settings.get(project, "revision", 0)
        last = db.conn.execute("SELECT uid FROM steps ORDER BY id DESC LIMIT 1").fetchone()
        # The file at this path may have been replaced by an older copy, or by another project.
        same = since <= revision and db.conn.execute("SELECT 1 FROM steps WHERE uid = ?", [step]).fetchone()
    known, seen = project.cache.get("flowed", (None, 0))
    if known == (glossary.path, since, step):
        changed = _changed_since(project, seen)
    else:
        changed = _decided_since(project, since if same else 0)

    def unlisted_step() -> int:
        with glossary.writing() as db:
            made = (secrets.token_hex(12), "flow", decision_log.signature(project), decision_log.now())
            return decision_log.step_here(db, made)

    added = _exchange(project, glossary, changed, unlisted_step, progress, every_part=False)
    if changed and last:
        with glossary.writing():
            since, step = revision, last[0]
            settings.put(glossary, mark, (since, step))
            if added.new and settings.get(glossary, "style") is None:
                settings.put(glossary, "style", settings.get(project, "style", {}))
    project.cache["flowed"] = (glossary.path, since, step), revision
    return added


def add_project(glossary: Glossary, project: Project, progress: Progress = unwatched) -> Added:
    """Take all that a project has confirmed, as one step of the glossary's undo."""
    with decision_log.step(glossary, "gold") as journal:
        return _exchange(project, glossary, _decided_since(project, 0), journal.begin, progress, every_part=True)


def has_style_of(glossary: Glossary, project: Project) -> bool:
    """Whether a project has the house style of the first one that flowed into the glossary, if any has."""
    # Capitals are put on as a sheet is written, and are in no decision.
    theirs, ours = (asdict(settings.style(each)) | {"capitals": False} for each in (glossary, project))
    return settings.get(glossary, "style") is None or theirs == ours


def from_list_alone(project: Project, glossary: Glossary, list_id: int) -> list[str]:
    """The parts that are in a glossary only because of this list: no other list, project or table has them."""
    theirs = _decisions_of_list(project, list_id)
    return [logged[0][0].name for logged in _only_from(glossary, theirs) if in_force(logged)]


def delete_list(project: Project, list_id: int) -> None:
    """Erase a list, and with the next flow the glossary's parts that came from it alone."""
    uids = _decisions_of_list(project, list_id)
    try:
        erasing.delete_list(project, list_id)
    finally:
        if uids and all(info.id != list_id for info in lists.all_lists(project)):
            with project.writing():
                settings.put(project, _TO_ERASE, sorted(uids.union(settings.get(project, _TO_ERASE, ()))))


def decision_uids(project: Project, keys: Collection[str]) -> set[str]:
    """The uids of a project's decisions on these parts, in force or not."""
    with project.reading() as db:
        query = f"SELECT uid FROM decisions WHERE key {AMONG} AND +kind = 'part' AND action = 'decide'"
        return {uid for (uid,) in db.conn.execute(query, [json.dumps(list(keys))])}


def _decided_since(project: Project, revision: int) -> list[tuple[str, str]]:
    """The log's parts that have changed since a revision. It reads the log, which is far shorter than a new list."""
    query = """SELECT DISTINCT direction, key FROM decisions d WHERE id >= ? AND id < ? AND +kind = 'part'
        AND EXISTS (SELECT 1 FROM parts p WHERE p.key = d.key AND p.direction = d.direction AND +revision > ?)"""
    return sorted(set(scanned(project, query, "decisions", revision)))


def _changed_since(project: Project, revision: int) -> list[tuple[str, str]]:
    """The same by the index of revisions, for one that was current a moment ago."""
    query = "SELECT DISTINCT direction, key FROM parts WHERE revision > ? AND revision > 0 AND latest"
    with project.reading() as db:
        return sorted(db.conn.execute(query, [revision]))


def _exchange(
    project: Project,
    glossary: Glossary,
    parts: Sequence[tuple[str, str]],
    step: Callable[[], int],
    progress: Progress,
    every_part: bool,
) -> Added:
    """Neither file is held while the other is waited for. Parts without rows flow in only with `every_part`."""
    new, known, disputes, reviewer = 0, 0, list[str](), decision_log.signature(project)
    for start in range(0, len(parts), _BATCH):
        progress(start, len(parts))
        give_way()
        for way, same in groupby(parts[start : start + _BATCH], lambda part: part[0]):
            direction, keys = Direction(way), [key for _, key in same]
            with project.reading():
                confirmed, uids = _confirmed(project, direction, keys), decision_uids(project, keys)
            changes = partial(_changes, uids=uids, reviewer=reviewer, every_part=every_part)
            with glossary.writing():
                log = log_of(glossary, direction, keys)
                lines = [line for key in keys for line in changes(confirmed[key], log.get(key, []))]
                editing.append(glossary, cache(step), lines)
                added = [subject.key for subject, content in lines if content.action == "decide"]
                disputes += editing.disputes_among(glossary, direction, log.keys() & set(added))
            new, known = new + len(added), known + sum(map(len, confirmed.values())) - len(added)
    return Added(new, known, 0, tuple(disputes))


def _confirmed(
    project: Project, direction: Direction, keys: Sequence[str]
) -> defaultdict[str, list[tuple[Entry, bool, str]]]:
    """Each confirmed decision as an entry, with whether any row has its part and with its step's label."""
    found: defaultdict[str, list[tuple[Entry, bool, str]]] = defaultdict(list)
    with project.reading() as db:
        lines = db.conn.execute(_READINGS, (json.dumps(keys), direction)).fetchall()
    for key, same in groupby(lines, lambda line: line[0]):
        readings = list(same)
        if without_extras(key) != key or is_whole_name(key, direction):
            continue
        for uid in dict.fromkeys(line[3] for line in readings if line[3]):
            own = [line for line in readings if line[3] == uid]
            label, name, text, reviewer, language, ambiguous, pins, offered, alone = own[0][4:]
            scope = bearers.scope_of({line[1] for line in own}, (line[1] for line in readings))
            if spellings := tuple(dict.fromkeys(filter(None, map(without_extras, untabbed(text))))):
                entry = Entry(
                    name, spellings, direction, tuple(scope.split()), reviewer, "", project.path.stem, language,
                    ambiguous, key, pins=read_pins(pins), offered=offered, alone=bool(alone), follows=uid,
                )  # fmt: skip
                found[key].append((entry, any(line[2] for line in readings), label))
    return found


def _changes(
    confirmed: Sequence[tuple[Entry, bool, str]], logged: Logged, uids: set[str], reviewer: str, every_part: bool
) -> Iterator[Line]:
    """What a person has removed or corrected in the glossary does not flow in again."""

    def gist(entry: Entry) -> object:
        return entry.follows, entry.spellings, entry.tags

    log, wanted = [entry for _, entry in logged], {gist(entry) for entry, _, _ in confirmed}
    ours = [entry for entry in in_force(logged) if entry.follows in uids]
    for entry in ours:
        if gist(entry) not in wanted:
            subject, content = editing.withdrawal(entry, reviewer)
            yield subject, content._replace(copied=1)
    answered = ancestors(log, [entry for entry in log if not (entry.undone or entry.content.copied)])
    closed = {entry.content.follows for entry in log if entry.uid in answered}
    spelt = {entry.content.preferred for entry in log}
    for entry, has_rows, label in confirmed:
        is_echo = label == FROM_GLOSSARY and entry.spellings[0] in spelt
        is_wanted = every_part or has_rows or any(each.follows == entry.follows for each in ours)
        if is_wanted and not is_echo and entry.follows not in closed and gist(entry) not in map(gist, ours):
            yield editing.line_of(entry)


def _decisions_of_list(project: Project, list_id: int) -> set[str]:
    """The uids of the decisions on the parts that a list has, and no other list."""
    with project.reading() as db:
        held = [set[str](), set[str]()]
        for parts, is_ours in db.conn.execute("SELECT parts, list = ? FROM rows", [list_id]):
            held[is_ours].update(parts.split())
        query = f"SELECT DISTINCT key FROM parts WHERE id {AMONG}"
        others, ours = ({key for (key,) in db.conn.execute(query, [f"[{','.join(ids)}]"])} for ids in held)
        return decision_uids(project, ours - others)


def _only_from(glossary: Glossary, uids: Collection[str]) -> Iterator[Logged]:
    """The logs of the names whose every spelling repeats one of these decisions."""
    with glossary.reading() as db:
        query = f"SELECT DISTINCT direction, key FROM decisions WHERE follows {AMONG}"
        names = db.conn.execute(query, [json.dumps(list(uids))]).fetchall()
    for direction in Direction:
        for logged in log_of(glossary, direction, (key for way, key in names if way == direction)).values():
            if all(entry.content.follows in uids for _, entry in logged if entry.content.action == "decide"):
                yield logged


def _erase_pending(project: Project, glossary: Glossary) -> None:
    if not (uids := set(settings.get(project, _TO_ERASE, ()))):
        return
    with glossary.writing() as db:
        gone = [(logged[0][0].key, logged[0][0].direction) for logged in _only_from(glossary, uids)]
        for table in ("decisions", "parts"):
            db.conn.executemany(f"DELETE FROM {table} WHERE key = ? AND direction = ?", gone)
        db.conn.execute("DELETE FROM reversals WHERE step NOT IN (SELECT step FROM decisions)")
        db.conn.execute("DELETE FROM steps WHERE id NOT IN (SELECT step FROM decisions)")
        settings.advance(glossary, "erasures")
    glossary.compact()
    with project.writing():
        settings.put(project, _TO_ERASE, sorted(set(settings.get(project, _TO_ERASE, ())) - uids))
