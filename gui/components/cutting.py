"""The cutting of a row: its picture from the page of the document that it was read from."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from naqhara.gui.theme import colours

_NAME_HEIGHT, _ROW_HEIGHT, _GAP = 64, 34, 4
_MOST_ENLARGED = 1.5


class CuttingView(QWidget):
    """Shows a row's name as it was printed, large enough to count its dots, above the whole row and its page number."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture = QImage()
        self.caption = ""
        self._name = QRect()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(self.tr("The row as it was printed"))
        self.hide()

    def show_cutting(self, png: bytes | None) -> None:
        """Show this cutting, or hide where a row has none."""
        self.picture = QImage.fromData(png) if png else QImage()
        page, span = self.picture.text("page"), self.picture.text("name").split()
        self.caption = self.tr("Page {number}").format(number=page) if page else ""
        self._name = self.picture.rect()
        if len(span) == 2 and all(map(str.isdecimal, span)) and max(map(len, span)) < 6:
            left, right = map(int, span)
            self._name = self._name.intersected(QRect(left, 0, right - left, self.picture.height()))
        self.setAccessibleDescription(self.caption)
        self.setVisible(not self.picture.isNull())
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(420, _NAME_HEIGHT + _GAP + _ROW_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._name.isEmpty():
            return
        taken = self.fontMetrics().horizontalAdvance(self.caption) + 3 * _GAP
        with QPainter(self) as painter:
            self._draw(painter, self._name, QRectF(0, 0, self.width(), _NAME_HEIGHT))
            line = QRectF(0, _NAME_HEIGHT + _GAP, self.width(), _ROW_HEIGHT)
            if self._name != self.picture.rect():
                self._draw(painter, self.picture.rect(), line.adjusted(*self._beside(taken)))
            painter.setPen(colours().muted)
            painter.drawText(line, Qt.AlignmentFlag.AlignTrailing | Qt.AlignmentFlag.AlignVCenter, self.caption)

    def _beside(self, taken: int) -> tuple[int, int, int, int]:
        return (taken, 0, 0, 0) if self.isRightToLeft() else (0, 0, -taken, 0)

    def _draw(self, painter: QPainter, part: QRect, room: QRectF) -> None:
        """A part of the picture, as large as fits, at the side where the window's lines begin."""
        scale = min(max(room.width() - 1, 1) / part.width(), (room.height() - 1) / part.height(), _MOST_ENLARGED)
        width, height = part.width() * scale, part.height() * scale
        left = room.right() - width - 1 if self.isRightToLeft() else room.left()
        target = QRectF(left, room.center().y() - height / 2, width, height)
        # The painter's own scaling skips pixels, and with them a letter's dots.
        scaled = self.picture.copy(part).scaled(
            (target.size() * self.devicePixelRatioF()).toSize(), mode=Qt.TransformationMode.SmoothTransformation
        )
        painter.drawImage(target, scaled)
        painter.setPen(QPen(colours().line))
        painter.drawRect(target)
