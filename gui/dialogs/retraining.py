"""The retraining dialog: what the model in use has learned, retraining now, and rolling back."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from naqhara.engine.project import models
from naqhara.engine.retraining.reports import told
from naqhara.engine.text.scripts import isolated
from naqhara.gui.language import worded
from naqhara.gui.services.learner import Learner, name_of
from naqhara.gui.session import Session
from naqhara.gui.widgets import SPACE, ButtonBox, PlainLabel, local_time, step_aside, thin_bar, vbox


class RetrainDialog(QDialog):
    """A view of the session's learner. A retraining goes on when it is closed."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Retrain the model"))
        self._session, self._learner = session, Learner.of(session)
        self._retrained = False
        self.report: dict[str, Any] | None = None
        self.status = PlainLabel(role="muted", wrap=True)
        self.verdict = PlainLabel(role="heading", wrap=True)
        self.details = PlainLabel(wrap=True)
        self.bar = thin_bar(self.tr("Progress"))
        self.learns = QCheckBox(self.tr("Learn by itself as I correct"))
        self.learns.setChecked(session.settings.learns)
        buttons = ButtonBox(self)
        self.start = buttons.add(self.tr("Retrain"), self._begin, default=True)
        self.cancel = buttons.add(self.tr("Cancel"), self._learner.cancel)
        self.roll_back = buttons.add(self.tr("Roll back"), self._go_back, role=ButtonBox.ButtonRole.ResetRole)
        layout = vbox(self.status, self.verdict, self.bar, self.details, SPACE, self.learns, buttons)
        self.setLayout(layout)
        layout.setSizeConstraint(layout.SizeConstraint.SetMinimumSize)
        self.resize(520, 320)

        self.learns.toggled.connect(lambda checked: setattr(session.settings, "learns", checked))
        self._learner.progressed.connect(self._advance)
        self._learner.reported.connect(self._conclude)
        self._learner.ended.connect(self._end)
        session.closed.connect(self.reject)
        session.model_changed.connect(self._refresh)
        self._end("")
        self._refresh()

    def _refresh(self) -> None:
        direction = self._session.direction
        self._session.read(lambda project: models.versions(project, direction), self._show_status, owner=self)

    def _show_status(self, versions: list[models.ModelInfo]) -> None:
        used = next((version for version in versions if version.adopted), None)
        self._retrained, model = used is not None, self.tr("The shipped model is in use.")
        if used:
            model = self.tr("The model retrained on {0} is in use.").format(isolated(local_time(used.time)))
        self.status.setText(" ".join([model, self.tr("Your decisions never change.")]))
        # A model of project format 1 has no account of its populations.
        self._tell(used.report if used and "populations" in used.report else None)
        self._enable()

    def _tell(self, report: dict[str, Any] | None) -> None:
        lines = [*map(worded, told(report, name_of)), worded(report["notice"])] if report else []
        self.details.setText("\n".join(lines).strip())

    def _enable(self) -> None:
        self.start.setEnabled(not self._learner.running)
        self.roll_back.setEnabled(self._retrained)
        self.cancel.setEnabled(self._learner.running)

    def _begin(self) -> None:
        self._learner.start()
        self.report = None
        self._advance(0, 0)
        step_aside(self)

    def _advance(self, done: int, total: int) -> None:
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        self.verdict.setText(self.tr("Learning. You can go on reviewing."))
        self._enable()

    def _conclude(self, report: dict[str, Any]) -> None:
        self.report = report
        self.verdict.setText(
            self.tr("The new model is better, and is now in use. Undecided parts are proposed again.")
            if report["adopted"]
            else self.tr("The new model is no better on your held-out gold, so it was not adopted.")
        )
        self._tell(report)

    def _end(self, failure: str) -> None:
        if failure:
            self.verdict.setText(failure)
        self.bar.setRange(0, 1)
        self.bar.reset()
        self._enable()

    def _go_back(self) -> None:
        self._learner.roll_back()
        self.verdict.setText(self.tr("Rolled back. Undecided parts are proposed again."))
