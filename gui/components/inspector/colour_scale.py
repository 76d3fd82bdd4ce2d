"""The heatmaps' colours: a straight line through Oklab, whose equal steps look equal.

The line keeps one hue and tells values apart by lightness, so it reads the same with any colour blindness.
"""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QColor

STEPS = 100
_ENDS = {False: ((0.97, -0.005, 0.0), (0.36, -0.055, -0.025)), True: ((0.30, -0.008, -0.006), (0.91, -0.09, -0.005))}
# Ottosson's matrices, from Oklab to the cube roots of the cone responses, and from the responses to linear sRGB.
_TO_CONES = ((1, 0.3963377774, 0.2158037573), (1, -0.1055613458, -0.0638541728), (1, -0.0894841775, -1.2914855480))
_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)
_EVEN_CONTRAST = 0.179
"""The luminance against which black and white text stand out equally."""


class Shade(NamedTuple):
    fill: QColor
    ink: QColor


def shade(value: float, dark: bool) -> Shade:
    """The colour of a value from 0 to 1, and of text on it. Nothing fades into the theme's background."""
    return _shade(round(min(max(value, 0), 1) * STEPS), dark)


@cache
def _shade(step: int, dark: bool) -> Shade:
    lab = [low + (high - low) * step / STEPS for low, high in zip(*_ENDS[dark], strict=True)]
    red, green, blue = _times(_TO_RGB, [root**3 for root in _times(_TO_CONES, lab)])
    light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > _EVEN_CONTRAST
    fill = QColor.fromRgbF(*(1.055 * min(max(part, 0.0032), 1) ** (1 / 2.4) - 0.055 for part in (red, green, blue)))
    return Shade(fill, QColor("black" if light else "white"))


def _times(matrix: tuple[tuple[float, ...], ...], vector: list[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]
