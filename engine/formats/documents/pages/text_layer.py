"""A PDF's text layer: each glyph with its place, and a line's glyphs put back into logical order."""

import logging
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import MATRIX_IDENTITY, Matrix, apply_matrix_pt, decode_text

from naqhara.engine.formats.documents.images.lines import Piece
from naqhara.engine.formats.documents.images.raster import Box, around
from naqhara.engine.formats.documents.ocr.voting import ARABIC_WORD
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import Script, script_of_letter

UNMAPPED = "\ufffd"
LETTER_HEIGHT = 0.72
"""Of a tall letter, as a share of the font's size."""

_MOST_GLYPHS = 100_000
_INVISIBLE = (3, 7)
_WATERMARK = 1.8
"""Its least size, as a multiple of the usual one."""
_LIGATURES = {"ال": "لا", "أل": "لأ", "إل": "لإ", "آل": "لآ", "هلل": "لله", "هللا": "الله"}
"""No font joins these letters in this order. Some writers map a ligature to its letters as they are seen."""
_SHARED_GLYPHS = str.maketrans("ھہ", "هه")
_AMID_ARABIC = re.compile(r"[^\u0600-\u06ff\d()/.,:;\"«»“”*_–—-]|(?<=[ء-ي])[\d\"*_](?=[ء-ي])")
_BACKWARDS = re.compile(r"^([^()]*)\)([^()]*)\(")

logging.getLogger("pdfminer").setLevel(logging.CRITICAL)

Point = tuple[float, float]


@dataclass(frozen=True)
class Glyph:
    """A glyph in the coordinates of its page."""

    text: str
    font: str
    start: Point
    end: Point
    size: float
    angle: float
    """Of its baseline, in degrees."""
    span: int = 0
    """Which stretch of replacement text it is in. The first glyph of one has all of that text."""


class _GlyphCollector(PDFTextDevice):
    """Collects a page's visible glyphs. What a scanner's own OCR hides behind its picture is not trusted."""

    def __init__(self, resources: PDFResourceManager, area: float) -> None:
        super().__init__(resources)
        self.glyphs: list[Glyph] = []
        self._area, self._hidden = area, False
        self._tags: list[tuple[int, str | None]] = []
        self._figures: list[Matrix] = []

    def begin_tag(self, tag: Any, props: Any = None) -> None:
        actual = props.get("ActualText") if isinstance(props, dict) else None
        self._tags.append((len(self.glyphs), decode_text(actual) if isinstance(actual, bytes) else None))

    def end_tag(self) -> None:
        start, actual = self._tags.pop() if self._tags else (0, None)
        for at in range(start, len(self.glyphs)) if actual is not None else ():
            self.glyphs[at] = replace(self.glyphs[at], text=actual or "" if at == start else "", span=start + 1)

    def render_image(self, name: str, stream: Any) -> None:
        a, b, c, d, *_ = self.ctm or MATRIX_IDENTITY
        if abs(a * d - b * c) > 0.8 * self._area and not {"SMask", "Mask"} & set(stream.attrs):
            self.glyphs.clear()

    def render_string(self, textstate: Any, *arguments: Any) -> None:
        self._hidden = textstate.render in _INVISIBLE
        super().render_string(textstate, *arguments)

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        advance = font.char_width(cid) * fontsize * scaling
        if len(self.glyphs) > _MOST_GLYPHS:
            raise OverflowError
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = UNMAPPED
        a, b, c, d = matrix[:4]
        angle = math.degrees(math.atan2(b * fontsize, a * fontsize))
        size = abs(fontsize * (a * d - b * c)) / (math.hypot(a, b) or 1)
        start, end = (apply_matrix_pt(matrix, (x, rise)) for x in (0, advance))
        if not self._hidden and size:
            self.glyphs.append(Glyph(text, str(font.fontname), start, end, size, angle))
        return advance


