"""Saving the heatmaps as a picture, or their values as a table."""

import csv
from collections.abc import Container, Iterator
from math import ceil
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from naqhara.engine.files import atomic_write
from naqhara.engine.formats.formulas import guarded
from naqhara.engine.model.queries import Explanation
from naqhara.gui.components.inspector.charts import ChartKind, HeatmapCell, visible
from naqhara.gui.components.inspector.figure import Figure
from naqhara.gui.theme import colours

_MARGIN = 12
_SHARPNESS = 3


def save_picture(path: Path, figure: Figure, ringed: Container[HeatmapCell], dots_per_inch: int) -> None:
    """Write an SVG file if the path says so, and otherwise a PNG file."""
    size = QSize(ceil(figure.width) + 2 * _MARGIN, ceil(figure.height) + 2 * _MARGIN)

    def paint(device: QPaintDevice) -> None:
        with QPainter(device) as painter:
            painter.fillRect(QRect(0, 0, size.width(), size.height()), colours().base)
            painter.translate(_MARGIN, _MARGIN)
            figure.paint(painter, (), ringed)

    content = QBuffer()
    if path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(content)
        drawing.setResolution(dots_per_inch)
        drawing.setSize(size)
        drawing.setViewBox(QRect(0, 0, size.width(), size.height()))
        paint(drawing)
    else:
        image = QImage(size * _SHARPNESS, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_SHARPNESS)
        paint(image)
        image.save(content, "PNG")  # type: ignore[call-overload]
    with atomic_write(path) as draft:
        draft.write_bytes(content.data().data())


def save_table(path: Path, explanation: Explanation) -> None:
    """Write every value of every layer, one to a row. Positions count from 1."""
    with atomic_write(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as stream:
        rows = csv.writer(stream)
        rows.writerow(("chart", "layer", "position", "letter", "against", "value"))
        for kind, layer, at, letter, against, value in _values(explanation):
            rows.writerow((kind, layer, at + 1, guarded(visible(letter)), guarded(against), f"{value:.4f}"))


def _values(explanation: Explanation) -> Iterator[tuple[str, int | None, int, str, str, float]]:
    for chart, memory in ((ChartKind.MEMORY, explanation.memory), ("unaided memory", explanation.unaided)):
        for layer, rows in enumerate(memory, 1):
            for at, (letter, weights) in enumerate(zip(explanation.letters, rows, strict=True)):
                yield from ((chart, layer, at, letter, sound, weight) for sound, weight in weights.items())
    for at, (letter, row) in enumerate(zip(explanation.spelling, explanation.alignment, strict=True)):
        for index, (read, weight) in enumerate(zip(explanation.letters, row, strict=True), 1):
            yield ChartKind.ALIGNMENT, None, at, letter, f"{index}:{read}", weight
    for at, letter in enumerate([*explanation.spelling, ""]):
        chances = {letter: explanation.probabilities[at]} | dict(explanation.choices[at])
        yield from ((ChartKind.DOUBT, None, at, letter, visible(other), chance) for other, chance in chances.items())
