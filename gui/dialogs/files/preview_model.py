"""The import preview's table model: the first rows of a file, with the columns in use marked."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont

from naqhara.engine.formats.layout import column_letter
from naqhara.engine.text.arabic.visual_order import repair_visual
from naqhara.gui.theme import colours
from naqhara.gui.widgets import ModelIndex, TableModel

if TYPE_CHECKING:
    from naqhara.engine.formats.detect.guessing import Guess

Role = Qt.ItemDataRole


class PreviewModel(TableModel):
    """A file's first rows. Titles are faded, the header is bold, what will be read is tinted, and doubts are marked."""

    def __init__(self) -> None:
        super().__init__([])
        self._numbers: list[int] = []
        self._header_row = 0
        self._read: tuple[int, ...] = ()
        self._doubts: list[tuple[int, ...]] = []

    def show_guess(self, found: "Guess") -> None:
        from naqhara.engine.formats.documents.document import DocumentTable

        layout, grid = found.layout, found.grid
        self._doubts = [
            grid.rows[number - 1].doubts if isinstance(grid, DocumentTable) else () for number in found.sample
        ]
        names = layout.name_columns
        roles = dict.fromkeys(layout.id_columns, self.tr("identity"))
        roles |= {layout.country_column: self.tr("nationality")} if layout.country_column is not None else {}
        roles |= {layout.sex_column: self.tr("sex")} if layout.sex_column is not None else {}
        roles |= dict.fromkeys(layout.spelling_columns * layout.approved, self.tr("approved"))
        roles |= dict.fromkeys(names, self.tr("names"))
        self._numbers, self._header_row = list(found.sample), layout.header_row
        self._read = (*names, *layout.spelling_columns * layout.approved)
        turned = (*names, *layout.spelling_columns) if layout.visual else ()
        rows = [
            [repair_visual(cell) if index in turned else cell for index, cell in enumerate(row)]
            for row in found.sample.values()
        ]
        headers = [" · ".join(filter(None, [column_letter(at), roles.get(at)])) for at in range(max(map(len, rows)))]
        self.set_rows(rows, headers)

    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> object:
        number = self._numbers[index.row()]
        if role == Role.FontRole and number == self._header_row:
            font = QFont()
            font.setBold(True)
            return font
        if role == Role.ForegroundRole and number < self._header_row:
            return colours().muted
        if number > self._header_row and index.column() in self._doubts[index.row()]:
            if role == Role.BackgroundRole:
                return colours().mark
            if role in (Role.ToolTipRole, Role.AccessibleDescriptionRole):
                return self.tr("This may be misread.")
        if role == Role.BackgroundRole and number > self._header_row and index.column() in self._read:
            return colours().chosen
        return super().data(index, role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Vertical:
            return self._numbers[section]
        return super().headerData(section, orientation, role)
