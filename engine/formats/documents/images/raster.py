"""Image processing on arrays: boxes, runs, connected components and grey-scale morphology."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Integers = NDArray[np.int64]
Pixels = TypeVar("Pixels", Grey, Mask)


class Box(NamedTuple):
    """A rectangle in a page's pixels."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def pixels(self) -> tuple[slice, slice]:
        """Its place in an array."""
        left, top, right, bottom = (max(round(edge), 0) for edge in self)
        return slice(top, bottom), slice(left, right)

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre is inside."""
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom

    def shared_width(self, other: "Box") -> float:
        """How far the two overlap from side to side. Where they do not, it is minus the gap."""
        return min(self.right, other.right) - max(self.left, other.left)

    def shared_height(self, other: "Box") -> float:
        return min(self.bottom, other.bottom) - max(self.top, other.top)

    def meets(self, other: "Box") -> bool:
        return self.shared_width(other) > 0 and self.shared_height(other) > 0


def around(boxes: Iterable[Box]) -> Box:
    """The bounding box of one or more boxes."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def runs(mask: Mask) -> tuple[Integers, Integers, Integers]:
    """The row, start and end of each horizontal run of set pixels, in reading order."""
    width = mask.shape[1] + 1
    padded = np.zeros(mask.shape[0] * width + 1, np.bool_)
    padded[1:].reshape(-1, width)[:, :-1] = mask
    edges = np.flatnonzero(padded[1:] != padded[:-1])
    return edges[::2] // width, edges[::2] % width, edges[1::2] % width


def groups(count: int, ones: Integers, others: Integers) -> Integers:
    """The connected groups of a graph with these edges: each node's group, numbered from 0."""
    parents = np.arange(count)
    while (apart := parents[ones] != parents[others]).any():
        ones, others = ones[apart], others[apart]
        ends = parents[ones], parents[others]
        parents[np.maximum(*ends)] = np.minimum(*ends)
        while ((further := parents[parents]) != parents).any():
            parents = further
    return np.unique(parents, return_inverse=True)[1]


def spread(starts: Integers, counts: Integers) -> tuple[Integers, Integers]:
    """Ranges written out: for each of their members, the index of its range and the member."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts - starts)[owners]


class Components:
    """The connected components of a mask. `labels` has each pixel's component from 1, and 0 for none."""

    def __init__(self, mask: Mask) -> None:
        rows, starts, ends = runs(mask)
        stride = mask.shape[1] + 2
        first = np.searchsorted(rows * stride + ends, (rows + 1) * stride + starts)
        last = np.searchsorted(rows * stride + starts, (rows + 1) * stride + ends, "right")
        owners = groups(len(rows), *spread(first, np.maximum(last - first, 0)))
        count = owners.max(initial=-1) + 1
        self.labels = np.zeros(mask.shape, np.int32)
        self.labels[mask] = np.repeat(owners + 1, ends - starts)
        self.areas = np.bincount(owners, ends - starts, count)
        edges = np.zeros((4, count), np.int64)
        edges[:2] = max(mask.shape)
        for edge, values, bound in zip(edges, (starts, rows, ends, rows + 1), "<<>>", strict=True):
            (np.minimum if bound == "<" else np.maximum).at(edge, owners, values)
        self.edges = edges.T
        self.widths, self.heights = edges[2] - edges[0], edges[3] - edges[1]

    def boxes(self, chosen: Mask) -> dict[int, Box]:
        """The chosen components' boxes by their labels."""
        return {int(index) + 1: Box(*self.edges[index].tolist()) for index in np.flatnonzero(chosen)}


def widened(pixels: Pixels, across: int, down: int, pick: np.ufunc = np.maximum) -> Pixels:
    """Dilation by this many pixels to each side or, with `np.minimum`, erosion."""
    result = pixels.copy()
    for view, reach in ((result.T, across), (result, down)):
        done = 0
        while done < reach and (step := min(done + 1, reach - done)) < len(view):
            before = view.copy(order="K")
            pick(view[step:], before[:-step], out=view[step:])
            pick(view[:-step], before[step:], out=view[:-step])
            done += step
    return result


def closed(pixels: Pixels, across: int, down: int) -> Pixels:
    """Morphological closing, which fills a mask's gaps, and takes the print off a grey page."""
    return widened(widened(pixels, across, down), across, down, np.minimum)
