"""The import form: controls that show how a file will be read, and overrule the guess."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QSpinBox, QWidget

from naqhara.engine.candidates import Direction
from naqhara.engine.formats.layout import Choices, column_letter
from naqhara.engine.text.scripts import isolated
from naqhara.gui.dialogs.files.column_picker import ColumnPicker
from naqhara.gui.widgets import PlainLabel, drop_down, hbox

if TYPE_CHECKING:
    from naqhara.engine.formats.detect.guessing import Guess

MOST_NAME_COLUMNS = 8
MOST_ID_COLUMNS = 4


class LayoutForm(QWidget):
    """The import controls. `choices` holds only what the user set, so the rest is guessed anew after each change."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.choices = Choices()
        encodings = {
            "utf-8": "UTF-8",
            "utf-16": "UTF-16",
            "cp1256": self.tr("Arabic (Windows-1256)"),
            "cp1252": self.tr("Western (Windows-1252)"),
            "cp1254": self.tr("Turkish (Windows-1254)"),
            "cp1250": self.tr("Central European (Windows-1250)"),
            "cp1257": self.tr("Baltic (Windows-1257)"),
            "mac-roman": self.tr("Western (Mac Roman)"),
            "cp850": self.tr("Western (DOS 850)"),
            "iso8859-6": self.tr("Arabic (ISO 8859-6)"),
            "cp720": self.tr("Arabic (DOS 720)"),
        }
        delimiters = {
            "": self.tr("None: one name a line"),
            ",": self.tr("Comma"),
            ";": self.tr("Semicolon"),
            "\t": self.tr("Tab"),
            "|": self.tr("Vertical bar"),
        }
        directions = {Direction.TO_ARABIC.value: self.tr("Arabic"), Direction.TO_LATIN.value: self.tr("Latin")}
        self.sheet, self.encoding, self.delimiter = QComboBox(), drop_down(encodings), drop_down(delimiters)
        self.header_row = QSpinBox(maximum=9999)
        self.header_row.setSpecialValueText(self.tr("None"))
        self.header_row.setKeyboardTracking(False)
        self.direction = drop_down(directions)
        self.names = ColumnPicker(self.tr("Names"), MOST_NAME_COLUMNS, required=True)
        self.spellings = ColumnPicker(self.tr("Existing spellings"), 1)
        self.approved = QCheckBox(self.tr("A person has approved these: take them as gold"))
        self.country = ColumnPicker(self.tr("Nationality"), 1)
        self.sex = ColumnPicker(self.tr("Sex"), 1)
        self.sex.setToolTip(self.tr("It helps with names such as Andrea, a man’s in Italy and a woman’s elsewhere."))
        self.identity = ColumnPicker(self.tr("Identity"), MOST_ID_COLUMNS)
        self.identity.setToolTip(self.tr("These cells tell namesakes apart when a corrected sheet is imported."))
        self.visual = QCheckBox(self.tr("Repair reversed Arabic, as copied from a PDF"))
        self._form = QFormLayout(self)
        self._lay_out()

        self.sheet.activated.connect(lambda: self._start_over(sheet=self.sheet.currentText()))
        self.encoding.activated.connect(lambda: self._overrule(encoding=self.encoding.currentData()))
        self.delimiter.activated.connect(lambda: self._start_over(delimiter=self.delimiter.currentData()))
        self.header_row.valueChanged.connect(lambda row: self._overrule(header_row=row))
        self.direction.activated.connect(lambda: self._overrule(direction=Direction(self.direction.currentData())))
        self.names.edited.connect(lambda: self._overrule(columns=self.names.chosen()))
        self.spellings.edited.connect(lambda: self._overrule(spelling_column="".join(self.spellings.chosen())))
        self.approved.clicked.connect(lambda ticked: self._overrule(approved=ticked))
        self.country.edited.connect(lambda: self._overrule(country_column="".join(self.country.chosen())))
        self.sex.edited.connect(lambda: self._overrule(sex_column="".join(self.sex.chosen())))
        self.identity.edited.connect(lambda: self._overrule(id_columns=self.identity.chosen()))
        self.visual.clicked.connect(lambda ticked: self._overrule(visual=ticked))

    def show_guess(self, found: "Guess") -> None:
        layout = found.layout
        self.sheet.clear()
        self.sheet.addItems(found.sheets)
        self.sheet.setCurrentText(layout.sheet)
        self.offer(self.sheet, len(found.sheets) > 1)
        self.offer(self.encoding, not layout.sheet and self._decodes)
        self.offer(self.delimiter, not layout.sheet)
        self.encoding.setCurrentIndex(self.encoding.findData(layout.encoding.removesuffix("-le").removesuffix("-be")))
        self.delimiter.setCurrentIndex(self.delimiter.findData(layout.delimiter[:1]))
        self.direction.setCurrentIndex(self.direction.findData(layout.direction.value))
        self.header_row.blockSignals(True)
        self.header_row.setValue(layout.header_row)
        self.header_row.blockSignals(False)
        labels = [
            f"{column_letter(column.index)}  {isolated(column.heading or ''.join(column.filled[:1])[:40])}"
            for column in found.columns
        ]
        self.names.show_columns(labels, layout.name_columns)
        self.spellings.show_columns(labels, layout.spelling_columns)
        self.country.show_columns(labels, [] if layout.country_column is None else [layout.country_column])
        self.sex.show_columns(labels, [] if layout.sex_column is None else [layout.sex_column])
        self.identity.show_columns(labels, layout.id_columns)
        for row in range(5):
            self._form.setRowVisible(row + 1, len(labels) > 1)
        self.approved.setEnabled(bool(layout.spelling_columns))
        self.approved.setChecked(layout.approved)
        # Approval is of the column on show, and must not pass to another that a later guess puts there.
        self._shown_spellings = "".join(self.spellings.chosen())
        self.visual.setChecked(layout.visual)
        self._form.setRowVisible(self.visual, layout.visual or self.choices.visual is not None)

    def suggest_encoding(self, encoding: str) -> None:
        """Take the encoding in which a file that was refused reads as names, as if the user had chosen it."""
        self._overrule(encoding=encoding)

    def offer(self, control: QWidget, offered: bool) -> None:
        """Show or hide one of the first line's controls, with its label."""
        for widget in (control, self._labels[control]):
            widget.setVisible(offered)

    def take_text(self) -> None:
        """Hide the choice of encoding, for a list that is text already."""
        self._decodes = False
        self.offer(self.encoding, False)

    def _lay_out(self) -> None:
        self._decodes, self._shown_spellings = True, ""
        self._labels: dict[QWidget, PlainLabel] = {}
        first = QHBoxLayout()
        for text, control in (
            (self.tr("Sheet"), self.sheet),
            (self.tr("Encoding"), self.encoding),
            (self.tr("Separator"), self.delimiter),
            (self.tr("Header row"), self.header_row),
            (self.tr("Spell into"), self.direction),
        ):
            self._labels[control] = PlainLabel(text)
            control.setAccessibleName(text)
            first.addWidget(self._labels[control])
            first.addWidget(control)
        first.addStretch()
        first.setContentsMargins(0, 0, 0, 6)
        self.sheet.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.spellings.boxes[0].setFixedWidth(240)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.addRow(first)
        self._form.addRow(self.tr("Names"), self.names)
        self._form.addRow(self.tr("Existing spellings"), hbox(self.spellings, (self.approved, 1)))
        self._form.addRow(self.tr("Nationality"), self.country)
        self._form.addRow(self.tr("Sex"), self.sex)
        self._form.addRow(self.tr("Identity"), self.identity)
        self._form.addRow(self.visual)
        for row in range(1, self._form.rowCount()):
            self._form.setRowVisible(row, False)
        self.offer(self.sheet, False)

    def _overrule(self, **choices: Any) -> None:
        if choices.get("approved"):
            choices["spelling_column"] = self._shown_spellings
        elif "spelling_column" in choices:
            choices["approved"] = False
        self.choices = replace(self.choices, **choices)
        self.edited.emit()

    def _start_over(self, **choices: Any) -> None:
        """Drop the choices of columns, since another sheet or separator gives other columns."""
        self.choices = Choices(encoding=self.choices.encoding)
        self._overrule(**choices)
