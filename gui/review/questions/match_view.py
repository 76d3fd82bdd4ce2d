"""The view of a question about a match: the row that was looked up, over the rows of the other list that it may be."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from naqhara.engine.formats.rows import Status
from naqhara.engine.project.types import NO_MATCH, Question
from naqhara.engine.review.questions import OfferedRow, QuestionDetails, Sides
from naqhara.engine.text.scripts import isolated
from naqhara.gui.lettering import direction_of, text_font
from naqhara.gui.review.questions.view import QuestionView
from naqhara.gui.widgets import (
    ModelIndex,
    PlainLabel,
    Resize,
    TableModel,
    hbox,
    line_height,
    push_button,
    table_view,
    vbox,
)

KEYED = 9
"""The first so many rows are taken by a digit."""
Key = Qt.Key


class _CentredDelegate(QStyledItemDelegate):
    """Centres each cell, so that corresponding letters of the two scripts stand under one another."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        option.font, option.displayAlignment = text_font(option.text, option.font), Qt.AlignmentFlag.AlignCenter


class MatchView(QuestionView):
    """A digit accepts that row, 0 or Delete rejects them all, and Return takes the line that is selected."""

    def __init__(self, details: QuestionDetails, buttons: Sequence[tuple[str, QAction]]) -> None:
        super().__init__(details, buttons)
        self._seen = False
        self._offered: Sequence[OfferedRow] = ()
        self.first, self.offers, self.letters = TableModel([]), TableModel([]), TableModel([])
        self.first_view = table_view(self.first, self.tr("The row that was looked up"), resize=Resize.ResizeToContents)
        self.first_view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.other_title = PlainLabel(role="muted")
        self.table = table_view(
            self.offers, self.tr("Rows that may match"), resize=Resize.ResizeToContents, row_changed=self._align
        )
        self.letter_view = table_view(self.letters, self.tr("Aligned letters"), resize=Resize.ResizeToContents)
        self.letter_view.setItemDelegate(_CentredDelegate(self.letter_view))
        self.letter_view.horizontalHeader().hide()
        for view in (self.first_view, self.table, self.letter_view):
            view.horizontalHeader().setStretchLastSection(False)
        self.letter_view.horizontalHeader().setMinimumSectionSize(line_height())
        reject = push_button(self.tr("Reject (0)"), self.reject)
        reject.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.buttons.insertWidget(1, reject, 1)
        letters = vbox(PlainLabel(self.tr("Aligned letters"), role="muted"), (self.letter_view, 1))
        below = hbox((letters, 1), (self.history, 1))
        self._fill(vbox(self.heading, self.first_view, self.other_title, (self.table, 1), self.buttons, (below, 1)))
        self.first_view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.first_view.setFixedHeight(2 * line_height() + 18)
        self.table.setMinimumHeight(4 * line_height())
        self.setFocusProxy(self.table)
        self.table.doubleClicked.connect(lambda: self.accept())
        self.table.installEventFilter(self)
        self.table.viewport().installEventFilter(self)

    @property
    def ready(self) -> bool:
        return self._seen and not self._waiting

    def reset(self) -> None:
        super().reset()
        sides = self.details.sides
        assert sides is not None
        self._offered, self._seen = sides.offered, False
        self.title.set_text(self.item.name)
        self.first.set_rows([[text for _, text in sides.cells]], [heading for heading, _ in sides.cells])
        self.other_title.setText(self.tr("In {list}").format(list=isolated(sides.other_title)))
        self.offers.set_rows(self._lines(sides), ["", self.tr("Score"), self.tr("Row"), *sides.other_headings])
        answers = self._answers()
        # The row that was accepted may be gone, and a near miss must not take its place under Return.
        self.table.selectRow(
            answers.index(next(each for each in (self.item.answer, self.item.proposal, NO_MATCH) if each in answers))
        )
        self.modified = False
        self.table.viewport().update()

    def choose(self, row: int) -> None:
        if row < len(self._offered) and not self._waiting:
            self.table.selectRow(row)

    def accept(self, for_all: bool = False) -> None:
        self._take(self.table.currentIndex().row())

    def reject(self) -> None:
        self._take(len(self._offered))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint and watched is self.table.viewport():
            self._seen = True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and watched is self.table:
            return self._pressed(event)
        return super().eventFilter(watched, event)

    def _pressed(self, event: QKeyEvent) -> bool:
        """A key that is held down decides once, and letters do not search the table.

        Ctrl and a digit chooses without accepting, so it must decide nothing where that has no shortcut.
        """
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.text().isdecimal():
            return True
        digit = int(text) if (text := event.text()).isdecimal() else None
        if event.key() in (Key.Key_Return, Key.Key_Enter):
            row = self.table.currentIndex().row()
        elif digit == 0 or event.key() == Key.Key_Delete:
            row = len(self._offered)
        elif digit and digit <= len(self._offered):
            row = digit - 1
        else:
            return bool(text) and text.isprintable()
        if not event.isAutoRepeat():
            self._take(row)
        return True

    def _answers(self) -> list[str]:
        return [*(each.row.uid for each in self._offered), NO_MATCH]

    def _take(self, row: int) -> None:
        if self.ready and row >= 0:
            labels = [*(each.row.label for each in self._offered), self.tr("No match")]
            self.decided.emit(self.item, self._answers()[row], labels[row], self._answers()[:-1], False)

    def _lines(self, sides: Sides) -> list[list[object]]:
        def key(number: object, answer: str) -> str:
            return f"{number} {'✓' * (answer in self.item.spellings)}".strip()

        lines: list[list[object]] = []
        for number, (row, score, passes, _) in enumerate(sides.offered, 1):
            pattern = "" if score is None else self.tr("{score} match") if passes else self.tr("{score} near")
            scored = pattern.format(score=f"{score or 0:.2f}")
            lines.append([key(number if number <= KEYED else "", row.uid), scored, row.number, *row.cells])
        return [*lines, [key(0, NO_MATCH), self.tr("No match")]]

    def _align(self) -> None:
        """Show the aligned letters, two rows a part: the name that was looked up, over the one that was found."""
        row, self.modified = self.table.currentIndex().row(), True
        parts = self._offered[row].letters if 0 <= row < len(self._offered) else []
        rows = [[run or "–" for run in side] for part in parts for side in zip(*part, strict=True)]
        self.letter_view.setLayoutDirection(direction_of("".join(rows[0]) if rows else ""))
        self.letters.set_rows(rows, [""] * max(map(len, rows), default=0))

    def _remarks(self, item: Question) -> list[str]:
        if item.status is Status.ASSEMBLED and not item.flagged:
            return [self.tr("What is found in the other list has changed since this was decided.")]
        if item.status is not Status.UNREVIEWED:
            return []
        if item.doubts:
            return [self.tr("Several rows match. Compare their other columns.")]
        return [self.tr("There are only near misses.")] * (item.proposal == NO_MATCH)
