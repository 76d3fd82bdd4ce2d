"""The voting dialog: choosing the voters, reading their votes, and marking what they agree on as silver."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QListWidget, QListWidgetItem, QWidget

from naqhara.engine.baselines.registry import BASELINES
from naqhara.engine.project import lists
from naqhara.engine.project.handle import Project
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, Resize, TableModel, accessible, table_view, vbox

if TYPE_CHECKING:
    from naqhara.engine.voting.poll import Poll, Verdict

_COLUMN = Qt.ItemDataRole.UserRole


class VoteDialog(QDialog):
    """Lets other systems' spellings vote. Nothing is marked silver until the votes have been counted and shown."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._verdicts: list[Verdict] = []
        self.setWindowTitle(self.tr("Let systems vote"))
        self.resize(880, 620)
        self.lists = accessible(QComboBox(), self.tr("List"))
        self.voters = accessible(QListWidget(), self.tr("Columns that vote"))
        self.voters.setMaximumHeight(84)
        self.baselines = QCheckBox(self.tr("Let the baselines share Naqhara's vote"))
        self.votes = TableModel([])
        self.summary = PlainLabel(wrap=True)
        buttons = ButtonBox(self, cancel=True)
        self.count_button = buttons.add(self.tr("Count the votes"), self._read_poll)
        self.mark_button = buttons.add(self.tr("Mark as silver"), self._mark)
        table = table_view(self.votes, self.tr("Votes"), resize=Resize.Stretch)
        introduction = self.tr(
            "Each column of spellings from another tool has one vote, and Naqhara has one. A part on which at least "
            "two agree becomes silver, and the rest stay in the queue. Silver is never exported as gold."
        )
        form = QFormLayout()
        form.addRow(self.tr("List"), self.lists)
        form.addRow(self.tr("Columns that vote"), self.voters)
        form.addRow("", self.baselines)
        self.setLayout(vbox(PlainLabel(introduction, role="muted", wrap=True), form, (table, 1), self.summary, buttons))
        self.lists.currentIndexChanged.connect(self._read_columns)
        self.voters.itemChanged.connect(self._forget)
        self.baselines.toggled.connect(self._forget)
        self._forget()
        session.read(lists.all_lists, self._show_lists, owner=self)

    def _show_lists(self, found: list[lists.ListInfo]) -> None:
        for info in reversed(found):
            if info.direction == self._session.direction:
                self.lists.addItem(info.title, info.id)

    def _read_columns(self) -> None:
        list_id = self.lists.currentData()

        def read(project: Project) -> dict[str, str]:
            from naqhara.engine.voting.poll import exactly, possible_voters

            return {exactly(column): column.label for column in possible_voters(lists.source(project, list_id))}

        self.voters.clear()
        self._forget()
        self._session.read(read, self._show_columns, owner=self, label=self.tr("Reading the columns…"))

    def _show_columns(self, columns: dict[str, str]) -> None:
        self.voters.clear()
        for place, label in columns.items():
            item = QListWidgetItem(label)
            item.setData(_COLUMN, place)
            item.setCheckState(Qt.CheckState.Checked)
            self.voters.addItem(item)
        self._forget()
        if not columns:
            advice = self.tr("This list has no spellings from another tool. Put them in its sheet and add it again.")
            self.summary.setText(advice)

    def _chosen(self) -> list[str]:
        columns = map(self.voters.item, range(self.voters.count()))
        return [item.data(_COLUMN) for item in columns if item.checkState() == Qt.CheckState.Checked]

    def _forget(self) -> None:
        self._verdicts = []
        self.votes.set_rows([], [])
        self.summary.clear()
        self.mark_button.setEnabled(False)
        self.count_button.setEnabled(bool(self._chosen()))
        self.count_button.setDefault(True)

    def _read_poll(self) -> None:
        list_id, columns = self.lists.currentData(), self._chosen()
        baselines = BASELINES if self.baselines.isChecked() else ()
        label = self.tr("Counting the votes…")

        def read(project: Project) -> "Poll":
            from naqhara.engine.voting.poll import read_poll

            return read_poll(project, list_id, columns, report)

        def hold(poll: "Poll") -> None:
            from naqhara.engine.voting.poll import count

            def show(verdicts: "list[Verdict]") -> None:
                if (list_id, columns) == (self.lists.currentData(), self._chosen()):
                    self._show_votes(poll.voters, verdicts)

            self._session.propose(
                lambda proposer: count(poll, proposer, baselines, report), show, owner=self, label=label
            )

        self._session.read(read, hold, owner=self, label=label)

    def _show_votes(self, voters: list[str], verdicts: "list[Verdict]") -> None:
        self._verdicts = verdicts = sorted(verdicts, key=lambda verdict: not verdict.outvoted)
        to_review = self.tr("to review")
        self.votes.set_rows(
            [
                [part.text, f"{part.rows:,}", ours, *map(" / ".join, theirs), silver or to_review]
                for part, ours, theirs, silver in verdicts
            ],
            [self.tr("Part"), self.tr("Rows"), self.tr("Naqhara"), *voters, self.tr("Silver")],
        )
        agreed = sum(bool(verdict.silver) for verdict in verdicts)
        outvoted, left = sum(verdict.outvoted for verdict in verdicts), len(verdicts) - agreed
        summary = self.tr(
            "Parts agreed on: {agreed}. Against Naqhara, shown first: {outvoted}. Left to review: {left}."
        )
        self.summary.setText(summary.format(agreed=f"{agreed:,}", outvoted=f"{outvoted:,}", left=f"{left:,}"))
        self.mark_button.setEnabled(agreed > 0)
        if agreed:
            self.mark_button.setDefault(True)
            self.mark_button.setFocus()

    def _mark(self) -> None:
        from naqhara.engine.voting.poll import record

        def marked(parts: int) -> None:
            self._session.notice.emit(self.tr("Parts marked silver: {count}").format(count=f"{parts:,}"))
            self.accept()

        verdicts = self._verdicts
        self._session.write(lambda project: record(project, verdicts), marked, owner=self, label=self.tr("Marking…"))
