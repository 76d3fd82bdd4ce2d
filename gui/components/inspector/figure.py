"""The heatmap figure: charts laid out to a width and painted, on the screen or into a file."""

from collections.abc import Container, Iterator, Mapping, Sequence
from math import ceil, inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from naqhara.gui.components.inspector.charts import Chart, ChartKind, HeatmapCell
from naqhara.gui.components.inspector.colour_scale import shade
from naqhara.gui.lettering import direction_of
from naqhara.gui.theme import colours, name_font

_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_LEGEND_STEPS = 40


class _CellSize(NamedTuple):
    """A cell's narrowest and widest width, and its usual and least height, in lines of the interface's text."""

    narrowest: float
    widest: float
    height: float
    least: float


_SIZES = {
    ChartKind.MEMORY: _CellSize(2.3, 4.2, 1.9, 1.7),
    ChartKind.ALIGNMENT: _CellSize(0.95, 2.6, 1.15, 0.72),
    ChartKind.DOUBT: _CellSize(1.8, 3.4, 2.2, 1.3),
}


class PlacedCell(NamedTuple):
    area: QRectF
    cell: HeatmapCell


class _Block(NamedTuple):
    """As many of a chart's columns as fit across: the strip of their headings, and the rows that are shown under it."""

    chart: Chart
    columns: Sequence[Sequence[HeatmapCell]]
    rows: Sequence[int]
    headings: QRectF
    side: float
    wide: float
    tall: float

    def cells(self) -> Iterator[PlacedCell]:
        chart, columns, rows, headings, side, wide, tall = self
        edges = [side + index * wide for index in range(len(columns))]
        if chart.right_to_left:
            edges = [headings.width() - edge - wide for edge in edges]
        for left, column in zip(edges, columns, strict=True):
            yield PlacedCell(QRectF(left, headings.top(), wide, headings.height()), column[0])
        for down, row in enumerate(rows):
            y = headings.bottom() + down * tall
            if chart.side:
                yield PlacedCell(QRectF(headings.width() - side, y, side, tall), chart.side[row - 1])
            for left, column in zip(edges, columns, strict=True):
                if row < len(column):
                    yield PlacedCell(QRectF(left, y, wide, tall), column[row])


