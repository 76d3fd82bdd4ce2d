"""The control that picks one column of a sheet, or several in order."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from naqhara.engine.formats.layout import column_letter
from naqhara.gui.widgets import SPACE, accessible, hbox

NONE = -1


class ColumnPicker(QWidget):
    """A drop-down for each chosen column and, up to `most`, a spare one that adds another."""

    edited = Signal()

    def __init__(self, name: str, most: int, *, required: bool = False) -> None:
        super().__init__()
        self._required = required
        self.boxes = [accessible(QComboBox(minimumContentsLength=10), name) for _ in range(most)]
        self.setFocusProxy(self.boxes[0])
        self.setLayout(hbox(*((box, 1) for box in self.boxes), SPACE, margins=0))
        for box in self.boxes:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMaximumWidth(240)
            box.activated.connect(self.edited)
        self.show_columns([], [])

    def show_columns(self, labels: Sequence[str], chosen: Sequence[int]) -> None:
        for place, box in enumerate(self.boxes):
            box.clear()
            if place or not self._required:
                box.addItem(self.tr("(add a column)") if 0 < place == len(chosen) else self.tr("(none)"), NONE)
            for index, label in enumerate(labels):
                box.addItem(label, index)
            box.setCurrentIndex(max(box.findData(chosen[place] if place < len(chosen) else NONE), 0))
            box.setVisible(place <= len(chosen))

    def chosen(self) -> tuple[str, ...]:
        """The chosen columns, as `Choices` names them."""
        indices = (box.currentData() for box in self.boxes)
        return tuple(dict.fromkeys(f"${column_letter(index)}" for index in indices if index not in (NONE, None)))
