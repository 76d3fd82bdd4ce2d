"""Rows from columns of lines: telling a cell that wraps from the next row, with or without rules."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from naqhara.engine.formats.documents.fragments import Cell, ColumnKind, content_of
from naqhara.engine.formats.documents.images.raster import Box, around
from naqhara.engine.formats.documents.numbering import is_serial

_MOST_LINES = 4
_ALIGNED = 0.45
_WIDEST_LEADING = 3.2
"""This and the last are in letter heights."""


def rows_of(columns: Sequence[Sequence[Cell]], cuts: Sequence[float], size: float, ruled: bool) -> list[list[Cell]]:
    """The rows of a region whose rules lie at these heights."""
    bands: defaultdict[int, list[list[Cell]]] = defaultdict(lambda: [[] for _ in columns])
    for index, column in enumerate(columns):
        for line in column:
            bands[bisect(cuts, line.level)][index].append(line)
    numeric = [index for index, column in enumerate(columns) if _is_numeric(column)]
    widths = [max((line.box.width for line in column if line.box), default=0) for column in columns]
    row_by_row = len(bands) > 3 and median(max(map(len, band)) for band in bands.values()) < _MOST_LINES
    usual = [at for at in range(len(columns)) if sum(bool(band[at]) for band in bands.values()) >= 0.7 * len(bands)]
    serial = [at for at in numeric if is_serial([line.text for line in columns[at]])]
    pitch = min((later - cut for cut, later in pairwise(cuts)), default=0)
    rows = []
    for _, band in sorted(bands.items()):
        counts = [len(band[at]) for at in usual if band[at]] or [max(map(len, band))]
        if max(map(len, band)) == 1 or (
            min(counts) == 1
            and not any(len(band[at]) > 1 for at in serial)
            and (row_by_row or (ruled and max(counts) <= _MOST_LINES))
        ):
            rows.append(list(map(merged, band)))
        elif row_by_row and not any(len(band[at]) > 1 for at in numeric) and _all_wrap(band, widths, pitch):
            # Or else a rule has faded, which only the spacing can tell.
            steps = [later.level - line.level for lines in band for line, later in pairwise(lines)]
            rows.append([merged(lines, bool(lines) and min(steps) > 0.9 * pitch) for lines in band])
        else:
            rows += _unruled(band, numeric, widths, size)
    return rows


def spread_merged_cells(rows: list[list[Cell]], cuts: Sequence[float], rules: Sequence[Box], size: float) -> None:
    """Where the rules between some rows stop short of a column, give its one cell there to each of those rows.

    If it has a line in several of them, those may be the halves of one name, and are doubtful.
    """
    bands = [bisect(cuts, median(cell.level for cell in row if cell.text)) for row in rows]
    along = [[rule for rule in rules if abs(rule.y - cut) < size] for cut in cuts]
    for at, column in enumerate(zip(*rows, strict=True)):
        x = median(cell.box.x for cell in column if cell.box)
        starts = [
            index
            for index, (above, band) in enumerate(pairwise(bands), 1)
            if band != above + 1 or any(rule.left < x < rule.right for rule in along[above])
        ]
        for start, end in pairwise([0, *starts, len(rows)]):
            filled = [cell for cell in column[start:end] if cell.text]
            for row in rows[start:end]:
                if len(filled) == 1 and not row[at].text:
                    row[at] = filled[0]._replace(box=None)
                elif 1 < len(filled) <= _MOST_LINES:
                    row[at] = row[at]._replace(doubtful=True)


def _all_wrap(band: list[list[Cell]], widths: list[float], pitch: float) -> bool:
    """Whether each line between two rules may continue the one above it."""
    return all(
        later.level - line.level < 0.85 * pitch or (_overflows(line, later, width) and len(lines) <= _MOST_LINES)
        for lines, width in zip(band, widths, strict=True)
        for line, later in pairwise(lines)
    )


def merged(lines: Sequence[Cell], doubtful: bool = False) -> Cell:
    """The cell that these lines make. A hyphen at a line's end is part of the name."""
    text = ""
    for line in lines:
        text += line.text if not text or (text[-1] == "-" and text[-2:-1].isalpha()) else f" {line.text}"
    boxes = [line.box for line in lines if line.box]
    return Cell(
        text.strip(),
        doubtful or any(line.doubtful for line in lines),
        around(boxes) if boxes else None,
        lines[0].level if lines else 0,
    )


