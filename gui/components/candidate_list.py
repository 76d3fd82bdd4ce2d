"""The list of five candidates, with the letters in which they differ marked."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QAbstractListModel, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QSizePolicy, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from naqhara.engine.candidates import Candidate, Source
from naqhara.engine.review.candidates import TOP
from naqhara.engine.text.scripts import isolated
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.lettering import differing, draw_name
from naqhara.gui.theme import appearance, colours, name_font
from naqhara.gui.widgets import ROOT, ModelIndex, line_height, paint_placeholder

SCALE = 1.45
SIDE = 112
UNLIKELY = 0.01
Align = Qt.AlignmentFlag


class CandidateModel(QAbstractListModel):
    """A list model of the candidates' texts, which screen readers need."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.candidates: Sequence[Candidate] = ()

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.candidates)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self.candidates[index.row()].text if role == Qt.ItemDataRole.DisplayRole else None


class CandidateList(QListView):
    """The candidate list. `seen` is false until its contents have been painted: nothing is accepted before that."""

    painted = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._model = CandidateModel(self)
        self.chosen: int | None = None
        self.also: Collection[str] = ()
        self.seen = False
        self.scored = True
        self._placeholder = ""
        self.setModel(self._model)
        self.setItemDelegate(_CandidateDelegate(self))
        self.setAccessibleName(self.tr("Candidates"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setUniformItemSizes(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._resize()
        appearance.changed.connect(self._resize)

    @property
    def candidates(self) -> Sequence[Candidate]:
        return self._model.candidates

    def offer(self, candidates: Sequence[Candidate], placeholder: str = "", *, scored: bool = True) -> None:
        self._model.beginResetModel()
        self._model.candidates, self._placeholder = candidates, placeholder
        self._model.endResetModel()
        self.chosen, self.seen, self.scored = None, False, scored
        self.viewport().update()

    def choose(self, row: int | None) -> None:
        self.chosen = row
        self.setCurrentIndex(ROOT if row is None else self._model.index(row))
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_placeholder(self, self._placeholder)
        self.seen = True
        self.painted.emit()

    def _resize(self) -> None:
        self.setFixedHeight(TOP * line_height(SCALE) + 2 * self.frameWidth())
        self.scheduleDelayedItemsLayout()


class _CandidateDelegate(QStyledItemDelegate):
    def __init__(self, view: CandidateList) -> None:
        super().__init__(view)
        self._view = view
        self._sources = StateLabels().sources

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        return QSize(2 * SIDE, line_height(SCALE))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        view, row, shades, area = self._view, index.row(), colours(), option.rect
        candidate, chosen = view.candidates[row], row == view.chosen

        def mirrored(left: int, top: int, width: int, height: int) -> QRect:
            return QStyle.visualRect(option.direction, area, QRect(area.left() + left, top, width, height))

        def rounded(rect: QRect, colour: QColor, radius: int) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawRoundedRect(rect, radius, radius)

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        middle = area.center().y()
        if chosen:
            rounded(area.adjusted(3, 3, -3, -3), shades.chosen, 6)
        cap = mirrored(12, middle - 11, 24, 24)
        rounded(cap, shades.accent if chosen else shades.window, 5)
        painter.setPen(shades.on_accent if chosen else shades.muted)
        painter.drawText(cap, Align.AlignCenter, str(row + 1))
        if candidate.text in view.also:
            painter.setPen(shades.good)
            painter.drawText(mirrored(44, area.top(), SIDE - 44, area.height()), Align.AlignVCenter, self.tr("✓ also"))
        caption = self._sources[candidate.source]
        if view.scored and candidate.source not in (Source.PROJECT, Source.GLOSSARY):
            caption += f" {isolated(_percentage(candidate.score))}"
            left, width = area.width() - SIDE, SIDE - 14
            rounded(mirrored(left, middle + 8, width, 4), shades.line, 2)
            rounded(mirrored(left, middle + 8, round(width * candidate.score), 4), shades.accent, 2)
        painter.setPen(shades.muted)
        painter.drawText(mirrored(area.width() - SIDE, middle - 14, SIDE, 20), Align.AlignVCenter, caption)
        painter.restore()
        marked = differing(candidate.text, view.candidates[0].text)
        ink = shades.text if chosen or candidate.score >= UNLIKELY else shades.muted
        name_area = mirrored(SIDE - 20, area.top(), area.width() - 2 * SIDE + 12, area.height())
        draw_name(painter, name_area, candidate.text, name_font(SCALE), ink, marked)


def _percentage(score: float) -> str:
    """Never 0% or 100%, since no proposal is certain."""
    return "<1%" if score < UNLIKELY else ">99%" if score > 0.99 else f"{score:.0%}"
