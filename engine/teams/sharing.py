"""Dividing the unreviewed parts among reviewers, each of whom gets a project file to work in.

A share is built from names alone. It has none of the project's log, and so no note, and knows rows by aliases.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.rows import Status
from naqhara.engine.languages.table import language_key
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import importing, items, lists, models, proposal_cache, schema
from naqhara.engine.project.handle import SUFFIX, Project
from naqhara.engine.project.personal_data import without_extras
from naqhara.engine.project.store import aliases, bearers, decision_log, settings
from naqhara.engine.project.store.indexes import part_index
from naqhara.engine.project.store.indexes.row_index import IN_QUEUE, needs_a_look
from naqhara.engine.project.types import DOUBTFUL_MATCH, DOUBTFUL_READING, PartItem, RowItem
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.keys import search_key

OVERLAP = 0.1


class Share(NamedTuple):
    reviewer: str
    path: Path
    parts: int
    overlap: int
    """How many of those parts every reviewer has."""
    keystrokes: int
    """The effort that is expected."""


def split_work(
    project: Project,
    reviewers: Sequence[str],
    folder: Path,
    overlap: float = OVERLAP,
    *,
    languages: Mapping[str, Collection[str]] = {},
    seed: int | None = None,
    progress: Progress = unwatched,
) -> list[Share]:
    """Write a share for each reviewer, or none at all. Nothing in a share tells which parts the others have too.

    `languages` gives some reviewers languages of their own, by key. Parts in those go to them alone, and are no part
    of the overlap unless everyone has the language.
    """
    reviewers = [clean(reviewer) for reviewer in reviewers]
    paths = _paths(project, reviewers, folder)
    if not 0 <= overlap <= 1:
        raise NaqharaError("The overlap is a share of the parts, from 0 to 1.")
    readers = _readers(reviewers, languages)
    proposal_cache.tell_apart(project, _unreviewed(project))
    parts = _unreviewed(project)
    if not parts:
        raise NaqharaError("{} has no unreviewed parts to share out.", project.path.name)
    everyone = list(range(len(reviewers)))
    able = {part.id: readers.get(language_of(part), everyone) for part in parts}
    anyones = [part for part in parts if able[part.id] == everyone]
    size = min(max(round(overlap * len(parts)), 1), len(anyones)) if overlap and len(reviewers) > 1 else 0
    common = random.Random(seed).sample(anyones, size)
    shares = []
    with ExitStack() as drafts:
        for index, own in enumerate(_balanced(parts, common, able, len(reviewers))):
            progress(index, len(reviewers))
            assigned = sorted(own + common, key=lambda part: part.id)
            draft = drafts.enter_context(atomic_write(paths[index]))
            draft.write_bytes(schema.blank())
            with Project.open(draft) as share, share.writing():
                _fill(share, project, reviewers[index], assigned)
            shares.append(Share(reviewers[index], paths[index], len(assigned), size, round(sum(map(effort, assigned)))))
    return shares


def waiting_by_language(project: Project) -> Counter[str]:
    """The number of unreviewed items in each language."""
    query = f"SELECT bearers, count(*) FROM parts WHERE {IN_QUEUE} AND status = 'UNREVIEWED' GROUP BY bearers"
    found = Counter[str]()
    with project.reading() as db:
        for tag, count in db.conn.execute(query):
            found.update(dict.fromkeys(bearers.ask_of("", tag).languages[:1], count))
    return found


def language_of(part: PartItem) -> str:
    """The language of most of an item's rows. A title or an initial has none."""
    return "".join(part.ask.languages[:1])


def effort(part: PartItem) -> float:
    """The keys that a part is likely to take: one to accept it, and its letters as often as the proposal fails."""
    confidence = part.candidates[0].score if part.candidates else 0.5
    return 1 + (1 - confidence) * len(part.key)


def _unreviewed(project: Project) -> list[PartItem]:
    """A part that holds a number or an address stays with the lead."""
    return [part for part in items.all_parts(project) if part.status is Status.UNREVIEWED and _is_a_name(part)]


def _is_a_name(part: PartItem) -> bool:
    return without_extras(part.text) == part.text


def _readers(reviewers: Sequence[str], languages: Mapping[str, Collection[str]]) -> dict[str, list[int]]:
    """For each language that anyone was given, those reviewers' places."""
    readers = defaultdict[str, set[int]](set)
    for reviewer, keys in languages.items():
        if clean(reviewer) not in reviewers:
            raise NaqharaError("{} is given a language, but is not among the reviewers.", reviewer)
        for key in keys:
            readers[language_key(key)].add(reviewers.index(clean(reviewer)))
    return {key: sorted(places) for key, places in readers.items()}