class Figure:
    """The layout and painting of the heatmaps' cells. A name too long for the width wraps, as text does."""

    def __init__(
        self, charts: Sequence[Chart], titles: Mapping[ChartKind, str], width: float, font: QFont, room: float = inf
    ) -> None:
        """To fit the height of `room`, the legend is left out and the rows are squeezed, as far as they can be read."""
        self.width, self._font = width, font
        self._line = QFontMetricsF(font).height()
        self._small, self._bold = QFont(font), QFont(font)
        self._small.setPointSizeF(font.pointSizeF() * 0.82)
        self._bold.setBold(True)
        self._arrange(charts, titles, 0)
        if self.height > room:
            usual = self.height - self._legend.height()
            self._arrange(charts, titles, 1)
            if self.height < room:
                self._arrange(charts, titles, max((usual - room) / max(usual - self.height, 1), 0.01))
        self.placed_cells = [cell for block in self._blocks for cell in block.cells()]

    def _arrange(self, charts: Sequence[Chart], titles: Mapping[ChartKind, str], squeeze: float) -> None:
        self._blocks: list[_Block] = []
        self._titles: list[tuple[QRectF, str]] = []
        self.height, self._squeeze = 0.0, squeeze
        self._legend = self._band(0 if squeeze else 1.2, 0)
        for chart in charts:
            self._titles.append((self._band(1.5, 1.2), titles[chart.kind]))
            self._lay_out(chart)

    def at(self, point: QPointF) -> PlacedCell | None:
        return next((placed for placed in self.placed_cells if placed.area.contains(point)), None)

    def _tall(self, usual: float, least: float) -> float:
        return (usual + (least - usual) * self._squeeze) * self._line

    def _band(self, usual: float, least: float) -> QRectF:
        area = QRectF(0, self.height, self.width, self._tall(usual, least))
        self.height = area.bottom()
        return area

    def _lay_out(self, chart: Chart) -> None:
        size = _SIZES[chart.kind]
        narrowest, widest, tall = size.narrowest * self._line, size.widest * self._line, self._tall(*size[2:])
        side = 1.6 * self._line if chart.side else 0
        room = self.width - side
        bands = ceil(len(chart.columns) / max(room // narrowest, 1))
        across = ceil(len(chart.columns) / max(bands, 1))
        wide = min(room / max(across, 1), widest)
        for first in range(0, len(chart.columns), across or 1):
            columns = chart.columns[first : first + across]
            # A band of a long name's alignment needs only the rows that its columns attend to.
            rows = [
                row
                for row in range(1, max(map(len, columns)))
                if bands == 1 or not chart.side or any((column[row].value or 0) > 0.005 for column in columns)
            ]
            self._blocks.append(_Block(chart, columns, rows, self._band(1.7, 1.35), side, wide, tall))
            self.height += len(rows) * tall + self._tall(0.5, 0.1)

    def paint(
        self, painter: QPainter, linked: Container[HeatmapCell] = (), ringed: Container[HeatmapCell] = ()
    ) -> None:
        """Draw everything, with the `linked` labels lit and a ring round the `ringed` cells."""
        theme = colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._bold)
        painter.setPen(theme.text)
        for area, title in self._titles:
            painter.setLayoutDirection(direction_of(title))
            painter.drawText(area, Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter, title)
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        for area, cell in self.placed_cells:
            inner = area.adjusted(1, 1, -1, -1)
            if cell.value is None:
                if cell in linked:
                    painter.fillRect(inner, theme.mark)
                painter.setPen(theme.text)
                font = self._small if area.height() < self._line else self._font
                self._write(painter, inner, cell.text, self._bold if cell.kind is ChartKind.MEMORY else font)
            else:
                self._paint_value(painter, inner, cell, cell.value)
            if cell in ringed or (cell in linked and cell.value is not None):
                painter.setPen(QPen(theme.bad if cell in ringed else theme.warning, 2.5))
                painter.drawRect(inner)
        if not self._squeeze:
            self._paint_legend(painter)

    def _paint_value(self, painter: QPainter, area: QRectF, cell: HeatmapCell, value: float) -> None:
        fill, ink = shade(value, colours().dark)
        painter.fillRect(area, fill)
        painter.setPen(ink if value >= 0.005 else colours().muted)
        figure = f"{value * 100:.0f}"
        if cell.text:
            lower = area.adjusted(0, area.height() - 0.85 * self._line, 0, 0)
            upper = area.adjusted(0, 0, 0, -lower.height())
            if area.height() < 1.55 * self._line and cell.kind is ChartKind.DOUBT:
                upper, lower = area.adjusted(area.width() / 2, 0, 0, 0), area.adjusted(0, 0, -area.width() * 0.4, 0)
            if cell.written:
                self._write(painter, upper.adjusted(area.width() / 2, 0, 0, 0), cell.written, self._font, 1.1)
                upper.setWidth(area.width() / 2 + 2)
            self._write(painter, upper, cell.text, self._font)
            self._write(painter, lower, figure, self._small)
        elif value >= 0.05 and area.width() > 1.3 * self._line:
            self._write(painter, area, figure, self._small)

    def _write(self, painter: QPainter, area: QRectF, text: str, font: QFont, arabic_scale: float = 1.45) -> None:
        if direction_of(text) == Qt.LayoutDirection.RightToLeft:
            font = name_font()
            font.setPointSizeF(self._font.pointSizeF() * arabic_scale)
        elif len(text) > 3:
            font = self._small
        painter.setFont(font)
        painter.drawText(area, _CENTRE, text)

    def _paint_legend(self, painter: QPainter) -> None:
        end = 2.4 * self._line
        bar = self._legend.adjusted(end, 0.35 * self._line, -end, -0.35 * self._line)
        step = bar.width() / _LEGEND_STEPS
        for index in range(_LEGEND_STEPS):
            area = QRectF(bar.left() + index * step, bar.top(), step + 0.5, bar.height())
            painter.fillRect(area, shade(index / (_LEGEND_STEPS - 1), colours().dark).fill)
        painter.setPen(colours().muted)
        for left, text in ((0, "0%"), (bar.right(), "100%")):
            painter.setFont(self._small)
            painter.drawText(QRectF(left, self._legend.top(), end, self._legend.height()), _CENTRE, text)
