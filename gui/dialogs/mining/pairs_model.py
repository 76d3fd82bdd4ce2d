"""The table of mined pairs, each with what the glossary has for its name."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from naqhara.engine.glossary.entries import Entry
from naqhara.engine.mining.types import LIKELY, MinedPair
from naqhara.engine.text.scripts import isolated
from naqhara.gui.lettering import differing
from naqhara.gui.widgets import MARKED_ROLE, ROOT, ModelIndex, TableModel

_SPELLING = 1


class PairsModel(TableModel):
    """Shows the pairs that pass one of its `filters`. Cells are worked out when they are drawn."""

    def __init__(self) -> None:
        super().__init__([])
        self.headers = [self.tr("Name"), self.tr("Spelling"), self.tr("Count"), self.tr("Score"), self.tr("Status")]
        self.pairs: list[MinedPair] = []
        self.listed: list[MinedPair] = []
        self.entries: dict[str, list[Entry]] = {}
        self.filters: dict[str, Callable[[MinedPair], bool]] = {
            self.tr("Persons"): lambda pair: pair.score >= LIKELY,
            self.tr("Not in the glossary"): lambda pair: pair.score >= LIKELY and not self.approved(pair.name),
            self.tr("Spelled in several ways"): lambda pair: pair.score >= LIKELY and bool(pair.others),
            self.tr("Differing from the glossary"): lambda pair: pair.score >= LIKELY and self.differs(pair),
            self.tr("Less likely to be persons"): lambda pair: pair.score < LIKELY,
        }

    def approved(self, name: str) -> list[str]:
        """The glossary's spellings of a name."""
        return list(dict.fromkeys(text for entry in self.entries.get(name, ()) for text in entry.spellings))

    def differs(self, pair: MinedPair) -> bool:
        approved = self.approved(pair.name)
        return bool(approved) and pair.spelling not in approved

    def list_only(self, title: str) -> None:
        self.beginResetModel()
        self.listed = list(filter(self.filters[title], self.pairs))
        self.endResetModel()

    def set_entries(self, name: str, entries: list[Entry]) -> None:
        self.entries[name] = entries
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.listed)

    def data(self, index: ModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        pair = self.listed[index.row()]
        if role == MARKED_ROLE and index.column() == _SPELLING and pair.others:
            return differing(pair.spelling, pair.others[0][0])
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return (pair.name, pair.spelling, f"{pair.count:,}", f"{pair.score:.2f}", self._status(pair))[index.column()]

    def _status(self, pair: MinedPair) -> str:
        if self.differs(pair):
            return self.tr("Glossary: {spelling}").format(spelling=isolated(self.approved(pair.name)[0]))
        if self.approved(pair.name):
            return self.tr("In the glossary")
        return self.tr("Inconsistent") if pair.others else ""
