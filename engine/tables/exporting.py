"""Exporting a project's sheets and gold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.files import atomic_write
from naqhara.engine.formats.rows import RowResult, Status
from naqhara.engine.formats.write.gold import CORPUS_SUFFIXES, GoldCorpus, GoldEntry, write_corpus
from naqhara.engine.formats.write.sheets import require_suffix, sheet_suffixes, write_sheet
from naqhara.engine.progress import Progress, unwatched
from naqhara.engine.project import gold, items, lists, queue
from naqhara.engine.project.gold import Gold
from naqhara.engine.project.handle import Project
from naqhara.engine.project.questions import other_lists
from naqhara.engine.project.store import decision_log, exports, settings
from naqhara.engine.project.store.indexes.row_index import UNREAD
from naqhara.engine.project.store.resolution import joined
from naqhara.engine.project.types import DOUBTFUL_READING, MAY_BE_MISREAD, Selection
from naqhara.engine.tables.splits import divide, statistics
from naqhara.engine.text.cleaning import clean

By = Literal["part", "name", "both"]


class EditedExportError(NaqharaError):
    """The target is an earlier export that somebody has changed. Export with `overwrite` to replace it all the same."""

    def __init__(self, target: Path) -> None:
        super().__init__(
            "{} has been edited since it was exported, and those edits would be lost. Choose another name, or "
            "add --overwrite.",
            target.name,
        )
        self.target = target


class GoldReport(NamedTuple):
    """What an export of gold or silver wrote."""

    pairs: dict[Path, int]
    statistics: list[dict[str, object]]
    """Empty unless the corpus was split."""
    left_out: int
    """The full names whose parts fell into different portions."""


def export_sheet(
    project: Project,
    target: Path,
    list_id: int | None = None,
    *,
    proposals: bool = True,
    notes: bool = False,
    overwrite: bool = False,
    device: str = "auto",
    progress: Progress = unwatched,
) -> Counter[Status]:
    """Write a copy of a list, by default the latest, with its spellings. Gives the number of rows by status.

    An unreviewed row is marked as such, and holds the first candidate or, without `proposals`, nothing. If any row is
    flagged, corrected or doubtfully read, a column says so. With `notes`, it also has the reviewers' other notes and
    what was odd about each name. The project remembers what went out, to compare the sheet that comes back.
    """
    info = lists.latest(project) if list_id is None else lists.find(project, list_id)
    names = lists.source(project, info.id)
    require_suffix(target, sheet_suffixes(names))
    protect = protected_files(project, [target], overwrite)
    tally, cells = Counter[Status](), bytearray()
    with project.reading() as db:
        seen = decision_log.last_id(db)
    delivered = settings.style(project).delivered if info.direction is Direction.TO_LATIN else str
    in_pieces = len(names.layout.name_columns) > 1
    columns = f", r.uid, iif(r.cell != r.name, r.name, ''), {UNREAD}, r.flags, o.note"

    # Lazily, so that a target that cannot be written is refused before the model is put to work.
    def outcomes() -> Iterator[RowResult]:
        if proposals:
            from naqhara.engine.project.proposal_cache import fill, proposer

            fill(project, proposer(project, info.direction, device), progress)
        for outcome, held, uid, corrected, unread, flags, note in items.outcomes_with(
            project, info.id, columns, progress
        ):
            tally[outcome.status] += 1
            spelling = delivered(outcome.spelling) if proposals or outcome.status != Status.UNREVIEWED else ""
            cells.extend(exports.packed(uid, spelling, outcome.status))
            said = [outcome.note, *[MAY_BE_MISREAD] * unread]
            if notes:
                further = (note, *(part.note for part in held), *flags.replace("_", "-").split())
                said += (
                    each for text in filter(None, further) for each in text.split("; ") if each not in outcome.note
                )
            parts = tuple((part.key, delivered(part.spelling)) for part in held) if in_pieces else ()
            yield RowResult(
                outcome.number, spelling, outcome.status, outcome.reviewer, joined(said, "; "), corrected, parts
            )

    write_sheet(names, outcomes(), target, protect, notes or _has_remarks(project, info, names.is_document))
    # A project that can only be read can still be exported.
    with suppress(NaqharaError):
        exports.record(project, target, info.uid, seen, bytes(cells))
    return tally


def _has_remarks(project: Project, info: lists.ListInfo, is_document: bool) -> bool:
    """Whether any row has a note that is not to be left out."""
    corrected = not is_document and items.corrected_rows(project, info.id)
    selections = (Selection(info.direction, flag=flag, list_id=info.id) for flag in ("flagged", DOUBTFUL_READING))
    return bool(corrected) or any(queue.row_ids(project, selection) for selection in selections)


def row_statuses(project: Project, list_id: int) -> Counter[Status]:
    """A list's number of rows by status, as `export_sheet` would give it now, without writing anything."""
    direction = lists.find(project, list_id).direction
    selections = {status: Selection(direction, statuses=frozenset([status]), list_id=list_id) for status in Status}
    return +Counter({status: len(queue.row_ids(project, selection)) for status, selection in selections.items()})


