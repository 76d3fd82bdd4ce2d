"""A conflict's competing spellings, side by side."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from naqhara.engine.project.conflicts import Conflict
from naqhara.engine.project.types import Decision
from naqhara.engine.text.scripts import isolated
from naqhara.gui.lettering import differing
from naqhara.gui.widgets import NameLabel, PlainLabel, local_time, vbox

_COLUMNS = 3


class OpinionBox(QFrame):
    """One spelling in a conflict, with everyone who prefers it and what they noted."""

    def __init__(self, number: int, spelling: str, rivals: Sequence[str], opinions: Sequence[Decision]) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.spelling = NameLabel(scale=1.7)
        self.spelling.set_text(spelling, set().union(*(differing(spelling, rival) for rival in rivals)))
        self.details = PlainLabel("\n\n".join(map(self._said, opinions)), wrap=True)
        self.details.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.take = QPushButton(self.tr("Take this ({number})").format(number=number), autoDefault=False)
        self.take.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(vbox(self.spelling, (self.details, 1), self.take))

    def _said(self, opinion: Decision) -> str:
        lines = [isolated(opinion.reviewer), local_time(opinion.time)]
        if others := " · ".join(map(isolated, opinion.spellings[1:])):
            lines.append(self.tr("Also accepts: {spellings}").format(spellings=others))
        if opinion.note:
            lines.append(f"“{isolated(opinion.note)}”")
        return "\n".join(lines)


class OpinionGrid(QWidget):
    """A `OpinionBox` for each spelling of a conflict. `taken` carries the index of the one that was clicked."""

    taken = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[OpinionBox] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def show_conflict(self, conflict: Conflict | None) -> None:
        for box in self.boxes:
            box.hide()
            box.deleteLater()
        self.boxes = []
        if conflict is None:
            return
        for index, spelling in enumerate(conflict.spellings):
            box = OpinionBox(index + 1, spelling, conflict.spellings, conflict.backing(spelling))
            box.take.clicked.connect(lambda _=False, index=index: self.taken.emit(index))
            self._grid.addWidget(box, *divmod(index, _COLUMNS))
            self.boxes.append(box)
