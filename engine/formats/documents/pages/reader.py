"""Reading one page, from its text layer where that is sound and by OCR elsewhere, into fragments with cuttings."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

import numpy as np
from PIL import Image

from naqhara.engine.formats.documents.document import Cutting
from naqhara.engine.formats.documents.fragments import (
    Cell,
    ColumnKind,
    Fragment,
    LooseRow,
    SideBySide,
    content_of,
    with_numbers_apart,
)
from naqhara.engine.formats.documents.images.cleaning import without_stamps
from naqhara.engine.formats.documents.images.ink import MOST_LETTERS, Ink
from naqhara.engine.formats.documents.images.lines import Line, Piece, lines_of_glyphs, lines_of_ink
from naqhara.engine.formats.documents.images.raster import Box, Grey, Mask, around
from naqhara.engine.formats.documents.images.straightening import Straightening, straightening
from naqhara.engine.formats.documents.numbering import UNREAD, is_serial
from naqhara.engine.formats.documents.ocr import tesseract
from naqhara.engine.formats.documents.ocr.recognition import Recogniser
from naqhara.engine.formats.documents.ocr.voting import VotedText
from naqhara.engine.formats.documents.pages.layer_checks import checked
from naqhara.engine.formats.documents.pages.regions import Region, regions
from naqhara.engine.formats.documents.pages.text_layer import LETTER_HEIGHT, is_unclear, text_of
from naqhara.engine.formats.documents.wrapping import rows_of, spread_merged_cells

_SMALLEST_LETTER = 15
"""In pixels. Smaller print is enlarged, and is too coarse to trust."""
_CUTTING_LETTER = 26
_MOST_LINES = 3000
_SAMPLED, _LEGIBLE = 8, 72
_GREYS = [level for level in range(0, 256, 17) for _ in range(3)]


@dataclass(frozen=True)
class Page:
    """A page as a picture, with the glyphs of any text layer."""

    number: int
    picture: Image.Image
    glyphs: Sequence[Piece] = ()


@dataclass
class _Print:
    """A straight page's ink and lines."""

    ink: Ink
    lines: list[Line]
    hidden: Mask | None = None
    """Where stamps and signatures lie, on a scan."""
    coarse: bool = False
    """Whether the print is too small or too noisy for any of it to be trusted."""


