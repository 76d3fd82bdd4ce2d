"""The adjudication dialog: a queue of conflicts between reviewers, each settled with one key."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QDialog, QWidget

from naqhara.engine.candidates import Source
from naqhara.engine.model.queries import Pins
from naqhara.engine.project import conflicts, decisions, history, items
from naqhara.engine.project.conflicts import Conflict
from naqhara.engine.project.handle import Project
from naqhara.engine.project.store.resolution import is_spelling
from naqhara.engine.project.types import RowItem, Step
from naqhara.engine.review.candidates import Item, part_at_issue, share_of
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import isolated
from naqhara.gui.actions import add_action
from naqhara.gui.components.bearer_labels import nationalities
from naqhara.gui.components.editor import SpellingEditor
from naqhara.gui.components.inspector.panel import Inspector
from naqhara.gui.dialogs.teams.opinions import OpinionGrid
from naqhara.gui.failures import show_failure
from naqhara.gui.services.model_requests import ModelRequests
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, NameLabel, PlainLabel, TableModel, hbox, table_view, vbox

if TYPE_CHECKING:
    from naqhara.engine.proposals.causes import Account

_Context = tuple[Item | None, list[str]]
"""What is in dispute, and lines that help to judge: full names that hold it, and the notes of its flags."""


class AdjudicateDialog(QDialog):
    """Settles conflicts: a digit takes an opinion, and Return the editor's text, which the heatmap follows."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._requests = session, ModelRequests(session, self)
        self._conflicts: list[Conflict] = []
        self._item: Item | None = None
        self._settled = 0
        self._saving = False
        self._returning_to: Step | None = None
        self.conflict: Conflict | None = None
        self.setWindowTitle(self.tr("Settle conflicts"))
        self.resize(1280, 660)
        self.remaining = PlainLabel(role="heading")
        self.queue = TableModel([self.tr("Name")])
        self.view = table_view(self.queue, self.tr("Conflicts"), row_changed=self._moved)
        self.view.horizontalHeader().hide()
        self.name = NameLabel(scale=1.7)
        self.context = PlainLabel(role="muted", wrap=True)
        self.opinions = OpinionGrid()
        self.editor = SpellingEditor()
        self.inspector = Inspector()
        self._lay_out()
        self._connect()
        self._show(None)
        self._read()

    def _lay_out(self) -> None:
        keys = self.tr(
            "A digit takes that opinion. Up and Down show each one's heatmap. Return takes what the editor holds. "
            "Page Down leaves this one for later."
        )
        self._middle = QWidget()
        advice = PlainLabel(keys, role="muted", wrap=True)
        self._middle.setLayout(vbox(self.name, self.context, (self.opinions, 1), self.editor, advice))
        buttons = ButtonBox(self, auto_default=False)
        self.keep_all = buttons.add(self.tr("Different names: check each row (F9)"), self._keep_all)
        self.undo = buttons.add(self.tr("Undo (F8)"), self._undo)
        columns = hbox((vbox(self.remaining, self.view), 2), (self._middle, 5), (self.inspector, 5))
        self.setLayout(vbox(columns, buttons))

    def _connect(self) -> None:
        self.view.clicked.connect(lambda: self.editor.setFocus())
        self.editor.taken.connect(self._take)
        self.opinions.taken.connect(self._take)
        self.editor.accepted.connect(self._take_typed)
        self.editor.stepped.connect(self._look_at_next)
        self.editor.textChanged.connect(lambda: self._explain())
        self.inspector.pins_changed.connect(self._explain)
        self._session.changed.connect(self._read)
        add_action(self, "", self.keep_all.click, "F9")
        add_action(self, "", self.undo.click, "F8", "Ctrl+Z")
        add_action(self, "", partial(self._step, 1), "PgDown")
        add_action(self, "", partial(self._step, -1), "PgUp")

    def _read(self) -> None:
        self._session.read(conflicts.conflicts, self._list, owner=self)

    def _list(self, found: list[Conflict]) -> None:
        wanted = self._returning_to or self.conflict
        same = (index for index, each in enumerate(found) if wanted and each[:2] == (wanted.target, wanted.name))
        row = next(same, min(max(self.view.currentIndex().row(), 0), len(found) - 1))
        self._conflicts, self._returning_to = found, None
        self.queue.set_rows([[each.name] for each in found])
        self.remaining.setText(
            self.tr("Conflicts: {count}").format(count=f"{len(found):,}")
            if found
            else self.tr("No conflicts are left.")
        )
        if found:
            self.view.selectRow(row)
        else:
            self._show(None)

    def _moved(self, index: QModelIndex) -> None:
        if index.isValid() and (conflict := self._conflicts[index.row()]) != self.conflict:
            self._show(conflict)

    def _step(self, by: int) -> None:
        self.view.selectRow(min(max(self.view.currentIndex().row() + by, 0), len(self._conflicts) - 1))

    def _show(self, conflict: Conflict | None) -> None:
        def informed(context: _Context) -> None:
            if conflict == self.conflict:
                self._item = context[0]
                self.context.setText("\n".join(map(isolated, context[1])))
                self._explain()

        self.conflict, self._item = conflict, None
        self.name.set_text(conflict.name if conflict else "")
        self.context.clear()
        self.opinions.show_conflict(conflict)
        self.editor.offer(conflict.spellings[0] if conflict else "")
        self._middle.setEnabled(conflict is not None)
        self.keep_all.setEnabled(bool(conflict and conflict.key))
        self.undo.setEnabled(self._settled > 0)
        if conflict:
            self.editor.set_direction(conflict.direction)
            if not self.view.hasFocus() or self._settled:
                self.editor.setFocus()
            self._session.read(partial(_context, conflict), informed, owner=self)

    def _look_at_next(self, by: int) -> None:
        if self.conflict:
            spellings, shown = self.conflict.spellings, self.editor.text()
            self.editor.offer(spellings[(spellings.index(shown) + by) % len(spellings) if shown in spellings else 0])

    def _explain(self, pins: Pins = ()) -> None:
        def show(account: "Account | None") -> None:
            self.inspector.show_account(account, source)

        spelling = clean(self.editor.text())
        source = Source.PROJECT if self.conflict and spelling in self.conflict.spellings else None
        if not isinstance(item := self._item, RowItem):
            self._requests.explain(item, pins, spelling, show)
        elif part := part_at_issue(item, spelling):
            self._requests.explain(part, pins, share_of(item, part, spelling), show)

    def _take(self, index: int) -> None:
        if self.conflict and index < len(self.conflict.spellings):
            self._settle(self.conflict.accepted_with(self.conflict.spellings[index]))

    def _take_typed(self) -> None:
        if self.conflict:
            spelling = clean(self.editor.text())
            if spelling in self.conflict.spellings or is_spelling(spelling, self.conflict.direction):
                self._settle(self.conflict.accepted_with(spelling))

    def _keep_all(self) -> None:
        if self.conflict:
            shown = clean(self.editor.text())
            preferred = [shown] if is_spelling(shown, self.conflict.direction) else []
            self._settle(preferred + self.conflict.spellings, ambiguous=True)

    def _settle(self, spellings: list[str], ambiguous: bool = False) -> None:
        def saved(left: list[Conflict]) -> None:
            self._saving = False
            self._settled += 1
            self._list(left)

        def failed(error: Exception) -> None:
            self._saving = False
            show_failure(error, self)

        def save(project: Project) -> list[Conflict]:
            assert conflict is not None
            decisions.settle(project, conflict, spellings, ambiguous=ambiguous)
            return conflicts.conflicts(project)

        # A second key before the next conflict is on show would decide this one again.
        if (conflict := self.conflict) and not self._saving:
            self._saving = True
            self._session.write(save, saved, owner=self, failed=failed)

    def _undo(self) -> None:
        def undone(step: Step | None) -> None:
            self._returning_to = step

        self._settled -= 1
        self.undo.setEnabled(self._settled > 0)
        self._session.write(history.undo, undone, owner=self)


def _context(conflict: Conflict, project: Project) -> _Context:
    target = conflict.target
    if target and target.kind == "part":
        for part in items.parts(project, [target.id]):
            names = [nationalities(part.countries)] * any(part.countries)
            names += [row.name for row in items.examples(project, part, 3) if row.name != part.text]
            return part, [*names, *[f"⚑ {part.note}"] * (part.flagged and bool(part.note))]
    for row in items.rows(project, [target.id] if target and target.kind == "row" else []):
        return row, [" · ".join(filter(None, [*row.identity.split("\t"), row.country]))]
    return None, []
