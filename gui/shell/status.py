"""The status bar: the last thing that happened, and the proposals being made in the background."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QStatusBar

from naqhara.gui.session import Session
from naqhara.gui.widgets import PlainLabel

if TYPE_CHECKING:
    from naqhara.gui.services.proposal_scheduler import Pump


class StatusLine(QStatusBar):
    """A notice stays until the next one, so the last decision can be read again at any time."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._pump: Pump | None = None
        self.notice = PlainLabel()
        self.notice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.proposing = PlainLabel(role="muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(self.tr("Proposals made"))
        self._bar.setProperty("role", "thin")
        self._bar.setFixedWidth(120)
        self.pause = QPushButton(flat=True)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(10, 0, 10, 0)
        self.setFixedHeight(self.pause.sizeHint().height() + 4)
        self.addWidget(self.notice, 1)
        for widget in (self.proposing, self._bar, self.pause, PlainLabel(self.tr("F1 lists the keys"), role="muted")):
            self.addPermanentWidget(widget)
        self.pause.clicked.connect(self._toggle)
        session.notice.connect(self.notice.setText)
        self._show_progress()

    def watch(self, pump: "Pump | None") -> None:
        self._pump = pump
        self.notice.clear()
        if pump:
            pump.progressed.connect(self._show_progress)
            pump.drained.connect(self._show_progress)
        self._show_progress()

    def _toggle(self) -> None:
        if self._pump:
            (self._pump.resume if self._pump.paused else self._pump.pause)()
            self._show_progress()

    def _show_progress(self) -> None:
        pump = self._pump
        working = bool(pump and pump.running and not pump.paused and pump.done < pump.total)
        if pump and pump.paused:
            self.proposing.setText(self.tr("Proposing only what you look at"))
            self.pause.setText(self.tr("Resume"))
        elif pump and working:
            sentence = self.tr("Proposing: {done} of {total}")
            self.proposing.setText(sentence.format(done=f"{pump.done:,}", total=f"{pump.total:,}"))
            self.pause.setText(self.tr("Pause"))
            self._bar.setRange(0, pump.total)
            self._bar.setValue(pump.done)
        self._bar.setVisible(working)
        for widget in (self.proposing, self.pause):
            widget.setVisible(working or bool(pump and pump.paused))
