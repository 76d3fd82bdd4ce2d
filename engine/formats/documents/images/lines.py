"""Text lines: letters chained to their neighbours, as far as the next wide gap or rule."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from naqhara.engine.formats.documents.images.raster import Box, Integers, Mask, around, groups, spread

WIDEST_SPACE = 1.2
"""In letter heights. A wider gap parts two columns."""


class Piece(NamedTuple):
    """A glyph of a PDF's text layer, or a connected component of ink."""

    box: Box
    label: int = 0
    """The component, or 0 for a glyph."""
    text: str = ""
    font: str = ""
    spaces: tuple[bool, bool] = (False, False)
    """Whether a space was printed to its left and to its right."""
    doubtful: bool = False
    """Whether a glyph's text or place is in doubt."""


@dataclass(eq=False)
class Line:
    """A line of one cell. It has its text once it has been read."""

    pieces: list[Piece]
    text: str = ""
    doubtful: bool = False
    marks: list[Piece] = field(default_factory=list)
    """Dots and accents, which may reach into the next line."""

    @cached_property
    def box(self) -> Box:
        return around(piece.box for piece in self.pieces)

    @cached_property
    def extent(self) -> Box:
        """With its marks."""
        return around([self.box, *(mark.box for mark in self.marks)])

    def parted(self, x: float) -> list["Line"]:
        """The lines to either side of a place."""
        sides = [
            [[piece for piece in pieces if (piece.box.x < x) == left] for pieces in (self.pieces, self.marks)]
            for left in (True, False)
        ]
        return [Line(pieces, marks=marks) for pieces, marks in sides if pieces]


def joined(lines: Iterable[Line]) -> Line:
    """One line of the pieces of several."""
    lines = list(lines)
    if len(lines) == 1:
        return lines[0]
    return Line([p for line in lines for p in line.pieces], marks=[mark for line in lines for mark in line.marks])


def chained(lines: Sequence[Line], reach: float, rules: Sequence[Box] = (), overlap: float = 0.5) -> list[Line]:
    """Lines joined to those beside them within `reach` pixels, unless a rule stands between."""
    if not lines:
        return []
    edges = np.array([line.box for line in lines])
    ones, others = _neighbours(edges, 0)
    one, other = edges[ones], edges[others]
    shared = np.minimum(one[:, 2:], other[:, 2:]) - np.maximum(one[:, :2], other[:, :2])
    heights = edges[:, 3] - edges[:, 1]
    linked = (shared[:, 0] > -reach) & (shared[:, 1] > overlap * np.minimum(heights[ones], heights[others]))
    ones, others = ones[linked], others[linked]
    apart = _ruled_apart(edges[ones], edges[others], rules)
    members = defaultdict(list)
    for line, group in zip(lines, groups(len(lines), ones[~apart], others[~apart]).tolist(), strict=True):
        members[group].append(line)
    return [joined(each) for each in members.values()]


def _neighbours(edges: np.ndarray, margin: float) -> tuple[Integers, Integers]:
    """The pairs of boxes that come within `margin` of sharing a row of pixels."""
    order = np.argsort(edges[:, 1], kind="stable")
    after = np.arange(len(order)) + 1
    ends = np.searchsorted(edges[order, 1], edges[order, 3] + margin)
    ones, others = spread(after, np.maximum(ends - after, 0))
    return order[ones], order[others]


def _ruled_apart(one: np.ndarray, other: np.ndarray, rules: Sequence[Box]) -> Mask:
    apart = np.zeros(len(one), np.bool_)
    y = (one[:, 1] + one[:, 3]) / 2
    for rule in rules:
        sides = [(box[:, 0] + box[:, 2]) / 2 < rule.x for box in (one, other)]
        apart |= (sides[0] != sides[1]) & (y > rule.top) & (y < rule.bottom)
    return apart


