"""The dialog that shows inter-annotator agreement."""

from PySide6.QtWidgets import QDialog, QWidget

from naqhara.engine.teams.agreement import Agreement, agreement
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, Resize, TableModel, table_view, vbox


class AgreementDialog(QDialog):
    """Shows the agreement of each pair of reviewers and of all, and says what the figures count."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Agreement"))
        self.resize(880, 420)
        self.summary = PlainLabel(role="heading", wrap=True)
        headers = [self.tr("Reviewer"), self.tr("With"), self.tr("Parts"), self.tr("Exact"), self.tr("Style-blind")]
        headers += [self.tr("Kappa"), self.tr("Style-blind kappa"), self.tr("Verdict kappa")]
        self.pairs = TableModel(headers)
        table = table_view(self.pairs, self.tr("Pairs of reviewers"), resize=Resize.ResizeToContents)
        method = self.tr(
            "Only parts that two or more reviewers decided without seeing each other's answers count, each once, "
            "however many rows hold it. The categories are the preferred spellings. Style-blind figures ignore hamza, "
            "final letters, spacing, the letter for hard g and the extended letters. Verdict kappa has two categories: "
            "the first candidate was accepted, or it was not. Kappa is Cohen's."
        )
        self.setLayout(vbox(self.summary, table, PlainLabel(method, role="muted", wrap=True), ButtonBox(self)))
        session.read(agreement, self._show, owner=self, label=self.tr("Measuring agreement…"))

    def _show(self, found: Agreement) -> None:
        self.pairs.set_rows(
            [
                (first, second, f"{parts:,}", f"{exact:.1%}", f"{blind:.1%}", *map(self._figure, kappas))
                for first, second, parts, exact, blind, *kappas in found.pairs
            ]
        )
        if found.pairs:
            text = self.tr("Parts in the overlap: {parts}. Krippendorff's alpha: {alpha}. Style-blind: {blind}.")
            alpha, blind_alpha = self._figure(found.alpha), self._figure(found.style_blind_alpha)
            self.summary.setText(text.format(parts=f"{found.parts:,}", alpha=alpha, blind=blind_alpha))
        else:
            self.summary.setText(
                self.tr("No part has two independent opinions yet. Share out the work with an overlap, and merge it.")
            )

    def _figure(self, value: float | None) -> str:
        return self.tr("undefined") if value is None else f"{value:.3f}"
