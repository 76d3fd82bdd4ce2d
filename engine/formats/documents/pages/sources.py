"""The pages of a PDF or an image file, as pictures."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pypdfium2
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdfpage import PDFPage
from PIL import Image

from naqhara.engine.errors import NaqharaError
from naqhara.engine.formats.documents.pages.reader import Page
from naqhara.engine.formats.documents.pages.text_layer import Glyph, Point, glyphs_of, pieces_of
from naqhara.engine.limits import MOST_PAGES, MOST_PIXELS

_TEXT_DPI, _FINEST_DPI = 200, 300
_LONGEST_SIDE = 5000
_PDFIUM = threading.Lock()
"""The library may not be used by two threads at once."""


def _refuse_if_long(title: str, pages: int) -> None:
    if pages > MOST_PAGES:
        raise NaqharaError("{} has {:,} pages, past the limit of {:,}. Split it into two.", title, pages, MOST_PAGES)


class PdfPages:
    """A PDF, whose pages are drawn one at a time."""

    def __init__(self, title: str, data: bytes) -> None:
        self._title, self._data = title, data
        with self._opened() as pdf:
            self.count = len(pdf)
        _refuse_if_long(title, self.count)

    @contextmanager
    def _opened(self) -> Iterator[pypdfium2.PdfDocument]:
        try:
            with _PDFIUM, pypdfium2.PdfDocument(self._data) as pdf:
                pdf.init_forms()
                yield pdf
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise NaqharaError("{} is protected by a password. Save a copy without one.", self._title) from error
            raise NaqharaError("{} is a damaged PDF, and cannot be read.", self._title) from error

    def __iter__(self) -> Iterator[Page]:
        layers, resources = self._layers(), PDFResourceManager()
        for index in range(self.count):
            try:
                glyphs, turn = glyphs_of(layers[index], resources)
            except Exception:
                # The parser raises anything on a malformed page, which can still be drawn and read by OCR.
                glyphs, turn = [], 0
            with self._opened() as pdf:
                page = _drawn(pdf[index], index + 1, glyphs, turn)
            yield page

    def _layers(self) -> list[PDFPage]:
        try:
            pages = list(PDFPage.get_pages(io.BytesIO(self._data), maxpages=MOST_PAGES + 1, caching=False))
        except Exception:
            return []
        return pages if len(pages) == self.count else []


def _drawn(page: pypdfium2.PdfPage, number: int, glyphs: list[Glyph], turn: int) -> Page:
    """A page with its text upright. A scan is drawn about as finely as it was made."""
    width, height = page.get_size()
    scale = _TEXT_DPI / 72
    for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = image.get_bounds()
        if (area := (right - left) * (top - bottom)) > width * height / 4:
            scale = max(min((np.prod(image.get_px_size(), dtype=float) / area) ** 0.5, _FINEST_DPI / 72), scale)
    scale = min(scale, _LONGEST_SIDE / max(width, height, 1))
    bitmap = page.render(scale=scale, rotation=(turn - page.get_rotation()) % 360 if glyphs else 0)
    far, to_pixels = 1000, bitmap.get_posconv(page).to_bitmap
    (x0, y0), (x1, y1), (x2, y2) = to_pixels(0, 0), to_pixels(far, 0), to_pixels(0, far)

    def place(point: Point) -> Point:
        x, y = point[0] / far, point[1] / far
        return x0 + (x1 - x0) * x + (x2 - x0) * y, y0 + (y1 - y0) * x + (y2 - y0) * y

    return Page(number, bitmap.to_pil().convert("RGB"), pieces_of(glyphs, place, scale))


class ImagePages:
    """The pages of PNG, JPEG and TIFF files."""

    def __init__(self, title: str, files: list[bytes]) -> None:
        self._title, self._files, self.count = title, files, 0
        with self._decoding():
            for image, count in map(_opened_image, files):
                self.count += count
                _refuse_if_long(title, self.count)
                for frame in range(count):
                    image.seek(frame)
                    if image.width * image.height > MOST_PIXELS:
                        raise Image.DecompressionBombError

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                # The library only warns of a TIFF file that was cut short between two pages.
                warnings.filterwarnings("error", "Corrupt EXIF data|Truncated File Read", module=".*TiffImagePlugin")
                yield
        except Image.DecompressionBombError as error:
            raise NaqharaError(
                "{} has a page past the limit of {} million pixels. Scan it at 300 dpi.",
                self._title,
                MOST_PIXELS // 10**6,
            ) from error
        except (OSError, ValueError, SyntaxError, TypeError, KeyError, EOFError, UserWarning) as error:
            raise NaqharaError("{} is a damaged image, and cannot be read.", self._title) from error

    def __iter__(self) -> Iterator[Page]:
        return (Page(number, picture) for number, picture in enumerate(self._pictures(), 1))

    def _pictures(self) -> Iterator[Image.Image]:
        """Each file is opened anew, since an image keeps its pixels once it has been decoded."""
        for data in self._files:
            with self._decoding():
                image, count = _opened_image(data)
            for frame in range(count):
                with self._decoding():
                    image.seek(frame)
                    picture = _plain(image)
                yield picture


def _opened_image(data: bytes) -> tuple[Image.Image, int]:
    """An image, not yet decoded, and its number of pages."""
    image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "TIFF"))
    return image, getattr(image, "n_frames", 1) if image.format == "TIFF" else 1


def _plain(image: Image.Image) -> Image.Image:
    """A picture in grey or colour on white, of a workable size, and with square pixels, which a fax lacks."""
    across, down = (float(dots) for dots in image.info.get("dpi", (1, 1)))
    if image.mode.startswith(("I", "F")):
        levels = np.asarray(image, np.float32)
        image = Image.fromarray((levels * 255 / max(levels.max(), 1)).clip(0).astype(np.uint8))
    elif image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    picture = image.convert("L" if image.mode in ("1", "L") else "RGB")
    tall = across / down if down > 0 and 1.3 < across / down < 3 else 1
    scale = min(0.8 * _LONGEST_SIDE / max(picture.width, picture.height * tall), 1)
    size = max(round(picture.width * scale), 1), max(round(picture.height * tall * scale), 1)
    return picture.resize(size, Image.Resampling.LANCZOS)
