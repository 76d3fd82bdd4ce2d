"""The dialog that decides the variants of one name together."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.project.types import PartItem
from naqhara.engine.review import variants
from naqhara.engine.review.variants import Group
from naqhara.engine.text.arabic.checks import check
from naqhara.engine.text.cleaning import clean
from naqhara.engine.text.scripts import isolated
from naqhara.gui.components.bearer_labels import bearers_of
from naqhara.gui.language import worded
from naqhara.gui.services.proposal_scheduler import propose_all
from naqhara.gui.session import Session
from naqhara.gui.widgets import (
    ButtonBox,
    NameDelegate,
    NameEdit,
    PlainLabel,
    TableModel,
    accessible,
    hbox,
    line_height,
    table_view,
    vbox,
)


class VariantsDialog(QDialog):
    """Lists the groups of variants, beside the selected group's parts to tick and their spelling."""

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
        self.group_view = table_view(self.groups, self.tr("Groups of variants"), row_changed=self._read_group)
        self.group_view.setColumnWidth(1, 90)
        self.members = accessible(QListWidget(), self.tr("Parts that take this spelling"))
        self.members.setWordWrap(True)
        self.members.itemChanged.connect(self._check)
        self.offers = accessible(QListWidget(), self.tr("Candidates"))
        self.offers.setMaximumHeight(5 * line_height() + 8)
        self.offers.setItemDelegate(NameDelegate(self.offers))
        self.spelling = accessible(NameEdit(scale=1.4), self.tr("Spelling"))
        self.spelling.set_direction(session.direction)
        self.spelling.textChanged.connect(self._check)
        self.offers.currentTextChanged.connect(self.spelling.setText)
        self.findings = PlainLabel(role="warning", wrap=True)
        buttons = ButtonBox(self)
        self.confirm = buttons.add(self.tr("Confirm for the ticked parts"), self._confirm, default=True, enabled=False)
        parts = PlainLabel(self.tr("Parts that take this spelling"), role="heading")
        spelling = PlainLabel(self.tr("Spelling"), role="heading")
        detail = vbox(parts, (self.members, 1), spelling, self.offers, self.spelling, self.findings)
        self.setLayout(vbox(self.summary, (hbox((self.group_view, 3), (detail, 2)), 1), buttons))
        session.changed.connect(self._read_group)
        propose_all(session, self, self._find_groups)

    def _find_groups(self) -> None:
        find = partial(variants.find_groups, direction=self._session.direction)
        self._session.read(find, self._show_groups, owner=self, label=self.tr("Finding variants…"))

    def _show_groups(self, groups: list[Group]) -> None:
        self._groups, self._cells = groups, list(map(_cells_of, groups))
        self.groups.set_rows(self._cells)
        self.group_view.selectRow(0)
        self.group_view.setFocus()
        found = self.tr("Groups: {count}. Untick any part that is another name. Each confirmation is one step to undo.")
        self.summary.setText(
            found.format(count=f"{len(groups):,}") if groups else self.tr("No undecided part has a variant.")
        )

    def _read_group(self) -> None:
        """Read the selected group again, since the main window may have decided one of its parts meanwhile."""
        row = self.group_view.currentIndex().row()
        if row < 0:
            return
        if self._group is not self._groups[row]:
            self._group = None
            self._check()
        read = partial(variants.reread, group=self._groups[row])
        self._session.read(read, partial(self._show_group, row), owner=self)

    def _show_group(self, row: int, group: Group) -> None:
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

    def _set_group(self, row: int, group: Group) -> None:
        self._groups[row], self._cells[row] = group, _cells_of(group)
        self.groups.update_row(row)

    def _described(self, part: PartItem) -> str:
        line = self.tr("{part} (rows: {count})")
        if part.spellings:
            line = self.tr("{part} (rows: {count}), already {spelling}")
        elif part.ambiguous:
            line = self.tr("{part} (rows: {count}), may be more than one name")
        named = line.format(part=isolated(part.text), count=f"{part.rows:,}", spelling=isolated(part.spelling))
        return f"{named}  ·  {bearers_of(part, 3)}" if any(part.countries) else named

    def _ticked(self) -> list[PartItem]:
        members = enumerate(self._group.members if self._group else ())
        return [part for row, part in members if self.members.item(row).checkState() is Qt.CheckState.Checked]

    def _check(self) -> None:
        text = clean(self.spelling.text())
        findings = (
            check(text, style=self._session.style) if text and self._session.direction is Direction.TO_ARABIC else []
        )
        self.findings.setText(" ".join(worded(finding.message) for finding in findings))
        self.confirm.setEnabled(bool(text and self._ticked()))

    def _confirm(self) -> None:
        row = self.group_view.currentIndex().row()
        decide = partial(variants.decide, group=self._groups[row], parts=self._ticked(), spelling=self.spelling.text())
        self.confirm.setEnabled(False)

        def advance(group: Group) -> None:
            self._set_group(row, group)
            self.group_view.selectRow(min(row + 1, len(self._groups) - 1))

        self._session.write(decide, advance, owner=self)


def _cells_of(group: Group) -> tuple[str, str, str]:
    return "".join(group.spellings[:1]), f"{group.open_rows:,}", " · ".join(member.text for member in group.members)
