"""A page of names with their spellings, and the keys that correct and confirm it."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QTableView, QWidget

from naqhara.engine.candidates import Candidate, Direction, Source
from naqhara.engine.project.types import PartItem
from naqhara.engine.review.candidates import TOP, glossary_differs, mended, name_of
from naqhara.engine.review.pages import LINES, PageLine
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.parts.kinds import TARGET_SCRIPT
from naqhara.engine.text.scripts import isolated, script_of
from naqhara.gui.actions import add_action
from naqhara.gui.components.bearer_labels import bearers_of, nationalities
from naqhara.gui.components.candidate_list import CandidateList
from naqhara.gui.components.editor import SpellingEditor
from naqhara.gui.components.hints import SpellingHints
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.failures import show_failure
from naqhara.gui.lettering import differing
from naqhara.gui.services.model_requests import ModelRequests
from naqhara.gui.session import Session
from naqhara.gui.widgets import (
    MARKED_ROLE,
    SPACE,
    ModelIndex,
    PlainLabel,
    TableModel,
    hbox,
    line_height,
    table_view,
    vbox,
)

_CONTROL = Qt.KeyboardModifier.ControlModifier
_CANDIDATE_WIDTHS = {True: 340, False: 400}
_NAME_WIDTHS = {True: 150, False: 230}
"""For parts and for full names. The eye should not have far to go from a name to its spelling."""


class _DiffModel(TableModel):
    """A table model that marks where one column's spellings differ from each row's last, hidden, cell."""

    column = 0

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == MARKED_ROLE and index.column() == self.column:
            row = self.rows[index.row()]
            return differing(str(row[self.column]), str(row[-1]))
        return super().data(index, role)


class _PageEditor(SpellingEditor):
    """The spelling editor of a page. Every digit is a key, since there are more lines than candidates."""

    keyed = Signal(int)
    spread = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isReadOnly():
            event.ignore()
        elif event.text().isdecimal():
            self.keyed.emit(int(event.text()))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and event.modifiers() & _CONTROL:
            self.spread.emit()
        else:
            super().keyPressEvent(event)


class PageView(QWidget):
    """A page of names. It emits `confirmed` with its lines only once they have been seen, and then takes no key."""

    confirmed = Signal(list)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._requests, self._labels = session, ModelRequests(session, self), StateLabels()
        self.lines: Sequence[PageLine] = ()
        self.current = 0
        self.seen = False
        self.table = _DiffModel([self.tr("Key"), self.tr("Name"), self.tr("Spelling"), self.tr("For"), ""])
        self.table.column = 2
        self.view = _fixed(table_view(self.table, self.tr("The page")), LINES)
        self.choices = CandidateList()
        self.view.setColumnWidth(0, 44)
        self.view.setColumnWidth(3, 190)
        self.view.setColumnWidth(4, 40)
        self.more = PlainLabel(wrap=True)
        self.editor = _PageEditor()
        self.hints = SpellingHints()
        self.setFocusProxy(self.editor)
        self._lay_out()
        self.view.pressed.connect(lambda index: self._go_to(index.row()))
        self.choices.pressed.connect(lambda index: self._choose(index.row()))
        self.editor.keyed.connect(self._keyed)
        self.editor.stepped.connect(lambda by: self._go_to((self.current + by) % len(self.lines)))
        self.editor.accepted.connect(self.confirm)
        self.editor.textEdited.connect(self._typed)
        self.editor.spread.connect(self._spread)
        add_action(self, "", self.hints.apply_fix, "F4")
        for row in range(TOP):
            add_action(self, "", partial(self._choose, row), f"Ctrl+{row + 1}")
        self.hints.fixed.connect(self._enter)
        self.show_lines([])

    def show_lines(self, lines: Sequence[PageLine]) -> None:
        self.lines, self.seen = lines, False
        self.setEnabled(bool(lines))
        self.editor.setReadOnly(False)
        self.editor.set_direction(self._session.direction)
        if lines:
            for column in (1, 2):
                self.view.setColumnWidth(column, _NAME_WIDTHS[isinstance(lines[0].item, PartItem)])
            self.choices.setMinimumWidth(_CANDIDATE_WIDTHS[isinstance(lines[0].item, PartItem)])
            self._go_to(0)
            self.editor.setFocus()
            self.update()
        else:
            self.table.set_rows([])
            self.choices.offer([])
            self.editor.clear()
            self.hints.hide()
            self.more.hide()

    def confirm(self) -> None:
        """Finish the lines that still hold a respelling or a lone word of a full name, or else confirm the page."""
        unfinished = [at for at, line in enumerate(self.lines) if line.is_respelling and not line.later]
        if unfinished:
            self._go_to(self.current if self.current in unfinished else unfinished[0])
            self._take_respelling(self._line)
        elif lone := [
            (line, whole) for line in self.lines if line.chosen is None and (whole := mended(line.item, line.spelling))
        ]:
            for line, whole in lone:
                line.spelling = whole
            self._go_to(self.current)
        elif self.seen and not self.editor.isReadOnly():
            self.editor.setReadOnly(True)
            self.confirmed.emit([copy(line) for line in self.lines])

    def stay(self, error: Exception) -> None:
        """Say why the page was not saved, and let it be confirmed again."""
        self.editor.setReadOnly(False)
        show_failure(error, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.seen = bool(self.lines)

    @property
    def _line(self) -> PageLine:
        return self.lines[self.current]

    def _lay_out(self) -> None:
        keys = self.tr(
            "Return confirms every line. A line's digit gives it the next candidate, and typing then corrects it, in "
            "either script. 0 leaves the marked line for later."
        )
        keys += " " + self.tr("Ctrl+Return gives its spelling to the other lines of the same part.")
        keys += " " + self.tr("Ctrl and a candidate's number give it that candidate.")
        columns = hbox((self.view, 3), (vbox(self.choices, self.editor, self.hints, SPACE), 1))
        columns.setAlignment(self.view, Qt.AlignmentFlag.AlignTop)
        self.setLayout(vbox(columns, self.more, PlainLabel(keys, role="muted", wrap=True), margins=0))

    def _keyed(self, digit: int) -> None:
        if digit == 0:
            self._line.later = not self._line.later
            self._refresh()
        elif digit <= len(self.lines):
            self.lines[digit - 1].step()
            self._go_to(digit - 1)

    def _choose(self, row: int) -> None:
        if self.lines and row < len(self._line.candidates) and not self.editor.isReadOnly():
            self._enter(self._line.candidates[row].text)

    def _take_respelling(self, line: PageLine) -> None:
        def arrived(candidates: list[Candidate]) -> None:
            self._offer(line, candidates)
            self._choose(0)

        if line.typed == line.spelling:
            self._choose(0)
        else:
            self._requests.respell(line.spelling, arrived)

    def _spread(self) -> None:
        source = self._line
        for line in self.lines:
            if isinstance(line.item, PartItem) and name_of(line.item) == name_of(source.item):
                line.spelling, line.later = source.spelling, source.later
        self._refresh()

    def _go_to(self, index: int) -> None:
        self._requests.withdraw()
        self.current = index
        self.editor.offer(self._line.spelling)
        self._refresh()

    def _enter(self, spelling: str) -> None:
        self._line.spelling, self._line.later = spelling, False
        self._go_to(self.current)

    def _typed(self, text: str) -> None:
        line = self._line
        line.spelling, line.later = clean(text), False
        if line.is_respelling:
            self._requests.respell(line.spelling, partial(self._offer, line))
        else:
            self._requests.complete(line.item, (), line.spelling + " " * text.endswith(" "), partial(self._offer, line))
        self._refresh()

    def _offer(self, line: PageLine, candidates: list[Candidate]) -> None:
        line.candidates, line.typed = candidates, line.spelling
        if self.lines and line is self._line:
            self._refresh()

    def _refresh(self) -> None:
        line = self._line
        self.table.set_rows(
            [
                (number, name_of(each.item), each.spelling, _bearers(each), self._remark(each), each.item.spelling)
                for number, each in enumerate(self.lines, 1)
            ]
        )
        self.view.selectRow(self.current)
        self._fit_nationalities()
        # A completion's score is a share among completions, so any slip of the finger would look certain.
        self.choices.offer(line.candidates, scored=script_of(line.typed) is not TARGET_SCRIPT[line.item.direction])
        self.choices.choose(line.chosen)
        checked = self._session.direction is Direction.TO_ARABIC and not line.is_respelling
        typing = self.editor.isModified()
        self.hints.check(line.spelling, name_of(line.item), self._session.style if checked else None, (), typing)
        self.hints.setVisible(bool(self.hints.warning.text()))

    def _fit_nationalities(self) -> None:
        """Confirming the page covers every nationality on it, so none may be cut off: long lists go under the table."""
        metrics, room = self.view.fontMetrics(), self.view.columnWidth(3) - 12
        long = [
            (number, line)
            for number, line in enumerate(self.lines, 1)
            if metrics.horizontalAdvance(_bearers(line)) > room
        ]
        self.more.setText(
            "\n".join(f"{number}  {isolated(name_of(line.item))}: {_bearers(line)}" for number, line in long)
        )
        self.more.setVisible(bool(long))

    def _remark(self, line: PageLine) -> str:
        if line.later or not line.spelling:
            return self.tr("for later")
        if isinstance(line.item, PartItem):
            approved = [hit for hit in line.item.glossary if line.spelling in hit.spellings]
            label = "≠ " * bool(glossary_differs(line.item)) + self._labels.sources[Source.GLOSSARY]
            return " · ".join(filter(None, [label, approved[0].note or line.example])) if approved else line.example
        return " · ".join(self._labels.flags[flag] for flag in line.item.flags if flag in self._labels.flags)


def _bearers(line: PageLine) -> str:
    if isinstance(line.item, PartItem):
        return bearers_of(line.item, 2)
    return nationalities([line.item.country]) if line.item.country else ""


def _fixed(view: QTableView, rows: int) -> QTableView:
    """Size a table so that every line is in sight, and keep the keyboard's focus out of it."""
    view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setFixedHeight(rows * line_height() + view.horizontalHeader().sizeHint().height() + 6)
    return view