def _paths(project: Project, reviewers: Sequence[str], folder: Path) -> list[Path]:
    names = [re.sub(r"\W+", "-", reviewer).strip("-") for reviewer in reviewers]
    if not names or not all(names) or len({name.casefold() for name in names}) < len(names):
        raise NaqharaError("Give each reviewer a name of their own.")
    paths = [folder / f"{project.path.stem}-{name}{SUFFIX}" for name in names]
    for path in paths:
        if path.exists():
            raise NaqharaError("{} exists already, and may hold a reviewer's work. Choose another folder.", path.name)
    return paths


def _balanced(
    parts: Sequence[PartItem], common: Sequence[PartItem], able: Mapping[int, Sequence[int]], count: int
) -> list[list[PartItem]]:
    """Each part goes to whichever of those `able` to take it has least so far. The hardest to place go first."""
    taken = {part.id for part in common}
    hands: list[list[PartItem]] = [[] for _ in range(count)]
    loads = [0.0] * count
    for part in sorted(parts, key=lambda part: (len(able[part.id]), -effort(part), -part.rows)):
        if part.id not in taken:
            lightest = min(able[part.id], key=loads.__getitem__)
            hands[lightest].append(part)
            loads[lightest] += effort(part)
    return hands


def _fill(share: Project, project: Project, reviewer: str, assigned: Sequence[PartItem]) -> None:
    settings.put(share, "style", settings.get(project, "style", {}))
    settings.put(share, "assignee", reviewer)
    settings.put(share, "rules before", part_index.next_rank(project))
    for direction in {part.direction for part in assigned}:
        for info in models.versions(project, direction):
            if info.adopted:
                models.adopt(share, direction, info.id, models.adopted(project, direction) or b"", info.report)
        if model := settings.get(project, f"proposer:{direction}"):
            settings.put(share, f"proposer:{direction}", model)
    examples = items.rows(project, sorted({row for part in assigned for row in items.example_ids(project, part)}))
    # A part's other items go along unassigned, so that the reviewer's decision is known to leave their bearers out.
    others = items.parts(project, {other for part in assigned for other in part.others})
    readings = {group.id for part in (*assigned, *others) for group in part.bearers}
    readings.update(part.id for row in examples for part in row.parts if _is_a_name(part))
    ids = _add_readings(share, items.parts(project, sorted(readings)))
    for number, source in enumerate(lists.all_lists(project), 1):
        if rows := [row for row in examples if row.list_id == source.id]:
            _add_examples(share, project, source._replace(title=f"List {number}"), rows, ids)
    part_index.recount(share)
    with share.writing() as db:
        query = "UPDATE parts SET assigned = ?, rows_elsewhere = ? - rows WHERE id = ?"
        for parts, is_assigned in ((others, False), (assigned, True)):
            db.conn.executemany(
                query,
                [(is_assigned, each.rows, ids[each.id]) for part in parts for each in part.bearers if each.id in ids],
            )
    part_index.recount(share)


def _add_readings(share: Project, parts: Sequence[PartItem]) -> dict[int, int | None]:
    """Gives each one's id in the share. What the project has decided goes as the first candidate."""
    ids = {}
    with share.writing() as db:
        for part in parts:
            ids[part.id] = part_index.add_reading(db, part.direction, part.key, part.own_bearers.tag, part.text)
            decided = [Candidate(text, 1.0, Source.PROJECT) for text in map(without_extras, part.spellings[:1]) if text]
            if candidates := decided or list(part.offers):
                proposal_cache.write(db, ids[part.id], candidates, part.model or "decided")
        db.conn.execute("UPDATE parts SET assigned = 0")
    return ids


def _add_examples(
    share: Project, project: Project, source: lists.ListInfo, rows: Sequence[RowItem], ids: dict[int, int | None]
) -> None:
    """Each row goes as the words of its name. Its cell, its number and its identifying cells stay behind."""
    alias, records = aliases.aliasing(project), list[tuple[object, ...]]()
    with project.reading() as db:
        for number, row in enumerate(rows, 1):
            parts = [part for part in row.parts if _is_a_name(part)]
            name, held = " ".join(part.text for part in parts), " ".join(str(ids[part.id]) for part in parts)
            flags = [flag for flag in row.flags if flag not in (DOUBTFUL_MATCH, DOUBTFUL_READING)]
            uid = alias(decision_log.subject_of(db, row.target).key, "" if row.cell is None else row.name)
            records.append(
                (held, "", " ".join(flags), needs_a_look(flags), "", "", uid, number, name, search_key(name), "", 0)
            )
    with share.writing() as db:
        importing.fill_list(db, importing.add_list(db, source.title, source.direction, source.uid), iter(records))