def glyphs_of(page: PDFPage, resources: PDFResourceManager) -> tuple[list[Glyph], int]:
    """The glyphs that run the way most do, which leaves out a slanting watermark, and their quarter turn in degrees."""
    left, bottom, right, top = page.mediabox
    collector = _GlyphCollector(resources, abs((right - left) * (top - bottom)))
    PDFPageInterpreter(resources, collector).render_contents(page.resources, page.contents, ctm=MATRIX_IDENTITY)
    turns = Counter(90 * round(glyph.angle / 90) % 360 for glyph in collector.glyphs)
    turn = max(turns, key=turns.__getitem__, default=0)
    return [glyph for glyph in collector.glyphs if abs((glyph.angle - turn + 180) % 360 - 180) < 2], turn


def pieces_of(glyphs: Sequence[Glyph], place: Callable[[Point], Point], scale: float) -> list[Piece]:
    """Glyphs as pieces of an upright picture of the page. Marks join their letters, and spaces their neighbours."""
    pieces: list[Piece] = []
    seen = set()
    for span, members in groupby(glyphs, lambda glyph: glyph.span):
        made = [Piece(_box(glyph, place, scale), 0, _letters(glyph.text), glyph.font) for glyph in members]
        if span:
            wide = [piece.box for piece in made if piece.box.width > 0.05 * piece.box.height]
            made = [made[0]._replace(box=around(wide or [made[0].box]))]
        for piece in made:
            # Some writers embolden a text by printing it again, a hair's breadth away.
            step = piece.box.height / 12
            x, y = round(piece.box.x / step), round(piece.box.y / step / 3)
            if not any((piece.text, x + right, y + down) in seen for right in (-1, 0, 1) for down in (-1, 0, 1)):
                seen.add((piece.text, x, y))
                pieces.append(piece)
    return _without_watermarks(_with_marks(_with_spaces(pieces)))


def _without_watermarks(pieces: list[Piece]) -> list[Piece]:
    """The pieces but for lines of large print that lie across the page's own text."""
    usual = median([piece.box.height for piece in pieces] or [0])
    small = [piece.box for piece in pieces if piece.box.height < _WATERMARK * usual]
    kept: list[Piece] = []
    for _, members in groupby(pieces, lambda piece: (round(piece.box.top), round(piece.box.bottom))):
        line = list(members)
        box = around(piece.box for piece in line)
        if box.height < _WATERMARK * usual or not any(map(box.holds, small)):
            kept += line
    return kept


def _box(glyph: Glyph, place: Callable[[Point], Point], scale: float) -> Box:
    (start, baseline), (end, _), size = place(glyph.start), place(glyph.end), glyph.size * scale
    return Box(min(start, end), baseline - LETTER_HEIGHT * size, max(start, end), baseline + 0.15 * size)


def _letters(text: str) -> str:
    """What a glyph stands for. A presentation form becomes its letters while it is still one piece."""
    if text.isspace():
        return " "
    letters = clean(re.sub("[\ufb00-\ufb06]", lambda found: unicodedata.normalize("NFKC", found[0]), text))
    if not letters and re.search("[\x00-\x1f\x7f-\x9f]", text):
        return UNMAPPED
    letters = letters.translate(_SHARED_GLYPHS)
    return " " * text.startswith(" ") + _LIGATURES.get(letters, letters) + " " * text.endswith(" ")


def _is_mark(piece: Piece) -> bool:
    return bool(piece.text) and all(map(unicodedata.combining, piece.text))


def _with_spaces(pieces: list[Piece]) -> list[Piece]:
    """The pieces but for spaces, which the letters printed just before and after them remember."""
    letters = [at for at, piece in enumerate(pieces) if not _is_mark(piece) and (piece.text or piece.box.width)]
    for one, other in pairwise(letters):
        for space, at in ((pieces[one], other), (pieces[other], one)):
            piece = pieces[at]
            if space.text == " " and piece.box.grown(1, 0).meets(space.box.grown(piece.box.height / 2, 0)):
                left = space.box.x < piece.box.x
                pieces[at] = piece._replace(spaces=(piece.spaces[0] or left, piece.spaces[1] or not left))
    return [piece for piece in pieces if piece.text != " "]


