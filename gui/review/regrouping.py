"""The dialog that joins a part with its neighbour, or splits it, where the automatic split was wrong."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from naqhara.engine.project.handle import Project
from naqhara.engine.project.types import PartItem
from naqhara.engine.review import regrouping
from naqhara.engine.review.candidates import Item, parts_of
from naqhara.engine.review.navigation import ItemDetails
from naqhara.engine.text.parts import words_of
from naqhara.engine.text.scripts import isolated
from naqhara.gui.widgets import ButtonBox, NameEdit, PlainLabel, accessible, vbox

Regroup = Callable[[Project], int]


class RegroupDialog(QDialog):
    """Lists an item's possible joins and splits. `chosen` carries the work, which returns the part to go to."""

    chosen = Signal(object)

    def __init__(self, details: ItemDetails, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Join or split parts"))
        self._part = details.item if isinstance(details.item, PartItem) else None
        self._options = dict([*self._joins(details), *self._splits(details)])
        self.options = accessible(QListWidget(), self.tr("Joins and splits"))
        self.options.setSpacing(3)
        self.options.addItems(list(self._options))
        self.options.setCurrentRow(0)
        self.pieces = accessible(NameEdit(), self.tr("Pieces"))
        scope = PlainLabel(self.tr("The change holds for every row with these parts, and can be undone."), wrap=True)
        layout = vbox(scope, self.options)
        self.setLayout(layout)
        if self._part:
            self.pieces.setText(self._part.text)
            layout.addWidget(PlainLabel(self.tr("Or split it anywhere, by typing + between the pieces:"), role="muted"))
            layout.addWidget(self.pieces)
        layout.addWidget(ButtonBox(self, cancel=True, ok=True))
        self.resize(480, 380)
        self.options.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(self._choose)

    def _joins(self, details: ItemDetails) -> Iterator[tuple[str, Regroup]]:
        rows: list[Item] = [*details.examples] or [details.item]
        for row in rows:
            for first, second in pairwise(parts_of(row)):
                if self._part is None or self._part.id in (first.id, second.id):
                    label = self.tr("Join as {name}").format(name=isolated(f"{first.text} {second.text}"))
                    yield label, partial(regrouping.join, first_part_id=first.id, second_part_id=second.id)

    def _splits(self, details: ItemDetails) -> Iterator[tuple[str, Regroup]]:
        for part in parts_of(details.item):
            words = words_of(part.text)
            for cut in range(1, len(words)):
                pieces = [" ".join(words[:cut]), " ".join(words[cut:])]
                label = self.tr("Split into {pieces}").format(pieces=isolated("  +  ".join(pieces)))
                yield label, partial(_split, part.id, pieces)

    def _choose(self) -> None:
        if self._part and "+" in self.pieces.text():
            self.chosen.emit(partial(_split, self._part.id, [each.strip() for each in self.pieces.text().split("+")]))
        elif self._options:
            self.chosen.emit(self._options[self.options.currentItem().text()])


def _split(part: int, pieces: list[str], project: Project) -> int:
    return regrouping.split(project, part, pieces)[0]
