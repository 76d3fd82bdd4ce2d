"""Reading Arabic-Indic digits, which Tesseract's Arabic data cannot, by their nearest templates."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from naqhara.engine.formats.documents.images.ink import INK
from naqhara.engine.formats.documents.images.raster import Box, Components, Grey, Mask, around
from naqhara.engine.resources import DATA

TEMPLATES = DATA / "digits.png"
"""A row of tiles for each font and slant, with a tile for each of `SIGNS`."""
SIGNS = "١٢٣٤٥٦٧٨٩/()"
TILE = 20
ALIKE, SURE = 0.89, 0.955
"""How like its template a sign must be to be read as such, and to be trusted."""

_IN_FRONT = re.compile(r"[-()]?[٠-٩]{1,4} ?[-./()]|[٠-٩]{1,4} ")


class Sign(NamedTuple):
    text: str
    likeness: float
    box: Box


def tile(shape: Mask) -> Grey:
    """A shape at the size of a template, blurred so that fonts differ little."""
    height, width = shape.shape
    scale = (TILE - 6) / max(height, width)
    # Narrow and wide fonts meet half way.
    across = (width * scale * (TILE - 6)) ** 0.5
    size = max(round(4 * across), 1), max(round(4 * height * scale), 1)
    large = Image.new("L", (4 * TILE, 4 * TILE))
    drawn = Image.fromarray(shape.astype(np.uint8) * 255).resize(size, Image.Resampling.BILINEAR)
    large.paste(drawn, ((4 * TILE - size[0]) // 2, (4 * TILE - size[1]) // 2))
    return np.asarray(large.reduce(4).filter(ImageFilter.GaussianBlur(0.5)))


def _features(tiles: Grey) -> NDArray[np.float64]:
    """Histograms of oriented gradients: how much edge runs each of eight ways in each part of a tile."""
    down, across = np.gradient(tiles.astype(np.float64), axis=(-2, -1))
    ways = np.arange(8)[:, None, None] * np.pi / 4
    edges = np.maximum(np.cos(np.arctan2(down, across)[:, None] - ways), 0) ** 4 * np.hypot(down, across)[:, None]
    parts = np.exp(-((np.arange(TILE) - np.linspace(3.5, TILE - 4.5, 5)[:, None]) ** 2) / 6)
    counts = (parts @ edges @ parts.T).reshape(len(tiles), -1) ** 0.7
    return np.asarray(counts / (np.linalg.norm(counts, axis=1, keepdims=True) + 1e-9))


@cache
def _templates() -> NDArray[np.float64]:
    sheet = np.asarray(Image.open(TEMPLATES))
    return _features(sheet.reshape(-1, TILE, len(SIGNS), TILE).swapaxes(1, 2).reshape(-1, TILE, TILE))


def signs_of(picture: Grey, size: float) -> list[Sign]:
    """Each mark of a line from left to right, as the digit or separator that it is most like."""
    found = Components(picture < INK)
    boxes = sorted(found.boxes(found.areas > 0.01 * size**2).items(), key=lambda pair: pair[1].x)
    tall = [box for _, box in boxes if box.height > 0.42 * size]
    signs = []
    for label, box in boxes if tall else ():
        if box in tall:
            likeness = _templates() @ _features(tile(found.labels[box.pixels] == label)[None])[0]
            # So wide a shape may be two digits that touch.
            signs.append(
                Sign(
                    SIGNS[int(likeness.argmax()) % len(SIGNS)],
                    min(float(likeness.max()), ALIKE + 0.01 if box.width > 1.15 * box.height else 1),
                    box,
                )
            )
        else:
            beside = min(tall[-2:] if box.x > tall[-2:][0].x else tall, key=lambda other: abs(other.x - box.x))
            depth = (box.y - beside.top) / beside.height
            text = "-" if box.width > 1.7 * box.height else "." if depth > 0.75 else "٠"
            clear = all(box.shared_width(other) < 0.5 * box.width for other in tall)
            signs.append(Sign(text, float(clear and depth > 0.2), box))
    return signs


def read_number(picture: Grey, size: float) -> tuple[str, float]:
    """A line as a number or a date, and the likeness of its least likely sign."""
    signs = signs_of(picture, size) if picture.shape[1] < 16 * size else []
    text = "".join(sign.text for sign in signs)
    return text.strip("-./()"), min(sign.likeness for sign in signs) if re.search(r"\d", text) else 0


def number_in_front(picture: Grey, size: float) -> tuple[str, float, Grey]:
    """The number at the right of a line of a numbered list, or nothing, its likeness, and the rest of the line."""
    start = max(picture.shape[1] - round(6 * size), 0)
    signs = signs_of(picture[:, start:], size)[::-1]
    text, reached = "", list[Sign]()
    for sign, following in pairwise(signs):
        if sign.likeness < ALIKE - 0.02:
            break
        text += sign.text + " " * (sign.box.left - following.box.right > 0.6 * size)
        reached += [sign] * (len(text) - len(reached))
    if not (found := _IN_FRONT.match(text)):
        return "", 0, picture
    rest = picture[:, : start + round(around(sign.box for sign in reached[: found.end()]).left) - 1]
    rows, columns = np.nonzero(rest < INK)
    if not len(rows):
        return "", 0, picture
    likeness = min(sign.likeness for sign in reached[: found.end()] if sign.text.isdigit())
    return (
        re.sub(r"\D", "", found[0])[::-1],
        likeness,
        rest[max(rows.min() - 2, 0) : rows.max() + 3, : columns.max() + 3],
    )
