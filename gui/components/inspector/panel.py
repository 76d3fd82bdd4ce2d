"""The heatmap inspector: the charts, what they mean in words, and the pinning of sounds."""

from pathlib import Path

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QScrollArea, QWidget

from naqhara.engine.candidates import Source
from naqhara.engine.errors import NaqharaError
from naqhara.engine.model import sounds
from naqhara.engine.model.queries import Explanation, Pins
from naqhara.engine.text.scripts import isolated
from naqhara.gui import messages
from naqhara.gui.components.inspector import charts
from naqhara.gui.components.inspector.charts import Cell, ChartKind, visible
from naqhara.gui.components.inspector.figure_view import FigureView
from naqhara.gui.language import worded
from naqhara.gui.widgets import SPACE, PlainLabel, accessible, hbox, plain_tip, push_button, vbox

_STRONGEST = 4
_SAVED_WIDTH = 640


class Inspector(QWidget):
    """Shows the heatmaps of one spelling. It asks for other pins through `pins_changed`, and waits for the outcome."""

    pins_changed = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.explanation: Explanation | None = None
        self._pins: Pins = ()
        self._departure: int | None = None
        self.heard = PlainLabel(role="heading", wrap=True)
        self.origin = PlainLabel(role="muted", wrap=True)
        self.readout = PlainLabel(wrap=True)
        self.readout.setFixedHeight(self.fontMetrics().lineSpacing() * 3)
        self.layers = accessible(QComboBox(), self.tr("Memory layer"))
        self.layers.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.all_sounds = QCheckBox(self.tr("All sounds"))
        self.clear = push_button(self.tr("Clear pins"), lambda: self.pins_changed.emit(()), flat=True)
        self.save = push_button(self.tr("Save…"), self._ask_where, flat=True)
        titles = {
            ChartKind.MEMORY: self.tr("Memory: the sounds of each letter"),
            ChartKind.ALIGNMENT: self.tr("Alignment: what each letter became"),
            ChartKind.DOUBT: self.tr("Doubt: each letter written, and its runners-up"),
        }
        self.figure_view = accessible(FigureView(titles, self.linked), self.tr("Heatmaps"))
        self.setFocusProxy(self.figure_view)
        self._scroller = QScrollArea(widgetResizable=True)
        self._scroller.setFrameShape(QFrame.Shape.NoFrame)
        self._scroller.setWidget(self.figure_view)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # A bar that came and went would change the width, and with it the height that called for the bar.
        self._scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

        controls = hbox(self.layers, self.all_sounds, SPACE, self.clear, self.save)
        self.setLayout(
            vbox(self.heard, self.origin, (self._scroller, 1), self.readout, controls, margins=(8, 6, 2, 4), spacing=3)
        )

        self.layers.activated.connect(self._draw)
        self.all_sounds.toggled.connect(self._draw)
        self.figure_view.pointed.connect(self._read_out)
        self.figure_view.chosen.connect(self._toggle_pin)
        self.figure_view.stepped.connect(self._scroll_to)
        self.show_explanation(None, None)

    def show_explanation(self, explanation: Explanation | None, source: Source | None, pins: Pins = ()) -> None:
        """Show an explanation. `source` is where the spelling came from; None if the reviewer typed it."""
        self.explanation, self._pins = explanation if explanation and explanation.memory else None, pins
        # The model's best spelling as a whole need not have its likeliest letter everywhere.
        self._departure = explanation.departure if explanation and source is not Source.MODEL else None
        origins = {
            None: self.tr("Your spelling, run through the model."),
            Source.MODEL: self.tr("The model's own spelling."),
            Source.ATTESTED: self.tr("An attested spelling from the lexicon, run through the model."),
            Source.PROJECT: self.tr("This project's spelling, run through the model."),
            Source.RULE: self.tr("A spelling by rule, run through the model."),
        }
        self.origin.setText(origins[source] if self.explanation else "")
        if self.explanation and self.layers.count() != len(self.explanation.memory) + 1:
            self.layers.clear()
            for layer in range(len(self.explanation.memory)):
                self.layers.addItem(self.tr("Layer {0}").format(layer + 1), layer)
            self.layers.addItem(self.tr("Average"), None)
            self.layers.setCurrentIndex(self.layers.count() - 2)
        self.clear.setEnabled(bool(pins))
        self.save.setEnabled(self.explanation is not None)
        self._draw()

    def linked(self, cell: Cell) -> set[Cell]:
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
        explanation, layer = self.explanation, self.layers.currentData()
        if explanation is None:
            self.heard.clear()
            self.figure_view.show_charts((), ())
        else:
            heard = [max(row, key=row.__getitem__) for row in charts.layer_weights(explanation, layer)]
            said = "".join(
                " " if letter == " " else sounds.ipa(s) for letter, s in zip(explanation.letters, heard, strict=True)
            )
            symbols = " ".join(sound for sound in heard if sound != sounds.SILENCE)
            self.heard.setText(self.tr("Heard as {0}").format(f"\u2066/{said}/  {symbols}\u2069"))
            built = charts.build(explanation, layer, None if self.all_sounds.isChecked() else _STRONGEST)
            ringed = {built[0].columns[letter][1] for letter, _ in self._pins if letter < len(heard)}
            if (step := self._departure) is not None:
                ringed.add(built[-1].columns[step][1])
            self.figure_view.show_charts(built, ringed)
        self._read_out(self.figure_view.current.cell if self.figure_view.current else None)

    def _read_out(self, cell: Cell | None) -> None:
        text = self._describe(self.explanation, cell) if self.explanation else ""
        self.readout.setText(text)
        self.figure_view.setAccessibleDescription(text)
        self.figure_view.setToolTip(plain_tip(text if cell else ""))

    def _describe(self, explanation: Explanation, cell: Cell | None) -> str:
        def written(step: int) -> str:
            return isolated(visible(explanation.spelling[step : step + 1]))

        if cell is None or cell.value is None:
            if (step := self._departure) is None:
                return self.tr("Click a sound to pin it, and the candidates follow.")
            other, chance = explanation.choices[step][0]
            text = self.tr("Leaves the model's choice at letter {0}: it gave {1} {2:.0%}, and {3} {4:.0%}.")
            own = explanation.probabilities[step]
            return text.format(step + 1, isolated(visible(other)), chance, written(step), own)
        letter, step = isolated(explanation.letters[cell.letter or 0]), cell.step or 0
        if cell.kind is ChartKind.ALIGNMENT:
            text = self.tr("{0:.0%} of the attention was on {1} while {2} was written.")
            return text.format(cell.value, letter, written(step))
        if cell.kind is ChartKind.DOUBT:
            if cell.text == charts.END:
                return self.tr("The spelling ends here with a probability of {0:.1%}.").format(cell.value)
            text = self.tr("Letter {0} is {1} with a probability of {2:.1%}.")
            return text.format(step + 1, isolated(cell.text), cell.value)
        sound = f"{cell.text} /{sounds.ipa(cell.text)}/" if cell.text != sounds.SILENCE else self.tr("silence")
        text = self.tr("{0} as {1}, like {2}: {3:.1%}.")
        pinned = (cell.letter, cell.text) in self._pins
        hint = (
            self.tr("Pinned; click or press Space to release.") if pinned else self.tr("Click or press Space to pin.")
        )
        return f"{text.format(letter, isolated(sound), isolated(sounds.example(cell.text)), cell.value)} {hint}"

    def _toggle_pin(self, cell: Cell) -> None:
        if cell.kind is ChartKind.MEMORY and cell.value is not None and cell.letter is not None:
            pins = dict(self._pins)
            if pins.pop(cell.letter, None) != cell.text:
                pins[cell.letter] = cell.text
            self.pins_changed.emit(tuple(sorted(pins.items())))

    def _scroll_to(self, point: QPointF) -> None:
        self._scroller.ensureVisible(round(point.x()), round(point.y()), 0, 80)

    def _ask_where(self) -> None:
        kinds = "PNG (*.png);;SVG (*.svg);;CSV (*.csv)"
        dialog = messages.choose_file(self, self.tr("Save the heatmaps"), kinds, self.save_as, save_as="heatmaps.png")
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(chosen[:3].lower()))
