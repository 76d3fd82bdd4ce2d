"""Deciding the variants of one name together."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from naqhara.engine.candidates import Direction
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import isolated
from naqhara.gui.jobs import report
from naqhara.gui.language import worded
from naqhara.gui.session import Session
from naqhara.gui.widgets import NameDelegate, NameEdit, PlainLabel, TableModel, line_height, table_view

if TYPE_CHECKING:
    from naqhara.engine.project.handle import Project
    from naqhara.engine.project.types import PartItem
    from naqhara.engine.proposals.proposer import Proposer
    from naqhara.engine.review.variants import Group


class VariantsDialog(QDialog):
    """The groups on one side; on the other, the selected group's parts to tick, and their spelling."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._groups: list[Group] = []
        self._cells: list[tuple[str, str, str]] = []
        self._group: Group | None = None
        self.setWindowTitle(self.tr("Decide variants together"))
        self.resize(1000, 620)

        self.summary = PlainLabel(self.tr("Finding variants…"), wrap=True)
        self.groups = TableModel([self.tr("Spelling"), self.tr("Open rows"), self.tr("Variants")])
        self.group_view = table_view(self.groups, self.tr("Groups of variants"))
        self.group_view.setColumnWidth(1, 90)
        self.group_view.selectionModel().currentRowChanged.connect(self._read_group)
        self.members = QListWidget()
        self.members.setAccessibleName(self.tr("Parts that take this spelling"))
        self.members.itemChanged.connect(self._check)
        self.offers = QListWidget()
        self.offers.setAccessibleName(self.tr("Candidates"))
        self.offers.setMaximumHeight(5 * line_height() + 8)
        self.offers.setItemDelegate(NameDelegate(self.offers))
        self.spelling = NameEdit(scale=1.4)
        self.spelling.setAccessibleName(self.tr("Spelling"))
        self.spelling.set_direction(session.direction)
        self.spelling.textChanged.connect(self._check)
        self.offers.currentTextChanged.connect(self.spelling.setText)
        self.findings = PlainLabel(role="warning", wrap=True)
        self.confirm = QPushButton(self.tr("Confirm for the ticked parts"))
        self.confirm.setEnabled(False)
        self.confirm.clicked.connect(self._confirm)
        self._lay_out()
        self.confirm.setDefault(True)

        session.changed.connect(self._read_group)
        session.closed.connect(self.close)
        self._find_groups()

    def _lay_out(self) -> None:
        detail = QVBoxLayout()
        detail.addWidget(PlainLabel(self.tr("Parts that take this spelling"), role="heading"))
        detail.addWidget(self.members, 1)
        detail.addWidget(PlainLabel(self.tr("Spelling"), role="heading"))
        for widget in (self.offers, self.spelling, self.findings):
            detail.addWidget(widget)
        columns = QHBoxLayout()
        columns.addWidget(self.group_view, 3)
        columns.addLayout(detail, 2)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.addButton(self.confirm, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.addWidget(self.summary)
        layout.addLayout(columns, 1)
        layout.addWidget(buttons)

    def _find_groups(self) -> None:
        path, reviewer = self._session.path, self._session.reviewer

        def find(proposer: "Proposer") -> "list[Group]":
            from naqhara.engine.project import items, proposal_cache
            from naqhara.engine.project.handle import Project
            from naqhara.engine.review.variants import group_variants

            assert path is not None
            with Project.open(path, reviewer) as project:
                proposal_cache.fill(project, proposer, report)
                return group_variants(items.all_parts(project, proposer.direction))

        self._session.propose(find, self._show_groups, owner=self, label=self.tr("Finding variants…"))

    def _show_groups(self, groups: "list[Group]") -> None:
        self._groups, self._cells = groups, list(map(_cells_of, groups))
        self.groups.set_rows(self._cells)
        self.group_view.selectRow(0)
        self.group_view.setFocus()
        found = self.tr("Groups: {count}. Untick any part that is another name. Each confirmation is one step to undo.")
        self.summary.setText(
            found.format(count=f"{len(groups):,}") if groups else self.tr("No undecided part has a variant.")
        )

    def _read_group(self) -> None:
        """The parts are read again each time, since the main window may have decided one meanwhile."""
        row = self.group_view.currentIndex().row()
        if row < 0:
            return
        ids = [member.id for member in self._groups[row].members]
        if self._group is not self._groups[row]:
            self._group = None
            self._check()

        def read(project: "Project") -> "Group":
            from naqhara.engine.project import items
            from naqhara.engine.review.variants import group_of

            return group_of(items.parts(project, ids))

        self._session.read(read, lambda group: self._show_group(row, group), owner=self)

    def _show_group(self, row: int, group: "Group") -> None:
        if row != self.group_view.currentIndex().row() or group == self._group:
            return
        self._group = group
        self._set_group(row, group)
        suggested = group.suggested()
        self.members.clear()
        for member in group.members:
            item = QListWidgetItem(self._described(member))
            item.setCheckState(Qt.CheckState.Checked if member in suggested else Qt.CheckState.Unchecked)
            self.members.addItem(item)
        self.offers.clear()
        self.offers.addItems(group.spellings)
        self.offers.setCurrentRow(0)
        self._check()

    def _set_group(self, row: int, group: "Group") -> None:
        self._groups[row], self._cells[row] = group, _cells_of(group)
        self.groups.dataChanged.emit(self.groups.index(row, 0), self.groups.index(row, 2))

    def _described(self, part: "PartItem") -> str:
        line = self.tr("{part} (rows: {count})")
        if part.spellings:
            line = self.tr("{part} (rows: {count}), already {spelling}")
        elif part.ambiguous:
            line = self.tr("{part} (rows: {count}), may be more than one name")
        return line.format(part=isolated(part.text), count=f"{part.rows:,}", spelling=isolated(part.spelling))

    def _ticked(self) -> "list[PartItem]":
        members = enumerate(self._group.members if self._group else ())
        return [part for row, part in members if self.members.item(row).checkState() is Qt.CheckState.Checked]

    def _check(self) -> None:
        from naqhara.engine.text.arabic.checks import check

        text = clean(self.spelling.text())
        findings = (
            check(text, style=self._session.style) if text and self._session.direction is Direction.TO_ARABIC else []
        )
        self.findings.setText(" ".join(worded(finding.message) for finding in findings))
        self.confirm.setEnabled(bool(text and self._ticked()))

    def _confirm(self) -> None:
        row, spelling = self.group_view.currentIndex().row(), self.spelling.text()
        ids, spellings = (
            [part.id for part in self._groups[row].members],
            {part.id: [spelling] for part in self._ticked()},
        )
        self.confirm.setEnabled(False)

        def decide(project: "Project") -> "Group":
            from naqhara.engine.project import decisions, items
            from naqhara.engine.review.variants import group_of

            decisions.decide_parts(project, spellings)
            return group_of(items.parts(project, ids))

        def advance(group: "Group") -> None:
            self._set_group(row, group)
            self.group_view.selectRow(min(row + 1, len(self._groups) - 1))

        self._session.write(decide, advance, owner=self)


def _cells_of(group: "Group") -> tuple[str, str, str]:
    return "".join(group.spellings[:1]), f"{group.open_rows:,}", " · ".join(member.text for member in group.members)
