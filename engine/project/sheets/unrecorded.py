"""Telling a typed spelling from a proposal, in a sheet that another copy of the project or an older version exported.

An export gives a part the same spelling in all its unconfirmed rows, and mostly one that this project knows for it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import items, proposal_cache
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store import exports
from naqhara.engine.project.store.resolution import untabbed
from naqhara.engine.project.types import PartItem
from naqhara.engine.proposals.assembly import assemble

_BATCH = 2000
_MOST_TYPED, _FEWEST_TO_TELL = 0.2, 10
"""Past this share and this number of its unconfirmed rows, a sheet's differences are taken for another model's."""


class Typed(Enum):
    """Whether a person typed a cell."""

    NO = auto()
    PERHAPS = auto()
    YES = auto()


class UnknownCell(NamedTuple):
    """A row's spelling and status in the returned sheet."""

    row: int
    spelling: str
    status: str
    before: bytes
    """The mark of what the row showed when its project was converted from format 1, if it was."""


class _Row(NamedTuple):
    cell: UnknownCell
    readings: list[int]
    pieces: list[str] | None
    """Each part's piece of the cell, if it can be cut so."""
    plain: bool
    """Its name has no flag."""


def typed_cells(project: Project, direction: Direction, cells: Sequence[UnknownCell]) -> dict[int, Typed]:
    """By row, those of the cells that are not confirmed and that a person did or may have typed."""
    if all(cell.status in ("", Status.CONFIRMED) for cell in cells):
        return {}
    if proposal_cache.missing(project, direction):
        proposal_cache.fill(project, proposal_cache.proposer(project, direction))
    parts, known = dict[int, PartItem](), dict[int, set[str]]()
    rows = list(_cut(project, cells, parts, known))
    unconfirmed = [row for row in rows if row.cell.status not in ("", Status.CONFIRMED)]
    shown = defaultdict[int, Counter[str]](Counter)
    for row in rows:
        # A row that is confirmed, or as format 1 left it, shows what the exporter had for its parts.
        vouches = row.cell.status == Status.CONFIRMED or _was(row.cell.spelling, row.cell)
        for reading, piece in zip(row.readings, row.pieces or (), strict=False):
            if vouches:
                known[reading].add(piece)
            if row.cell.status == Status.UNREVIEWED:
                shown[reading][piece] += 1
    strange = [row for row in unconfirmed if not _is_explained(row, parts, known)]
    other_model = len(strange) > max(_MOST_TYPED * len(unconfirmed), _FEWEST_TO_TELL)

    def judged(reading: int, piece: str, row: _Row) -> Typed:
        if piece in known[reading]:
            return Typed.NO
        others = [text for text in shown[reading] if text != piece]
        # An older version may have cut the name otherwise, and so written a word more or fewer.
        alike = (text in known[reading] and text.count(" ") == piece.count(" ") for text in others)
        if row.cell.status == Status.UNREVIEWED and row.plain and any(alike):
            return Typed.YES
        usual = shown[reading][piece] > max((shown[reading][text] for text in others), default=1)
        offered = not others and piece in (each.text for each in parts[reading].candidates)
        return Typed.NO if other_model and (usual or offered) else Typed.PERHAPS

    found = {}
    for row in strange:
        verdicts = {judged(*each, row) for each in zip(row.readings, row.pieces or (), strict=False)}
        found[row.cell.row] = max(verdicts or {Typed.PERHAPS}, key=lambda verdict: verdict.value)
    return found


def _cut(
    project: Project, cells: Sequence[UnknownCell], parts: dict[int, PartItem], known: dict[int, set[str]]
) -> Iterator[_Row]:
    """The cells in pieces. It adds each reading to `parts`, and to `known` what it has been proposed or given here."""
    query = "SELECT spellings, offered FROM decisions WHERE key = ? AND +kind = 'part' AND direction = ?"
    for start in range(0, len(cells), _BATCH):
        batch = cells[start : start + _BATCH]
        with project.reading() as db:
            for cell, row in zip(batch, items.rows(project, (cell.row for cell in batch)), strict=True):
                for part in (part for part in row.parts if part.id not in parts):
                    logged = db.conn.execute(query, (part.key, part.direction)) if part.seen else ()
                    said = (text for line in logged for each in line for text in untabbed(each))
                    first = (each.text for each in part.candidates[:1])
                    texts = {part.spelling, *first, *said} - {""}
                    parts[part.id], known[part.id] = part, texts | {text.upper() for text in texts}
                readings = [part.id for part in row.parts]
                yield _Row(cell, readings, _pieces(cell.spelling, [known[each] for each in readings]), not row.flags)


def _pieces(spelling: str, known: Sequence[Collection[str]]) -> list[str] | None:
    """Known spellings are taken off both ends. What is left must be one part's, or a word for each."""
    words, left, right, first, last = spelling.split(), list[str](), list[str](), 0, len(known)
    while last - first > 1:
        sizes = range(len(words) - (last - first - 1), 0, -1)
        if size := next((size for size in sizes if " ".join(words[:size]) in known[first]), 0):
            left, words, first = [*left, " ".join(words[:size])], words[size:], first + 1
        elif size := next((size for size in sizes if " ".join(words[-size:]) in known[last - 1]), 0):
            right, words, last = [" ".join(words[-size:]), *right], words[:-size], last - 1
        else:
            return [*left, *words, *right] if len(words) == last - first else None
    return [*left, " ".join(words), *right] if known else None


def _was(spelling: str, cell: UnknownCell) -> bool:
    return bool(cell.before) and exports.spelling_mark(spelling).rstrip(b"\0") == cell.before


def _is_explained(row: _Row, parts: dict[int, PartItem], known: dict[int, set[str]]) -> bool:
    """Whether an export could have written the cell: today's, or that of format 1 before some of its decisions."""
    if row.pieces is None:
        return _was(row.cell.spelling, row.cell)
    pairs = list(zip(row.readings, row.pieces, strict=True))
    since = [parts[at].spelling if parts[at].spellings and piece in known[at] else piece for at, piece in pairs]
    return all(piece in known[at] for at, piece in pairs) or _was(assemble(since), row.cell)