def lines_of_glyphs(glyphs: Sequence[Piece], size: float, rules: Sequence[Box]) -> list[Line]:
    """The lines of a text layer, whose glyphs are in the order of printing.

    Text that runs on over a rule is doubtful on both sides, as where a spreadsheet has cut a long name short.
    """
    glyphs, edges = list(glyphs), np.array([glyph.box for glyph in glyphs])
    for at in np.flatnonzero(_ruled_apart(edges[:-1], edges[1:], rules)).tolist():
        if _runs_on(*sorted(glyphs[at : at + 2], key=lambda glyph: glyph.box.x)):
            glyphs[at : at + 2] = [glyph._replace(doubtful=True) for glyph in glyphs[at : at + 2]]
    return chained([Line([glyph]) for glyph in glyphs], WIDEST_SPACE * size, rules)


def _runs_on(left: Piece, right: Piece) -> bool:
    """Whether two glyphs are neighbours in a word, or have one space between them."""
    widest = 0.75 if left.spaces[1] and right.spaces[0] else 0.1
    return abs(left.box.y - right.box.y) < 1 and right.box.left - left.box.right < widest * left.box.height


def lines_of_ink(letters: dict[int, Box], size: float, rules: Sequence[Box]) -> list[Line]:
    """The lines of a page image. Specks that lie near no line are dropped."""
    reach = WIDEST_SPACE * size
    bodies, tall, marks = [], [], []
    for label, box in letters.items():
        if box.height > 1.7 * size:
            tall.append(Piece(box, label))
        elif box.height > 0.42 * size or box.width > 0.8 * size:
            bodies.append(Line([Piece(box, label)]))
        else:
            marks.append(Piece(box, label))
    lines = chained(bodies, reach, rules, overlap=0.35)
    lines += [Line([half]) for piece in tall for half in _halves(piece, lines, size)]
    lines = chained(chained(lines, reach, rules), reach, rules)
    # A hamza or a cluster of dots can be as large as a small letter.
    small = [line for line in lines if line.box.height < 0.6 * size and line.box.width < size]
    lines = [line for line in lines if line.box.height >= 0.6 * size or line.box.width >= size]
    lines += [
        Line([piece]) for piece in _attach([piece for line in small for piece in line.pieces], lines, size, rules)
    ]
    _attach(marks, lines, size, rules)
    return lines


def _halves(piece: Piece, lines: Sequence[Line], size: float) -> Iterator[Piece]:
    """A tall component is a large letter, or two of different lines that touch."""
    near = [
        line.box
        for line in lines
        if line.box.shared_width(piece.box) > -2 * size and line.box.shared_height(piece.box) > 0.4 * size
    ]
    upper, lower = (pick(near, key=lambda box: box.y, default=piece.box) for pick in (min, max))
    middle = (upper.bottom + lower.top) / 2
    if lower.y - upper.y < size or not piece.box.top + 1 < middle < piece.box.bottom - 1:
        yield piece
    else:
        yield piece._replace(box=piece.box._replace(bottom=middle))
        yield piece._replace(box=piece.box._replace(top=middle))


def _attach(marks: Sequence[Piece], lines: Sequence[Line], size: float, rules: Sequence[Box]) -> list[Piece]:
    """Give each mark to the line of the nearest letter. Gives back those that are near none."""
    owners = [line for line in lines for _ in line.pieces]
    if not marks or not owners:
        return list(marks)
    edges = np.array([*(mark.box for mark in marks), *(piece.box for line in lines for piece in line.pieces)])
    pairs = np.sort(_neighbours(edges, 0.55 * size), axis=0)
    ones, others = pairs[:, (pairs[0] < len(marks)) & (pairs[1] >= len(marks))]
    gaps = np.maximum(
        np.maximum(edges[ones, :2], edges[others, :2]) - np.minimum(edges[ones, 2:], edges[others, 2:]), 0
    )
    distances = np.hypot(gaps[:, 0] * 0.8, gaps[:, 1])
    close = np.flatnonzero(distances < 0.55 * size)
    close = close[~_ruled_apart(edges[ones[close]], edges[others[close]], rules)]
    close = close[np.argsort(-distances[close], kind="stable")]
    nearest = dict(zip(ones[close].tolist(), others[close].tolist(), strict=True))
    for mark, letter in nearest.items():
        owners[letter - len(marks)].marks.append(marks[mark])
    return [mark for index, mark in enumerate(marks) if index not in nearest]
