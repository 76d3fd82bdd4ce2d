"""The status bar: the last thing that happened, and the proposals being made in the background."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QStatusBar

from naqhara.gui.session import Session
from naqhara.gui.widgets import PlainLabel, push_button, thin_bar

if TYPE_CHECKING:
    from naqhara.gui.services.proposal_scheduler import ProposalScheduler


class StatusBar(QStatusBar):
    """The status bar. A notice stays until the next one, so the last decision can be read again at any time."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._scheduler: ProposalScheduler | None = None
        self.notice = PlainLabel()
        self.notice.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.proposing = PlainLabel(role="muted")
        self._bar = thin_bar(self.tr("Proposals made"))
        self._bar.setFixedWidth(120)
        self.pause = push_button("", self._toggle, flat=True)
        self.setSizeGripEnabled(False)
        self.setContentsMargins(10, 0, 10, 0)
        self.setFixedHeight(self.pause.sizeHint().height() + 4)
        self.addWidget(self.notice, 1)
        for widget in (self.proposing, self._bar, self.pause, PlainLabel(self.tr("F1 lists the keys"), role="muted")):
            self.addPermanentWidget(widget)
        session.notice.connect(self.notice.setText)
        self._show_progress()

    def watch(self, scheduler: "ProposalScheduler | None") -> None:
        self._scheduler = scheduler
        self.notice.clear()
        if scheduler:
            scheduler.progressed.connect(self._show_progress)
            scheduler.stopped.connect(self._show_progress)
        self._show_progress()

    def _toggle(self) -> None:
        if self._scheduler:
            (self._scheduler.resume if self._scheduler.paused else self._scheduler.pause)()
            self._show_progress()

    def _show_progress(self) -> None:
        scheduler = self._scheduler
        working = bool(scheduler and scheduler.running and not scheduler.paused and scheduler.done < scheduler.total)
        if scheduler and scheduler.paused:
            self.proposing.setText(self.tr("Proposing only what you look at"))
            self.pause.setText(self.tr("Resume"))
        elif scheduler and working:
            sentence = self.tr("Proposing: {done} of {total}")
            self.proposing.setText(sentence.format(done=f"{scheduler.done:,}", total=f"{scheduler.total:,}"))
            self.pause.setText(self.tr("Pause"))
            self._bar.setRange(0, scheduler.total)
            self._bar.setValue(scheduler.done)
        self._bar.setVisible(working)
        for widget in (self.proposing, self.pause):
            widget.setVisible(working or bool(scheduler and scheduler.paused))
