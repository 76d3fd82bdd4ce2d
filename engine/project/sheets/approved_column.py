"""Importing a column of approved spellings as decisions: on its rows, and on the parts that align with certainty."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Row
from naqhara.engine.progress import Progress
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.sheets.returned import Change, ReturnedSheet
from naqhara.engine.project.store import bearers, decision_log
from naqhara.engine.project.store.indexes.row_index import needs_a_look
from naqhara.engine.project.store.resolution import (
    Content,
    LogEntry,
    Subject,
    ancestors,
    concerning,
    heads,
    is_spelling,
    joined,
    opinions,
    tabbed,
    untabbed,
)
from naqhara.engine.project.types import DOUBTFUL_MATCH, DOUBTFUL_READING, How, PartItem, RowItem
from naqhara.engine.proposals.assembly import assemble
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import UNLIKE, misfits
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import Kind, kind_of, rules, split_name
from naqhara.engine.text.skeletons import skeleton

_UNSURE = re.compile("[?؟\ufffd#/]")


class Taken(NamedTuple):
    """What an import took of a list's spellings."""

    rows: int = 0
    parts: int = 0
    disputed: int = 0
    outdated: int = 0
    unsure: int = 0


def record(
    project: Project,
    journal: decision_log.Journal,
    name_list: NameList,
    info: ListInfo,
    is_new_version: bool,
    progress: Progress,
) -> Taken:
    """Record a list's approved spellings. Of a sheet that we exported, only what it says anew is taken."""
    if not name_list.layout.approved:
        return Taken()
    returned = None if name_list.layout.status_column is None else ReturnedSheet(project, journal.db, name_list, info)
    importer, changes = _Importer(journal, returned is not None, is_new_version), Counter[Change]()
    cells = returned.rows(progress) if returned else zip(name_list.rows(progress), repeat(None))
    for (row, was), item in zip(cells, items.all_rows(project, info.id), strict=False):
        if is_an_answer(row.spelling, info.direction):
            change = (
                returned.change(row, was, item)
                if returned and was
                else Change.REPEATED
                if row.approved
                else Change.NONE
            )
            changes[change] += 1
            if change not in (Change.NONE, Change.OUTDATED):
                importer.approve(row, item, change)
    taught = sum(importer.decide_part(part, taught) for part, taught in importer.lessons(project))
    others = (changes[each] for each in (Change.DISPUTED, Change.OUTDATED, Change.UNSURE))
    return Taken(changes[Change.REPEATED] + changes[Change.CORRECTED], taught, *others)


def is_an_answer(cell: str, direction: Direction) -> bool:
    """Whether a cell of spellings holds one.

    Sheets hold other things where nobody knew or a tool gave up, and question marks or slashes where someone
    doubted or an encoding failed.
    """
    return is_spelling(cell, direction) and search_key(cell) not in rules.NO_ANSWERS and not _UNSURE.search(cell)


def aligned(keys: Sequence[str], spelling: str, direction: Direction) -> list[str | None]:
    """Each part's piece of a full name's spelling, or None where that is not certain."""
    other = Direction.TO_LATIN if direction is Direction.TO_ARABIC else Direction.TO_ARABIC

    def distance(key: str, piece: str) -> int:
        latin, arabic = (key, piece) if direction is Direction.TO_ARABIC else (piece, key)
        return misfits(latin, without_marks(arabic))

    pieces = [part.text for part in split_name(spelling, other).parts]
    if len(keys) == 1:
        return [spelling if len(pieces) == 1 or distance(keys[0], spelling) <= 1 else None]
    if len(pieces) != len(keys):
        pieces = spelling.split()
    if len(pieces) != len(keys):
        return [None] * len(keys)
    names = [kind_of(key, direction) is Kind.NAME for key in keys]
    distances = [distance(*pair) if name else 0 for name, *pair in zip(names, keys, pieces, strict=True)]
    found: list[str | None] = []
    for key, piece, own, is_name in zip(keys, pieces, distances, names, strict=True):
        # Sheets often put the family name first on one side only, and Hassan Hussein reads alike in either order.
        rivals = [each for each in pieces if each != piece and (own or skeleton(each) == skeleton(piece))]
        nearest = min((distance(key, rival) for rival in rivals), default=UNLIKE)
        if is_name and nearest < own:
            return [None] * len(keys)
        fits = own <= (len(piece) > 3) + (len(piece) > 6) and own < nearest
        found.append(piece if (fits if is_name else any(names) and max(distances) <= 1) else None)
    return found


@dataclass
class _Lesson:
    """What a column says of one part, for the bearers of one nationality and language."""

    reading: int
    tags: set[str] = field(default_factory=set)
    pieces: Counter[str] = field(default_factory=Counter)
    alone: bool = False
    """Some row is nothing but this part."""