@dataclass
class PageReader:
    """Reads the pages of one document, in order."""

    title: str
    recogniser: Recogniser
    scanned: list[int] = field(default_factory=list)
    """The pages that were mostly read by OCR."""

    def __post_init__(self) -> None:
        self._side_by_side = SideBySide(self.recogniser.vocabulary)
        self._ways = Counter[str]()

    def read(self, page: Page) -> list[Fragment]:
        """A page's fragments in reading order."""
        self._ways.clear()
        printed = self._printed(page) or self._scanned(page.picture)
        ink = printed.ink
        found: list[Fragment] = []
        for region in (
            regions(printed.lines, ink.across, ink.down, ink.size) if len(printed.lines) < _MOST_LINES else ()
        ):
            found += self._fragments(region, printed, page.number)
        if self._ways["ocr"] > self._ways["layer"]:
            self.scanned.append(page.number)
        return found

    def _printed(self, page: Page) -> _Print | None:
        """A page by its text layer, with any text that is only drawn. None if it is a scan with a few words added."""
        grey = page.picture.convert("L")
        pixels = np.asarray(grey)
        glyphs = [
            glyph
            for glyph in page.glyphs
            if _is_visible(pixels, glyph.box.grown(0.3 * glyph.box.height, 0.2 * glyph.box.height))
        ]
        if not glyphs:
            return None
        ink = Ink(grey, median(glyph.box.height for glyph in glyphs) * LETTER_HEIGHT / (LETTER_HEIGHT + 0.15))
        lines = lines_of_glyphs(glyphs, ink.size, ink.down)
        covered = np.zeros(pixels.shape, np.bool_)
        for line in lines:
            covered[line.box.grown(0.6 * ink.size, 0.6 * line.box.height).pixels] = True
        drawn = {label: box for label, box in ink.letters.items() if not covered[int(box.y), int(box.x)]}
        if len(drawn) > 0.85 * len(ink.letters):
            return None
        if tesseract.is_installed():
            lines += [line for line in lines_of_ink(drawn, ink.size, ink.down) if len(line.pieces) > 2]
        elif 2 * len(drawn) > len(ink.letters):
            tesseract.require_data(self.title)
        return _Print(ink, lines)

    def _scanned(self, picture: Image.Image) -> _Print:
        """A page by its ink, turned whichever way it reads best."""
        grey, stamps = without_stamps(picture)
        printed, confidence = self._upright(grey, stamps, straightening(grey))
        if confidence < _LEGIBLE and printed.lines:
            other, better = self._upright(grey, stamps, straightening(grey, contrary=True))
            return other if better > confidence + 5 else printed
        return printed

    def _upright(self, grey: Image.Image, stamps: Image.Image | None, plan: Straightening) -> tuple[_Print, float]:
        """A page that is straightened by a plan, and turned over if need be, with OCR's confidence in a few lines."""
        ink = Ink(plan.apply(grey))
        coarse = ink.size < 0.8 * _SMALLEST_LETTER
        scale = (
            max(min(1.4 * _SMALLEST_LETTER / ink.size, 4000 / max(grey.size)), 1) if ink.size < _SMALLEST_LETTER else 1
        )
        ink = Ink(plan.apply(grey, scale)) if scale > 1 else ink
        hidden = np.asarray(plan.apply(stamps, scale)) > 0 if stamps else np.zeros(ink.page.shape, np.bool_)
        if not (lines := lines_of_ink(ink.letters, ink.size, ink.down)):
            return _Print(ink, []), 0
        tesseract.require_data(self.title)
        wordy = sorted(lines, key=lambda line: (line.box.width > 25 * ink.size, -len(line.pieces)))
        sample = [
            _picture(ink, line) for line in wordy[: 3 * _SAMPLED : 1 + 2 * (len(wordy) > 5 * _SAMPLED)][:_SAMPLED]
        ]
        confidence = self.recogniser.confidence(sample, ink.size)
        turned = self.recogniser.confidence([each[::-1, ::-1] for each in sample], ink.size) if confidence < 85 else 0
        if turned > confidence:
            ink, hidden = Ink(Image.fromarray(ink.page).rotate(180), ink.size), hidden[::-1, ::-1]
            lines = lines_of_ink(ink.letters, ink.size, ink.down)
        return _Print(ink, lines, hidden | ink.blots, coarse or len(ink.letters) == MOST_LETTERS), max(
            confidence, turned
        )

    def _fragments(self, region: Region, printed: _Print, page: int) -> Iterator[Fragment]:
        before = self._ways["ocr"]
        columns = [cells for lines in region.columns if (cells := self._cells(lines, printed))]
        scanned = self._ways["ocr"] > before
        if _runs_right_to_left(columns):
            columns.reverse()
        parted = [part for column in columns for part in with_numbers_apart(column, scanned)]
        columns = [[cell for cell in column if cell.text] for column in parted]
        width = self._side_by_side.width([[cell.text for cell in column] for column in columns], region.ruled)
        for start in range(0, len(columns), max(width, 1)):
            own = columns[start : start + width]
            rows = rows_of(own, region.cuts, printed.ink.size, region.ruled)
            if region.ruled and printed.hidden is None:
                # On a scan, a rule that seems to stop short has more likely faded.
                spread_merged_cells(rows, region.cuts, printed.ink.across, printed.ink.size)
            boxes = [around(cell.box for cell in column if cell.box) for column in own]
            spans = [(box.left / printed.ink.page.shape[1], box.right / printed.ink.page.shape[1]) for box in boxes]
            entries = [LooseRow(row, page, _cutting(printed.ink, row)) for row in rows]
            yield Fragment(entries, region.ruled, spans, scanned)

    def _cells(self, lines: list[Line], printed: _Print) -> list[Cell]:
        """A column's lines, read. A speck in which OCR finds nothing is dropped."""
        ink = printed.ink
        layered = [line for line in lines if not all(piece.label for piece in line.pieces)]
        drawn = [line for line in lines if line not in layered] if layered else lines
        verdicts: dict[Line, VotedText] = {}
        if layered:
            texts = [text_of([piece for piece in line.pieces if not piece.label]) for line in layered]
            found, replaced = checked(
                self.title, texts, lambda at: _picture(ink, layered[at]), ink.size, self.recogniser
            )
            verdicts |= zip(layered, found, strict=True)
            self._ways["ocr" if replaced else "layer"] += len(layered)
        if drawn:
            verdicts |= zip(drawn, self.recogniser.read([_picture(ink, line) for line in drawn], ink.size), strict=True)
            self._ways["ocr"] += len(drawn)
        cells, whole = [], around(line.extent for line in lines)
        for line in lines:
            (text, doubtful, confidence), box = verdicts[line], line.extent
            if line in drawn:
                speck = line.box.height < 0.6 * ink.size and (line.box.width < ink.size or confidence < 50)
                text = "" if speck else text or UNREAD
                doubtful = doubtful or printed.coarse or _may_lack_dots(line, text, ink)
                if _is_obscured(line, printed):
                    # Its cutting must show what was not read too.
                    doubtful, box = True, box._replace(left=whole.left, right=whole.right)
            else:
                doubtful = doubtful or is_unclear(line.pieces)
            if text:
                cells.append(Cell(text, doubtful or line.doubtful, box, _level(ink, line)))
        return cells


