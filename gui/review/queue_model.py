"""The queue's item model, which reads only the visible pages, and its delegate."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QObject, QRect, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from naqhara.engine.project import queue
from naqhara.engine.project.types import DECIDED, PartItem, Question, Reviewed, TargetKind
from naqhara.engine.review.candidates import name_of
from naqhara.gui.components.bearer_labels import bearers_of
from naqhara.gui.components.state_labels import GLYPHS, status_colour
from naqhara.gui.lettering import draw_name, reading_edge, text_font
from naqhara.gui.session import Session
from naqhara.gui.theme import colours
from naqhara.gui.widgets import ROOT, ModelIndex, line_height

PAGE = 32
KEPT_PAGES = 64
Align = Qt.AlignmentFlag


class QueueModel(QAbstractListModel):
    """A list model over the queue's ids, however many. A stale page stays visible until it has been read again."""

    read = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.kind: TargetKind = "part"
        self.ids: Sequence[int] = ()
        self._items: dict[int, Reviewed] = {}
        self._asked: set[int] = set()

    def list_ids(self, kind: TargetKind, ids: Sequence[int]) -> None:
        self.beginResetModel()
        self._items = self._items if kind == self.kind else {}
        self.kind, self.ids, self._asked = kind, ids, set()
        self.endResetModel()

    def reread(self, rows: range) -> None:
        """Read the rows on show again; others are read when they are scrolled to."""
        self._asked = set()
        for row in rows:
            self.item(row)

    def item(self, row: int) -> Reviewed | None:
        """The entry as last read. Asking for one that is missing or stale has its page fetched."""
        page = row // PAGE
        if page not in self._asked and self._session.is_open:
            self._asked.add(page)
            kind, ids = self.kind, self.ids
            wanted = ids[page * PAGE : (page + 1) * PAGE]
            self._session.read(
                lambda project: queue.read(project, kind, wanted) if ids is self.ids else (),
                lambda found: self._arrived(page, found) if ids is self.ids else None,
            )
        return self._items.get(self.ids[row])

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.AccessibleTextRole and (item := self.item(index.row())):
            return f"{name_of(item)}, {item.spelling}, {item.status}"
        return None

    def _arrived(self, page: int, found: Sequence[Reviewed]) -> None:
        if len(self._items) > KEPT_PAGES * PAGE:
            self._items, self._asked = {}, {page}
        for row, item in enumerate(found, page * PAGE):
            before, self._items[item.id] = self._items.get(item.id), item
            if before is None or _looks(before) != _looks(item):
                self.dataChanged.emit(self.index(row), self.index(row))
        self.read.emit(found)


def _looks(item: Reviewed) -> tuple[object, ...]:
    return (
        item.spelling,
        item.status,
        item.flagged,
        item.skipped,
        isinstance(item, PartItem) and (item.rows, item.others),
    )


def entry_height(kind: TargetKind) -> int:
    return line_height() + (0 if kind == "part" else 8 if kind == "vowels" else 18)


class QueueDelegate(QStyledItemDelegate):
    """Draws a queue entry: a sign for the status, the name, and its spelling, pale while it is only a proposal."""

    def __init__(self, model: QueueModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        area, shades, direction = option.rect, colours(), option.direction
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, shades.chosen)
        item = self._model.item(index.row())
        if item is None:
            return

        def cell(left: int, width: int, top: int = 0, height: int = area.height()) -> QRect:
            return QStyle.visualRect(direction, area, QRect(area.left() + left, area.top() + top, width, height))

        def name(rect: QRect, text: str, colour: QColor, edge: Qt.AlignmentFlag) -> None:
            draw_name(painter, rect, text, text_font(text, option.font), colour, align=edge)

        doubted = isinstance(item, Question) and bool(item.doubts)
        sign = "⚑" if item.flagged else GLYPHS[item.status] or ("»" if item.skipped else "•" * doubted)
        painter.setPen(shades.bad if item.flagged else status_colour(item.status))
        painter.drawText(cell(2, 22), Align.AlignCenter, sign)
        ink = shades.text if item.status in DECIDED else shades.muted
        near, far = (QStyle.visualAlignment(direction, edge) for edge in (Align.AlignLeft, Align.AlignRight))
        far = reading_edge(item.spelling) if direction == Qt.LayoutDirection.RightToLeft else far
        if isinstance(item, PartItem) or (isinstance(item, Question) and item.kind == "vowels"):
            half = (area.width() - 70) // 2
            painter.setPen(shades.muted)
            painter.drawText(cell(area.width() - 46, 40), Align.AlignRight | Align.AlignVCenter, _brief(item.rows))
            name(cell(26, half), name_of(item), shades.text, near)
            if item.others:
                start = QFontMetrics(text_font(name_of(item), option.font)).horizontalAdvance(name_of(item)) + 6
                name(cell(26 + start, max(half - start, 0)), _whose(item), shades.muted, near)
            name(cell(32 + half, half - 6), item.spelling, ink, far)
        else:
            width, half = area.width() - 34, area.height() // 2
            name(cell(26, width, 1, half), item.name, shades.text, near)
            name(cell(26, width, half - 2, half), item.spelling, ink, far)
            painter.setPen(shades.line)
            painter.drawLine(area.bottomLeft(), area.bottomRight())


def _whose(part: PartItem | Question) -> str:
    """What tells an item from the others of its part."""
    return " ".join(filter(None, part.countries)) or (bearers_of(part) if isinstance(part, PartItem) else "")


def _brief(count: int) -> str:
    return str(count) if count < 10_000 else f"{count // 1000}k"
