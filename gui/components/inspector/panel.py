"""The heatmap inspector: the charts, what they mean in words, and the pinning of sounds."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QScrollArea, QWidget

from naqhara.engine.candidates import Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.model import sounds
from naqhara.engine.model.queries import Explanation, Pins
from naqhara.engine.text.scripts import isolated
from naqhara.gui import messages
from naqhara.gui.components.bearer_labels import language_name
from naqhara.gui.components.inspector import charts
from naqhara.gui.components.inspector.charts import ChartKind, HeatmapCell, visible
from naqhara.gui.components.inspector.figure_view import FigureView
from naqhara.gui.language import worded
from naqhara.gui.widgets import SPACE, PlainLabel, accessible, hbox, plain_tip, push_button, vbox

if TYPE_CHECKING:
    from naqhara.engine.proposals.causes import Account

_STRONGEST = 3
_SAVED_WIDTH = 640


class Inspector(QWidget):
    """Shows the heatmaps of one spelling. It asks for other pins through `pins_changed`, and waits for the outcome."""

    pins_changed = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.explanation: Explanation | None = None
        self._pins: Pins = ()
        self._departure: int | None = None
        self.cause = PlainLabel(role="heading", wrap=True)
        self.heard = PlainLabel(role="muted", wrap=True)
        self.readout = PlainLabel(wrap=True)
        self.readout.setFixedHeight(self.fontMetrics().lineSpacing() * 2)
        self.layers = accessible(QComboBox(), self.tr("Memory layer"))
        self.layers.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.unaided = QCheckBox(self.tr("Unaided"))
        self.unaided.setToolTip(self.tr("Show what the model heard before any letter was pinned to fit this spelling."))
        self.all_sounds = QCheckBox(self.tr("All sounds"))
        self.details = QCheckBox(self.tr("Details"))
        self.details.setToolTip(self.tr("Show ARPAbet symbols, and each layer of the memory."))
        self.clear = push_button(self.tr("Clear pins"), lambda: self.pins_changed.emit(()), flat=True)
        self.save = push_button(self.tr("Save…"), self._ask_where, flat=True)
        self._titles = {
            ChartKind.ALIGNMENT: self.tr("Alignment: what each letter became"),
            ChartKind.DOUBT: self.tr("Doubt: each letter written, and its runners-up"),
        }
        self.figure_view = accessible(FigureView(self._titles, self.linked), self.tr("Heatmaps"))
        self.setFocusProxy(self.figure_view)
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setWidget(self.figure_view)
        self._scroller.viewport().installEventFilter(self.figure_view)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # A bar that came and went would change the width, and with it the height that called for the bar.
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

        controls = hbox(self.unaided, self.all_sounds, self.details, SPACE, self.clear, self.save)
        controls.setSpacing(10)
        self.setLayout(
            vbox(
                self.cause,
                self.heard,
                (self._scroller, 1),
                self.readout,
                self.layers,
                controls,
                margins=(8, 6, 2, 4),
                spacing=3,
            )
        )

        self.layers.activated.connect(self._draw)
        for choice in (self.unaided, self.all_sounds, self.details):
            choice.toggled.connect(self._draw)
        self.figure_view.pointed.connect(self._read_out)
        self.figure_view.chosen.connect(self._toggle_pin)
        self.figure_view.stepped.connect(self._scroll_to)
        self.show_account(None, None)

    def show_account(self, account: "Account | None", source: Source | None) -> None:
        """Show why a spelling would be written. `source` is where it came from; None if the reviewer typed it."""
        account = account if account and account.explanation.memory else None
        self.explanation, self._pins = (account.explanation, account.ask.pins) if account else (None, ())
        # The model's best spelling as a whole need not have its likeliest letter everywhere.
        self._departure = account.explanation.departure if account and account.own else None
        self.cause.setText(worded(account.cause(source, language_name)) if account else "")
        self.unaided.setEnabled(bool(account and account.explanation.unaided))
        if self.explanation and self.layers.count() != len(self.explanation.memory) + 1:
            self.layers.clear()
            for layer in range(len(self.explanation.memory)):
                self.layers.addItem(self.tr("Layer {0}").format(layer + 1), layer)
            self.layers.addItem(self.tr("Average"), None)
            self.layers.setCurrentIndex(self.layers.count() - 2)
        self.clear.setEnabled(bool(self._pins))
        self.save.setEnabled(self.explanation is not None)
        self._draw()

    def linked(self, cell: HeatmapCell) -> set[HeatmapCell]:
        """The cells to highlight with one: its letter's labels, that letter's strongest sound, and its alignment."""
        origins = self.explanation.origins if self.explanation else []
        letter = (
            origins[cell.step]
            if cell.letter is None and cell.step is not None and cell.step < len(origins)
            else cell.letter
        )
        steps = {cell.step} if cell.step is not None else {at for at, source in enumerate(origins) if source == letter}
        found = set()
        for chart in self.figure_view.charts:
            labels = (*chart.side, *(column[0] for column in chart.columns))
            found |= {label for label in labels if label.step in steps or label.letter == letter is not None}
            if chart.kind is ChartKind.MEMORY and letter is not None:
                found.add(chart.columns[letter][1])
            elif chart.kind is ChartKind.ALIGNMENT:
                found |= {c for column in chart.columns for c in column if c.letter == letter and c.step in steps}
        return found

    def save_as(self, path: Path) -> None:
        """Write a PNG, SVG or CSV file, as the path's extension says."""
        from naqhara.gui.components.inspector.exporting import save_picture, save_table

        try:
            if self.explanation is None or path.suffix.lower() not in (".png", ".svg", ".csv"):
                raise NaqharaError(self.tr("Heatmaps are saved as .png, .svg or .csv."))
            if path.suffix.lower() == ".csv":
                save_table(path, self.explanation)
            else:
                save_picture(path, self.figure_view.laid_out(_SAVED_WIDTH), self.figure_view.ringed, self.logicalDpiY())
        except NaqharaError as error:
            messages.warn(self, worded(error))

    def _draw(self) -> None:
        explanation, details = self.explanation, self.details.isChecked()
        self.layers.setVisible(details)
        if explanation is None:
            self.heard.clear()
            self.figure_view.show_charts((), ())
        else:
            steered = bool(explanation.unaided) and not self.unaided.isChecked()
            self._titles[ChartKind.MEMORY] = (
                self.tr("Memory: the sounds, pinned to fit this spelling")
                if steered
                else self.tr("Memory: the sounds that the model heard")
            )
            memory = explanation.memory if steered else explanation.unaided or explanation.memory
            weights = charts.layer_weights(memory, self.layers.currentData() if details else -1)
            built = charts.build(explanation, weights, None if self.all_sounds.isChecked() else _STRONGEST, details)
            needed, own = (_said(explanation.letters, each) for each in (explanation.heard, explanation.heard_unaided))
            text = self.tr("Heard as {0}") if needed == own else self.tr("This spelling needs {0}; the model heard {1}")
            self.heard.setText(text.format(needed, own))
            parting = (
                at
                for at, pair in enumerate(zip(explanation.heard, explanation.heard_unaided, strict=True))
                if pair[0] != pair[1]
            )
            ringed = {built[0].columns[at][1] for at in (*parting, *dict(self._pins)) if at < len(weights)}
            if (step := self._departure) is not None:
                ringed.add(built[-1].columns[step][1])
            self.figure_view.show_charts(built, ringed)
        self._read_out(self.figure_view.current.cell if self.figure_view.current else None)

    def _read_out(self, cell: HeatmapCell | None) -> None:
        text = self._describe(self.explanation, cell) if self.explanation else ""
        self.readout.setText(text)
        self.figure_view.setAccessibleDescription(text)
        self.figure_view.setToolTip(plain_tip(text if cell else ""))

    def _describe(self, explanation: Explanation, cell: HeatmapCell | None) -> str:
        def written(step: int) -> str:
            return isolated(visible(explanation.spelling[step : step + 1]))

        if cell is None or cell.value is None:
            return self.tr("Click a sound to pin it, and the candidates follow.")
        letter, step = isolated(explanation.letters[cell.letter or 0]), cell.step or 0
        if cell.kind is ChartKind.ALIGNMENT:
            text = self.tr("{0:.0%} of the attention was on {1} while {2} was written.")
            return text.format(cell.value, letter, written(step))
        if cell.kind is ChartKind.DOUBT:
            if cell.text == charts.END:
                return self.tr("The spelling ends here with a probability of {0:.1%}.").format(cell.value)
            text = self.tr("Letter {0} is {1} with a probability of {2:.1%}.")
            return text.format(step + 1, isolated(cell.text), cell.value)
        sound = f"/{sounds.ipa(cell.sound)}/ ({cell.sound})" if cell.sound != sounds.SILENCE else self.tr("silence")
        text = self.tr("{0} as {1}, like {2}: {3:.1%}.")
        pinned = (cell.letter, cell.sound) in self._pins
        hint = (
            self.tr("Pinned; click or press Space to release.") if pinned else self.tr("Click or press Space to pin.")
        )
        return f"{text.format(letter, isolated(sound), isolated(sounds.example(cell.sound)), cell.value)} {hint}"

    def _toggle_pin(self, cell: HeatmapCell) -> None:
        if cell.kind is ChartKind.MEMORY and cell.value is not None and cell.letter is not None:
            pins = dict(self._pins)
            if pins.pop(cell.letter, None) != cell.sound:
                pins[cell.letter] = cell.sound
            self.pins_changed.emit(tuple(sorted(pins.items())))

    def _scroll_to(self, point: QPointF) -> None:
        self._scroller.ensureVisible(round(point.x()), round(point.y()), 0, 80)

    def _ask_where(self) -> None:
        kinds = "PNG (*.png);;SVG (*.svg);;CSV (*.csv)"
        dialog = messages.choose_file(self, self.tr("Save the heatmaps"), kinds, self.save_as, save_as="heatmaps.png")
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(chosen[:3].lower()))


def _said(letters: list[str], heard: list[str]) -> str:
    said = "".join(" " if letter == " " else sounds.ipa(sound) for letter, sound in zip(letters, heard, strict=True))
    return f"\u2066/{said}/\u2069"
