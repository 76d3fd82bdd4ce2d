"""Deskewing: undoing a page's skew, its quarter turn and a camera's perspective, by projection profiles."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from naqhara.engine.formats.documents.images.cleaning import whitened
from naqhara.engine.formats.documents.images.raster import Components, Mask, closed

Floats = NDArray[np.float64]

_MOST_SKEW = 20
_MOST_POINTS = 25_000
_WORKING_SIDE = 1200


@dataclass(frozen=True)
class Straightening:
    """A homography that makes a page's lines level and its columns upright. The page may still be upside down."""

    matrix: Floats
    """From the picture's pixels, counted from its centre."""
    skew: float
    """In degrees."""

    def apply(self, picture: Image.Image, scale: float = 1) -> Image.Image:
        """The whole picture, straight. What is added at its corners has the colour of the paper."""
        half = np.array(picture.size) / 2
        forward = np.diag([scale, scale, 1]) @ self.matrix @ _shift(-half)
        corners = forward @ np.array([(x, y, 1) for x in (0, picture.width) for y in (0, picture.height)]).T
        places = corners[:2] / corners[2]
        backward = np.linalg.inv(_shift(-places.min(axis=1)) @ forward)
        width, height = np.ptp(places, axis=1).round().astype(int).tolist()
        paper = int(np.median(np.asarray(picture)[::16, ::16]))
        coefficients = (backward / backward[2, 2]).ravel()[:8].tolist()
        return picture.transform(
            (width, height), Image.Transform.PERSPECTIVE, coefficients, Image.Resampling.BICUBIC, fillcolor=paper
        )


def _shift(by: Floats) -> Floats:
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])


def straightening(grey: Image.Image, contrary: bool = False) -> Straightening:
    """How to straighten this page. With `contrary`, its lines are taken to run across the way that they seem to."""
    factor = max(round(max(grey.size) / _WORKING_SIDE), 1)
    ink = whitened(grey.reduce(factor)) < 170
    # A scanner's dark edges are straight however the page lies.
    edge = max(min(ink.shape) // 50, 1)
    ink[:edge] = ink[-edge:] = ink[:, :edge] = ink[:, -edge:] = False
    if ink.sum() < 50:
        return Straightening(np.eye(3), 0)
    ys, xs = np.nonzero(ink)
    chance = np.random.default_rng(0)
    chosen = chance.permutation(len(xs))[:_MOST_POINTS]
    # Whole pixels would line up best with no turn at all.
    points = np.array([xs[chosen], ys[chosen]]) + chance.random((2, len(chosen))) - np.array(ink.shape)[::-1, None] / 2
    turn = np.array([[0.0, 1], [-1, 0]]) if _is_sideways(ink) != contrary else np.eye(2)
    points = turn @ points
    skew = _best(lambda angle: _sharpness((_rotation(angle) @ points)[1], 4), 0, _MOST_SKEW, 41)
    skew = _best(lambda angle: _sharpness((_rotation(angle) @ points)[1]), skew, 1.2, 49)
    x, y = _rotation(skew) @ points
    side = max(ink.shape)
    tilt, convergence = _perspective(x, y, side, 0.015)
    y = y - tilt * x
    shear, taper = _perspective(y / (1 + convergence * x), x / (1 + convergence * x), side, 0.08)
    matrix = np.eye(3)
    matrix[:2, :2] = _rotation(skew) @ turn
    level = np.array([[1, 0, 0], [-tilt, 1, 0], [convergence / factor, 0, 1]])
    upright = np.array([[1, -shear, 0], [0, 1, 0], [0, taper / factor, 1]])
    return Straightening(upright @ level @ matrix, skew)


def _is_sideways(ink: Mask) -> bool:
    """Letters are nearer to their neighbours in a line than to the next line, so smeared they make flat words."""
    found = Components(ink)
    small = np.maximum(found.widths, found.heights) < min(ink.shape) / 12
    # The crumbs of faint rules run both ways.
    small &= np.minimum(found.widths, found.heights) > 2
    letters = np.append(False, small)[found.labels]
    words = Components(closed(letters, 2, 2) > 0)
    wide, tall = (
        words.areas[one > 1.5 * other].sum()
        for one, other in ((words.widths, words.heights), (words.heights, words.widths))
    )
    return bool(tall > wide)


def _rotation(degrees: float) -> Floats:
    cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cosine, sine], [-sine, cosine]])


def _sharpness(places: Floats, step: float = 1) -> float:
    """How closely points gather into lines."""
    counts = np.bincount(((places - places.min()) / step * 2).astype(np.int64))
    smooth = np.convolve(counts, [1, 2, 2, 1])
    return float((smooth**2).sum())


def _best(merit: Callable[[float], float], centre: float, reach: float, count: int) -> float:
    tried = centre + np.linspace(-reach, reach, count)
    return float(max(sorted(tried, key=lambda value: abs(value - centre)), key=merit))


def _perspective(along: Floats, across: Floats, side: float, least_gain: float) -> tuple[float, float]:
    """The slope of lines that run `along`, and how they converge. Both are 0 unless the lines come out much sharper."""

    def merit(slope: float, convergence: float, step: float = 1, count: int = _MOST_POINTS) -> float:
        scales = 1 / (1 + convergence / side * along[:count])
        # Merely shrinking the print must gain nothing.
        return _sharpness((across[:count] - slope * along[:count]) * scales, step) * float(scales.mean())

    coarse = [(slope, each) for slope in np.linspace(-0.06, 0.06, 13) for each in np.linspace(-0.24, 0.24, 13)]
    slope, convergence = max(coarse, key=lambda pair: merit(pair[0], pair[1], 4, _MOST_POINTS // 5))
    for reach, step in ((1, 2), (0.3, 1), (0.1, 1)):
        slope = _best(lambda value: merit(value, convergence, step), slope, 0.015 * reach, 9)  # noqa: B023
        convergence = _best(lambda value: merit(slope, value, step), convergence, 0.04 * reach, 9)  # noqa: B023
    return (slope, convergence / side) if merit(slope, convergence) > (1 + least_gain) * merit(0, 0) else (0, 0)
