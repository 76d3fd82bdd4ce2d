"""The dialog that looks a project's names up in another list. The matches are then reviewed in the queue."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QDialog, QDoubleSpinBox, QFormLayout, QWidget

from naqhara.engine.matching.methods import MODEL, THRESHOLDS
from naqhara.engine.project import lists
from naqhara.engine.project.questions import matches
from naqhara.engine.project.questions.other_lists import OtherList
from naqhara.gui.dialogs.files.list_source import ListSource
from naqhara.gui.jobs import report
from naqhara.gui.session import Session
from naqhara.gui.widgets import ButtonBox, PlainLabel, drop_down, vbox


class CompareDialog(QDialog):
    """Asks for the two lists, the method and the threshold."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(self.tr("Compare two lists"))
        self.setMinimumWidth(680)
        self.lists, self.against, self.method = QComboBox(), ListSource(session), drop_down(self._methods())
        self.threshold = QDoubleSpinBox(minimum=0.2, maximum=1, singleStep=0.05, value=THRESHOLDS[MODEL])
        form = QFormLayout()
        form.addRow(self.tr("Look up"), self.lists)
        form.addRow(self.tr("In the list"), self.against)
        form.addRow(self.tr("Method"), self.method)
        form.addRow(self.tr("A match scores at least"), self.threshold)
        kept = self.tr(
            "Either list may be in either script. The project keeps the other list until you delete it, and no share "
            "or gold holds any of it."
        )
        buttons = ButtonBox(self, cancel=True, auto_default=False)
        self.compare = buttons.add(self.tr("Compare"), self._compare, default=True, enabled=False)
        self.setLayout(vbox(PlainLabel(kept, role="muted", wrap=True), form, buttons, spacing=10))
        self.against.loaded.connect(self._enable)
        self.method.currentIndexChanged.connect(lambda: self.threshold.setValue(THRESHOLDS[self.method.currentData()]))
        session.read(lists.all_lists, self._show_lists, owner=self)

    def _methods(self) -> dict[str, str]:
        return {
            MODEL: self.tr("The model"),
            "classes": self.tr("Character equivalence classes"),
            "arbabi": self.tr("Arbabi’s letter similarity"),
            "soundex": "Soundex",
            "editex": "Editex",
            "jaro": "Jaro",
            "levenshtein": "Levenshtein",
        }

    def _show_lists(self, found: list[lists.ListInfo]) -> None:
        for list_id, label in reversed(lists.labels(found).items()):
            self.lists.addItem(label, list_id)
        self._enable()

    def _enable(self) -> None:
        self.compare.setEnabled(self.against.names is not None and self.lists.count() > 0)
        if self.compare.isEnabled():
            self.compare.setFocus()

    def _compare(self) -> None:
        def compared(other: OtherList) -> None:
            self.accept()
            self._session.review_requested.emit("match", other.id)

        assert self.against.names is not None
        work = partial(
            matches.compare,
            names=self.against.names,
            list_id=self.lists.currentData(),
            method=self.method.currentData(),
            threshold=self.threshold.value(),
            device=self._session.settings.device,
            progress=report,
        )
        self._session.write(work, compared, owner=self, label=self.tr("Comparing…"))
