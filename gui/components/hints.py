"""The hint line under the editor: what is wrong with the spelling, and the key that mends it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from naqhara.engine.text.arabic.checks import check
from naqhara.engine.text.arabic.visual_order import looks_visual, repair_visual
from naqhara.engine.text.scripts import isolated
from naqhara.engine.text.style import Style
from naqhara.gui.language import worded
from naqhara.gui.lettering import differing
from naqhara.gui.widgets import NameLabel, PlainLabel, hbox, line_height, push_button


class SpellingHints(QWidget):
    """Shows one spelling check's finding at a time, and never changes the spelling unasked."""

    fixed = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.offers_repair = False
        self.advice = PlainLabel(role="muted", wrap=True)
        self.warning = PlainLabel(role="warning", wrap=True)
        self.fix = NameLabel()
        self.fix.setMaximumWidth(200)
        self._button = push_button(self.tr("Fix (F4)"), self.apply_fix, flat=True)
        self._button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for label in (self.advice, self.warning):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(hbox((self.advice, 1), (self.warning, 1), self.fix, self._button, margins=(2, 0, 2, 0)))
        self.setFixedHeight(max(line_height(), 2 * self.fontMetrics().lineSpacing()) + 2)
        self._show()

    def check(self, text: str, source: str, style: Style | None, also: Sequence[str], typing: bool) -> None:
        """Check Arabic as it is typed. Without a style the spelling is Latin, which has no checks."""
        repair = bool(style) and looks_visual(text)
        findings = check(text, source, style) if style and text.strip() else []
        if repair:
            self._show(
                warning=self.tr("This looks reversed, as text copied from a PDF often is."), fix=repair_visual(text)
            )
        elif findings:
            finding = next((each for each in findings if each.fix), findings[0])
            self._show(warning=worded(finding.message), fix=finding.fix or "", against=text)
        elif also:
            spellings = " · ".join(map(isolated, also))
            self._show(
                self.tr("Also accepted: {spellings}. Return takes the preferred one.").format(spellings=spellings)
            )
        elif typing:
            self._show(self.tr("Return accepts what you have typed. 1 to 5 take a completion."))
        else:
            self._show(self.tr("Return accepts. 1 to 5 take a candidate. Type in either script to correct."))
        self.offers_repair = repair

    def explain_respelling(self) -> None:
        self._show(self.tr("The candidates now follow your respelling. Take one with 1 to 5."))
        self.offers_repair = False

    def ask_to_confirm(self, doubt: str) -> None:
        """Say why Return did not accept the spelling, and that a second Return will."""
        again = self.tr("Press Return again to accept it as it is.")
        self._show(warning=f"{doubt} {again}", fix=self.fix.text())

    def apply_fix(self) -> None:
        if self.fix.text():
            self.fixed.emit(self.fix.text())

    def _show(self, advice: str = "", warning: str = "", fix: str = "", against: str = "") -> None:
        self.advice.setText(advice)
        self.warning.setText(warning)
        self.fix.set_text(fix, differing(fix, against) if against else ())
        for widget, shown in ((self.advice, advice), (self.warning, warning), (self.fix, fix), (self._button, fix)):
            widget.setVisible(bool(shown))