def _is_numeric(column: Sequence[Cell]) -> bool:
    return content_of([line.text for line in column]) == ColumnKind.NUMBERS


def _unruled(columns: list[list[Cell]], numeric: list[int], widths: list[float], size: float) -> list[list[Cell]]:
    """One column that never wraps, or seldom, gives each row its level. The others' lines gather around those."""
    most = max(map(len, columns))
    full = [index for index, column in enumerate(columns) if len(column) >= 0.3 * most]
    numbers = [index for index in full if index in numeric]
    if numbers:
        anchor = max(numbers, key=lambda index: len(columns[index]))
    else:
        anchor = min((index for index in full if len(columns[index]) >= 0.5 * most), key=lambda at: len(columns[at]))
    cells = [[line] for line in columns[anchor]] if numbers else _paragraphs(columns[anchor], widths[anchor], size)
    rows = {median(line.level for line in lines): {anchor: merged(lines)} for lines in cells}
    for index, column in enumerate(columns):
        if index != anchor and column:
            for level, cell in _gathered(column, sorted(rows), widths[index], size, bool(numbers)).items():
                rows.setdefault(level, {})[index] = cell
    return [[row.get(index, Cell()) for index in range(len(columns))] for _, row in sorted(rows.items())]


def _paragraphs(column: Sequence[Cell], width: float, size: float) -> list[list[Cell]]:
    """With no other column to go by, a line continues a full one that it follows more closely than lines mostly do."""
    steps = sorted(later.level - line.level for line, later in pairwise(column))
    usual = steps[int(0.6 * len(steps))] if len(steps) > 3 else 0
    cells = [[column[0]]]
    for line, later in pairwise(column):
        if later.level - line.level < usual - max(0.1 * usual, 0.3 * size) and _overflows(line, later, width):
            cells[-1].append(later._replace(doubtful=later.doubtful or later.level - line.level > 0.8 * usual))
        else:
            cells.append([later])
    return cells


def _overflows(line: Cell, later: Cell, width: float) -> bool:
    """Whether the next line's first word would not have fitted on a line."""
    if not line.box or not later.box:
        return False
    letters = len(later.text.replace("-", " ").partition(" ")[0]) + 1
    return line.box.width + later.box.width * letters / max(len(later.text), 1) > 0.92 * width


def _nearest(levels: list[float], wanted: float) -> float:
    at = bisect(levels, wanted)
    return min(levels[max(at - 1, 0) : at + 1], key=lambda level: abs(level - wanted))


def _gathered(column: list[Cell], levels: list[float], width: float, size: float, numbered: bool) -> dict[float, Cell]:
    """A column's cells by the levels of their rows. A line that belongs to none of these rows begins its own."""
    nearest = [_nearest(levels, line.level) for line in column]
    offsets = [line.level - level for line, level in zip(column, nearest, strict=True)]
    # Digits stand higher than Arabic letters on the same line.
    usual = median([offset for offset in offsets if abs(offset) < 0.65 * size] or [0])
    owners = {at: nearest[at] for at, offset in enumerate(offsets) if abs(offset - usual) < _ALIGNED * size}
    aligned = set(owners.values())
    between = {
        at: nearest[at] for at, offset in enumerate(offsets) if nearest[at] not in aligned and abs(offset) < 1.8 * size
    }
    owners |= between
    centred = len(between) > 1
    pitch = min((later - level for level, later in pairwise(levels)), default=_WIDEST_LEADING * size)
    unsure = set()
    for at, line in enumerate(column):
        if at in owners:
            continue
        above = line.level - column[at - 1].level if at else 9 * size
        below = column[at + 1].level - line.level if at + 1 in owners else 9 * size
        follows = above < min(_WIDEST_LEADING * size, 1.12 * pitch) and (
            _overflows(column[at - 1], line, width) or (numbered and above < 0.85 * pitch)
        )
        leads = below < _WIDEST_LEADING * size and _overflows(line, column[min(at + 1, len(column) - 1)], width)
        if leads and at and (below < 0.88 * above or (centred and not follows)):
            owners[at] = owners[at + 1]
        elif follows:
            owners[at] = owners[at - 1]
            if (centred and leads and above > 0.88 * below) or (not numbered and above > 0.92 * pitch):
                unsure |= {owners[at], owners.get(at + 1) if centred and leads else None}
        else:
            owners[at] = line.level
    cells = defaultdict(list)
    for at, line in enumerate(column):
        cells[owners[at]].append(line)
    return {level: merged(lines, level in unsure) for level, lines in cells.items()}
