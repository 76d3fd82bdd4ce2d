"""Layout analysis: a page's ruled tables and blocks of text, each parted into columns of lines."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from naqhara.engine.formats.documents.images.lines import Line, chained
from naqhara.engine.formats.documents.images.raster import Box, around, groups

_MOST_TITLES = 4


@dataclass
class Region:
    """A table, or a block of text that may be one."""

    columns: list[list[Line]]
    """From left to right, and each from the top."""
    cuts: list[float]
    """The heights of the rules between its rows."""
    ruled: bool = False

    @property
    def box(self) -> Box:
        return around(line.box for column in self.columns for line in column)


def regions(lines: Sequence[Line], across: Sequence[Box], down: Sequence[Box], size: float) -> list[Region]:
    """A page's regions, from the top."""
    found = []
    for box, xs, ys in _grids(across, down, size):
        inside = [line for line in lines if box.holds(line.box)]
        # A page's border and a scanner's edge have text on one side only.
        middles = [line.box.x for line in inside]
        xs = [x for x in xs if min(middles, default=x) < x < max(middles, default=x)]
        if inside and (xs or len({bisect(ys, line.box.y) for line in inside}) > 3):
            lines = [line for line in lines if not box.holds(line.box)]
            found.append(Region(_columns(inside, xs or _gutters(inside, size), size, ruled=bool(xs)), ys, ruled=True))
    for block in _blocks(lines, size):
        for part in _with_titles_apart(block):
            box = around(line.box for line in part)
            cuts = [
                rule.y for rule in across if box.top < rule.y < box.bottom and 2 * rule.shared_width(box) > box.width
            ]
            rules = [rule.x for rule in down if 2 * rule.shared_height(box) > box.height]
            gutters = sorted([*_gutters(part, size), *rules])
            found.append(Region(_columns(part, gutters, size), _distinct(cuts, size)))
    return sorted(found, key=lambda region: region.box.top)


def _grids(across: Sequence[Box], down: Sequence[Box], size: float) -> Iterator[tuple[Box, list[float], list[float]]]:
    """Each ruled table, the smallest first, with the places of its inner rules. A mere frame is none."""
    rules = [rule.grown(1.5 * size, 0.3 * size) for rule in across] + [
        rule.grown(0.3 * size, 0.6 * size) for rule in down
    ]
    if not across or not down:
        return
    edges = np.array(rules)
    meet = (np.maximum(edges[:, None, :2], edges[:, :2]) < np.minimum(edges[:, None, 2:], edges[:, 2:])).all(axis=2)
    owners = groups(len(rules), *np.nonzero(meet))
    found = []
    for group in range(owners.max() + 1):
        level = [rule for rule, owner in zip(across, owners, strict=False) if owner == group]
        upright = [rule for rule, owner in zip(down, owners[len(across) :], strict=True) if owner == group]
        box = around([*level, *upright])
        inner = box.grown(-0.8 * size, -0.8 * size)
        xs = [
            x
            for x in _distinct([rule.x for rule in upright], size)
            if inner.left < x < inner.right
            and sum(rule.height for rule in upright if abs(rule.x - x) < 0.8 * size) > 0.35 * box.height
        ]
        ys = [y for y in _distinct([rule.y for rule in level], size) if inner.top < y < inner.bottom]
        if level and upright and (xs or len(ys) > 2):
            found.append((box, xs, ys))
    yield from sorted(found, key=lambda grid: grid[0].width * grid[0].height)


def _distinct(places: Sequence[float], size: float) -> list[float]:
    """Places in order, but for those that nearly repeat another, as a double rule does."""
    kept: list[float] = []
    for place in sorted(places):
        kept += [place] * (not kept or place - kept[-1] > 0.8 * size)
    return kept


def _blocks(lines: Sequence[Line], size: float) -> list[list[Line]]:
    """Lines from the top, parted wherever the page is blank for clearly longer than between most lines."""
    lines = sorted(lines, key=lambda line: line.box.top)
    gaps = []
    for index, line in enumerate(lines):
        under = (other for other in lines[index + 1 : index + 40] if other.box.shared_width(line.box) > 0)
        if below := next(under, None):
            gaps.append(below.box.top - line.box.bottom)
    widest = float(np.percentile(gaps, 70)) + size if len(gaps) > 5 else 2.5 * size
    blocks: list[list[Line]] = []
    bottom = -np.inf
    for line in lines:
        if line.box.top - bottom > widest:
            blocks.append([])
        blocks[-1].append(line)
        bottom = max(bottom, line.box.bottom)
    return blocks


