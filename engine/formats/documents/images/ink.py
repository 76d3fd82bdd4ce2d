"""A straight page's ink, sorted into rules, letters and blots."""

from functools import cached_property

import numpy as np
from PIL import Image

from naqhara.engine.formats.documents.images.cleaning import whitened, with_dark_print
from naqhara.engine.formats.documents.images.raster import Box, Components, Grey, Mask, around, closed, widened

INK = 165
"""Anything darker is print."""
_RIDGE = 17
_LONG_RULE = 16
"""In letter heights. A shorter stroke that meets no other rule may be tatweel, or an underline."""
_TALLEST_LETTER = 3.5
_MOST_STROKES = 1000
MOST_LETTERS = 15_000
"""A page with more is mostly noise or halftone, and only the largest are looked at."""


class Ink:
    """What is printed on a page. Lengths are reckoned in `size`, the height of a tall letter."""

    def __init__(self, grey: Image.Image, size: float = 0) -> None:
        self.page = whitened(with_dark_print(grey))
        self.grey = self.page.copy()
        """The page without its rules."""
        self.size = size or letter_height(self.grey)
        across = _strokes(self.grey, self.size, 3)
        down = _strokes(self.grey.T, self.size, 1.9)
        upright = {label: Box(box.top, box.left, box.bottom, box.right) for label, box in down.items()}
        across, upright = _rules(across, upright, self.size)
        self.across, self.down = list(across.values()), list(upright.values())
        for grey_view, rules in ((self.grey, self.across), (self.grey.T, [down[label] for label in upright])):
            for rule in rules:
                _erase(grey_view[rule.grown(2, _reach(self.size)).pixels], self.size)
        self._erase_ragged_edges()

    def _erase_ragged_edges(self) -> None:
        """A black-and-white scan leaves crumbs all along its rules. Then only what crosses a rule is spared."""
        across, down = np.zeros((2, *self.grey.shape), np.bool_)
        if not self.across and not self.down:
            return
        for zone, rules in ((across, self.across), (down, self.down)):
            for rule in rules:
                zone[rule.grown(1, 1).pixels] = True
        zones, ink = across | down, self.grey < INK
        if (ink & zones).sum() > 0.08 * (
            sum(rule.width for rule in self.across) + sum(rule.height for rule in self.down)
        ):
            rest, reach = ink & ~zones, _reach(self.size)
            attached = (widened(rest, 0, reach) & ~down) | (widened(rest, reach, 0) & ~across)
            self.grey[zones & ~attached] = 255

    @cached_property
    def components(self) -> Components:
        return Components(self.grey < INK)

    @cached_property
    def letters(self) -> dict[int, Box]:
        """The components that may be letters or their dots, by their labels."""
        found = self.components
        sliver = (found.heights < 0.13 * self.size) & (found.widths > 1.5 * self.size) | (found.heights < 2)
        sliver |= (found.widths < 0.2 * self.size) & (found.heights > 1.7 * self.size)
        speck = found.areas < max(0.005 * self.size**2, 2)
        fitting = ~speck & ~sliver & (found.heights < _TALLEST_LETTER * self.size)
        return found.boxes(_largest(found.areas * fitting, MOST_LETTERS))

    @cached_property
    def blots(self) -> Mask:
        """Where stamps, signatures and pictures are, which hide any letters that they touch."""
        large = self.components.heights >= _TALLEST_LETTER * self.size
        return _chosen(self.components, self.components.boxes(large & (self.components.widths > self.size)))

    def picture(self, labels: list[int], box: Box) -> Grey:
        """The part of the page in a box, with these components alone."""
        place = box.grown(2, 2).pixels
        own = np.isin(self.components.labels[place], labels)
        return np.where(widened(own, 2, 2) & (own | (self.grey[place] >= INK)), self.grey[place], 255).astype(np.uint8)

    def within(self, box: Box) -> Grey:
        """The picture of the letters whose centres are in a box."""
        near = np.unique(self.components.labels[box.pixels]).tolist()
        labels = [label for label in near if label in self.letters and box.holds(self.letters[label])]
        return self.picture(labels, around([self.letters[label] for label in labels] or [box]))


def letter_height(grey: Grey) -> float:
    """The height of the usual tall letter, in pixels."""
    found = Components(grey < INK)
    side = max(grey.shape)
    # A small table's grid is no taller than a large letter, but it is nearly empty.
    solid = found.areas > np.maximum(0.1 * found.widths * found.heights, 12)
    heights = np.sort(found.heights[(found.heights > 4) & (found.heights < max(side / 15, 60)) & solid])
    if not len(heights):
        return float(side / 100)
    weights = heights.cumsum()
    return max(float(heights[np.searchsorted(weights, 0.7 * weights[-1])]), 7)


