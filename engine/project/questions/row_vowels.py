"""A list's vowelized names: each is assembled from its parts, and asked about by itself where they do not settle it."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlite_utils import Database

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import items, lists
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions.keyed_rows import keyed_rows
from naqhara.engine.project.sheets.column_hints import listed_column
from naqhara.engine.project.store import decision_log
from naqhara.engine.project.store.indexes import question_index
from naqhara.engine.project.store.indexes.question_index import Asking
from naqhara.engine.project.store.indexes.row_index import AMBIGUOUS, UNREAD
from naqhara.engine.project.store.resolution import ROW_VOWELS, joined, untabbed
from naqhara.engine.project.types import MAY_BE_MISREAD, SEVERITY, Offer
from naqhara.engine.text.keys import fold, loose_key
from naqhara.engine.vowels.choices import Assembled, assemble
from naqhara.engine.vowels.marks import class_of
from naqhara.engine.vowels.vowelizer import Vowelized, Vowelizer
from naqhara.engine.vowels.words import NO_ARABIC, ArabicWord, words_of

_BATCH = 2000
_SAID = "iif(q.spellings = '', first, q.spellings), q.status, q.reviewer, doubts, iif(q.flagged, q.note, NULL)"
_WEIGHED = """q.spellings = first OR EXISTS (SELECT 1 FROM decisions d
    WHERE d.key = q.key AND +d.kind = q.kind AND (d.spellings, d.offered) = (q.spellings, first))"""
"""Whether the reviewer chose the reading that the part's Latin spelling now gives, or had it on show and chose another.

That spelling may have come after the decision, and a share has none.
"""
_PARTS = f"""SELECT p.id, {_SAID}, iif({_WEIGHED}, evidence, ''), {AMBIGUOUS} FROM parts p
    JOIN questions q ON q.key = p.key AND q.kind = 'vowels' AND q.bearers = p.bearers WHERE p.direction = ?"""
_COLUMNS = f", r.name, r.country, r.parts, o.spellings, o.flagged, o.objection, {UNREAD}"


class RowVowels(NamedTuple):
    """A row's vowelized name. A name that cannot be vowelized has a `fault` in its place, or is no name."""

    number: int
    status: Status
    text: str = ""
    reviewer: str = ""
    """Nobody, unless every word of the text is as a person decided it, or reviewers differ."""
    doubts: tuple[str, ...] = ()
    """The words that nobody has settled, and that the filter did not pass."""
    note: str = ""
    shown: tuple[str, ...] = ()
    """The vowelizations that were on show: its parts', or its own."""
    fault: str = ""


class _Said(NamedTuple):
    """What a question gives to each row that it covers."""

    text: str
    status: Status
    reviewer: str
    doubts: tuple[str, ...]
    objection: str | None
    weighed: str = ""
    """The Latin spelling that the reviewer took into account."""
    ambiguous: bool = False


class _Row(NamedTuple):
    number: int
    key: str
    name: str
    country: str
    parts: list[_Said]
    assembled: Assembled
    latin: str
    objection: str


def review(project: Project, list_id: int, vowelizer: Vowelizer, progress: Progress = unwatched) -> list[RowVowels]:
    """Each row's vowels, in the sheet's order, once `vowels.prepare` has run. Rows that need a look become questions.

    A row needs one if a word of it is in none of its parts, if a part stands for several names and no Latin spelling
    tells which, or if the row's own Latin spelling has other vowels than a part was given.
    """
    with project.reading() as db:
        query = f"SELECT key FROM decisions WHERE kind = '{ROW_VOWELS}'"
        decided = {key for (key,) in db.conn.execute(query)}
    found, askings = list[tuple[str, str, RowVowels]](), list[Asking]()
    for batch in _batches(project, list_id, progress):
        read = [row for row in batch if row.latin or row.assembled.unread]
        whole = dict(zip((row.number for row in read), _vowelized(vowelizer, read), strict=True))
        assembled = [(row, *_from_parts(row, whole.get(row.number))) for row in batch]
        asked = [(row, outcome) for row, outcome, look in assembled if look or (outcome.text and row.key in decided)]
        results = _vowelized(vowelizer, [row for row, _ in asked])
        askings += (_asking(list_id, *each, result) for each, result in zip(asked, results, strict=True))
        found += ((row.key, row.objection, outcome) for row, outcome, _ in assembled)
    own = _ask(project, list_id, askings)
    return [_disputed(_overruled(outcome, own.get(key)), objection) for key, objection, outcome in found]