def _is_visible(pixels: Grey, box: Box) -> bool:
    shown = pixels[box.pixels]
    return bool(shown.size) and int(shown.max()) - int(shown.min()) > 12


def _picture(ink: Ink, line: Line) -> Grey:
    if line.pieces[0].label:
        return ink.picture([piece.label for piece in [*line.pieces, *line.marks]], line.extent)
    box, height = line.box, line.box.height
    return ink.within(
        Box(box.left - 0.2 * height, box.top - 0.25 * height, box.right + 0.2 * height, box.bottom + 0.45 * height)
    )


def _level(ink: Ink, line: Line) -> float:
    if not line.pieces[0].label:
        return line.box.y + 0.15 * line.box.height
    darkness = (255 - ink.grey[line.box.pixels]).sum(axis=1) + 1
    return line.box.top + float(np.average(np.arange(len(darkness)), weights=darkness))


def _is_obscured(line: Line, printed: _Print) -> bool:
    """Whether a stamp or the page's edge may hide some of a line."""
    ink, box = printed.ink, line.extent
    if printed.hidden is not None and printed.hidden[box.grown(ink.size, 0.1 * ink.size).pixels].any():
        return True
    return bool(min(box.left, ink.page.shape[1] - box.right) < 0.3 * ink.size)


def _may_lack_dots(line: Line, text: str, ink: Ink) -> bool:
    """Whether a rule may hide the dots of a final ي."""
    under = line.box._replace(top=line.box.bottom - 0.2 * ink.size, bottom=line.box.bottom + 0.1 * ink.size)
    return "ى" in text and any(rule.meets(under) for rule in ink.across)


def _runs_right_to_left(columns: Sequence[Sequence[Cell]]) -> bool:
    """A table begins at the side of its row numbers, or else at the right if much of it is Arabic."""
    texts = [[cell.text for cell in column] for column in columns]
    if len(texts) > 1 and is_serial(texts[0]) != is_serial(texts[-1]):
        return is_serial(texts[-1])
    contents = [content_of(column) for column in texts]
    return contents.count(ColumnKind.ARABIC) >= max(contents.count(ColumnKind.LATIN), 1)


def _cutting(ink: Ink, row: Sequence[Cell]) -> Cutting:
    margin = 0.5 * ink.size
    rows, columns = around(cell.box for cell in row if cell.box).grown(2 * margin, margin).pixels
    picture = Image.fromarray(ink.page[rows, columns])
    scale = min(_CUTTING_LETTER / ink.size, 1)
    if scale < 0.9:
        picture = picture.resize(
            (round(picture.width * scale), round(picture.height * scale)), Image.Resampling.LANCZOS
        )
    else:
        scale = 1
    few = picture.point([min((level + 14) // 17, 15) for level in range(256)])
    few.putpalette(_GREYS)
    few.save(file := io.BytesIO(), "PNG", bits=4)
    edges = (cell.box and (cell.box.left - 2 * margin, cell.box.right + 2 * margin) for cell in row)
    spans = tuple(
        each and (max(round((each[0] - columns.start) * scale), 0), round((each[1] - columns.start) * scale))
        for each in edges
    )
    return Cutting(file.getvalue(), spans)
