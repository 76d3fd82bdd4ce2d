"""The retraining dialog: progress, the comparison of old and new model, and rolling back."""

import json
from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from naqhara.engine.project import gold, models
from naqhara.engine.project.handle import Project
from naqhara.engine.retraining.fine_tuning import LEAST_GOLD, RetrainingOutcome
from naqhara.engine.text.scripts import isolated
from naqhara.gui import messages
from naqhara.gui.dialogs.retraining.loss_curve import LossCurve
from naqhara.gui.language import worded
from naqhara.gui.services.process import Command
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, local_time, step_aside, thin_bar, vbox

_HABITS_SHOWN = 6


class RetrainDialog(QDialog):
    """Runs a retraining. Closing the dialog or the project cancels it, which leaves the model in use as it is."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Retrain the model"))
        self._session = session
        self._command: Command | None = None
        self.report: dict[str, Any] | None = None
        self.status = PlainLabel(role="muted", wrap=True)
        self.verdict = PlainLabel(role="heading", wrap=True)
        self.details = PlainLabel(wrap=True)
        self.curve = LossCurve()
        self.bar = thin_bar(self.tr("Progress"))
        buttons = ButtonBox(self)
        self.start = buttons.add(self.tr("Retrain"), self._begin, default=True)
        self.cancel = buttons.add(self.tr("Cancel"), self._stop)
        self.roll_back = buttons.add(self.tr("Roll back"), self._go_back, role=ButtonBox.ButtonRole.ResetRole)
        layout = vbox(self.status, self.verdict, self.bar, (self.curve, 1), self.details, buttons)
        self.setLayout(layout)
        layout.setSizeConstraint(layout.SizeConstraint.SetMinimumSize)
        self.resize(470, 400)

        self.finished.connect(self._stop)
        session.closed.connect(self._abandon)
        session.changed.connect(self._refresh)
        self._gold, self._retrained = 0, False
        self._enable()
        self._refresh()

    @property
    def running(self) -> bool:
        return self._command is not None and self._command.running

    def reject(self) -> None:
        if self.running:
            question = self.tr("Closing this stops the retraining. You can go on reviewing while it stays open.")
            messages.confirm(self, question, self.tr("Stop retraining"), self._abandon)
        else:
            super().reject()

    def _abandon(self) -> None:
        self.done(QDialog.DialogCode.Rejected)

    def _refresh(self) -> None:
        direction = self._session.direction

        def read(project: Project) -> tuple[int, list[models.ModelInfo]]:
            return len(gold.training_parts(project, direction)), models.versions(project, direction)

        if self._session.is_open and not self.running:
            self._session.read(read, lambda found: self._show_status(*found), owner=self)

    def _show_status(self, count: int, versions: list[models.ModelInfo]) -> None:
        used = next((version for version in versions if version.adopted), None)
        self._gold, self._retrained = count, used is not None
        model = self.tr("The shipped model is in use.")
        if used:
            model = self.tr("The model retrained on {0} is in use.").format(isolated(local_time(used.time)))
        enough = self.tr("Confirmed name parts to learn from: {0:,}. Your decisions never change.").format(count)
        if count < LEAST_GOLD:
            enough = self.tr("Too little gold to retrain on: confirm at least {0} name parts. So far: {1}.")
            enough = enough.format(LEAST_GOLD, count)
        self.status.setText(f"{model} {enough}")
        self._enable()

    def _enable(self) -> None:
        self.start.setEnabled(not self.running and self._gold >= LEAST_GOLD)
        self.roll_back.setEnabled(not self.running and self._retrained)
        self.cancel.setEnabled(self.running)

    def _begin(self) -> None:
        session = self._session
        options = ["--to", session.direction.value, "--device", session.settings.device, "--format", "json"]
        self._command = command = Command(["retrain", *options, "--", str(session.path)], self)
        command.logged.connect(self._advance)
        command.printed.connect(lambda line: self._conclude(json.loads(line)))
        command.succeeded.connect(self._end)
        command.failed.connect(self._end)
        command.cancelled.connect(lambda: self._end(self.tr("Cancelled.")))
        self.report = None
        self.curve.clear()
        self.details.clear()
        self.bar.setRange(0, 0)
        self.verdict.setText(self.tr("Reading the gold. You can go on reviewing."))
        command.start()
        self._enable()
        step_aside(self)

    def _stop(self) -> None:
        if self._command:
            self._command.cancel()

    def _advance(self, line: str) -> None:
        if line.startswith("{"):
            progress = json.loads(line)
            self.curve.add(progress["step"] / progress["steps"], progress["loss"])
            self.bar.setRange(0, progress["steps"])
            self.bar.setValue(progress["step"])
            learning = self.tr("Learning. You can go on reviewing.")
            self.verdict.setText(
                learning if progress["step"] < progress["steps"] else self.tr("Comparing old and new.")
            )

    def _conclude(self, report: dict[str, Any]) -> None:
        self.report = report
        verdicts = {
            RetrainingOutcome.BETTER: self.tr(
                "The new model is better, and is now in use. Undecided parts are proposed again."
            ),
            RetrainingOutcome.NO_BETTER: self.tr(
                "The new model is no better on your held-out gold, so it was not adopted."
            ),
            RetrainingOutcome.FORGETFUL: self.tr(
                "The new model lost over a point on general names, so it was not adopted."
            ),
        }
        self.verdict.setText(verdicts[report["outcome"]])
        old, new = report["old"], report["new"]
        own = self.tr("First candidate right on {0:,} parts that it did not learn from: {1:.0%} before, {2:.0%} after.")
        general = self.tr("On {0:,} general names: {1:.1%} before, {2:.1%} after.")
        lines = [
            own.format(report["held_out"], old["gold"], new["gold"]),
            general.format(report["general_names"], old["general"], new["general"]),
        ]
        for habit in report["habits"][:_HABITS_SHOWN]:
            letters = isolated("{before}[{letter}]{after}".format(**habit))
            written = isolated(habit["new"]) if habit["new"] else self.tr("nothing")
            lines.append(
                self.tr("Habit: {0} becomes {1} ({2} corrections).").format(letters, written, habit["corrections"])
            )
        self.details.setText("\n".join([*lines, worded(report["notice"])]).strip())

    def _end(self, failure: str = "") -> None:
        if failure:
            self.verdict.setText(failure)
        self.bar.setRange(0, 1)
        self.bar.setValue(int(not failure))
        self._enable()
        if self._session.is_open:
            self._session.look_for_changes()
            self._refresh()

    def _go_back(self) -> None:
        direction = self._session.direction
        self.details.clear()
        self._session.write(
            lambda project: models.roll_back(project, direction),
            lambda _: self.verdict.setText(self.tr("Rolled back. Undecided parts are proposed again.")),
            owner=self,
        )
