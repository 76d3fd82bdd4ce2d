"""Importing a column of approved spellings as decisions: on its rows, and on the parts that align with certainty."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.name_list import NameList
from naqhara.engine.formats.rows import Row, Status
from naqhara.engine.progress import Progress
from naqhara.engine.project import items
from naqhara.engine.project.handle import Project
from naqhara.engine.project.lists import ListInfo
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.resolution import (
    Content,
    LogEntry,
    Subject,
    ancestors,
    heads,
    is_spelling,
    opinions,
    tabbed,
    untabbed,
)
from naqhara.engine.project.types import How, PartItem, RowItem
from naqhara.engine.text.cleaning import without_marks
from naqhara.engine.text.correspondences import UNLIKE, misfits
from naqhara.engine.text.keys import loose_key, search_key
from naqhara.engine.text.parts import Kind, NameFlag, kind_of, rules, split_name
from naqhara.engine.text.skeletons import skeleton

_UNSURE = re.compile("[?؟\ufffd#]")


def record(
    project: Project, name_list: NameList, info: ListInfo, is_new_version: bool, progress: Progress
) -> tuple[int, int]:
    """Record a list's approved spellings as one step. Gives the numbers of rows approved and of parts decided."""
    if not name_list.layout.approved:
        return 0, 0
    approved = 0
    with decision_log.step(project, "import") as journal:
        importer = _Importer(journal, name_list.layout.status_column is not None, is_new_version)
        for row, item in zip(name_list.rows(progress), items.all_rows(project, info.id), strict=True):
            if row.approved and _is_an_answer(row.spelling, info.direction):
                importer.approve(row, item)
                approved += 1
        return approved, sum(importer.decide_part(part) for part in items.parts(project, importer.pieces_seen))


def _is_an_answer(cell: str, direction: Direction) -> bool:
    """Sheets hold other things where nobody knew, and question marks where someone doubted or an encoding failed."""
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


class _Importer:
    def __init__(self, journal: decision_log.Journal, returned: bool, is_new_version: bool) -> None:
        self.pieces_seen: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self._journal = journal
        self._returned = returned
        """The sheet is our own export, so it repeats decisions or corrects them, and is no second opinion."""
        self._is_new_version = is_new_version
        self._alone: set[int] = set()

    def approve(self, row: Row, item: RowItem) -> None:
        if self._returned and item.status is Status.CONFIRMED and item.spelling == row.spelling:
            return
        spellings = tabbed([row.spelling, *row.variants])
        alone = len(item.parts) == 1
        pieces = aligned([part.key for part in item.parts], row.spelling, item.direction)
        if NameFlag.EXTRA_TEXT not in item.flags or not alone:
            for part, piece in zip(item.parts, pieces, strict=True):
                if piece:
                    self.pieces_seen[part.id][spellings if alone else piece] += 1
        follows = item.parts[0].key if alone and pieces[0] else ""
        self._alone.update([item.parts[0].id] if follows else [])
        # A row that was changed in the returned sheet is the importer's word, not that of the reviewer beside it.
        reviewer = "" if item.status is Status.CONFIRMED else row.reviewer
        content = Content("decide", spellings, How.IMPORTED, reviewer, copied=int(self._returned), follows=follows)
        subject = decision_log.subject_of(self._journal.db, item.target)
        said = item.own and item.status is not Status.ASSEMBLED and self._has_said(subject, spellings)
        if not (said or self._was_corrected(subject, spellings)):
            self._journal.add(subject, content, self._overrules(anyone=self._returned))

    def decide_part(self, part: PartItem) -> bool:
        pieces_seen = [untabbed(seen) for seen, _ in self.pieces_seen[part.id].most_common()]
        preferred = [seen[0] for seen in pieces_seen]
        spellings = tabbed(preferred + [text for seen in pieces_seen for text in seen])
        subject = Subject("part", part.direction, part.key, part.text)
        overrules = self._overrules(anyone=False)
        others = [entry for entry in self._opinions(subject) if not overrules(entry)]
        if others and part.spelling != preferred[0]:
            # Where the part is known to have several spellings, another one in some full name disputes nothing.
            expected = preferred[0] in part.spellings or (part.ambiguous and part.id not in self._alone)
            if expected:
                return False
        if (others and self._returned) or self._has_said(subject, spellings) or self._was_corrected(subject, spellings):
            return False
        ambiguous = 1 if len(set(map(loose_key, preferred))) > 1 else None
        content = Content("decide", spellings, How.IMPORTED, ambiguous=ambiguous, copied=int(self._returned))
        self._journal.add(subject, content, overrules)
        return True

    def _overrules(self, anyone: bool) -> Callable[[LogEntry], bool]:
        """An approved spelling stands beside other people's decisions, but corrects its own earlier version."""

        def overrules(entry: LogEntry) -> bool:
            said = entry.content
            if anyone or said.action != "decide" or not How(said.how).by_person:
                return True
            return self._is_new_version and said.how == How.IMPORTED and said.reviewer == self._journal.reviewer

        return overrules

    def _opinions(self, subject: Subject) -> list[LogEntry]:
        return opinions(heads(decision_log.entries_of(self._journal.db, subject)))

    def _was_corrected(self, subject: Subject, spellings: str) -> bool:
        """Whether an earlier version of the sheet said this too, and a reviewer has answered it since."""
        if self._returned or not self._is_new_version:
            return False
        entries = decision_log.entries_of(self._journal.db, subject)
        answered = ancestors(entries, [entry for entry in heads(entries) if entry.content.how == How.CONFIRMED])
        return any(
            entry.uid in answered and (entry.content.how, entry.content.spellings) == (How.IMPORTED, spellings)
            for entry in entries
            if not entry.undone
        )

    def _has_said(self, subject: Subject, spellings: str) -> bool:
        return any(
            (said.reviewer, said.spellings) == (self._journal.reviewer, spellings) and How(said.how).by_person
            for said in (entry.content for entry in self._opinions(subject))
        )