def _batches(project: Project, list_id: int, progress: Progress) -> Iterator[list[_Row]]:
    with project.reading() as db:
        parts = {str(part): _said(*line) for part, *line in db.conn.execute(_PARTS, [Direction.TO_LATIN])}
    keys = {row.number: row.key for row in keyed_rows(project, list_id)}
    listed, batch = listed_column(project, list_id), []
    for line in items.outcomes_with(project, list_id, _COLUMNS, progress):
        outcome, _, name, country, held, own, flagged, objection, unread = line
        latin = (own or "").partition("\t")[0] or listed.get(outcome.number, "")
        objection = joined([objection or "flagged"] * bool(flagged) + [MAY_BE_MISREAD] * unread, "; ")
        said = [parts[each] for each in held.split() if each in parts]
        assembled = assemble(name, (part.text for part in said))
        batch.append(
            _Row(outcome.number, keys.get(outcome.number, ""), name, country, said, assembled, latin, objection)
        )
        if len(batch) == _BATCH:
            yield batch
            batch = []
    yield batch


def _said(text: str, status: str, reviewer: str, doubts: str, *rest: Any) -> _Said:
    doubted = untabbed(doubts) if status == Status.UNREVIEWED.name else ()
    return _Said(text.partition("\t")[0], Status[status], reviewer, doubted, *rest)


def _vowelized(vowelizer: Vowelizer, rows: Sequence[_Row]) -> list[Vowelized]:
    names, latin, countries = [row.name for row in rows], [row.latin for row in rows], [row.country for row in rows]
    return vowelizer.names(names, latin, countries=countries) if rows else []


def _from_parts(row: _Row, whole: Vowelized | None) -> tuple[RowVowels, bool]:
    """A row as its parts have it, and whether to ask about it. That waits until they are out of doubt."""
    rejection, parts = words_of(row.name).rejection, [part for part in row.parts if part.text]
    if not row.parts or rejection == NO_ARABIC:
        return RowVowels(row.number, Status.NO_NAME), False
    if rejection:
        return RowVowels(row.number, Status.UNREVIEWED, fault=str(rejection)), False
    text, unsettled = _as_heard(row, whole)
    status = max((part.status for part in parts), key=SEVERITY.index, default=Status.UNREVIEWED)
    is_decided = text == row.assembled.text and all(part.reviewer for part in parts)
    reviewer = joined(sorted(part.reviewer for part in parts)) if is_decided or status is Status.CONFLICT else ""
    doubts = [word for part in parts for word in part.doubts]
    if asks := bool(unsettled) and not doubts and status is not Status.CONFLICT:
        status = Status.ASSEMBLED
    notes = (f"{part.text}: {part.objection or 'flagged'}" for part in parts if part.objection is not None)
    doubted, shown = tuple(dict.fromkeys(doubts + unsettled)), tuple(part.text for part in parts)
    return RowVowels(row.number, status, text, reviewer, doubted, joined(notes, "; "), shown), asks