def _largest(sizes: np.ndarray, count: int) -> Mask:
    """Which are among the largest, and not 0."""
    chosen = np.zeros(len(sizes), np.bool_)
    chosen[np.argsort(sizes)[-count:]] = True
    return chosen & (sizes > 0)


def _reach(size: float) -> int:
    return max(round(size / 6), 3)


def _strokes(grey: Grey, size: float, shortest: float) -> dict[int, Box]:
    """The long, level strokes, however faint or broken. They are darker than what lies above and below them."""
    # Noise breaks a hairline up, so each pixel is taken with its neighbours along the stroke.
    smooth = grey.copy(order="K")
    smooth[:, 2:-2] = (grey[:, :-4] >> 2) + (grey[:, 2:-2] >> 1) + (grey[:, 4:] >> 2)
    ridge = closed(smooth, 0, _reach(size)) - smooth > _RIDGE
    ridge |= closed(ridge, _reach(size), 0) & (grey < INK)
    # A scanned rule steps from one row of pixels to the next.
    tolerant = closed(widened(ridge, 0, 1), 1, 0)
    half = round(shortest * size / 2)
    long = widened(widened(tolerant, half, 0, np.minimum), half, 0)
    found = Components(long & widened(ridge, 2, 0))
    thin = found.areas < 0.4 * size * found.widths
    return found.boxes(_largest(found.widths * (thin & (found.widths >= 2 * half)), _MOST_STROKES))


def _erase(strip: Grey, size: float) -> None:
    """Take a level rule off a strip of the page, but not the dots that touch it or the strokes that cross it."""
    half = round(0.6 * size)
    if strip.shape[1] <= 2 * half:
        return
    # The rule is what stays dark along more than a letter's width. Noise makes that a little too light.
    padded = np.pad(strip, ((0, 0), (half, half)), "reflect")
    sums = np.cumsum(padded, axis=1, dtype=np.int32)
    smooth = np.concatenate([padded[:, :3], ((sums[:, 3:] - sums[:, :-3]) // 3).astype(np.uint8)], axis=1)
    rule = widened(closed(smooth, half, 0), half // 2, 0, np.minimum)[:, half:-half].astype(np.int16)
    rule[rule > 235] = 255
    core = rule < 110
    rest = np.where(core, 255, np.minimum(strip.astype(np.int32) * 255 // np.maximum(rule - 25 * (rule < 255), 1), 255))
    rest = rest.astype(np.uint8)
    strip[:] = np.where(core, np.minimum(closed(rest, 0, 2), widened(widened(rest, 0, 1), 0, 2, np.minimum)), rest)


def _rules(across: dict[int, Box], down: dict[int, Box], size: float) -> tuple[dict[int, Box], dict[int, Box]]:
    """The strokes that are rules: the long ones, and those that join rules."""
    if not across or not down:
        return (
            {label: box for label, box in across.items() if box.width > _LONG_RULE * size},
            {label: box for label, box in down.items() if box.height > 5 * size},
        )
    level, upright = np.array(list(across.values()))[:, None], np.array(list(down.values()))[None]
    gaps = np.maximum(level[..., :2], upright[..., :2]) - np.minimum(level[..., 2:], upright[..., 2:])
    meet = (gaps < 0.15 * size).all(axis=2)
    wide, tall = (level[..., 2] - level[..., 0])[:, 0], (upright[..., 3] - upright[..., 1])[0]
    is_across, is_down = wide > _LONG_RULE * size, tall > 5 * size
    # Text that touches one rule at its end is no rule, unless it is far longer than a word.
    for _ in range(2):
        met = meet[:, is_down].sum(axis=1)
        is_across |= (met > 1) | ((met == 1) & (wide > 8 * size))
        is_down |= meet[is_across].sum(axis=0) > 1
    return (
        {label: box for (label, box), rule in zip(across.items(), is_across, strict=True) if rule},
        {label: box for (label, box), rule in zip(down.items(), is_down, strict=True) if rule},
    )


def _chosen(found: Components, boxes: dict[int, Box]) -> Mask:
    wanted = np.zeros(len(found.areas) + 1, np.bool_)
    wanted[list(boxes)] = True
    return wanted[found.labels]