def _with_marks(pieces: list[Piece]) -> list[Piece]:
    """The pieces but for vowel signs and accents, which join the nearest letter of those printed around them."""
    for at, mark in enumerate(pieces):
        if _is_mark(mark):
            near = [index for index in range(max(at - 3, 0), min(at + 4, len(pieces))) if not _is_mark(pieces[index])]
            # An Arabic mark hangs to the right of its origin, and an accent to the left.
            x = mark.box.x + mark.box.height * (0.12 if mark.text >= "\u0600" else -0.2) * (mark.box.width < 1)
            if near:
                base = min(near, key=lambda index: _distance(pieces[index].box, x, mark.box.y))
                # Fonts differ in where a vowel sign hangs by more than a letter's width.
                pieces[base] = pieces[base]._replace(text=pieces[base].text + mark.text, doubtful=mark.text >= "\u0600")
    return [piece for piece in pieces if not _is_mark(piece) and (piece.text or piece.box.width > 1)]


def _distance(box: Box, x: float, y: float) -> float:
    return max(box.left - x, x - box.right, 0) + abs(box.y - y) / 4


def text_of(pieces: Sequence[Piece]) -> str:
    """A line's text in logical order, whatever the order in which its glyphs were printed.

    A ligature stays whole while the line is turned, or صلاح would become صالح.
    """
    ordered = sorted(pieces, key=lambda piece: piece.box.x)
    widest = 0.3 if any(any(piece.spaces) for piece in ordered) else 0.16
    texts, reached = [ordered[0].text], ordered[0].box.right
    for before, piece in pairwise(ordered):
        if before.spaces[1] or piece.spaces[0] or piece.box.left - reached > widest * piece.box.height:
            texts.append(" ")
        texts.append(piece.text)
        reached = max(reached, piece.box.right)
    classes = "".join(map(_bidi_class, texts))
    if classes.count("R") > classes.count("L"):
        texts = _turned(texts[::-1], classes[::-1], r"L(?:[^R]*[L9])?|9(?:[9.]*9)?")
        return clean(re.sub(r"(?<=\() | (?=\))", "", _BACKWARDS.sub(r"\1(\2)", "".join(texts))))
    return clean("".join(_turned(texts, classes, "R(?:[^L]*R)?")))


def is_unclear(pieces: Sequence[Piece]) -> bool:
    """Whether a line has a doubtful glyph, or other text is printed over it, as a stamp's or a correction's is."""
    letters = sorted((piece.box for piece in pieces if piece.text.isalnum()), key=lambda box: box.x)
    overprinted = sum(
        one.shared_width(other) > 0.7 * min(one.width, other.width) > 0 for one, other in pairwise(letters)
    )
    return overprinted > 2 or any(piece.doubtful for piece in pieces)


def _bidi_class(text: str) -> str:
    script = next((script for script in map(script_of_letter, text) if script != Script.NONE), Script.NONE)
    if script != Script.NONE:
        return "R" if script == Script.ARABIC else "L"
    return "9" if text.isdigit() else "." if text in (".", ",", "/", ":") else " "


def _turned(texts: list[str], classes: str, run: str) -> list[str]:
    for found in re.finditer(run, classes):
        texts[found.start() : found.end()] = texts[found.start() : found.end()][::-1]
    return texts


def with_gaps(text: str) -> str:
    """A line of a text layer with `UNMAPPED` for each character that cannot be what the page shows."""
    text = re.sub("^[\ue000-\uf8ff] ", "• ", text)
    # Arabic in a font that claims to be Western comes out as accented letters.
    western = re.search("[\xa1-\xff]{4}|(?<!\\S)[\xa1-\xff]{2,}(?!\\S)", text)
    text = re.sub(r"[^\s\d]" if western else "[\ue000-\uf8ff]", UNMAPPED, text)
    return " ".join(_AMID_ARABIC.sub(UNMAPPED, word) if ARABIC_WORD.search(word) else word for word in text.split())
