"""The table model of the spelling checks' queries."""

from PySide6.QtCore import Qt

from naqhara.engine.review.audit import SpellingQuery
from naqhara.gui.language import worded
from naqhara.gui.lettering import differing
from naqhara.gui.widgets import MARKED_ROLE, ModelIndex, TableModel, plain_tip

SPELLING, FIX = 2, 3


class QueryModel(TableModel):
    """Spelling queries, with the letters that a fix would change marked in both the spelling and the fix."""

    def __init__(self) -> None:
        super().__init__([])
        self.queries: list[SpellingQuery] = []

    def set_queries(self, queries: list[SpellingQuery]) -> None:
        self.queries = queries
        headers = [self.tr("Where"), self.tr("Name"), self.tr("Spelling"), self.tr("Fix"), self.tr("Query")]
        self.set_rows(queries, headers)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        query, column = self.queries[index.row()], index.column()
        fix = query.finding.fix or ""
        if role == MARKED_ROLE and fix and column in (SPELLING, FIX):
            return differing(fix, query.spelling) if column == FIX else differing(query.spelling, fix)
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        where = self.tr("Row {row}") if query.row else self.tr("Part, rows: {count}")
        place = where.format(row=query.row, count=f"{query.rows:,}")
        text = (place, query.name, query.spelling, fix, worded(query.finding.message))[column]
        return plain_tip(text) if role == Qt.ItemDataRole.ToolTipRole else text
