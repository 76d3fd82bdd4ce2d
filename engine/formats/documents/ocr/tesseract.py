"""Tesseract: finding its language data, and reading one line of text in one of several renderings."""

import locale
import os
import queue
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image, ImageFilter
from platformdirs import user_data_path

from naqhara.engine.errors import Message, NaqharaError
from naqhara.engine.formats.documents.images.raster import Grey
from naqhara.engine.formats.documents.ocr.voting import Reading, ReadWord
from naqhara.engine.resources import ASSETS
from naqhara.engine.text.cleaning import clean, without_marks

if TYPE_CHECKING:
    from tesserocr import PyTessBaseAPI

ARABIC, LATIN = "ara", "eng"
ACCENTED = ("fra", "spa", "deu", "tur")
"""These read the accents that English lacks, where they are installed."""

_HEIGHT = 48
_SYSTEM_FOLDERS = (
    "/usr/share/tesseract-ocr/5/tessdata",
    "/usr/share/tesseract-ocr/4.00/tessdata",
    "/usr/share/tesseract/tessdata",
    "/usr/share/tessdata",
    "/usr/local/share/tessdata",
    "/opt/homebrew/share/tessdata",
    r"C:\Program Files\Tesseract-OCR\tessdata",
)
_SETTINGS = {"invert_threshold": "0", "debug_file": os.devnull}


class Rendering(NamedTuple):
    """One way to show a line to Tesseract. Its mistakes differ from one to the next, and its right readings do not."""

    padding: float
    """Above and below, as a share of the line's height."""
    stretch: float = 1
    gamma: float = 1
    sharpened: bool = False


RENDERINGS = (
    Rendering(0.15),
    Rendering(0.2, gamma=2.2),
    Rendering(0.22, 1.1, sharpened=True),
    Rendering(0.15, 0.87),
    Rendering(0.12, 1.05, gamma=0.7),
)


def data_folder(language: str) -> Path | None:
    """The first folder that holds a language's data."""
    folders = os.environ.get("TESSDATA_PREFIX"), *_usual_folders()
    return next((Path(each) for each in folders if each and os.path.isfile(f"{each}/{language}.traineddata")), None)  # noqa: PTH113


@cache
def _usual_folders() -> tuple[Path, ...]:
    """They are wanted for every line that is read, and Windows is slow to search its path for a program."""
    own = user_data_path("Naqhara", appauthor=False), ASSETS, Path(sys.prefix, "share")
    beside = [Path(program).parent / "tessdata"] if (program := shutil.which("tesseract")) else []
    return *(folder / "tessdata" for folder in own), *map(Path, _SYSTEM_FOLDERS), *beside


def is_installed() -> bool:
    """Whether there is data for both scripts."""
    return bool(data_folder(ARABIC) and data_folder(LATIN))


def require_data(title: str) -> None:
    """Raise, with the command that installs the language data, if it is missing."""
    if not is_installed():
        commands = {
            "darwin": "brew install tesseract-lang",
            "linux": "sudo apt-get install tesseract-ocr-ara tesseract-ocr-eng",
        }
        folder = user_data_path("Naqhara", appauthor=False) / "tessdata"
        fetch = "https://github.com/tesseract-ocr/tessdata_fast/raw/main/{ara,eng}.traineddata"
        command = commands.get(sys.platform, f'curl.exe -L --create-dirs -o "{folder}\\#1.traineddata" "{fetch}"')
        advice = Message("Install it with: {}", command)
        raise NaqharaError("{} needs OCR, and Tesseract’s Arabic and English data is missing. {}", title, advice)


@cache
def _idle(folder: Path, language: str) -> "queue.SimpleQueue[PyTessBaseAPI]":
    return queue.SimpleQueue()


@contextmanager
def _engine(language: str) -> "Iterator[PyTessBaseAPI]":
    """An engine that no other thread is using. One takes a tenth of a second to start, so they are kept."""
    from tesserocr import OEM, PSM, PyTessBaseAPI

    folder = data_folder(language) or Path()
    try:
        engine = _idle(folder, language).get_nowait()
    except queue.Empty:
        if sys.platform == "win32":
            # Tesseract is given its folder in UTF-8, which the C library would read in the system's code page.
            locale.setlocale(locale.LC_CTYPE, ".UTF-8")
        try:
            engine = PyTessBaseAPI(str(folder), language, PSM.RAW_LINE, oem=OEM.LSTM_ONLY, variables=_SETTINGS)
        except RuntimeError as error:
            raise NaqharaError(
                "Tesseract cannot load {}. Install it again.", folder / f"{language}.traineddata"
            ) from error
    yield engine
    _idle(folder, language).put(engine)


def read_line(picture: Grey, size: float, language: str, rendering: Rendering = RENDERINGS[0]) -> Reading:
    """The words of a picture of one line, in logical order. `size` is the height of its tall letters."""
    shown = _rendered(picture, size, rendering)
    with _engine(language) as engine:
        engine.SetImageBytes(shown.tobytes(), shown.width, shown.height, 1, shown.width)
        engine.Recognize()
        texts = without_marks(clean(engine.GetUTF8Text())).split()
        confidences = engine.AllWordConfidences() if texts else []
    # The confidences run from left to right.
    confidences = confidences[::-1] if language == ARABIC else confidences
    if len(confidences) != len(texts):
        confidences = [min(confidences, default=0)] * len(texts)
    return list(map(ReadWord, texts, confidences))


def _rendered(picture: Grey, size: float, rendering: Rendering) -> Image.Image:
    """The line at the height of Tesseract's network. A wide margin at its ends would be read as a letter."""
    line = Image.fromarray((255 * (picture / 255) ** rendering.gamma).astype(np.uint8))
    scale = _HEIGHT / (max(line.height - 4, 1.1 * size) * (1 + 2 * rendering.padding))
    width, height = max(round(line.width * scale * rendering.stretch), 1), max(round(line.height * scale), 1)
    line = line.resize((min(width, 200 * _HEIGHT), height), Image.Resampling.LANCZOS)
    if rendering.sharpened:
        line = line.filter(ImageFilter.UnsharpMask(1.25 * scale, 120, 0))
    shown = Image.new("L", (max(line.width + 4, _HEIGHT // 2), _HEIGHT), 255)
    shown.paste(line, ((shown.width - line.width) // 2, round(0.55 * (_HEIGHT - height))))
    return shown
