"""What a reviewer is shown of a question about vowels or a match, and making the questions ready."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import history, items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.history import Event
from naqhara.engine.project.questions import asked, other_lists, vowels
from naqhara.engine.project.questions.other_lists import OtherRow
from naqhara.engine.project.store import decision_log, settings
from naqhara.engine.project.store.resolution import ASKED
from naqhara.engine.project.types import Question, RowItem

if TYPE_CHECKING:
    from naqhara.engine.vowels.vowelizer import Vowelizer

EXAMPLES = 8

_PREPARED = "vowels prepared"
_ON_NAMES = f"""SELECT (SELECT id FROM decisions WHERE kind NOT IN {ASKED} ORDER BY id DESC LIMIT 1), count(*)
    FROM reversals r WHERE EXISTS (SELECT 1 FROM decisions d WHERE d.step = r.step AND kind NOT IN {ASKED})"""


class OfferedRow(NamedTuple):
    """A row of the other list that may be the person. One that was accepted and is no longer found has no score."""

    row: OtherRow
    score: float | None
    passes: bool
    letters: list[list[tuple[str, str]]]
    """For each part of the name, the runs of letters that correspond."""


class Sides(NamedTuple):
    """The two sides of a match, with all their columns."""

    cells: Sequence[Sequence[str]]
    """The heading and text of each cell of the row that was looked up."""
    other_title: str
    other_headings: Sequence[str]
    offered: Sequence[OfferedRow]


class QuestionDetails(NamedTuple):
    """A question under review, with its history, and the full names that hold a part or the rows that may match."""

    item: Question
    history: list[Event]
    examples: Sequence[RowItem] = ()
    sides: Sides | None = None


def read_details(project: Project, question_id: int) -> QuestionDetails | None:
    with project.reading():
        for question in asked.questions(project, [question_id]):
            events = history.history(project, question.target)
            if question.kind == "match":
                return QuestionDetails(question, events, sides=_sides(project, question))
            return QuestionDetails(question, events, _examples(project, question))
    return None


def prepare_vowels(
    project: Project, vowelizer: "Vowelizer", progress: Progress = unwatched, *, resuming: bool = False
) -> None:
    """Ask about every Arabic part, and about the full names that their parts do not settle.

    That reads every row, so it is done only if something has changed. When `resuming`, answers alone do not count.
    """
    from naqhara.engine.project.questions import row_vowels

    with project.reading() as db:
        names = [settings.get(project, "layout", 0), *db.conn.execute(_ON_NAMES).fetchone()]
        answers = [decision_log.last_id(db), *db.conn.execute("SELECT count(*) FROM reversals").fetchone()]
        before = settings.get(project, _PREPARED, {})
    if before.get("names") == names and (resuming or before.get("answers") == answers):
        return
    vowels.prepare(project, vowelizer, progress)
    for info in lists.all_lists(project):
        # A share's rows are only examples.
        if info.direction is Direction.TO_LATIN and lists.has_source(project, info.id):
            row_vowels.review(project, info.id, vowelizer, progress)
    # A project that can only be read can still be looked through.
    with suppress(NaqharaError):
        settings.put(project, _PREPARED, {"names": names, "answers": answers})


def _examples(project: Project, question: Question) -> list[RowItem]:
    tags = {group.tag for group in question.bearers}
    if not (parts := items.find_parts(project, question.key, Direction.TO_LATIN) if tags else []):
        return []
    covered = (group for part in parts for group in part.bearers if group.tag in tags)
    return items.examples(project, parts[0].narrowed(covered), EXAMPLES)


def _sides(project: Project, question: Question) -> Sides:
    from naqhara.engine.matching.letters import aligned_letters

    other, offers = other_lists.find(project, question.list_id), {offer.answer: offer for offer in question.offers}
    uids = list(dict.fromkeys([*offers, *question.spellings]))
    with project.reading() as db:
        rows, headings = other_lists.rows_of(db, other.id, uids), other_lists.headings_of(db, other.id)
        (cells,) = db.conn.execute("SELECT cells FROM questions WHERE id = ?", [question.id]).fetchone()
    offered = [
        OfferedRow(
            rows[uid], offer.score, offer.score >= other.threshold,
            [aligned_letters(ours, theirs) if ours and theirs else [(ours, theirs)] for ours, theirs in offer.pairs],
        )
        if (offer := offers.get(uid))
        else OfferedRow(rows[uid], None, False, [])
        for uid in uids
        if uid in rows
    ]  # fmt: skip
    return Sides(json.loads(cells), other.title, headings, offered)
