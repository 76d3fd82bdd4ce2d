"""Bulk acceptance of the confident proposals, once a random sample of them has been checked."""

from functools import partial

from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from naqhara.engine.project.handle import Project
from naqhara.engine.review import bulk, pages
from naqhara.engine.review.bulk import Check
from naqhara.engine.review.pages import LINES, PageLine, PageUnit
from naqhara.gui.dialogs.bulk.page_view import PageView
from naqhara.gui.services.proposal_scheduler import propose_all
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, accessible, hbox, push_button, vbox

FIRST_THRESHOLD = 90


class BulkDialog(QDialog):
    """Accepts in bulk, but only once the whole sample is checked. An unfinished sample is there when it is reopened."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session, self._direction = session, session.direction
        self._check: Check | None = None
        self.setWindowTitle(self.tr("Accept in bulk"))
        self.resize(1120, 0)
        self.threshold = accessible(QSpinBox(maximum=100, value=FIRST_THRESHOLD, suffix="%"), self.tr("Threshold"))
        self.sample = accessible(QSpinBox(minimum=1, maximum=9999, value=bulk.SAMPLE_SIZE), self.tr("Sample"))
        self.eligible = PlainLabel(role="muted")
        self.draw = push_button(self.tr("Draw a sample"), self._draw, enabled=False)
        self.page = PageView(session)
        self.verdict = PlainLabel(role="heading", wrap=True)
        warning = self.tr(
            "Bulk-accepted spellings are not gold, and no model learns from them. One undo takes them back."
        )
        # A reviewer who has just pressed Return for the last page must not accept the rest with one press too many.
        buttons = ButtonBox(self, auto_default=False)
        self.confirm = buttons.add(self.tr("Confirm the page (Return)"), self.page.confirm)
        self.apply = buttons.add(self.tr("Accept the rest"), self._apply)
        at_least, sample = PlainLabel(self.tr("Confidence of at least")), PlainLabel(self.tr("Sample"))
        top = hbox(at_least, self.threshold, (self.eligible, 1), sample, self.sample, self.draw)
        self.setLayout(vbox(top, self.page, self.verdict, PlainLabel(warning, role="muted", wrap=True), buttons))
        self.threshold.valueChanged.connect(self._count)
        self.page.confirmed.connect(self._save)
        self._show(None)
        propose_all(session, self, self._resume)

    def _resume(self) -> None:
        def resumed(check: Check | None) -> None:
            if check:
                self.threshold.setValue(round(100 * check.threshold))
            self._show(check)
            self._count()

        self._session.read(partial(bulk.check, direction=self._direction), resumed, owner=self)

    def _count(self) -> None:
        def counted(parts: dict[int, str]) -> None:
            self.eligible.setText(self.tr("Parts: {count}").format(count=f"{len(parts):,}"))
            self.draw.setEnabled(bool(parts))

        threshold = self.threshold.value() / 100
        self._offer_to_apply()
        self._session.read(lambda project: bulk.eligible(project, self._direction, threshold), counted, owner=self)

    def _draw(self) -> None:
        threshold, size = self.threshold.value() / 100, self.sample.value()
        self._session.read(lambda project: bulk.draw(project, self._direction, threshold, size), self._show, owner=self)

    def _save(self, lines: list[PageLine]) -> None:
        def save(project: Project) -> Check | None:
            pages.confirm(project, PageUnit.PARTS, lines)
            return bulk.check(project, self._direction)

        self._session.write(save, self._show, owner=self, failed=self.page.stay)

    def _show(self, check: Check | None) -> None:
        self._check = check
        if unchecked := [part.id for part in check.unchecked[:LINES]] if check else []:
            read = partial(pages.lines, reading=PageUnit.PARTS, ids=unchecked)
            self._session.read(read, self.page.show_lines, owner=self)
        else:
            self.page.show_lines([])
        self.confirm.setEnabled(bool(unchecked))
        self._offer_to_apply()
        if check is None:
            self.verdict.setText(self.tr("Choose a threshold, and draw a sample to check."))
        elif check.unchecked:
            text = self.tr("Checked: {checked} of {size}. Wrong: {wrong}.")
            self.verdict.setText(text.format(checked=check.checked, size=len(check.sample), wrong=check.wrong))
        else:
            self.verdict.setText(self._conclusion(check))
            self.verdict.setFocus()

    def _offer_to_apply(self) -> None:
        """Enable accepting only at the sample's own threshold, since a sample says nothing of another."""
        check = self._check
        is_done = check is not None and not check.unchecked and check.remaining > 0
        self.apply.setEnabled(bool(check and is_done and round(100 * check.threshold) == self.threshold.value()))

    def _conclusion(self, check: Check) -> str:
        low, high = check.interval
        text = self.tr(
            "Wrong: {wrong} of {checked}, or {rate} (95% interval {low} to {high}).\n"
            "Parts left to accept: {remaining}. Expect between {fewest} and {most} of them to be wrong."
        )
        fewest, most = check.expected_wrong
        return text.format(
            wrong=check.wrong, checked=check.checked, rate=f"{check.error_rate:.1%}", low=f"{low:.1%}",
            high=f"{high:.1%}", remaining=f"{check.remaining:,}", fewest=f"{fewest:,}", most=f"{most:,}",
        )  # fmt: skip

    def _apply(self) -> None:
        def applied(parts: int) -> None:
            self._session.notice.emit(self.tr("Parts accepted in bulk: {count}").format(count=f"{parts:,}"))
            self.accept()

        work = partial(bulk.apply, direction=self._direction)
        self._session.write(work, applied, owner=self, label=self.tr("Accepting…"))
