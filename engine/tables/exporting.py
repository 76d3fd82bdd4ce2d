"""Exporting a project's sheets and gold."""

from collections import Counter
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
from naqhara.engine.project.handle import Project
from naqhara.engine.project.types import Selection
from naqhara.engine.tables.splits import divide, statistics
from naqhara.engine.text.cleaning import clean

By = Literal["part", "name", "both"]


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
    device: str = "auto",
    progress: Progress = unwatched,
) -> Counter[Status]:
    """Write a copy of a list, by default the latest, with three more columns. Gives the number of rows by status.

    An unreviewed row is marked as such, and holds the first candidate or, without `proposals`, nothing.
    """
    info = lists.latest(project) if list_id is None else lists.find(project, list_id)
    names = lists.source(project, info.id)
    require_suffix(target, sheet_suffixes(names))
    tally = Counter[Status]()

    # Lazily, so that a target that cannot be written is refused before the model is put to work.
    def outcomes() -> Iterator[RowResult]:
        if proposals:
            from naqhara.engine.project.proposal_cache import fill, proposer

            fill(project, proposer(project, info.direction, device), progress)
        for outcome in items.outcomes(project, info.id, progress):
            tally[outcome.status] += 1
            yield outcome if proposals or outcome.status != Status.UNREVIEWED else outcome._replace(spelling="")

    write_sheet(names, outcomes(), target, _own_files(project, [target]))
    return tally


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
        protect = _own_files(project, corpora)
        for path, corpus in corpora.items():
            draft = drafts.enter_context(atomic_write(path, protect))
            write_corpus(draft, corpus._replace(entries=counted(path, corpus.entries)))
    return GoldReport(pairs, statistics(portions, direction) if split else [], left_out)


def _entries(project: Project, by: By, silver: bool, direction: Direction, progress: Progress) -> Iterator[GoldEntry]:
    status = Status.SILVER if silver else Status.CONFIRMED
    parts = list(gold.gold_parts(project, direction, status)) if by != "name" else []
    names = gold.gold_names(project, direction, progress, status) if by != "part" else ()
    # A name of one part is that part's pair over again.
    given = {(clean(pair.source).casefold(), spelling) for pair in parts for spelling in pair.spellings}
    fresh = (
        pair for pair in names if any((clean(pair.source).casefold(), each) not in given for each in pair.spellings)
    )
    for kind, pairs in (("part", parts), ("name", fresh)):
        for pair in pairs:
            provenance = (status, pair.how, pair.reviewer, pair.time, pair.rank, pair.model)
            yield GoldEntry(pair.source, pair.spellings, kind, *provenance)


def _own_files(project: Project, targets: Iterable[Path]) -> list[Path]:
    """The project and its lists' sources, which are known by their content too: a folder may have moved since."""
    own = [project.path]
    for info in lists.all_lists(project):
        # A reviewer's share holds no source, and a target that cannot be read is not known to be one.
        with suppress(NaqharaError, OSError):
            names = lists.source(project, info.id)
            own += filter(None, [names.path])
            alike = (path for path in targets if path.is_file() and path.stat().st_size == len(names.data))
            own += [path for path in alike if path.read_bytes() == names.data]
    return own
