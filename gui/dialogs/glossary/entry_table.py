"""A table of a glossary's entries."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QObject

from naqhara.engine.glossary.entries import Entry, as_one
from naqhara.gui.components.bearer_labels import language_name, nationalities
from naqhara.gui.widgets import TableModel, local_time


class EntryModel(TableModel):
    """A row for each group of entries that say the same."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__([], parent=parent)
        self.groups: Sequence[Sequence[Entry]] = ()
        self.headers = [
            "",
            self.tr("Name"),
            self.tr("Spelling"),
            self.tr("For"),
            self.tr("Note"),
            self.tr("Source"),
            self.tr("Approved by"),
            self.tr("When"),
        ]

    def show_groups(self, groups: Sequence[Sequence[Entry]]) -> None:
        self.groups = groups
        self.set_rows([_cells(as_one(group)) for group in groups])


def bearers_of_entry(entry: Entry) -> str:
    if not entry.tags:
        return QCoreApplication.translate("Glossary", "anyone")
    languages = dict.fromkeys(language_name(tag.split("/")[1]) for tag in entry.tags if "/" in tag)
    return nationalities(entry.countries, 2) or ", ".join(filter(None, languages)) or nationalities([""])


def _cells(entry: Entry) -> Sequence[str]:
    about = (bearers_of_entry(entry), entry.note, entry.source, entry.reviewer, local_time(entry.time)[:10])
    return "≠" * entry.disputed, entry.name, " · ".join(entry.spellings), *about
