"""The dialog that merges other projects: all their decisions, or only their gold."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QRadioButton, QVBoxLayout, QWidget

from naqhara.engine.project import merging
from naqhara.gui.dialogs.teams.adjudicate import AdjudicateDialog
from naqhara.gui.jobs import report
from naqhara.gui.messages import choose_files
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, TableModel, present, table_view


class MergeDialog(QDialog):
    """Merges other projects into this one. They are only read, and if one is refused nothing is changed."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(self.tr("Merge other projects"))
        self.resize(620, 280)
        self.everything = QRadioButton(self.tr("Bring in every decision"))
        self.everything.setChecked(True)
        self.gold = QRadioButton(self.tr("Take only their gold"))
        explanations = {
            self.everything: self.tr(
                "For reviewers' shares, and copies of this project. Where decisions differ, every opinion is kept "
                "as a conflict. Merging a file twice changes nothing, and a merge cannot be undone."
            ),
            self.gold: self.tr(
                "For the team's earlier projects. Their confirmed parts fill those that nobody has confirmed here, "
                "and serve later lists too. One undo takes them back."
            ),
        }
        self.outcome = PlainLabel(role="heading", wrap=True)
        self.disagreements = TableModel([self.tr("Name"), self.tr("Here"), self.tr("There"), self.tr("Their reviewer")])
        self._table = table_view(self.disagreements, self.tr("Spelt otherwise there"))
        buttons = ButtonBox(self)
        self.choose = buttons.add(self.tr("Choose the files…"), self._choose, default=True)
        self.settle = buttons.add(self.tr("Settle the conflicts…"), self._adjudicate)
        layout = QVBoxLayout(self)
        for choice, text in explanations.items():
            explanation = PlainLabel(text, role="muted", wrap=True)
            explanation.setContentsMargins(22, 0, 22, 8)
            layout.addWidget(choice)
            layout.addWidget(explanation)
        layout.addWidget(self.outcome, 1)
        layout.addWidget(self._table, 3)
        layout.addWidget(buttons)
        self._table.hide()
        self.settle.hide()

    def _choose(self) -> None:
        choose_files(self, self.windowTitle(), self.tr("Naqhara projects (*.naqhara)"), self._merge)

    def _merge(self, paths: list[Path]) -> None:
        session, label = self._session, self.tr("Merging…")
        self.outcome.clear()
        self._table.hide()
        if self.gold.isChecked():
            session.write(lambda project: merging.import_gold(project, *paths), self._took, owner=self, label=label)
        else:
            session.write(
                lambda project: merging.merge(project, *paths, progress=report), self._merged, owner=self, label=label
            )

    def _took(self, taken: merging.GoldTaken) -> None:
        lines = [self.tr("Gold parts taken: {count}").format(count=f"{taken.parts:,}")]
        if taken.disagreements:
            lines.append(self.tr("These are spelt otherwise there, and are left as they are here:"))
            self.resize(self.width(), max(self.height(), 480))
        self.outcome.setText("\n".join(lines))
        self.disagreements.set_rows(taken.disagreements)
        self._table.setVisible(bool(taken.disagreements))

    def _merged(self, merged: merging.MergeReport) -> None:
        text = self.tr("New decisions: {decisions}. Undos and redos: {reversals}. Conflicts: {conflicts}.")
        self.outcome.setText(text.format(**{name: f"{count:,}" for name, count in merged._asdict().items()}))
        self.settle.setVisible(merged.conflicts > 0)
        if merged.conflicts:
            self.settle.setDefault(True)
            self.settle.setFocus()

    def _adjudicate(self) -> None:
        dialog = AdjudicateDialog(self._session, self.parentWidget())
        self._session.closed.connect(dialog.reject)
        self.accept()
        present(dialog)
