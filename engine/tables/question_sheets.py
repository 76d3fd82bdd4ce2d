"""Exporting a project's sheets of vowels and of matches: a copy of a list, with the results beside each name."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.rows import Row, Status
from naqhara.engine.formats.write.sheets import require_suffix, sheet_suffixes, write_columns
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import asked, matches, other_lists, vowels
from naqhara.engine.project.questions.keyed_rows import keyed_rows
from naqhara.engine.project.questions.other_lists import OtherList
from naqhara.engine.project.store import exports
from naqhara.engine.project.store.resolution import joined
from naqhara.engine.project.types import NO_MATCH, Question
from naqhara.engine.tables.exporting import protected_files
from naqhara.engine.vowels.romanization import SCHEME_HEADINGS, Scheme, romanize

if TYPE_CHECKING:
    from naqhara.engine.project.questions.row_vowels import RowVowels

RELIABLE, SET_ASIDE, REJECTED = "reliable", "set aside", "rejected"
"""What the filter says of a name that no person has wholly confirmed."""
BY_RULE = "by rule"
"""The status of a romanization of confirmed vowels in which a word has a form that nobody saw, as ibn for Bin."""
_BATCH = 2000


def export_vowels(
    project: Project,
    target: Path,
    list_id: int | None = None,
    *,
    scheme: Scheme = Scheme.ALA_LC,
    proposals: bool = True,
    overwrite: bool = False,
    device: str = "auto",
    progress: Progress = unwatched,
) -> Counter[str]:
    """Write a copy of an Arabic list, by default the latest, vowelized and romanized. Counts the rows by status.

    Without `proposals`, a row with any word that no person has decided gets its status alone.
    """
    from naqhara.engine.project.questions import row_vowels
    from naqhara.engine.vowels.vowelizer import Vowelizer

    info, tally = arabic_list(project, list_id), Counter[str]()

    def cells() -> Iterator[tuple[int, list[str]]]:
        vowels.prepare(project, vowelizer := Vowelizer(device=device), progress)
        for row in row_vowels.review(project, info.id, vowelizer, progress):
            tally[status := _status_of(row)] += 1
            text = row.text if proposals or row.reviewer else ""
            latin = romanize(text, scheme) if text else ""
            seen = row.status is not Status.CONFIRMED or _was_seen(latin, row.shown, scheme)
            said = [" | ".join(row.doubts), row.reviewer, row.note or row.fault]
            yield row.number, [text, status, latin, status if seen else BY_RULE, *said]

    title = SCHEME_HEADINGS[scheme]
    headings = (
        "Vowelized",
        "Vowels status",
        title,
        f"{title} status",
        "Doubtful words",
        "Vowels reviewer",
        "Vowels note",
    )
    _write(project, info.id, headings, cells(), target, overwrite)
    return tally


def export_matches(
    project: Project,
    target: Path,
    list_id: int | None = None,
    *,
    near_misses: bool = False,
    proposals: bool = True,
    overwrite: bool = False,
    device: str = "auto",
    progress: Progress = unwatched,
) -> Counter[str]:
    """Write a copy of a list with the ID and name of each row's match in an other list. Counts the rows by status.

    `list_id` is either list's, and by default the latest comparison is taken. An unreviewed row is marked as such, and
    has its best match or, without `proposals`, none. With `near_misses`, one that has no match gets the nearest row.
    """
    from naqhara.engine.matching.report import SHEET_HEADINGS

    other, tally = other_lists.find(project, list_id), Counter[str]()

    def cells() -> Iterator[tuple[int, list[str]]]:
        now = matches.prepare(project, other.id, device, progress)
        with project.reading() as db:
            ids = dict(db.conn.execute("SELECT place, id FROM questions WHERE list = ?", [now.id]))
        listed = keyed_rows(project, now.list_id)
        for rows in (listed[start : start + _BATCH] for start in range(0, len(listed), _BATCH)):
            found = {each.number: each for each in asked.questions(project, (ids.get(row.number, 0) for row in rows))}
            for row in rows:
                question = found.get(row.number)
                tally[status := _match_status(question)] += 1
                said = [question.reviewer, question.note] if question else ["", ""]
                yield row.number, [*_match_cells(project, now, question, near_misses, proposals), status, *said]

    headings = (*SHEET_HEADINGS, "Match status", "Match reviewer", "Match note")
    _write(project, other.list_id, headings, cells(), target, overwrite)
    return tally


def arabic_list(project: Project, list_id: int | None = None) -> lists.ListInfo:
    """A list of Arabic names, by default the latest."""
    chosen = lists.all_lists(project) if list_id is None else [lists.find(project, list_id)]
    if found := [info for info in chosen if info.direction is Direction.TO_LATIN]:
        return found[-1]
    raise NaqharaError("Only a list of Arabic names has vowels. Import one to be spelled into Latin.")


def _write(
    project: Project,
    list_id: int,
    headings: Sequence[str],
    cells: Iterator[tuple[int, list[str]]],
    target: Path,
    overwrite: bool,
) -> None:
    """The last of a row's `cells` is its note, which also tells of a corrected name: the results are for that."""
    names = lists.source(project, list_id)
    corrected = {
        row.number: f"name corrected to {row.name}"
        for row in items.rows(project, items.corrected_rows(project, list_id))
    }
    noted = ((number, [*said, joined([note, corrected.get(number, "")], "; ")]) for number, (*said, note) in cells)
    require_suffix(target, sheet_suffixes(names))
    write_columns(names, headings, noted, target, protected_files(project, [target], overwrite))
    # A project that can only be read can still be exported.
    with suppress(NaqharaError):
        exports.record(project, target)


def _status_of(row: "RowVowels") -> str:
    if row.status is not Status.UNREVIEWED:
        return row.status.value
    return REJECTED if row.fault else SET_ASIDE if row.doubts else RELIABLE


def _was_seen(latin: str, shown: Sequence[str], scheme: Scheme) -> bool:
    """Whether a name's romanization is those of its parts, in any order, whatever its capitals and commas."""

    def words(text: str) -> list[str]:
        return sorted(text.replace(",", " ").replace("،", " ").casefold().split())

    return words(latin) == words(" ".join(romanize(text, scheme) for text in shown))


def _match_status(question: Question | None) -> str:
    if question is None:
        return Status.UNREVIEWED.value
    return (Status.ASSEMBLED if question.flagged and question.status is Status.UNREVIEWED else question.status).value


def _match_cells(
    project: Project, other: OtherList, question: Question | None, near: bool, proposals: bool
) -> list[str]:
    """The cells that `match --out` would give the row, were the decision all that was found."""
    from naqhara.engine.matching.report import NONE, MatchedRow, cells_of

    if question is None or question.spellings == (NO_MATCH,):
        return cells_of([])
    if question.status is Status.CONFLICT or not (question.spellings or proposals):
        return [cell.removesuffix(NONE) for cell in cells_of([])]
    scores = {offer.answer: offer.score for offer in question.offers}
    with project.reading() as db:
        rows = other_lists.rows_of(db, other.id, question.spellings or scores)
    found = [
        MatchedRow(Row(*rows[uid][1:4]), scores.get(uid), bool(question.spellings) or scores[uid] >= other.threshold)
        for uid in question.spellings or scores
        if uid in rows
    ]
    return cells_of(found, near)