def _as_heard(row: _Row, whole: Vowelized | None) -> tuple[str, list[str]]:
    """A name with its parts' vowels, and the words that they do not settle.

    Those that are in no part, or that the row's own Latin spelling says otherwise, get the vowels of the `whole` name.
    """
    (text, unread), ambiguous = (
        row.assembled,
        {word for part in row.parts if part.ambiguous for word in _keys(part.text)},
    )
    if not (whole and whole.readings):
        words = words_of(text).words if ambiguous else []
        return text, [word.letters for word in words if loose_key(word.bare) in ambiguous]
    # A reviewer who had this very spelling on show has had the last word.
    spelt = f" {fold(row.latin)} "
    seen = (part for part in row.parts if part.reviewer and part.weighed and f" {fold(part.weighed)} " in spelt)
    settled = {word for part in seen for word in _keys(part.text)}
    name, texts, unsettled = words_of(text), [], []
    for ours, theirs, verdict in zip(name.words, words_of(whole.readings[0].text).words, whole.words, strict=True):
        key, told = loose_key(ours.bare), verdict.heard and verdict.reliable
        differs = ours.letters in unread or (verdict.heard and key not in settled and _vowels(ours) != _vowels(theirs))
        texts.append("".join(map(str.__add__, ours.letters, (theirs if differs else ours).written)))
        unsettled += [ours.letters] * (differs or (key in ambiguous and not told))
    return name.joined(texts), unsettled


@lru_cache(maxsize=1 << 16)
def _keys(text: str) -> frozenset[str]:
    return frozenset(loose_key(word.bare) for word in words_of(text).words)


def _vowels(word: ArabicWord) -> str:
    """A Latin spelling seldom tells a shadda."""
    return "".join(map(class_of, word.written)).lower()


def _asking(list_id: int, row: _Row, outcome: RowVowels, result: Vowelized) -> Asking:
    scores = {reading.text: reading.score for reading in result.readings}
    offers = [Offer(text, scores.get(text, 0)) for text in dict.fromkeys([outcome.text, *scores])]
    return Asking(
        ROW_VOWELS, row.key, "", list_id, Direction.TO_LATIN, row.name, row.number, 1, row.latin, offers[0].answer,
        question_index.packed(offers), float(offers[0].score), "\t".join(outcome.doubts),
    )  # fmt: skip


def _ask(project: Project, list_id: int, askings: Sequence[Asking]) -> dict[str, _Said]:
    """Make these a list's questions, and give what each says. A project that has them already is only read."""

    def present(db: Database) -> set[tuple[Any, ...]]:
        return set(db.conn.execute(f"SELECT {', '.join(Asking._fields)} FROM questions WHERE list = ?", [list_id]))

    with project.reading() as db:
        changed = present(db) != set(askings)
    if changed:
        with project.writing() as db:
            lists.find(project, list_id)
            keys = json.dumps([each.key for each in askings])
            db.conn.execute(f"DELETE FROM questions WHERE list = ? AND key NOT {items.AMONG}", (list_id, keys))
            question_index.put(db, askings)
            decision_log.refresh(project, question_index.logged(db, ROW_VOWELS, list_id))
    with project.reading() as db:
        found = db.conn.execute(f"SELECT key, {_SAID} FROM questions q WHERE list = ?", [list_id])
        return {key: _said(*line) for key, *line in found}


def _overruled(outcome: RowVowels, own: _Said | None) -> RowVowels:
    """A row's own vowels always win over those of its parts, but a flag on a part still disputes them."""
    if own is None:
        return outcome
    if own.status is not Status.UNREVIEWED:
        outcome = RowVowels(outcome.number, own.status, own.text, own.reviewer, (), outcome.note, (own.text,))
    return outcome if own.objection is None else _disputed(outcome, own.objection or "flagged")


def _disputed(outcome: RowVowels, objection: str) -> RowVowels:
    """A flag on a row or on a part's vowels, or a name that may be misread, leaves nothing confirmed or reliable."""
    if not (outcome.text and (objection or outcome.note)):
        return outcome
    status = outcome.status if outcome.status is Status.CONFLICT else Status.ASSEMBLED
    return outcome._replace(status=status, note=joined([objection, outcome.note], "; "))
