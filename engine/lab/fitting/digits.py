"""Drawing the templates of the Arabic-Indic digits from fonts."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from naqhara.engine.formats.documents.ocr.digits import SIGNS, tile

_SIZE = 96


def draw_templates(fonts: Sequence[Path]) -> Image.Image:
    """The sheet of templates, with each font upright and leaning either way."""
    rows = []
    for path in fonts:
        font = ImageFont.truetype(path, _SIZE, layout_engine=ImageFont.Layout.BASIC)
        for slant, flat in ((0, False), (-0.15, False), (0.15, False), (0, True), (0.2, True)):
            # An Arabic font may lack the punctuation.
            tiles = [_tile(sign, font if sign.isdigit() else ImageFont.load_default(_SIZE), slant) for sign in SIGNS]
            if flat:
                # Many fonts have the handwritten ٢, with a flat top, which is ٦ in a mirror.
                tiles[SIGNS.index("٢")] = _tile("٦", font, slant)[:, ::-1]
            rows.append(np.hstack(tiles))
    return Image.fromarray(np.vstack(rows))


def _tile(sign: str, font: ImageFont.FreeTypeFont | ImageFont.ImageFont, slant: float) -> np.ndarray:
    canvas = Image.new("L", (3 * _SIZE, 3 * _SIZE))
    ImageDraw.Draw(canvas).text((_SIZE, _SIZE // 2), sign, 255, font, stroke_width=1)
    canvas = canvas.transform(canvas.size, Image.Transform.AFFINE, (1, slant, 0, 0, 1, 0), Image.Resampling.BILINEAR)
    return tile(np.asarray(canvas.crop(canvas.getbbox())) > 100)
