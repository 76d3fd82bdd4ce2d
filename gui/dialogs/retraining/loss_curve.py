"""The plot of the training loss."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from naqhara.gui.theme import colours


class LossCurve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: list[tuple[float, float]] = []
        self.setAccessibleName(self.tr("Loss curve"))
        self.setMinimumHeight(110)

    def sizeHint(self) -> QSize:
        return QSize(480, 150)

    def clear(self) -> None:
        self.points = []
        self.update()

    def add(self, share_done: float, loss: float) -> None:
        self.points.append((share_done, loss))
        self.setAccessibleDescription(f"{loss:.3f}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, margin = colours(), self.fontMetrics().horizontalAdvance("0.000 ")
        area = QRectF(self.rect()).adjusted(margin, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            painter.setPen(theme.line)
            painter.setBrush(theme.base)
            painter.drawRect(area)
            painter.setPen(theme.muted)
            title = self.tr("Loss: the lower, the less the gold surprises the model")
            painter.drawText(area.adjusted(6, 4, -6, 0), Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight, title)
            if not self.points:
                return
            top = max(loss for _, loss in self.points) * 1.25 or 1
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignTop, f"{top:.2f}")
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignBottom, "0")
            painter.setPen(QPen(theme.accent, 2))
            painter.drawPolyline(
                [
                    QPointF(area.left() + x * area.width(), area.bottom() - y / top * area.height())
                    for x, y in self.points
                ]
            )
