"""The heatmap figure as a widget: one cell is pointed at, by the mouse or the arrow keys, and can be chosen."""

from collections.abc import Callable, Container, Mapping, Sequence
from math import ceil, inf

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from naqhara.gui.components.inspector.charts import Chart, ChartKind, HeatmapCell
from naqhara.gui.components.inspector.figure import Figure, PlacedCell
from naqhara.gui.theme import appearance, colours

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class FigureView(QWidget):
    """Shows a heatmap figure, says which cell is pointed at or chosen, and leaves their meaning to its owner."""

    pointed = Signal(object)
    chosen = Signal(object)
    stepped = Signal(QPointF)

    def __init__(self, titles: Mapping[ChartKind, str], links: Callable[[HeatmapCell], Container[HeatmapCell]]) -> None:
        super().__init__()
        self._titles, self._links = titles, links
        self.charts: Sequence[Chart] = ()
        self.ringed: Container[HeatmapCell] = ()
        self.current: PlacedCell | None = None
        self.figure = self.laid_out(self.width())
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        appearance.changed.connect(self.update)

    def laid_out(self, width: float, room: float = inf) -> Figure:
        return Figure(self.charts, self._titles, width, self.font(), room)

    def show_charts(self, charts: Sequence[Chart], ringed: Container[HeatmapCell]) -> None:
        """Show new charts, and keep pointing at the same cell if they have it."""
        self.charts, self.ringed = charts, ringed
        self.figure = self.laid_out(self.width(), (self.parentWidget() or self).height() - 1)
        self.setMinimumHeight(ceil(self.figure.height))
        was = self.current.cell._replace(value=0) if self.current else None
        self._point(next((placed for placed in self._values() if placed.cell._replace(value=0) == was), None))
        self.update()

    def _values(self) -> list[PlacedCell]:
        return [placed for placed in self.figure.placed_cells if placed.cell.value is not None]

    def _point(self, placed: PlacedCell | None) -> None:
        if placed is None and self.hasFocus():
            placed = next(iter(self._values()), None)
        if placed != self.current:
            self.current = placed
            self.pointed.emit(placed.cell if placed else None)
            self.update()

    def _step(self, across: int, down: int) -> None:
        """Go to the nearest cell in a direction, keeping to the row when going sideways."""
        here = self.current.area.center() if self.current else QPointF()
        offsets = [(placed.area.center() - here, placed) for placed in self._values()]
        ahead = [
            (abs(offset.x()) + 20 * abs(offset.y()), index)
            for index, (offset, _) in enumerate(offsets)
            if offset.x() * across + offset.y() * down > 1 and (down or abs(offset.y()) < 1)
        ]
        if ahead:
            placed = offsets[min(ahead)[1]][1]
            self._point(placed)
            self.stepped.emit(placed.area.center())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The viewport that holds this view gives it its room."""
        if event.type() == QEvent.Type.Resize:
            self.show_charts(self.charts, self.ringed)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.width() != self.figure.width:
            self.show_charts(self.charts, self.ringed)

    def event(self, event: QEvent) -> bool:
        # The window's own shortcuts would otherwise take the arrows.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in (*_ARROWS, Qt.Key.Key_Space):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self._step(*_ARROWS[event.key()])
        elif event.key() == Qt.Key.Key_Space and self.current:
            self.chosen.emit(self.current.cell)
        else:
            super().keyPressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(self.figure.at(event.position()) or (self.current if self.hasFocus() else None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (placed := self.figure.at(event.position())):
            self.chosen.emit(placed.cell)

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._point(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._point(self.current)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._point(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.charts:
            return
        with QPainter(self) as painter:
            self.figure.paint(painter, self._links(self.current.cell) if self.current else (), self.ringed)
            if self.current:
                painter.setPen(QPen(colours().text, 2))
                painter.drawRect(self.current.area)
