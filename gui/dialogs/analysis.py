"""The error analysis dialog: the reviewers' agreement with each model, and its commonest confusions."""

from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QDialog, QWidget

from naqhara.engine.analysis.model_errors import Analysis, Cause, Confusion, ModelAgreement, analyse
from naqhara.engine.model.shipped import shipped_id
from naqhara.engine.model.sounds import SILENCE, ipa
from naqhara.engine.project import gold
from naqhara.engine.text.scripts import isolated
from naqhara.gui.components.bearer_labels import language_name
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, Resize, TableModel, line_height, table_view, vbox


class AnalysisDialog(QDialog):
    """Shows the model's errors beside the main window. A click on a confusion lists its names in the queue."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._found: list[Confusion] = []
        self.setWindowTitle(self.tr("The model's errors"))
        self.resize(920, 620)
        self.models = TableModel(
            [self.tr("Model or language"), self.tr("Parts"), self.tr("First was right"), self.tr("Within five")]
        )
        self._models_view = table_view(self.models, self.tr("Agreement with the reviewers"))
        self._models_view.setColumnWidth(0, 340)
        headers = [
            self.tr("Language"),
            self.tr("Letters"),
            self.tr("Heard"),
            self.tr("Proposed"),
            self.tr("Chosen"),
            self.tr("Cause"),
        ]
        self.confusions = TableModel([*headers, self.tr("Parts"), self.tr("Rows"), self.tr("Names")])
        self.view = table_view(self.confusions, self.tr("Confusions"), resize=Resize.ResizeToContents)
        self.advice = PlainLabel(role="muted", wrap=True)
        buttons = ButtonBox(self, auto_default=False)
        buttons.add(self.tr("Analyse again"), self._analyse)
        agreement = PlainLabel(self.tr("Agreement with the reviewers"), role="heading")
        confusions = PlainLabel(self.tr("Commonest confusions"), role="heading")
        self.setLayout(vbox(agreement, self._models_view, confusions, (self.view, 1), self.advice, buttons))
        self.view.clicked.connect(self._list_names)
        self.view.activated.connect(self._list_names)
        self._analyse()

    def _analyse(self) -> None:
        def read(pairs: list[gold.Gold]) -> None:
            if pairs:
                work = partial(analyse, pairs, progress=report)
                self._session.propose(work, self._show, owner=self, label=self.tr("Analysing…"))
            else:
                self._show(Analysis([], [], []))

        self._session.read(partial(gold.training_parts, direction=self._session.direction), read, owner=self)

    def _show(self, analysis: Analysis) -> None:
        self._found = analysis.confusions
        languages = [[language_name(key), f"{parts:,}", f"{top1:.1%}", ""] for key, parts, top1 in analysis.languages]
        lines = [*map(self._model_line, analysis.models), *languages]
        self.models.set_rows(lines)
        self._models_view.setFixedHeight(line_height() * (min(max(len(lines), 1), 6) + 1) + 4)
        self.confusions.set_rows([self._confusion_line(each) for each in analysis.confusions])
        if not analysis.models:
            self.advice.setText(self.tr("No part has been confirmed yet. Review some names first."))
        elif not analysis.confusions:
            self.advice.setText(self.tr("Every first candidate has been accepted so far."))
        else:
            self.advice.setText(
                self.tr(
                    "Click a line to list its names in the queue. Where the model misheard, choose the language or "
                    "pin the right sound. Whatever the cause, it learns from corrections that share a pattern."
                )
            )
        self.view.setFocus()

    def _model_line(self, agreement: ModelAgreement) -> list[str]:
        shipped = agreement.model == shipped_id(f"to-{self._session.direction}")
        model = self.tr("The shipped model") if shipped else agreement.model
        if agreement.afterwards:
            model = self.tr("{model}, asked afterwards").format(model=model)
        return [model, f"{agreement.parts:,}", f"{agreement.top1:.1%}", f"{agreement.top5:.1%}"]

    def _confusion_line(self, confusion: Confusion) -> list[str]:
        letters, sound, proposed, chosen, _ = confusion.difference
        causes = {
            Cause.MISHEARD: self.tr("Misheard"),
            Cause.SPELLED_OTHERWISE: self.tr("Spelled otherwise"),
            Cause.OVERRULED: self.tr("The lexicon overruled"),
        }
        return [
            language_name(confusion.language),
            letters,
            self.tr("silence") if sound == SILENCE else f"/{ipa(sound)}/",
            self._written(proposed),
            self._written(chosen),
            causes[confusion.cause],
            f"{len(confusion.keys):,}",
            f"{confusion.rows:,}",
            ", ".join(confusion.keys[:3]) + ", …" * (len(confusion.keys) > 3),
        ]

    def _written(self, letters: str) -> str:
        return {"": self.tr("nothing"), " ": self.tr("a space")}.get(letters, letters)

    def _list_names(self, index: QModelIndex) -> None:
        confusion = self._found[index.row()]
        letters, _, proposed, chosen, _ = confusion.difference
        title = self.tr("{letters}: {proposed} corrected to {chosen}").format(
            letters=isolated(letters),
            proposed=isolated(self._written(proposed)),
            chosen=isolated(self._written(chosen)),
        )
        self._session.parts_requested.emit(confusion.keys, title)
