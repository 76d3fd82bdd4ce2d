"""An Arabic name's vowelized readings, with the scholarly romanizations of the one that is selected."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from naqhara.gui.language import worded
from naqhara.gui.widgets import PlainLabel, Resize, TableModel, line_height, table_view, vbox

if TYPE_CHECKING:
    from naqhara.engine.vowels.vowelizer import Reading, Vowelized, Vowelizer


@cache
def vowelizer(device: str, broad: bool) -> "Vowelizer":
    """The cached vowelizer of a device and mode, so that its network is loaded once. Call it on a worker."""
    from naqhara.engine.vowels.vowelizer import Vowelizer

    return Vowelizer(broad=broad, device=device)


class ReadingsView(QWidget):
    """Shows whether a vowelization is reliable, its readings with their patterns, and Latin spellings."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: Sequence[Reading] = ()
        self._everyday: Sequence[tuple[str, str]] = ()
        self.verdict = PlainLabel(wrap=True)
        self.warning = PlainLabel(role="warning", wrap=True)
        self.readings = TableModel([self.tr("Reading"), self.tr("Pattern"), self.tr("Chance")])
        self.reading_view = table_view(
            self.readings, self.tr("Readings"), resize=Resize.ResizeToContents, row_changed=self._list_spellings
        )
        # Vowel marks stand above and below the line.
        self.reading_view.verticalHeader().setDefaultSectionSize(line_height(1.25))
        header = self.reading_view.horizontalHeader()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(1, Resize.Stretch)
        self.spellings = TableModel([self.tr("System"), self.tr("In Latin letters")])
        self.spelling_view = table_view(self.spellings, self.tr("Latin spellings"))
        self.spelling_view.setColumnWidth(0, 130)
        self.setLayout(vbox(self.verdict, self.warning, (self.reading_view, 3), (self.spelling_view, 2), margins=0))
        self.show_result(None)

    @property
    def reading(self) -> "Reading | None":
        row = self.reading_view.currentIndex().row()
        return self._shown[row] if 0 <= row < len(self._shown) else None

    def show_result(self, result: "Vowelized | None") -> None:
        self._shown, self._everyday = result.readings if result else (), ()
        verdict = self._verdict(result) if result else ""
        doubtful = result is not None and result.status in ("rejected", "set aside")
        self.verdict.setText("" if doubtful else verdict)
        self.warning.setText(verdict if doubtful else "")
        self.verdict.setHidden(doubtful)
        self.warning.setVisible(doubtful)
        self.readings.set_rows([(each.text, self._patterns(each), f"{each.score:.1%}") for each in self._shown])
        self.reading_view.selectRow(0)
        self._list_spellings()

    def add_everyday(self, rows: Sequence[tuple[str, str]]) -> None:
        """List more spellings under the scholarly ones, each after a word on where it came from."""
        self._everyday = rows
        self._list_spellings()

    def _verdict(self, result: "Vowelized") -> str:
        sentences = {
            "rejected": worded(result.rejection or ""),
            "reliable": self.tr("The first reading is reliable."),
            "set aside": self.tr("The first reading is doubtful. Please check it."),
        }
        return sentences[result.status]

    def _patterns(self, reading: "Reading") -> str:
        names = {"composite": self.tr("listed"), "saturated": self.tr("saturated"), "": self.tr("no pattern")}
        # Right-to-left marks keep the patterns in the order of their words, whichever script describes them.
        return " | ".join(f"\u200f{names.get(pattern, pattern)}" for pattern in reading.patterns)

    def _list_spellings(self) -> None:
        from naqhara.engine.vowels.romanization import SCHEME_HEADINGS, Scheme, romanize

        titles = SCHEME_HEADINGS | {Scheme.BUCKWALTER: self.tr("Buckwalter")}
        reading = self.reading
        scholarly = [(title, romanize(reading.text, scheme)) for scheme, title in titles.items()] if reading else []
        self.spellings.set_rows([*scholarly, *self._everyday])
        self.spelling_view.selectRow(0)