class _Importer:
    def __init__(self, journal: decision_log.Journal, returned: bool, is_new_version: bool) -> None:
        self._lessons: dict[tuple[str, str], _Lesson] = {}
        self._journal = journal
        self._returned = returned
        """The sheet is our own export, so it repeats decisions or corrects them, and is no second opinion."""
        self._is_new_version = is_new_version

    def approve(self, row: Row, item: RowItem, change: Change) -> None:
        spellings = tabbed([row.spelling, *row.variants])
        subject = decision_log.subject_of(self._journal.db, item.target)
        entries = self._entries(subject) if item.seen else []
        if change is Change.UNSURE:
            self._journal.add(subject, Content("decide", spellings, How.FOUND, copied=1))
            return
        said = DOUBTFUL_MATCH not in item.flags and self._has_said(entries, spellings)
        # A row that was changed in the returned sheet is the importer's word, not that of the reviewer beside it.
        reviewer = row.reviewer if change is Change.REPEATED else ""
        content = Content("decide", spellings, How.IMPORTED, reviewer, copied=int(self._returned))
        if change is not Change.DISPUTED:
            content = content._replace(follows=self._learn(item, row.spelling, spellings))
        if said or self._was_corrected(entries, spellings):
            return
        if change is Change.DISPUTED and not item.own:
            ours = joined(part.reviewer for part in item.parts)
            standing = assemble([part.spelling or part.text for part in item.parts])
            self._journal.add(subject, Content("decide", standing, How.IMPORTED, ours, copied=1))
            # It stands beside the sheet's spelling, even if the importer is the reviewer whose it is.
            self._journal.add(subject, content, lambda entry: entry.content.action != "decide")
        else:
            self._journal.add(
                subject, content, self._overrules(anyone=self._returned and change is not Change.DISPUTED)
            )

    def lessons(self, project: Project) -> Iterator[tuple[PartItem, _Lesson]]:
        lessons = {lesson.reading: lesson for lesson in self._lessons.values()}
        return ((part, lessons[part.id]) for part in items.parts(project, lessons))

    def decide_part(self, part: PartItem, lesson: _Lesson) -> bool:
        pieces_seen = [untabbed(seen) for seen, _ in lesson.pieces.most_common()]
        preferred = [seen[0] for seen in pieces_seen]
        spellings = tabbed(preferred + [text for seen in pieces_seen for text in seen])
        subject = Subject("part", part.direction, part.key, part.text)
        entries, overrules = concerning(self._entries(subject), part.own_bearers.tag), self._overrules(anyone=False)
        others = [entry for entry in opinions(heads(entries)) if not overrules(entry)]
        if others and part.spelling != preferred[0]:
            # Where the part is known to have several spellings, another one in some full name disputes nothing.
            expected = preferred[0] in part.spellings or (part.ambiguous and not lesson.alone)
            if expected:
                return False
        if (others and self._returned) or self._has_said(entries, spellings) or self._was_corrected(entries, spellings):
            return False
        ambiguous = 1 if len(set(map(loose_key, preferred))) > 1 else None
        content = Content("decide", spellings, How.IMPORTED, ambiguous=ambiguous, copied=int(self._returned))
        query = "SELECT bearers FROM parts WHERE key = ? AND direction = ? AND spellings = ''"
        undecided = (tag for (tag,) in self._journal.db.conn.execute(query, (part.key, part.direction)))
        alike = {tag for tag in undecided if bearers.broad(tag) == bearers.broad(part.own_bearers.tag)}
        self._journal.add(subject, content, overrules, lesson.tags | alike)
        return True

    def _learn(self, item: RowItem, spelling: str, spellings: str) -> str:
        """Note what a row's spelling says of its parts. Gives the part's key if the row is nothing but that part."""
        alone = len(item.parts) == 1
        pieces = aligned([part.key for part in item.parts], spelling, item.direction)
        if DOUBTFUL_READING in item.flags or (alone and needs_a_look(item.flags)):
            return ""
        for part, piece in zip(item.parts, pieces, strict=True):
            if piece:
                tag = part.own_bearers.tag
                lesson = self._lessons.setdefault((part.key, bearers.broad(tag)), _Lesson(part.id))
                lesson.tags.add(tag)
                lesson.pieces[spellings if alone else piece] += 1
                lesson.alone |= alone
        return item.parts[0].key if alone and pieces[0] else ""

    def _overrules(self, anyone: bool) -> Callable[[LogEntry], bool]:
        """An approved spelling stands beside other people's decisions, but corrects its own earlier version."""

        def overrules(entry: LogEntry) -> bool:
            said = entry.content
            if anyone or said.action != "decide" or not How(said.how).by_person:
                return True
            return self._is_new_version and said.how == How.IMPORTED and said.reviewer == self._journal.reviewer

        return overrules

    def _entries(self, subject: Subject) -> list[LogEntry]:
        return decision_log.entries_of(self._journal.db, subject)

    def _was_corrected(self, entries: Sequence[LogEntry], spellings: str) -> bool:
        """Whether an earlier version of the sheet said this too, and a reviewer has answered it since."""
        if not (self._returned or self._is_new_version):
            return False
        answered = ancestors(entries, [entry for entry in heads(entries) if entry.content.how == How.CONFIRMED])
        return any(
            entry.uid in answered and (entry.content.how, entry.content.spellings) == (How.IMPORTED, spellings)
            for entry in entries
            if not entry.undone
        )

    def _has_said(self, entries: Sequence[LogEntry], spellings: str) -> bool:
        return any(
            (said.reviewer, said.spellings) == (self._journal.reviewer, spellings) and How(said.how).by_person
            for said in (entry.content for entry in opinions(heads(entries)))
        )
