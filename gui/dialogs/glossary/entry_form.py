"""The form for a new or changed entry of the glossary."""

import re

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.errors import NaqharaError
from naqhara.engine.glossary.editing import require_fit
from naqhara.engine.glossary.entries import Entry
from naqhara.engine.text.arabic.checks import check
from naqhara.engine.text.scripts import direction_from, script_of
from naqhara.engine.text.style import Style
from naqhara.gui.components.bearer_labels import country_box
from naqhara.gui.dialogs.glossary.entry_table import bearers_of_entry
from naqhara.gui.language import worded
from naqhara.gui.widgets import ButtonBox, NameEdit, PlainLabel


class EntryForm(QDialog):
    """Edits an entry. OK is offered only for a name in one script with a spelling in the other."""

    entered = Signal(object)

    def __init__(self, entry: Entry, style: Style, parent: QWidget) -> None:
        super().__init__(parent)
        self._entry, self._style = entry, style
        self.setWindowTitle(self.tr("Glossary entry"))
        self.setMinimumWidth(520)
        self.name, self.spelling, self.variants = NameEdit(), NameEdit(), NameEdit()
        self.name.setText(entry.name)
        self.spelling.setText("".join(entry.spellings[:1]))
        self.variants.setText(" | ".join(entry.spellings[1:]))
        self.variants.setPlaceholderText(self.tr("With | between them"))
        self.country = country_box(self.tr("anyone"))
        if entry.tags:
            self.country.insertItem(0, bearers_of_entry(entry), None)
            self.country.setCurrentIndex(0)
        self.note, self.source = QLineEdit(entry.note), QLineEdit(entry.source)
        self.findings = PlainLabel(role="warning", wrap=True)
        buttons = ButtonBox(self, cancel=True, ok=True)
        self.ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        form = QFormLayout(self)
        form.addRow(self.tr("Name"), self.name)
        form.addRow(self.tr("Spelling"), self.spelling)
        form.addRow(self.tr("Further spellings"), self.variants)
        form.addRow(self.tr("For"), self.country)
        form.addRow(self.tr("Note"), self.note)
        form.addRow(self.tr("Source"), self.source)
        form.addRow(self.findings)
        form.addRow(buttons)
        for editor in (self.name, self.spelling, self.variants):
            editor.textChanged.connect(self._check)
        self.accepted.connect(lambda: self.entered.emit(self.entry))
        (self.spelling if entry.name else self.name).setFocus()
        self._check()

    @property
    def entry(self) -> Entry:
        name, country = self.name.text(), self.country.currentData()
        spellings = filter(str.strip, (self.spelling.text(), *re.split("[|،,]", self.variants.text())))
        return self._entry._replace(
            name=name,
            spellings=tuple(spellings),
            direction=direction_from(script_of(name)),
            tags=self._entry.tags if country is None else (f"{country}/",) if country else (),
            note=self.note.text(),
            source=self.source.text(),
            pins=self._entry.pins if name == self._entry.name else (),
        )

    def _check(self) -> None:
        entry = self.entry
        self.spelling.set_direction(entry.direction)
        try:
            require_fit(entry)
        except NaqharaError as error:
            self.findings.setText(worded(error) if entry.spellings else "")
            self.ok.setEnabled(False)
            return
        findings = check(entry.spellings[0], entry.name, self._style) if entry.direction is Direction.TO_ARABIC else []
        self.findings.setText(" ".join(worded(finding.message) for finding in findings))
        self.ok.setEnabled(bool(self.spelling.text().strip()))