def export_gold(
    project: Project,
    target: Path,
    by: By = "both",
    *,
    silver: bool = False,
    split: bool = False,
    direction: Direction | None = None,
    overwrite: bool = False,
    progress: Progress = unwatched,
) -> GoldReport:
    """Write what people confirmed or, with `silver`, what systems voted for. The direction is the latest list's.

    With `split`, `gold.tsv` becomes `gold.train.tsv`, `gold.dev.tsv` and `gold.test.tsv`.
    """
    suffix = require_suffix(target, CORPUS_SUFFIXES)
    direction = direction or next((info.direction for info in reversed(lists.all_lists(project))), Direction.TO_ARABIC)
    entries, title = _entries(project, by, silver, direction, progress), "silver" if silver else "gold"
    portions, left_out = divide(entries, direction) if split else ({}, 0)
    corpora = {
        target.with_suffix(f".{portion}{suffix}"): GoldCorpus(held, direction, title, portion)
        for portion, held in portions.items()
    } or {target: GoldCorpus(entries, direction, title)}
    pairs = dict.fromkeys(corpora, 0)

    def counted(path: Path, held: Iterable[GoldEntry]) -> Iterator[GoldEntry]:
        for pairs[path], entry in enumerate(held, 1):
            yield entry

    with ExitStack() as drafts:
        protect = protected_files(project, list(corpora), overwrite)
        for path, corpus in corpora.items():
            draft = drafts.enter_context(atomic_write(path, protect))
            write_corpus(draft, corpus._replace(entries=counted(path, corpus.entries)))
    with suppress(NaqharaError):
        for path in corpora:
            exports.record(project, path)
    return GoldReport(pairs, statistics(portions, direction) if split else [], left_out)


def _entries(project: Project, by: By, silver: bool, direction: Direction, progress: Progress) -> Iterator[GoldEntry]:
    status = Status.SILVER if silver else Status.CONFIRMED
    parts = list(gold.gold_parts(project, direction, status)) if by != "name" else []
    names = gold.gold_names(project, direction, progress, status) if by != "part" else ()
    # Items that were reviewed apart and spelt alike are one pair.
    alike: defaultdict[tuple[str, tuple[str, ...]], list[Gold]] = defaultdict(list)
    for pair in parts:
        alike[pair.key, pair.spellings].append(pair)
    for pairs in alike.values():
        first = max(pairs, key=lambda pair: pair.rows)
        countries = " ".join(sorted({country for pair in pairs for country in pair.countries}))
        yield _entry(first, "part", status)._replace(countries=countries, language="".join(first.ask.languages[:1]))
    # A name of one part is that part's pair over again. A full name goes without its bearer's nationality.
    given = {hash((clean(pair.source).casefold(), spelling)) for pair in parts for spelling in pair.spellings}
    written = set[int]()
    for pair in names:
        is_new = any(hash((clean(pair.source).casefold(), each)) not in given for each in pair.spellings)
        if is_new and (mark := hash((pair.source, pair.spellings))) not in written:
            written.add(mark)
            yield _entry(pair, "name", status)


def _entry(pair: Gold, kind: str, status: Status) -> GoldEntry:
    return GoldEntry(
        pair.source, pair.spellings, kind, status, pair.how, pair.reviewer, pair.time, pair.rank, pair.model
    )


def protected_files(project: Project, targets: list[Path], overwrite: bool) -> list[Path]:
    """The files that are never replaced. Raises if any other target is an export that has been edited."""
    own = _own_files(project, targets)
    for target in () if overwrite else targets:
        if exports.was_edited(project, target) and not any(path.exists() and path.samefile(target) for path in own):
            raise EditedExportError(target)
    return own


def _own_files(project: Project, targets: list[Path]) -> list[Path]:
    """The project and its lists' sources, which are known by their content too: a folder may have moved since."""
    own = [project.path]
    for info in lists.all_lists(project):
        # A reviewer's share holds no source, and a target that cannot be read is not known to be one.
        with suppress(NaqharaError, OSError):
            names = lists.source(project, info.id)
            own += filter(None, [names.path])
            alike = (path for path in targets if path.is_file() and path.stat().st_size == len(names.data))
            own += [path for path in alike if path.read_bytes() == names.data]
    for path, digest in other_lists.sources(project):
        own += [
            *filter(None, [path]),
            *(each for each in targets if each.is_file() and exports.digest_of(each) == digest),
        ]
    return own
