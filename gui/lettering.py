"""Drawing a name in its own direction, with some letters marked and the joins intact."""

import unicodedata
from collections.abc import Collection

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextLine, QTextOption
from PySide6.QtWidgets import QApplication, QStyle

from naqhara.engine.text.letters import differing_spans
from naqhara.gui.theme import colours, name_font

SMALLEST_SHRINK = 0.6
LEGIBLE_POINTS = 8.5


def direction_of(text: str, otherwise: Qt.LayoutDirection = Qt.LayoutDirection.LeftToRight) -> Qt.LayoutDirection:
    """The writing direction of a text: that of its first letter that has one."""
    for character in text:
        kind = unicodedata.bidirectional(character)
        if kind in ("L", "R", "AL"):
            return Qt.LayoutDirection.LeftToRight if kind == "L" else Qt.LayoutDirection.RightToLeft
    return otherwise


def reading_edge(text: str) -> Qt.AlignmentFlag:
    """The alignment at which a reader starts this text, whatever the window's language. Figures follow the window."""
    return QStyle.visualAlignment(direction_of(text, QApplication.layoutDirection()), Qt.AlignmentFlag.AlignLeading)


def text_font(text: str, plain: QFont) -> QFont:
    """The font for a name in a list: the user's own for Arabic, which is hard to read in an interface font."""
    return name_font() if direction_of(text) == Qt.LayoutDirection.RightToLeft else plain


def differing(text: str, other: str) -> set[int]:
    """The indices of the letters of `text` that differ from `other`."""
    return {index for start, end in differing_spans(text, other) for index in range(start, end)}


def draw_name(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    marked: Collection[int] = (),
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
) -> QRectF:
    """Draw one line, shrunk and then elided to fit, and return the place that it took.

    The text is shaped whole and the marks are painted behind it, since a change of format inside a word can unjoin it.
    """
    area = QRectF(rect)
    text = text.replace("\n", " ").replace("\t", " ")
    layout, line = _shape(text, font)
    if line.naturalTextWidth() > area.width():
        font, points = QFont(font), font.pointSizeF()
        shrink = max(SMALLEST_SHRINK, 0.97 * area.width() / line.naturalTextWidth())
        font.setPointSizeF(max(points * shrink, min(points, LEGIBLE_POINTS)))
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        layout, line = _shape(text, font)
    spare = area.width() - line.naturalTextWidth()
    share = 1 if align & Qt.AlignmentFlag.AlignRight else 0 if align & Qt.AlignmentFlag.AlignLeft else 0.5
    size = font.pointSizeF() * painter.device().logicalDpiY() / 72
    baseline = area.center().y() + 0.28 * size
    origin = QPointF(area.left() + spare * share, baseline - line.ascent())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colours().mark)
    for start, end in _runs([index for index in marked if index < len(text)]):
        # The alef of لا and a vowel sign have no width of their own, so the letter that carries them is marked.
        while start and abs(_edge(line, text, start) - _edge(line, text, end)) < 1:
            start -= 1
        left, right = sorted(_edge(line, text, index) for index in (start, end))
        painter.drawRoundedRect(QRectF(origin.x() + left, baseline - size, max(right - left, 3), 1.45 * size), 3, 3)
    painter.setPen(colour)
    layout.draw(painter, origin)
    painter.restore()
    return QRectF(origin.x(), area.top(), line.naturalTextWidth(), area.height())


def _shape(text: str, font: QFont) -> tuple[QTextLayout, QTextLine]:
    option = QTextOption(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(direction_of(text))
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    layout = QTextLayout(text, font)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return layout, line


def _runs(indices: Collection[int]) -> list[tuple[int, int]]:
    starts = sorted(index for index in indices if index - 1 not in indices)
    ends = sorted(index + 1 for index in indices if index + 1 not in indices)
    return list(zip(starts, ends, strict=True))


def _edge(line: QTextLine, text: str, index: int) -> float:
    position = len(text[:index].encode("utf-16-le", "surrogatepass")) // 2
    x: float = line.cursorToX(position)[0]  # type: ignore[index]
    return x
