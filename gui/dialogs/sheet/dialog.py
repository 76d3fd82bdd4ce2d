"""The sheet view's window."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QDialog, QPushButton, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.rows import Status
from naqhara.engine.project import history, lists, proposal_cache, source_names
from naqhara.engine.project.handle import Project
from naqhara.engine.project.sheets import cuttings
from naqhara.engine.project.store.indexes.row_index import Ids
from naqhara.engine.project.types import DOUBTFUL_READING, Step
from naqhara.engine.tables import sheet_view
from naqhara.engine.tables.sheet_view import Arrangement, Field, SheetColumn, SheetLine, SheetTable
from naqhara.engine.text.arabic.checks import check
from naqhara.engine.text.scripts import isolated
from naqhara.gui.actions import add_action
from naqhara.gui.components.cutting import CuttingView
from naqhara.gui.components.state_labels import StateLabels
from naqhara.gui.dialogs.sheet.model import SheetModel
from naqhara.gui.dialogs.sheet.view import SheetView
from naqhara.gui.jobs import BackgroundJob, Worker, report
from naqhara.gui.language import worded
from naqhara.gui.services.proposal_scheduler import propose_all
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, accessible, hbox, push_button, thin_bar, vbox

QUIET_MS = 250


class SheetDialog(QDialog):
    """Shows a list as a table. Rows stay where they are after a decision, until they are arranged again."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._labels = session, StateLabels()
        self._lists: list[lists.ListInfo] = []
        self._arranging: BackgroundJob | None = None
        self._arranged: Arrangement | None = None
        self._pictured: int | None = None
        """The row whose cutting is on show."""
        self._fitted = self._proposing = False
        self._asked: set[int] = set()
        """The readings for which proposals have been asked."""
        self.setWindowTitle(self.tr("Sheet view"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.model = SheetModel(session, self)
        self.view = accessible(SheetView(self.model), self.tr("The list"))
        self.lists = accessible(
            QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents), self.tr("List")
        )
        self.summary, self.remarks = PlainLabel(role="muted"), PlainLabel(role="muted", wrap=True)
        self.notice, self.cutting = PlainLabel(role="warning", wrap=True), CuttingView()
        self._bar = thin_bar(self.tr("Sorting and filtering"))
        self._bar.setFixedWidth(160)
        self._bar.hide()
        self.approve = self._button(self.tr("Approve the reading (F6)"), self._approve, "F6")
        self.approve.hide()
        buttons = hbox(
            self._button(self.tr("Confirm (Return)"), self._confirm),
            self._button(self.tr("Edit the spelling (F2)"), lambda: self.view.edit_in(Field.SPELLING), "F2"),
            self._button(self.tr("Correct the name (F4)"), self._edit_name, "F4"),
            self.approve,
            self._button(self.tr("Undo"), partial(self._retrace, history.undo), "Ctrl+Z", "F8"),
            self._button(self.tr("Redo"), partial(self._retrace, history.redo), "Ctrl+Y", "Ctrl+Shift+Z", "Shift+F8"),
            (ButtonBox(self, auto_default=False), 1),
        )
        top = hbox(self.lists, (self.summary, 1), self._bar, self._button(self.tr("Refresh (F5)"), self._arrange, "F5"))
        self.setLayout(vbox(top, (self.view, 1), self.cutting, hbox((self.remarks, 1), (self.notice, 1)), buttons))
        self.remarks.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.resize(parent.size() * 0.95 if parent else self.screen().availableSize() * 0.8)
        self._quiet, self._recount = (QTimer(self, singleShot=True, interval=QUIET_MS) for _ in range(2))
        self._connect()
        self._look_at_lists()
        self.view.setFocus()

    def _button(self, text: str, slot: Callable[[], object], *keys: str) -> QPushButton:
        button = push_button(text, slot)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        add_action(self, "", slot, *keys)
        return button

    def _connect(self) -> None:
        session, view = self._session, self.view
        add_action(self, "", self._filter_here, "Ctrl+F", "F3")
        self.lists.activated.connect(self._load)
        self._quiet.timeout.connect(self._arrange)
        self._recount.timeout.connect(self._look_at_lists)
        view.header.changed.connect(self._quiet.start)
        view.header.left.connect(view.setFocus)
        view.confirmed.connect(self._confirm)
        view.delegate.edited.connect(self._edited)
        view.selectionModel().currentRowChanged.connect(self._moved)
        self.model.read.connect(self._read)
        session.changed.connect(self.model.reread)
        session.changed.connect(self._recount.start)
        session.model_changed.connect(self._model_changed)
        self.finished.connect(self._stop)

    @property
    def _line(self) -> SheetLine | None:
        return self.model.line(self.view.currentIndex().row())

    def _stop(self) -> None:
        self._quiet.stop()
        self._recount.stop()
        if self._arranging:
            self._arranging.cancel()

    def _look_at_lists(self) -> None:
        """Follow a list that was added, replaced or deleted, and otherwise count this one's rows again."""
        table, direction = self.model.table, self._session.direction

        def read(project: Project) -> tuple[list[lists.ListInfo], int]:
            found = [info for info in lists.all_lists(project) if info.direction is direction]
            return found, table.unconfirmed() if table and table.info in found else 0

        if self._session.is_open:
            self._session.read(read, lambda result: self._show_lists(*result), owner=self, worker=Worker.COUNTS)

    def _show_lists(self, found: list[lists.ListInfo], unconfirmed: int) -> None:
        table = self.model.table
        if found != self._lists:
            self._lists, chosen = found, self.lists.currentData()
            self.lists.clear()
            for list_id, label in reversed(lists.labels(found).items()):
                self.lists.addItem(label, list_id)
            self.lists.setCurrentIndex(max(self.lists.findData(chosen), 0))
            if not (table and table.info in found):
                self._load()
        elif table:
            sentence = self.tr("Rows shown: {shown} of {total}. Names not yet confirmed: {open}.")
            figures = {"shown": len(self.model.ids), "total": table.info.rows, "open": unconfirmed}
            self.summary.setText(sentence.format(**{name: f"{figure:,}" for name, figure in figures.items()}))
        if not found:
            self.summary.setText(self.tr("This project holds no list."))

    def _load(self) -> None:
        def loaded(table: SheetTable) -> None:
            if table.info in self._lists and table.info.id == self.lists.currentData():
                self._fitted = False
                self.model.set_table(table)
                self._arrange()

        self._stop()
        self.model.set_table(None)
        self.view.placeholder = ""
        if (list_id := self.lists.currentData()) is not None:
            work = partial(SheetTable, list_id=list_id, progress=report)
            self._session.read(work, loaded, owner=self, worker=Worker.OTHER, label=self.tr("Reading the list…"))

    def _arrange(self) -> None:
        def start(table: SheetTable) -> None:
            self._stop()
            work = partial(table.arranged, wanted, report)
            job = self._arranging = self._session.compute(work, arranged, owner=self, failed=self._tell)
            job.progressed.connect(self._advance)
            job.ended.connect(self._ended)

        def arranged(ids: Ids) -> None:
            if table is self.model.table:
                self._show(ids)

        if (table := self.model.table) is None:
            return
        wanted = self.view.header.arrangement()
        if Field.SPELLING in (wanted.by, *wanted.filters):
            propose_all(self._session, self, partial(start, table))
        else:
            start(table)

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        self._bar.setVisible(done < total)

    def _ended(self) -> None:
        self._bar.hide()
        if self.sender() is self._arranging:
            self._arranging = None

    def _show(self, ids: Ids) -> None:
        """The current row stays so after a refresh. Another order or filter begins at the top."""
        wanted, row = self.view.header.arrangement(), self.view.currentIndex()
        same, self._arranged = wanted == self._arranged, wanted
        places = np.flatnonzero(ids == self.model.ids[row.row()]) if same and row.isValid() else ids[:0]
        column = self.model.columns[row.column()] if row.isValid() else Field.SPELLING
        self.model.set_ids(ids)
        self.view.placeholder = self.tr("No row passes the filters.")
        self.view.go_to(int(places[0]) if len(places) else 0, column, sideways=False)
        self._look_at_lists()
        self._describe()

    def _read(self, lines: list[SheetLine]) -> None:
        if not self._fitted:
            self._fitted = True
            self.view.fit_columns(lines)
        self._describe()
        parts = [part for line in lines for part in line.item.parts if not (part.model or part.spellings)]
        if (ids := {part.id for part in parts} - self._asked) and not self._proposing:
            self._propose(ids)

    def _propose(self, ids: set[int]) -> None:
        """The rows on show go before the rest of the list."""

        def ended() -> None:
            self._proposing = False

        def start(project: Project) -> None:
            work = partial(proposal_cache.fill_for, project, ids=ids)
            self._session.propose(work, lambda _: self.model.reread(), owner=self, failed=self._tell).ended.connect(
                ended
            )

        self._asked |= ids
        self._proposing = True
        self._session.read(lambda project: project, start, owner=self)

    def _model_changed(self) -> None:
        self._asked = set()
        self.model.reread()

    def _moved(self) -> None:
        self.notice.clear()
        self._describe()
        row = self.view.currentIndex().row()
        if not 0 <= row < len(self.model.ids):
            self.cutting.show_cutting(None)
        elif self._session.is_open and self.model.table and self.model.table.has_cuttings:
            row_id, self._pictured = int(self.model.ids[row]), None
            self._session.read(partial(cuttings.of, row_id=row_id), partial(self._picture, row_id), owner=self)

    def _picture(self, row_id: int, png: bytes | None) -> None:
        self._pictured = row_id
        self.cutting.show_cutting(png)

    def _describe(self) -> None:
        item = line.item if (line := self._line) else None
        remarks = [self._labels.flags.get(flag, flag) for flag in item.flags] if item else []
        if item and item.cell is not None:
            remarks.append(self.tr("The list has {name}").format(name=isolated(item.cell)))
        if item and (item.flagged or any(part.flagged for part in item.parts)):
            remarks.append(self.tr("It is not confirmed while it or one of its parts has a flag"))
        self.remarks.setText(" · ".join(remarks))
        self.approve.setVisible(bool(item and DOUBTFUL_READING in item.flags))

    def _tell(self, error: Exception) -> None:
        self.notice.setText(worded(error))

    def _filter_here(self) -> None:
        if self.model.columns:
            self.view.header.editor(self.model.columns[max(self.view.currentIndex().column(), 0)]).setFocus()

    def _edit_name(self) -> None:
        if table := self.model.table:
            column = self.model.columns[max(self.view.currentIndex().column(), 0)]
            self.view.edit_in(column if column in table.name_columns else table.name_columns[0])

    def _edited(self, line: SheetLine, column: SheetColumn, text: str) -> None:
        item, table = line.item, self.model.table
        if table and isinstance(column, int):
            name = table.renamed(line, column, text)
            self._session.write(lambda project: source_names.correct(project, item.target, name), owner=self)
            return
        self._session.write(lambda project: sheet_view.respell(project, item, text), owner=self)
        if item.direction is Direction.TO_ARABIC and text.strip():
            self._session.compute(
                partial(check, text, item.name, self._session.style),
                lambda findings: self.notice.setText(" ".join(worded(each.message) for each in findings[:1])),
                owner=self,
            )

    def _confirm(self) -> None:
        if not self.model.table or self.view.state() == self.view.State.EditingState:
            return
        rows, unseen = self.model.shown_among(self.view.selectionModel().selection())
        left = sum(row.status is Status.CONFLICT or not row.spelling for row in rows)
        if rows:
            self._session.write(partial(sheet_view.confirm, rows=rows), owner=self)
        if len(rows) == 1 and not (unseen or left):
            self.view.go_to(self.view.currentIndex().row() + 1)
        notices = {
            self.tr("Left as they are, since they have not been on the screen: {count}."): unseen,
            self.tr("Left as they are, since they are in conflict or have no spelling: {count}."): left,
        }
        self.notice.setText(" ".join(text.format(count=f"{count:,}") for text, count in notices.items() if count))

    def _approve(self) -> None:
        """Only the current row's, and only once its cutting is on show."""
        line, table = self._line, self.model.table
        if line and table and (self._pictured == line.item.id or not table.has_cuttings):
            self._session.write(lambda project: source_names.approve(project, line.item.target), owner=self)

    def _retrace(self, move: Callable[[Project], Step | None]) -> None:
        def moved(step: Step | None) -> None:
            if step is None:
                return
            is_row = step.target and step.target.kind == "row"
            for place in np.flatnonzero(self.model.ids == step.target.id) if step.target and is_row else ():
                self.view.go_to(int(place))
            verb = self.tr("Undone: {step}, {name}") if move is history.undo else self.tr("Redone: {step}, {name}")
            self.notice.setText(verb.format(step=self._labels.actions.get(step.label, ""), name=isolated(step.name)))

        self._session.write(move, moved, owner=self)
