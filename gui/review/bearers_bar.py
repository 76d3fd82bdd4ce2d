"""The lines that say whom a decision on a part will cover, and in which language the part is read."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from naqhara.engine.languages.table import LANGUAGES
from naqhara.engine.project.types import BearerGroup, PartItem
from naqhara.engine.text.scripts import isolated
from naqhara.gui.components.bearer_labels import bearers_of, language_name, nationalities
from naqhara.gui.widgets import ButtonBox, PlainLabel, accessible, drop_down, vbox


class BearersBar(QWidget):
    """An item's nationalities, over the part's other items. Its `language` is for the owner to lay out."""

    language_chosen = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.covered = PlainLabel(wrap=True)
        self.others = PlainLabel(role="muted", wrap=True)
        names = {key: language_name(key) for key in sorted(LANGUAGES, key=language_name)}
        self.language = accessible(drop_down(names), self.tr("Language of the part"))
        self.language.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.language.setMaxVisibleItems(20)
        self.language.setToolTip(self.tr("Read the part in another language") + " (F12)")
        self.language.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.language.setMinimumContentsLength(10)
        self.language.view().setMinimumWidth(self.language.view().sizeHintForColumn(0) + 30)
        for label in (self.covered, self.others):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.setLayout(vbox(self.covered, self.others, margins=0, spacing=2))
        self.language.activated.connect(lambda: self.language_chosen.emit(self.language.currentData()))

    def show_part(self, part: PartItem, others: Sequence[PartItem]) -> None:
        self.covered.setText(self.tr("For: {bearers}").format(bearers=nationalities(part.countries)))
        languages = part.ask.languages
        self.language.setCurrentIndex(self.language.findData(languages[0]) if languages else -1)
        self.language.setEnabled(bool(languages))
        apart = "  ·  ".join(f"{bearers_of(each, 3)}: {isolated(each.spelling or '…')}" for each in others)
        sentence = self.tr("Ctrl+Return is also for: {items}")
        self.others.setText(sentence.format(items=apart) if others else "")
        self.others.setVisible(bool(others))


class NarrowingDialog(QDialog):
    """Asks for which of an item's bearers the next decision is meant."""

    def __init__(self, part: PartItem, then: Callable[[list[BearerGroup]], object], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Decide for some bearers only"))
        self.groups = accessible(QListWidget(), self.tr("Bearers"))
        self.groups.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        for group in part.bearers:
            said = [nationalities([group.country]), " / ".join(map(language_name, group.languages)), f"{group.rows:,}"]
            self.groups.addItem(QListWidgetItem("  ·  ".join(filter(None, said))))
        self.groups.setCurrentRow(0)
        advice = self.tr("Choose one, or several with Shift or Ctrl. The others stay in the queue, to be decided next.")
        self.setLayout(vbox(PlainLabel(advice, wrap=True), self.groups, ButtonBox(self, cancel=True, ok=True)))
        self.resize(440, 380)
        self.groups.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(
            lambda: then([each for at, each in enumerate(part.bearers) if self.groups.item(at).isSelected()])
        )