def _with_titles_apart(block: list[Line]) -> list[list[Line]]:
    """A block, and apart from it the lines at its top and foot that each reach over several of its columns."""
    parts = []
    block = sorted(block, key=lambda line: line.box.y)
    alone = [
        not any(_is_beside(line, other) for other in block[max(at - 9, 0) : at + 10]) for at, line in enumerate(block)
    ]
    if 2 * sum(alone) < len(block):
        count = min(alone.index(False), _MOST_TITLES)
        parts, block = [[line] for line in block[:count]], block[count:]
    for order in (1, -1):
        block = sorted(block, key=lambda line: order * line.box.y)
        spanning = [
            index for index, line in enumerate(block[:_MOST_TITLES]) if _spans_columns(line, block[index + 1 :])
        ]
        if spanning:
            parts += [[line] for line in block[: spanning[-1] + 1]]
            block = block[spanning[-1] + 1 :]
    return [*parts, block]


def _is_beside(line: Line, other: Line) -> bool:
    return line.box.shared_height(other.box) > 0 > line.box.shared_width(other.box)


def _spans_columns(title: Line, rest: Sequence[Line]) -> bool:
    if any(line.box.shared_height(title.box) > 0.5 * title.box.height for line in rest[:10]):
        return False
    under = [line.box for line in rest[:30] if line.box.shared_width(title.box) > 0]
    return any(one.shared_height(other) > 0 > one.shared_width(other) for one, other in pairwise(under))


def _gutters(lines: Sequence[Line], size: float) -> list[float]:
    """The places between columns: valleys in the count of lines that cover each place."""
    start = int(min(line.box.left for line in lines))
    cover = np.zeros(int(max(line.box.right for line in lines)) - start + 2, np.int64)
    for line in lines:
        cover[int(line.box.left) - start : int(line.box.right) - start + 1] += 1
    gutters, peak, low, low_start, low_end = [], 0, 0, 0, 0
    for x, count in enumerate(cover.tolist()):
        if count > low and low <= 0.34 * min(peak, count) and peak:
            gutters.append(start + (low_start + low_end) / 2)
            peak = 0
        if count > peak:
            peak, low, low_start, low_end = count, count, x, x
        elif count < low:
            low, low_start, low_end = count, x, x
        elif count == low and low_end == x - 1:
            low_end = x
    return gutters


def _columns(lines: Sequence[Line], gutters: Sequence[float], size: float, ruled: bool = False) -> list[list[Line]]:
    parted: list[list[Line]] = [[] for _ in range(len(gutters) + 1)]
    for line in lines:
        for part in [line] if ruled else _parted(line, gutters, size):
            parted[bisect(gutters, part.box.x)].append(part)
    columns: list[list[Line]] = []
    for column in filter(None, parted):
        # A centred heading may stand clear of the short cells under it.
        if columns and not ruled and not _stand_together(columns[-1], column):
            columns[-1] += column
        else:
            columns.append(column)
    return [sorted(chained(column, np.inf), key=lambda line: line.box.y) for column in columns]


def _stand_together(one: Sequence[Line], other: Sequence[Line]) -> bool:
    """Whether some line of one column is beside one of the other, or between two."""
    first, second = (around(line.box for line in column) for column in (one, other))
    return first.shared_height(second) > 0


def _parted(line: Line, gutters: Sequence[float], size: float) -> list[Line]:
    """A line that runs into the next column, cut at its widest space near the gutter. With none, it is doubtful."""
    for x in gutters:
        if line.box.left + size / 2 < x < line.box.right - size / 2:
            boxes = sorted(piece.box for piece in [*line.pieces, *line.marks])
            reached = np.maximum.accumulate([box.right for box in boxes]).tolist()
            spaces = [
                (box.left - end, end)
                for end, box in zip(reached, boxes[1:], strict=False)
                if abs(box.left - x) < 2.5 * size
            ]
            width, end = max(spaces, default=(0, 0))
            if width < 0.6 * size:
                line.doubtful = True
                continue
            rest = [other for other in gutters if other != x]
            return [part for half in line.parted(end + width / 2) for part in _parted(half, rest, size)]
    return [line]
