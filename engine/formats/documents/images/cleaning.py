"""Making a page image black on white, whatever its lighting, shading and stamps."""

import numpy as np
from PIL import Image, ImageFilter

from naqhara.engine.formats.documents.images.raster import Box, Components, Grey, closed, widened

_COLOURED = 45
_COARSE = 4


def without_stamps(picture: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """A page in grey with its coloured stamps and signatures faded, and a picture of where they were."""
    grey = picture.convert("L")
    if picture.mode != "RGB":
        return grey, None
    small = picture.reduce(2)
    paper = np.median(np.asarray(small)[::8, ::8], axis=(0, 1))
    coloured, side = closed(_colourfulness(small, paper) > _COLOURED, 2, 2), min(small.size)
    # A stamp is a knot of coloured ink with a stroke far taller than a letter. Names in colour have none.
    strokes, knots = Components(coloured), Components(closed(coloured, side // 40, side // 40))
    long = (np.minimum(strokes.widths, strokes.heights) > 0.04 * side) & (
        strokes.areas < 0.3 * strokes.widths * strokes.heights
    )
    holding = set(knots.labels[np.append(False, long)[strokes.labels]].tolist())
    stamps = [
        box
        for label, box in knots.boxes(np.maximum(knots.widths, knots.heights) < side / 3).items()
        if label in holding
    ]
    if not stamps:
        return grey, None
    places = Image.new("L", picture.size)
    for box in stamps:
        left, top, right, bottom = (2 * round(edge) for edge in box.grown(2, 2))
        patch = picture.crop((left, top, right, bottom))
        # Blue ink is nearly white in blue light, and black print is black in any.
        faded = np.minimum(1.5 * np.asarray(patch).max(axis=2), paper.mean()).astype(np.uint8)
        where = Image.fromarray(np.interp(_colourfulness(patch, paper), [15, _COLOURED], [0, 255]).astype(np.uint8))
        grey.paste(Image.fromarray(faded), (left, top), where)
        places.paste(255, (left, top, right, bottom))
    return grey, places


def _colourfulness(picture: Image.Image, paper: np.ndarray) -> np.ndarray:
    red, green, blue = (
        np.asarray(band, np.int16) - int(level) for band, level in zip(picture.split(), paper, strict=True)
    )
    return np.asarray(np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue))


def whitened(grey: Image.Image) -> Grey:
    """Each pixel as a share of the paper's brightness around it, stretched so that print is black."""
    reach = max(min(grey.size) // 150, 4)
    # The blur spreads a bright area over its edge, which would come out as a line.
    paper = widened(closed(np.asarray(grey.filter(ImageFilter.BoxBlur(1))), reach, reach), 2, 2, np.minimum)
    shares = np.minimum(np.asarray(grey, np.uint16) * 255 // np.maximum(paper, 1), 255).astype(np.uint8)
    counts = np.bincount(shares[::2, ::2].ravel(), minlength=256).cumsum()
    white = int(np.searchsorted(counts, 0.5 * counts[-1]))
    black = min(int(np.searchsorted(counts, 0.08 * counts[int(0.75 * white)])), int(0.6 * white))
    levels = np.interp(np.arange(256), [black, max(white - 6, black + 1)], [0, 255]).astype(np.uint8)
    return levels[shares]


def with_dark_print(grey: Image.Image) -> Image.Image:
    """A straight page with each band of light print on a dark ground, such as a heading row, inverted and framed."""
    small = np.asarray(grey.reduce(_COARSE))
    side = min(small.shape)
    dark = small < 0.8 * closed(small, side // 60, side // 16)
    found = Components(closed(widened(widened(dark, 1, 1, np.minimum), 1, 1), side // 40, 2))
    filled = found.areas > 0.65 * found.widths * found.heights
    bands = found.boxes(filled & (found.widths > side / 12) & (found.heights > side / 90) & (found.heights < side / 9))
    if not bands:
        return grey
    pixels = np.array(grey)
    for coarse in bands.values():
        box = Box(*(_COARSE * edge for edge in coarse))
        if not (inside := pixels[box.grown(-1.5 * _COARSE, -1.5 * _COARSE).pixels]).size:
            continue
        darkest, ground, lightest = np.percentile(inside, [2, 50, 99])
        if lightest - ground > max(ground - darkest, 40):
            inverted = np.interp(inside, [ground + 0.15 * (lightest - ground), lightest], [lightest, 0])
            pixels[box.grown(_COARSE, _COARSE).pixels] = lightest
            pixels[box.pixels] = 0
            pixels[box.grown(-2, -2).pixels] = lightest
            inside[:] = inverted
    return Image.fromarray(pixels)
