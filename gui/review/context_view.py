"""The context of the item under review: the full names that a part occurs in, or a row's parts."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QWidget

from naqhara.engine.project.types import DECIDED, PartItem, RowItem, Target
from naqhara.engine.proposals.assembly import assemble
from naqhara.engine.review.navigation import ItemDetails
from naqhara.gui.lettering import draw_name, reading_edge, text_font
from naqhara.gui.theme import colours
from naqhara.gui.widgets import line_height

Align = Qt.AlignmentFlag


class ContextLine(NamedTuple):
    """A name beside its spelling, which is pale until it has been decided."""

    target: Target
    name: str
    spelling: str
    decided: bool


class ContextView(QWidget):
    """Lists as many context names as fit, each with its spelling. A double click goes to one."""

    visited = Signal(Target)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.lines: list[ContextLine] = []
        self.setAccessibleName(self.tr("Context"))

    def show_details(self, details: ItemDetails, spelling: str) -> None:
        """Show an item's context, with `spelling` standing in for the part under review."""
        item = details.item
        if isinstance(item, PartItem):
            lines = [ContextLine(row.target, row.name, _spelt(row, item, spelling), True) for row in details.examples]
        else:
            lines = [ContextLine(part.target, part.text, part.spelling, part.status in DECIDED) for part in item.parts]
        if lines != self.lines:
            self.lines = lines
            self.setAccessibleDescription("\n".join(f"{line.name}, {line.spelling}" for line in lines))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, line_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, direction, height, half = colours(), self.layoutDirection(), line_height(), self.width() // 2
        near, far = (QStyle.visualAlignment(direction, edge) for edge in (Align.AlignLeft, Align.AlignRight))
        with QPainter(self) as painter:
            for number, line in enumerate(self.lines[: self.height() // height]):
                top = number * height
                painter.setPen(shades.line)
                painter.drawLine(0, top, self.width(), top)
                ink = shades.text if line.decided else shades.muted
                end = reading_edge(line.spelling) if self.isRightToLeft() else far
                for left, text, colour, edge in ((2, line.name, shades.text, near), (half, line.spelling, ink, end)):
                    area = QStyle.visualRect(direction, self.rect(), QRect(left, top, half - 4, height))
                    draw_name(painter, area, text, text_font(text, self.font()), colour, align=edge)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        number = int(event.position().y()) // line_height()
        if number < len(self.lines):
            self.visited.emit(self.lines[number].target)


def _spelt(row: RowItem, part: PartItem, spelling: str) -> str:
    if row.own:
        return row.spelling
    covered = part.target.readings
    return assemble([(spelling if each.id in covered else each.spelling) or "…" for each in row.parts])
